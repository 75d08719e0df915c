#include "shell/bezel.h"

#include "shell/decor.h"

enum { MARQUEE_ROWS = 3, TALL_MARGIN_ROWS = 12, ROOMY_MARGIN_ROWS = 21 };

static void draw_surround(int creep, Colour colour, Frame *frame)
{
    const int line = PIXELS(1) / 2, x = frame_margin(frame).x, y = frame_margin(frame).y;
    const Rect stage = frame_stage(frame);
    const int left = stage.x, top = stage.y, right = left + stage.width,
              bottom = top + stage.height;
    Colour dark = colour_mix(BLACK, colour, 1, 10), edge = colour_mix(BLACK, colour, 1, 2);
    draw_gradient(frame, (Rect){left - x, top - y, stage.width + 2 * x, y}, BLACK, dark, 6);
    draw_gradient(frame, (Rect){left - x, bottom, stage.width + 2 * x, y}, dark, BLACK, 6);
    frame_rect(frame, (Rect){left - x, top, x, stage.height}, dark);
    frame_rect(frame, (Rect){right, top, x, stage.height}, dark);

    frame_rect(frame, (Rect){left - line, top - line, stage.width + 2 * line, line}, edge);
    frame_rect(frame, (Rect){left - line, bottom, stage.width + 2 * line, line}, edge);
    frame_rect(frame, (Rect){left - line, top, line, stage.height}, edge);
    frame_rect(frame, (Rect){right, top, line, stage.height}, edge);

    for (int row = stage_first_row(frame); row <= stage_last_row(frame) && x >= COLS(2); row++) {
        int lit = 3 + sine((row + creep) * FULL_TURN / 8) * 2 / SINE_ONE;
        Colour lamp = colour_mix(dark, colour, lit, 10);
        frame_glyph(frame, left - (x + line + COLS(1)) / 2, ROWS(row), U'◆', lamp, NO_COLOUR);
        frame_glyph(frame, right + (x + line - COLS(1)) / 2, ROWS(row), U'◆', lamp, NO_COLOUR);
    }
}

// Racing stripes, in the middle of a margin, on each side of something `width` wide.
static void draw_stripes(int creep, int y, Colour colour, int width, Frame *frame)
{
    int half = width > 0 ? width / 2 + COLS(3) : 0;
    frame_layer(frame, LAYER_BEZEL, sine(creep * 4) * COLS(6) / SINE_ONE, y);
    for (int stripe = 0; stripe < 3; stripe++) {
        Colour shade = colour_mix(BLACK, colour, 3 - stripe, 6);
        int top = PIXELS(1 + 3 * stripe), length = STAGE_WIDTH / 2 - half - COLS(2 + 3 * stripe);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 - half - length, top, length, PIXELS(2)}, shade);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 + half, top, length, PIXELS(2)}, shade);
    }
}

static void draw_marquee(const ShellView *view, int creep, int y, Colour colour, const char *text,
                         Frame *frame)
{
    const int most_cols = STAGE_COLS - 12;
    draw_stripes(creep, y, colour,
                 text ? min(banner_width(view->banner, 1, text), COLS(most_cols)) : 0, frame);
    if (text)
        draw_heading(view, slot_around(MIDDLE_COL, 0, most_cols), colour, text, frame);
}

// The owner's logo has the top, if there is one, and the game's title then goes below.
static void draw_marquees(const Bezel *bezel, const ShellView *view, int creep, Colour colour,
                          Frame *frame)
{
    const Logo *logo = &view->data->logo;
    const char *title = bezel->is_played ? _(bezel->match->game->title) : NULL;
    int inset = (frame_margin(frame).y - BANNER_HEIGHT) / 2;
    if (logo_exists(logo)) {
        draw_stripes(creep, -BANNER_HEIGHT - inset, colour, logo_width(logo, LOGO_MARQUEE), frame);
        logo_draw(frame, logo, LOGO_MARQUEE, -PIXELS(1));
    } else {
        draw_marquee(view, creep, -BANNER_HEIGHT - inset, colour, title, frame);
    }
    draw_marquee(view, creep, STAGE_HEIGHT + inset, colour, logo_exists(logo) ? title : NULL,
                 frame);
}

static void draw_portrait(const Bezel *bezel, const ShellView *view, int creep, Frame *frame)
{
    const GameMode *mode = match_mode(bezel->match);
    int rows = frame_margin(frame).y / ROWS(1), drift = COLS(creep % 5 - (creep ? 2 : 0));
    Colour colour = bezel->match->game->colour;
    bool roomy = rows >= ROOMY_MARGIN_ROWS;
    int top = roomy ? -(rows + 19) / 2 : -min(rows, MARQUEE_ROWS + TABLE_LENGTH + 1);
    if (roomy) {
        frame_layer(frame, LAYER_BEZEL, drift, 0);
        draw_logo(view, LOGO_WIDE_MENU, ROWS(top), frame);
        top += 6;
    }
    draw_marquee(view, creep, ROWS(top), colour, _(bezel->match->game->title), frame);

    frame_layer(frame, LAYER_BEZEL, drift, 0);
    const Program *program = bezel->match->game->program;
    if (program)
        draw_time_bought(view, slot_around(MIDDLE_COL, top + 4, 22), program, frame);
    else
        draw_score_table(frame, slot_around(MIDDLE_COL, top + 3, 22),
                         min(TABLE_LENGTH, rows - MARQUEE_ROWS), &bezel->table);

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

    int margin = frame_is_tall(frame) ? 0 : frame_margin(frame).y;
    if (margin >= ROWS(TALL_MARGIN_ROWS))
        draw_portrait(bezel, view, creep, frame);
    else if (margin >= ROWS(MARQUEE_ROWS))
        draw_marquees(bezel, view, creep, colour, frame);
}
