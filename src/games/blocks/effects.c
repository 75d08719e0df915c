#include "games/blocks/effects.h"

enum { FIREWORK_TICKS = 24 };

static const ParticleStyle dust = {.size = 2, .life = 10, .speed = 70, .gravity = -2, .drag = 20};
static const ParticleStyle chips = {.size = 2, .life = 32, .speed = 160, .gravity = 16, .drag = 4};
static const ParticleStyle fire = {.size = 4, .life = 30, .speed = 260, .gravity = -6, .drag = 28};
static const ParticleStyle sparks = {.glyphs = U"★*+·", .life = 36, .speed = 260, .drag = 20};
static const ParticleStyle glints = {.glyphs = U"*+·", .life = 18, .speed = 110, .drag = 16};

void blocks_effects_start(Effects *effects, uint32_t seed)
{
    for (int cue = 0; cue < CUE_COUNT; cue++)
        effects->since[cue] = LONG_AGO;
    effects->since_call = LONG_AGO;
    particles_start(&effects->particles, seed);
}

static void burst_from(Effects *effects, Rect tiles, const ParticleStyle *style, int count,
                       Colour from, Colour to)
{
    Rect area = tile_area(tiles);
    particles_burst(&effects->particles,
                    (Burst){style, area.x + area.width / 2, area.y + area.height / 2, 0,
                            style == &chips ? -110 : 0, from, to, count});
}

static void shatter(Effects *effects, const Well *well, Rect tiles, int chips_each)
{
    for (int y = tiles.y; y < tiles.y + tiles.height; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.width; x++) {
            Colour colour = tile_colour(well->tiles[y][x], false);
            if (well->tiles[y][x] != NOTHING)
                burst_from(effects, (Rect){x, y, 1, 1}, &chips, chips_each,
                           colour_mix(colour, WHITE, 1, 3), colour_mix(colour, BLACK, 1, 2));
        }
    }
}

static void raise_dust(Effects *effects, Rect body, int each)
{
    Rect area = tile_area(body);
    for (int side = 0; side < 2; side++)
        particles_burst(&effects->particles,
                        (Burst){&dust, area.x + side * area.width, area.y + area.height - PIXELS(1),
                                (2 * side - 1) * 14 * each, -20, RGB(0xe8e4f8), RGB(0x484468),
                                each});
}

static void show_piece(Effects *effects, const Report *report, Cues cues)
{
    Rect body = piece_bounds(report->piece);
    if (cues & CUE(CUE_HARD_DROP) && cues & CUE(CUE_LOCK))
        raise_dust(effects, body, 3);
    if (cues & (CUE(CUE_SPIN) | CUE(CUE_QUAD) | CUE(CUE_ALL_CLEAR)))
        burst_from(effects, body, &sparks, 22, WHITE, RGB(0xffa020));
    for (int y = 0; y < WELL_ROWS && cues & CUE(CUE_CLEAR); y++)
        if (report->rows >> y & 1)
            shatter(effects, &report->full, (Rect){0, y, WELL_COLS, 1}, 1);
    if (cues & CUE(CUE_ATTACK))
        effects->attack_row = body.y;
    if (cues & (CUE(CUE_CLEAR) | CUE(CUE_SPIN))) {
        effects->called = report->award;
        effects->since_call = 0;
    }
}

static void show_item(Effects *effects, const Report *report, Cues cues)
{
    Rect body = piece_bounds(report->piece);
    if (cues & CUE(CUE_SATELLITE)) {
        shatter(effects, &report->struck, report->reach, 6);
        burst_from(effects, report->reach, &glints, 5, WHITE, RGB(0xff4848));
    }
    if (cues & CUE(CUE_BIRD))
        burst_from(effects, report->reach, &glints, 7, WHITE, RGB(0x20b8a8));
    if (cues & CUE(CUE_ITEM_GONE))
        burst_from(effects, body, &sparks, 10, WHITE, RGB(0x6080c0));
    if (cues & CUE(CUE_CRUSH))
        shatter(effects, &report->struck, (Rect){body.x, report->reach.y, body.width, 1}, 2);
    if (cues & CUE(CUE_WEIGHT))
        raise_dust(effects, body, 14);
    if (cues & CUE(CUE_BOMB)) {
        shatter(effects, &report->struck, report->reach, 2);
        burst_from(effects, body, &fire, 36, RGB(0xfff8c0), RGB(0xc82810));
    }
}

void blocks_effects_tick(Effects *effects, const Side *side, Cues cues)
{
    for (int cue = 0; cue < CUE_COUNT; cue++)
        effects->since[cue] = cues & CUE(cue) ? 0 : min(effects->since[cue] + 1, LONG_AGO);
    effects->since_call = min(effects->since_call + 1, LONG_AGO);
    particles_tick(&effects->particles);
    if (side->report.piece.kind != NOTHING) {
        show_piece(effects, &side->report, cues);
        show_item(effects, &side->report, cues);
    }
}

void blocks_effects_celebrate(Effects *effects, int ticks)
{
    if (ticks % FIREWORK_TICKS == 0)
        particles_firework(&effects->particles,
                           tile_area((Rect){2, WELL_DEPTH / 4, WELL_COLS - 4, WELL_DEPTH / 2}));
}
