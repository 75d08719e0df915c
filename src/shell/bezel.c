#include "shell/bezel.h"

#include "shell/play.h"
#include "shell/widgets.h"

enum { MARQUEE_ROWS = 3, TALL_MARGIN_ROWS = 14, ROOMY_MARGIN_ROWS = 21 };

// In attract mode the pattern creeps and fades, so that nothing stands still.
static int creep(const Shell *shell)
{
    return shell->screen == &attract_screen ? (int)(shell->clock / 120 % 64) : 0;
}

static void draw_surround(const Shell *shell, Colour colour, Frame *frame)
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
        int lit = 3 + sine((row + creep(shell)) * FULL_TURN / 8) * 2 / SINE_ONE;
        Colour lamp = colour_mix(dark, colour, lit, 10);
        frame_glyph(frame, -(x + line + COLS(1)) / 2, ROWS(row), U'◆', lamp, NO_COLOUR);
        frame_glyph(frame, STAGE_WIDTH + (x + line - COLS(1)) / 2, ROWS(row), U'◆', lamp,
                    NO_COLOUR);
    }
}

// Lettering between racing stripes, in the middle of a margin.
static void draw_marquee(const Shell *shell, int y, Colour colour, const char *text, Frame *frame)
{
    int half = text ? banner_width(shell->banner, 1, text) / 2 + COLS(3) : 0;
    int shift = creep(shell) ? sine(creep(shell) * 4) * COLS(6) / SINE_ONE : 0;
    frame_layer(frame, LAYER_BEZEL, shift, y);
    for (int stripe = 0; stripe < 3; stripe++) {
        Colour shade = colour_mix(BLACK, colour, 3 - stripe, 6);
        int top = PIXELS(1 + 3 * stripe), length = STAGE_WIDTH / 2 - half - COLS(2 + 3 * stripe);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 - half - length, top, length, PIXELS(2)}, shade);
        frame_rect(frame, (Rect){STAGE_WIDTH / 2 + half, top, length, PIXELS(2)}, shade);
    }
    if (text)
        banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, 0, banner_style(1, colour),
                            text);
}

static void draw_portrait(const Shell *shell, const Match *match, Frame *frame)
{
    int rows = frame->margin_y / ROWS(1), drift = COLS(creep(shell) % 5 - (creep(shell) ? 2 : 0));
    Colour colour = match->game->colour;
    bool roomy = rows >= ROOMY_MARGIN_ROWS;
    int top = roomy ? -(rows + 19) / 2 : -TALL_MARGIN_ROWS;
    if (roomy) {
        frame_layer(frame, LAYER_BEZEL, drift, 0);
        draw_logo(shell, ROWS(top), frame);
        top += 6;
    }
    draw_marquee(shell, ROWS(top), colour, match->game->title, frame);

    frame_layer(frame, LAYER_BEZEL, drift, 0);
    GameSetup setup = match == &shell->play
                          ? match->setup
                          : play_usual_setup(shell, match->index, match->setup.mode);
    draw_score_table(frame, MIDDLE - 11, top + 3, 22, play_table(shell, match->index, &setup));

    int lines = card_length(match_mode(match)), spacing = lines * 2 + 3 <= rows ? 2 : 1;
    int height = (lines - 1) * spacing + 3, row = STAGE_ROWS + (rows - height) / 2;
    draw_panel(frame, grid_rect(MIDDLE - CARD_COLS / 2 - 3, row, CARD_COLS + 6, height),
               BORDER_ROUND, colour, PANEL);
    draw_control_card(frame, MIDDLE - CARD_COLS / 2, row + 1, spacing, match_mode(match), colour);
}

void bezel_draw(const Shell *shell, Frame *frame)
{
    const Match *match = shell->screen->shows_match ? &shell->play : &shell->demo;
    Colour colour = match->game->colour;
    if (shell->screen == &attract_screen)
        colour = colour_mix(BLACK, colour, SINE_ONE + cosine(creep(shell) * 16), 2 * SINE_ONE);
    frame_layer(frame, LAYER_BEZEL, 0, 0);
    draw_surround(shell, colour, frame);

    if (frame->margin_y >= ROWS(TALL_MARGIN_ROWS)) {
        draw_portrait(shell, match, frame);
    } else if (frame->margin_y >= ROWS(MARQUEE_ROWS)) {
        int inset = (frame->margin_y - BANNER_HEIGHT) / 2;
        draw_marquee(shell, -BANNER_HEIGHT - inset, colour,
                     shell->screen->shows_match ? match->game->title : NULL, frame);
        draw_marquee(shell, STAGE_HEIGHT + inset, colour, NULL, frame);
    }
}
