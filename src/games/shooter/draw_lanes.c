// The lanes that an attack marks out, and the beams that then fill them.
#include "games/shooter/draw.h"

enum { MARK_SPACING = COLS(4), TAPER_TICKS = 6, KINK = PIXELS(6) };

// A level lane always runs from the left edge.
static bool is_upright(Rect lane)
{
    return lane.x != 0 || lane.height == FIELD.height;
}

// Arrows march between its edges, the way that the attack will come.
void shooter_draw_lane_warning(const Drawing *drawing, Rect lane)
{
    const Colour *ink = drawing->inks->of;
    Colour edge = colour_mix(ink['M'], ink['N'], drawing_pulse(drawing, 0, 60), 100);
    bool upright = is_upright(lane);
    int march = drawing->game->clock * 48 % MARK_SPACING;
    int line = lane.height > ROWS(2) && !upright ? PIXELS(1) : PIXELS(1) / 3;
    Body middle = body_of_rect(lane);
    for (int side = 0; side <= 1; side++)
        frame_rect(drawing->frame,
                   upright ? (Rect){lane.x + side * lane.width, lane.y, line, lane.height}
                           : (Rect){lane.x, lane.y + side * lane.height, lane.width, line},
                   edge);
    for (int along = march; along < (upright ? lane.height : lane.width); along += MARK_SPACING) {
        if (upright)
            drawing_glyph(drawing, middle.x, lane.y + along, U'▼', ink['N']);
        else
            drawing_glyph(drawing, lane.width - along, middle.y, U'◀', ink['N']);
    }
}

// It kinks from side to side within its lane.
static void draw_lightning(const Drawing *drawing, Rect lane, int ticks_left)
{
    const Colour *ink = drawing->inks->of;
    int width = lerp(PIXELS(1), lane.width * 2 / 3, ticks_left, TAPER_TICKS);
    int shape = drawing->view->calm ? 0 : drawing->game->clock / 4;
    for (int down = 0; down < lane.height; down += KINK) {
        int x = lane.x + (int)(random_at(down, shape) % 3) * (lane.width - width) / 2;
        Rect link = {x, lane.y + down, width, min(KINK, lane.height - down)};
        frame_rect(drawing->frame, (Rect){x - PIXELS(1), link.y, width + PIXELS(2), link.height},
                   ink['M']);
        frame_rect(drawing->frame, link, ink['W']);
    }
}

void shooter_draw_beam(const Drawing *drawing, Rect lane, int ticks_left)
{
    if (is_upright(lane)) {
        draw_lightning(drawing, lane, ticks_left);
        return;
    }
    int clock = drawing->game->clock, middle = lane.y + lane.height / 2;
    int half = lerp(PIXELS(1), lane.height / 2, ticks_left, TAPER_TICKS);
    for (int coat = 0; coat < 3; coat++) {
        int reach = half * (3 - coat) / 3;
        frame_rect(drawing->frame, (Rect){0, middle - reach, lane.width, 2 * reach},
                   drawing->inks->of[(int)"MNW"[coat]]);
    }
    for (int x = lane.width - clock % 4 * COLS(1); x > 0; x -= MARK_SPACING)
        drawing_glyph(drawing, x, middle + sine(x / 16 + clock * 9) * (half + PIXELS(2)) / SINE_ONE,
                      '~', WHITE);
}
