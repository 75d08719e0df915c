#include "shell/bezel.h"

#include "shell/decor.h"

enum { MARQUEE_ROWS = 3, TALL_MARGIN_ROWS = 14, ROOMY_MARGIN_ROWS = 21 };

static void draw_surround(int creep, Colour colour, Frame *frame)
{
    int x = frame->margin_x, y = frame->margin_y;
    Colour dark = colour_mix(BLACK, colour, 1, 10), edge = colour_mix(BLACK, colour, 1, 2);
    draw_gradient(frame, (Rect){-x, -y, STAGE_WIDTH + 2 * x, y}, BLACK, dark, 6);
    draw_gradient(frame, (Rect){-x, STAGE_HEIGHT, STAGE_WIDTH + 2 * x, y}, dark, BLACK, 6);
    frame_rect(frame, (Rect){-x, 0, x, STAGE_HEIGHT}, dark);
    frame_rect(frame, (Rect){STAGE_WIDTH, 0, x, STAGE_HEIGHT}, dark);

    const int line = PIXELS(1) / 2;
    frame_rect(frame, (Rect){-line, -line, STAGE_WIDTH + 2 * line, line}, edge);
    frame_rect(frame, (Rect){-line, STAGE_HEIGHT, STAGE_WIDTH + 2 * line, line}, edge);
    frame_rect(frame, (Rect){-line, 0, line, STAGE_HEIGHT}, edge);
    frame_rect(frame, (Rect){STAGE_WIDTH, 0, line, STAGE_HEIGHT}, edge);

    for (int row = 0; row < STAGE_ROWS && x >= COLS(2); row++) {
        int lit = 3 + sine((row + creep) * FULL_TURN / 8) * 2 / SINE_ONE;
        Colour lamp = colour_mix(dark, colour, lit, 10);
        frame_glyph(frame, -(x + line + COLS(1)) / 2, ROWS(row), U'◆', lamp, NO_COLOUR);
        frame_glyph(frame, STAGE_WIDTH + (x + line - COLS(1)) / 2, ROWS(row), U'◆', lamp,
                    NO_COLOUR);
    }
}

// Lettering between racing stripes, in the middle of a margin.
static void draw_marquee(const ShellView *view, int creep, int y, Colour colour, const char *text,
                         Frame *frame)
{
    const int most_cols = STAGE_COLS - 12;
    int half = text ? min(banner_width(view->banner, 1, text), COLS(most_cols)) / 2 + COLS(3) : 0;
    frame_layer(frame, LAYER_BEZEL, sine(creep * 4) * COLS(6) / SINE_ONE, y);
    for (int stripe = 0; stripe < 3; stripe++) {
        Colour shade = colour_mix(BLACK, colour, 3 - stripe, 6);
        int top = PIXELS(1 + 3 * stripe), length = STAGE_WIDTH / 2 - half - COLS(2 + 3 * stripe);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 - half - length, top, length, PIXELS(2)}, shade);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 + half, top, length, PIXELS(2)}, shade);
    }
    if (text)
        draw_heading(view, slot_around(MIDDLE_COL, 0, most_cols), colour, text, frame);
}

static void draw_portrait(const Bezel *bezel, const ShellView *view, int creep, Frame *frame)
{
    const GameMode *mode = match_mode(bezel->match);
    int rows = frame->margin_y / ROWS(1), drift = COLS(creep % 5 - (creep ? 2 : 0));
    Colour colour = bezel->match->game->colour;
    bool roomy = rows >= ROOMY_MARGIN_ROWS;
    int top = roomy ? -(rows + 19) / 2 : -TALL_MARGIN_ROWS;
    if (roomy) {
        frame_layer(frame, LAYER_BEZEL, drift, 0);
        draw_logo(view, ROWS(top), frame);
        top += 6;
    }
    draw_marquee(view, creep, ROWS(top), colour, _(bezel->match->game->title), frame);

    frame_layer(frame, LAYER_BEZEL, drift, 0);
    const Program *program = bezel->match->game->program;
    if (program)
        draw_time_bought(view, slot_around(MIDDLE_COL, top + 4, 22), program, frame);
    else
        draw_score_table(frame, slot_around(MIDDLE_COL, top + 3, 22), TABLE_LENGTH, &bezel->table);

    int lines = card_length(mode), spacing = lines * 2 + 3 <= rows ? 2 : 1;
    int height = (lines - 1) * spacing + 3, row = STAGE_ROWS + (rows - height) / 2;
    draw_panel(frame, grid_rect(MIDDLE_COL - CARD_COLS / 2 - 3, row, CARD_COLS + 6, height),
               BORDER_ROUND, colour, theme->panel);
    draw_control_card(frame, MIDDLE_COL - CARD_COLS / 2, row + 1, spacing, mode, colour);
}

void bezel_draw(const Bezel *bezel, const ShellView *view, Frame *frame)
{
    const Game *game = bezel->match->game;
    // The pattern creeps and fades, so that nothing burns in.
    int creep = bezel->restless ? (int)(view->clock / 120 % 64) : 0;
    Colour colour = colour_mix(BLACK, game->colour, SINE_ONE + cosine(creep * 16), 2 * SINE_ONE);
    frame_layer(frame, LAYER_BEZEL, 0, 0);
    draw_surround(creep, colour, frame);

    if (frame->margin_y >= ROWS(TALL_MARGIN_ROWS)) {
        draw_portrait(bezel, view, creep, frame);
    } else if (frame->margin_y >= ROWS(MARQUEE_ROWS)) {
        int inset = (frame->margin_y - BANNER_HEIGHT) / 2;
        draw_marquee(view, creep, -BANNER_HEIGHT - inset, colour,
                     bezel->is_played ? _(game->title) : NULL, frame);
        draw_marquee(view, creep, STAGE_HEIGHT + inset, colour, NULL, frame);
    }
}
