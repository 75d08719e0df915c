#include "games/shooter/effects.h"

static const ParticleStyle embers = {.glyphs = U"#**+:·", .life = 30, .speed = 170, .drag = 14};
static const ParticleStyle wreckage = {
    .glyphs = U"@%#&*+;·", .life = 54, .speed = 300, .gravity = 3, .drag = 10};
static const ParticleStyle sparks = {.glyphs = U"×+·", .life = 9, .speed = 130};
static const ParticleStyle drops = {.size = 2, .life = 30, .speed = 110, .gravity = 7};
static const ParticleStyle smoke = {.glyphs = U"*%°·", .life = 36, .speed = 30, .gravity = -2};

void effects_explode(Effects *effects, int x, int y, bool large)
{
    effects->blasts[effects->next_blast] = (Blast){x, y, BLAST_TICKS, large};
    effects->next_blast = (effects->next_blast + 1) % MAX_BLASTS;
    particles_burst(&effects->particles,
                    (Burst){large ? &wreckage : &embers, x, y, .from = RGB(0xfff0a0),
                            .to = RGB(0xb04018), .count = large ? 18 : 8});
    effects->shake = max(effects->shake, large ? 10 : 0);
}

void effects_explode_within(Effects *effects, Rect area, bool large)
{
    int x = area.x + random_below(&effects->particles.random, area.width);
    int y = area.y + random_below(&effects->particles.random, area.height);
    effects_explode(effects, x, y, large);
}

void effects_spark(Effects *effects, int x, int y, Colour colour)
{
    particles_burst(&effects->particles, (Burst){&sparks, x, y, -60, 0, WHITE, colour, 2});
}

void effects_splash(Effects *effects, int x, int y, Colour colour)
{
    particles_burst(&effects->particles, (Burst){&drops, x, y, -20, -70, WHITE, colour, 6});
}

void effects_smoke(Effects *effects, int x, int y)
{
    particles_burst(&effects->particles,
                    (Burst){&smoke, x, y, 20, 0, RGB(0xffb050), RGB(0x484858), 1});
}

void effects_call_out(Effects *effects, const Body *where, const char *text)
{
    popups_say(&effects->popups, (Point){where->x, where->y - ROWS(2)}, text);
}

// Medals come so fast that only the last is shown.
void effects_show_medal(Effects *effects, const Body *where, int points)
{
    effects->medal_popups = (Popups){0};
    popups_score(&effects->medal_popups, (Point){where->x, where->y + PIXELS(14)}, points);
}

void effects_tick(Effects *effects)
{
    particles_tick(&effects->particles);
    for (int i = 0; i < MAX_BLASTS; i++)
        effects->blasts[i].left = max(0, effects->blasts[i].left - 1);
    popups_tick(&effects->popups);
    popups_tick(&effects->medal_popups);
    effects->shake = max(0, effects->shake - 1);
}
