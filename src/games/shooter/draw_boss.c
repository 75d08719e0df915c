// A boss, and the signs that it gives before each attack.
#include "games/shooter/draw.h"

enum { WARNING_RING_TICKS = 36, LAST_BLAST_TICKS = 48, PART_FRAME_TICKS = 6, GUSTS = 26 };

static SpriteStyle part_style(const Drawing *drawing, int part)
{
    const Boss *boss = &drawing->game->boss;
    SpriteStyle style = {
        .palette = boss->phase == ENRAGED && !boss_is_mid(boss) ? drawing->art->enraged : NULL,
        .tint = RGB(0xfff0d8)};
    if (boss->dying)
        style.tint_percent = lerp(0, 85, boss->dying, boss_death_ticks(boss));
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
        Animation frames = drawing->art->parts[boss->kind][i];
        int step = frames.count > 2 ? drawing->game->clock / PART_FRAME_TICKS : open;
        if (!part->gone)
            drawing_sprite(drawing, animation_frame(frames, step), part->body.x, part->body.y,
                           part_style(drawing, i));
    }
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_live(boss, i))
            mark_part(drawing, &boss->parts[i].body);
}

// Arrows show which way it will blow, and then stream with it.
static void draw_gale(const Drawing *drawing)
{
    const Boss *boss = &drawing->game->boss;
    Point wind = boss->design->wind;
    int blown = drawing->game->clock % 4096 * (boss->warning > 0 ? 1 : 6);
    for (int i = 0; i < GUSTS; i++) {
        uint32_t luck = random_at(i, 11);
        int x = wrap((int)(luck % STAGE_WIDTH) + wind.x * blown, STAGE_WIDTH);
        int y = FIELD_TOP + wrap((int)(luck / 4096 % STAGE_HEIGHT) + wind.y * blown, FIELD.height);
        for (int tail = 0; tail < (boss->warning > 0 ? 1 : 3); tail++)
            drawing_glyph(drawing, x - wind.x * tail * 9, y - wind.y * tail * 9,
                          (wind.y ? U"▼╱╱" : U"▶──")[tail], drawing->inks->of[(int)"Cbc"[tail]]);
    }
}

void shooter_draw_boss_signs(const Drawing *drawing)
{
    const Boss *boss = &drawing->game->boss;
    for (int i = 0; i < boss->lane_count; i++) {
        if (boss->warning > 0 || boss->attack == RAM)
            shooter_draw_lane_warning(drawing, boss->lanes[i]);
        else if (boss_lanes_are_beams(boss))
            shooter_draw_beam(drawing, boss->lanes[i], boss->firing);
    }
    if (boss->attack == GALE && boss->firing > 0)
        draw_gale(drawing);
}
