// A boss, and the signs that it gives before each attack.
#include "games/shooter/draw.h"

enum { MARK_SPACING = COLS(4), BEAM_TAPER_TICKS = 6, WARNING_RING_TICKS = 36 };

static SpriteStyle part_style(const Canvas *canvas, int part)
{
    const Boss *boss = &canvas->game->boss;
    SpriteStyle style = {.palette = boss->phase == ENRAGED ? canvas->art->enraged : NULL,
                         .tint = RGB(0xfff0d8)};
    if (boss->dying)
        style.tint_percent = lerp(0, 85, boss->dying, BOSS_DEATH_TICKS);
    else if (flash_shows(boss->parts[part].flash) && !canvas->view->calm)
        style.tint_percent = 70;
    return style;
}

// Sparks close in on a part that is about to fire; an arrow points to one that can be hurt.
static void mark_part(const Canvas *canvas, const Body *body)
{
    const Boss *boss = &canvas->game->boss;
    if (boss->warning > 0) {
        int radius = lerp(PIXELS(4), PIXELS(18), boss->warning, WARNING_RING_TICKS);
        canvas_ring(canvas, body, radius, 8, boss->warning * 2, '*', canvas->inks->of['N']);
    } else if (boss->rest > 0) {
        canvas_glyph(canvas, body->x - body->half_width - PIXELS(canvas_pulse(canvas, 3, 6)),
                     body->y, U'▶', canvas->inks->of['y']);
    }
}

void shooter_draw_boss(const Canvas *canvas)
{
    const Boss *boss = &canvas->game->boss;
    for (int i = 0; i < boss->part_count; i++) {
        const Part *part = &boss->parts[i];
        bool open = boss_role(boss, i) == GUARD ? boss->rest == 0 : boss->phase != GUARDED;
        Animation frames = canvas->art->parts[canvas->game->stage->boss][i];
        if (!part->gone)
            canvas_sprite(canvas, animation_frame(frames, open), part->body.x, part->body.y,
                          part_style(canvas, i));
    }
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_live(boss, i))
            mark_part(canvas, &boss->parts[i].body);
}

// Arrows march the way that the attack will come, between dashed edges if the lane is wide.
static void draw_lane_warning(const Canvas *canvas, Rect lane)
{
    Colour ink = colour_mix(canvas->inks->of['M'], canvas->inks->of['N'],
                            canvas_pulse(canvas, 0, 100), 100);
    int march = canvas->game->clock * 48;
    Body middle = body_of_rect(lane);
    if (canvas->game->boss.attack == HAIL) {
        for (int y = lane.y + march % ROWS(3); y < lane.y + lane.height; y += ROWS(3))
            canvas_glyph(canvas, middle.x, y, U'▼', ink);
        return;
    }
    for (int x = lane.width - march % MARK_SPACING; x > 0; x -= MARK_SPACING) {
        canvas_glyph(canvas, x, middle.y, U'◀', ink);
        for (int side = -1; side <= 1 && lane.height > ROWS(2); side += 2)
            canvas_glyph(canvas, x, middle.y + side * middle.half_height, U'━', ink);
    }
}

static void draw_beam(const Canvas *canvas, Rect lane)
{
    const Shooter *game = canvas->game;
    int middle = lane.y + lane.height / 2;
    int half = lerp(PIXELS(1), lane.height / 2, game->boss.firing, BEAM_TAPER_TICKS);
    for (int coat = 0; coat < 3; coat++) {
        int reach = half * (3 - coat) / 3;
        frame_rect(canvas->frame, (Rect){0, middle - reach, lane.width, 2 * reach},
                   canvas->inks->of[(int)"MNW"[coat]]);
    }
    for (int x = lane.width - game->clock % 4 * COLS(1); x > 0; x -= MARK_SPACING)
        canvas_glyph(canvas, x, middle + sine(x / 16 + game->clock * 9) * (half + PIXELS(2)) / SINE_ONE,
                     '~', WHITE);
}

void shooter_draw_lanes(const Canvas *canvas)
{
    const Boss *boss = &canvas->game->boss;
    for (int i = 0; i < boss->lane_count; i++) {
        if (boss->warning > 0 || boss->attack == RAM)
            draw_lane_warning(canvas, boss->lanes[i]);
        else if (boss->attack == BEAM)
            draw_beam(canvas, boss->lanes[i]);
    }
}
