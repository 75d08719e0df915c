// A boss, and the signs that it gives before each attack.
#include "games/shooter/draw.h"

enum {
    MARK_SPACING = COLS(4),
    BEAM_TAPER_TICKS = 6,
    WARNING_RING_TICKS = 36,
    LAST_BLAST_TICKS = 48
};

static SpriteStyle part_style(const Drawing *drawing, int part)
{
    const Boss *boss = &drawing->game->boss;
    SpriteStyle style = {.palette = boss->phase == ENRAGED ? drawing->art->enraged : NULL,
                         .tint = RGB(0xfff0d8)};
    if (boss->dying)
        style.tint_percent = lerp(0, 85, boss->dying, BOSS_DEATH_TICKS);
    else if (flash_shows(boss->parts[part].flash) && !drawing->view->calm)
        style.tint_percent = 70;
    return style;
}

// Sparks close in on a part that is about to fire; an arrow points to one that can be hurt.
static void mark_part(const Drawing *drawing, const Body *body)
{
    const Boss *boss = &drawing->game->boss;
    if (boss->warning > 0) {
        int radius = lerp(PIXELS(4), PIXELS(18), boss->warning, WARNING_RING_TICKS);
        drawing_ring(drawing, body, radius, 8, boss->warning * 2, '*', drawing->inks->of['N']);
    } else if (boss->rest > 0) {
        drawing_glyph(drawing, body->x - body->half_width - PIXELS(drawing_pulse(drawing, 3, 6)),
                      body->y, U'▶', drawing->inks->of['y']);
    }
}

static void draw_last_blast(const Drawing *drawing, int ticks)
{
    const Colour *inks = drawing->inks->of;
    const Body middle = {.x = drawing->game->boss.x, .y = drawing->game->boss.y};
    for (int ring = 0; ring < 3; ring++)
        drawing_ring(
            drawing, &middle, ease_out(0, PIXELS(130 - 30 * ring), ticks, LAST_BLAST_TICKS), 64,
            ring * ticks / 4, U"@#*+·"[ticks * 5 / LAST_BLAST_TICKS], inks[(int)"Wyo"[ring]]);
    if (!drawing->view->calm && ticks < LAST_BLAST_TICKS / 2)
        frame_fade(drawing->frame, WHITE, LAST_BLAST_TICKS / 2 - ticks, LAST_BLAST_TICKS * 3 / 4);
}

void shooter_draw_boss(const Drawing *drawing)
{
    const Boss *boss = &drawing->game->boss;
    if (drawing->game->act == ACT_CLEARED && drawing->game->act_ticks < LAST_BLAST_TICKS)
        draw_last_blast(drawing, drawing->game->act_ticks);
    for (int i = 0; i < boss->part_count; i++) {
        const Part *part = &boss->parts[i];
        bool open = boss_role(boss, i) == GUARD ? boss->rest == 0 : boss->phase != GUARDED;
        Animation frames = drawing->art->parts[drawing->game->stage->boss][i];
        if (!part->gone)
            drawing_sprite(drawing, animation_frame(frames, open), part->body.x, part->body.y,
                           part_style(drawing, i));
    }
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_live(boss, i))
            mark_part(drawing, &boss->parts[i].body);
}

// Arrows march between its edges, the way that the attack will come.
static void draw_lane_warning(const Drawing *drawing, Rect lane)
{
    const Colour *ink = drawing->inks->of;
    Colour edge = colour_mix(ink['M'], ink['N'], drawing_pulse(drawing, 0, 60), 100);
    bool upright = drawing->game->boss.attack == HAIL;
    int march = drawing->game->clock * 48 % MARK_SPACING;
    int line = lane.height > ROWS(2) && !upright ? PIXELS(1) : PIXELS(1) / 3;
    Body middle = body_of_rect(lane);
    for (int side = 0; side <= 1; side++)
        frame_rect(drawing->frame,
                   upright ? (Rect){lane.x + side * lane.width, lane.y, line, lane.height}
                           : (Rect){lane.x, lane.y + side * lane.height, lane.width, line},
                   edge);
    for (int along = march; along < max(lane.width, lane.height); along += MARK_SPACING) {
        if (upright)
            drawing_glyph(drawing, middle.x, lane.y + along, U'▼', ink['N']);
        else
            drawing_glyph(drawing, lane.width - along, middle.y, U'◀', ink['N']);
    }
}

static void draw_beam(const Drawing *drawing, Rect lane)
{
    const Shooter *game = drawing->game;
    int middle = lane.y + lane.height / 2;
    int half = lerp(PIXELS(1), lane.height / 2, game->boss.firing, BEAM_TAPER_TICKS);
    for (int coat = 0; coat < 3; coat++) {
        int reach = half * (3 - coat) / 3;
        frame_rect(drawing->frame, (Rect){0, middle - reach, lane.width, 2 * reach},
                   drawing->inks->of[(int)"MNW"[coat]]);
    }
    for (int x = lane.width - game->clock % 4 * COLS(1); x > 0; x -= MARK_SPACING)
        drawing_glyph(drawing, x,
                      middle + sine(x / 16 + game->clock * 9) * (half + PIXELS(2)) / SINE_ONE, '~',
                      WHITE);
}

void shooter_draw_lanes(const Drawing *drawing)
{
    const Boss *boss = &drawing->game->boss;
    for (int i = 0; i < boss->lane_count; i++) {
        if (boss->warning > 0 || boss->attack == RAM)
            draw_lane_warning(drawing, boss->lanes[i]);
        else if (boss->attack == BEAM)
            draw_beam(drawing, boss->lanes[i]);
    }
}
