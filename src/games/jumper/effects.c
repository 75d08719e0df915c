#include "games/jumper/effects.h"

#include <stdlib.h>

enum {
    AFTERIMAGE_EVERY = 3,
    KNOT_LENGTH = PIXELS(3) / 2,
    NECK_HEIGHT = PIXELS(11) / 2,
    POPUP_HEIGHT = PIXELS(20)
};

static const ParticleStyle dust = {.size = 2, .life = 22, .speed = 70, .gravity = -2, .drag = 20};
static const ParticleStyle puff = {.size = 2, .life = 14, .speed = 24, .gravity = -2};
static const ParticleStyle ring = {.glyphs = U"Oo°·", .life = 22, .speed = 110, .drag = 24};
static const ParticleStyle streak = {.glyphs = U"==--·", .life = 16, .speed = 70, .drag = 20};
static const ParticleStyle glint = {.glyphs = U"★*+·", .life = 26, .speed = 120, .drag = 20};
static const ParticleStyle rubble = {.size = 3, .life = 36, .speed = 170, .gravity = 12};
static const ParticleStyle splinter = {
    .glyphs = U"#/-\\|/", .life = 36, .speed = 220, .gravity = 12};
static const ParticleStyle grit = {.glyphs = U":.", .life = 40, .speed = 24, .gravity = 5};
static const ParticleStyle blast = {.glyphs = U"●●O*o+·", .life = 40, .speed = 300, .drag = 20};
static const ParticleStyle rocket = {
    .glyphs = U"★**++··", .life = 70, .speed = 190, .gravity = 1, .drag = 12};

// Here a burst's place is from the event's, and its x and dx run the way that the hero faces.
static const struct {
    EventKind on;
    Burst burst;
} bursts[] = {
    {EVENT_JUMP, {&dust, 0, 0, -20, 0, WHITE, RGB(0xb0b0c0), 4}},
    {EVENT_AIR_JUMP, {&ring, 0, 0, 0, 50, WHITE, RGB(0x90d0ff), 7}},
    {EVENT_DASH, {&streak, 0, -PIXELS(5), -70, 0, WHITE, RGB(0xffc060), 7}},
    {EVENT_LAND, {&puff, -PIXELS(5), -PIXELS(1), -40, -8, WHITE, RGB(0xb0b0c0), 3}},
    {EVENT_LAND, {&puff, PIXELS(5), -PIXELS(1), 40, -8, WHITE, RGB(0xb0b0c0), 3}},
    {EVENT_STEP, {&puff, 0, -PIXELS(1), -20, -8, WHITE, RGB(0xb0b0c0), 1}},
    {EVENT_BUMP, {&grit, 0, PIXELS(1), 0, 0, WHITE, RGB(0x908090), 2}},
    {EVENT_SPRING, {&ring, 0, -PIXELS(4), 0, -70, WHITE, RGB(0xff8090), 5}},
    {EVENT_COIN, {&glint, 0, -TILE / 2, 0, -30, WHITE, RGB(0xffc020), 3}},
    {EVENT_CARROT, {&glint, 0, -TILE / 2, 0, -30, WHITE, RGB(0xff8020), 14}},
    {EVENT_GEM, {&glint, 0, -TILE / 2, 0, 0, WHITE, RGB(0x30e0d0), 10}},
    {EVENT_KEY, {&glint, 0, -TILE / 2, 0, -30, WHITE, RGB(0xffc020), 14}},
    {EVENT_DOOR, {&splinter, 0, -TILE, 60, -90, RGB(0xffe060), RGB(0xa06020), 16}},
    {EVENT_CRATE, {&splinter, 0, -TILE / 2, 130, -70, RGB(0xf0c080), RGB(0x985c30), 10}},
    {EVENT_CRATE, {&rubble, 0, -TILE / 2, 130, -70, RGB(0xd89850), RGB(0x985c30), 8}},
    {EVENT_CRUMBLE, {&grit, 0, 0, 0, 10, RGB(0xe0c090), RGB(0x806050), 3}},
    {EVENT_STOMP, {&rubble, 0, -PIXELS(3), 0, -80, RGB(0xffd0a0), RGB(0xe04820), 8}},
    {EVENT_STOMP, {&glint, 0, -PIXELS(3), 0, 0, WHITE, RGB(0xffe060), 5}},
    {EVENT_BOUNCE, {&glint, 0, -PIXELS(3), 0, 0, WHITE, RGB(0xb8f848), 6}},
    {EVENT_FLAG, {&glint, 0, -PIXELS(16), 0, -40, WHITE, RGB(0x60e0a0), 12}},
    {EVENT_RESCUE, {&ring, 0, -PIXELS(5), 0, 0, WHITE, RGB(0x60c0ff), 16}},
    {EVENT_DEATH, {&blast, 0, -PIXELS(6), 0, -50, WHITE, RGB(0xf03850), 26}},
    {EVENT_RECALL, {&ring, 0, -PIXELS(5), 0, -40, WHITE, RGB(0x60c0ff), 16}},
    {EVENT_RESPAWN, {&glint, 0, -PIXELS(6), 0, 0, WHITE, RGB(0x90d0ff), 10}},
    {EVENT_EXIT, {&rocket, 0, -TILE, 0, -70, WHITE, RGB(0xffb020), 30}},
    {EVENT_CHAIN, {&rocket, 0, -PIXELS(3), 0, -30, WHITE, RGB(0xffe060), 8}},
    {EVENT_SHATTER, {&rubble, 0, -PIXELS(2), 0, -90, RGB(0xe0c090), RGB(0x806050), 5}},
    {EVENT_THUNDER, {&glint, 0, 0, 0, -60, WHITE, RGB(0xffe060), 12}},
    {EVENT_CRASH, {&rubble, 0, -PIXELS(4), 0, -120, RGB(0xe0c090), RGB(0x806050), 12}},
    {EVENT_CRASH, {&dust, 0, -PIXELS(2), 0, -20, WHITE, RGB(0xb0b0c0), 10}},
    {EVENT_BOSS_HIT, {&blast, 0, -PIXELS(12), 0, -40, WHITE, RGB(0xffc020), 22}},
    {EVENT_BOSS_DOWN, {&blast, 0, -PIXELS(12), 0, -40, WHITE, RGB(0xf03850), 36}},
    {EVENT_BOSS_DOWN, {&rocket, 0, -PIXELS(12), 0, -70, WHITE, RGB(0xffc020), 36}},
    {EVENT_POINT, {&glint, 0, -PIXELS(12), 0, -30, WHITE, RGB(0xffe060), 12}},
};

static const char *const popup_texts[EVENT_COUNT] = {
    [EVENT_KEY] = N_("KEY!"),       [EVENT_POINT] = N_("POINT!"),    [EVENT_FLAG] = N_("SAVED"),
    [EVENT_EXTRA_LIFE] = N_("1UP"), [EVENT_TIME_UP] = N_("TIME UP"),
};

static Point neck_of(const Hero *hero)
{
    return (Point){hero->at.x - hero->facing * PIXELS(2), hero->at.y - NECK_HEIGHT};
}

void jumper_effects_start(Effects *effects, const Play *play, uint32_t seed)
{
    *effects = (Effects){0};
    particles_start(&effects->particles, seed);
    for (int kind = 0; kind < EVENT_COUNT; kind++)
        effects->ages[kind] = LONG_AGO;
    for (int seat = 0; seat < PLAYERS; seat++) {
        effects->trails[seat].landed = LONG_AGO;
        for (int i = 0; i < SCARF_KNOTS; i++)
            effects->trails[seat].scarf[i] = neck_of(&play->hero);
    }
}

static void show_event(Effects *effects, Event event, int facing)
{
    effects->ages[event.kind] = 0;
    effects->places[event.kind] = event.at;
    for (int i = 0; i < COUNT(bursts); i++) {
        if (bursts[i].on != event.kind)
            continue;
        Burst burst = bursts[i].burst;
        burst.x = event.at.x + burst.x * facing;
        burst.y += event.at.y;
        burst.dx *= facing;
        particles_burst(&effects->particles, burst);
    }
    if (event.kind == EVENT_FIREWORK)
        particles_firework(&effects->particles, (Rect){event.at.x, event.at.y, 1, 1});
    Point above = {event.at.x, event.at.y - POPUP_HEIGHT};
    if (popup_texts[event.kind])
        popups_say(&effects->popups, above, popup_texts[event.kind]);
    else if (event.points > 0)
        popups_score(&effects->popups, above, event.points);
}

// Each knot is drawn towards a place behind the one before, and flutters.
static void trail_scarf(Trail *trail, const Hero *hero, int clock)
{
    trail->scarf[0] = neck_of(hero);
    for (int i = 1; i < SCARF_KNOTS; i++) {
        Point before = trail->scarf[i - 1], *knot = &trail->scarf[i];
        int flutter = sine(clock % FULL_TURN * 9 - i * 40) / 4;
        int x = knot->x + (before.x - hero->facing * KNOT_LENGTH - knot->x) / 2;
        int y = knot->y + (before.y + flutter + KNOT_LENGTH / 8 - knot->y) / 2;
        *knot = (Point){clamp(x, before.x - KNOT_LENGTH, before.x + KNOT_LENGTH),
                        clamp(y, before.y - KNOT_LENGTH, before.y + KNOT_LENGTH)};
    }
}

static void grow_older(int *age)
{
    *age = min(*age + 1, LONG_AGO);
}

static void follow(Trail *trail, const Hero *hero, const Play *play)
{
    grow_older(&trail->landed);
    for (int i = 0; i < AFTERIMAGES; i++)
        grow_older(&trail->afterimages[i].age);
    if (play->outcome != OUTCOME_NONE)
        return;
    trail_scarf(trail, hero, play->clock);
    trail->stride = hero->grounded && hero->dx != 0 ? trail->stride + abs(hero->dx) : 0;
    if (hero->dash_left > 0 && hero->dash_left <= DASH_TICKS &&
        hero->dash_left % AFTERIMAGE_EVERY == 0)
        trail->afterimages[trail->afterimage_count++ % AFTERIMAGES] =
            (Afterimage){hero->at, hero->facing, 0};
}

void jumper_effects_tick(Effects *effects, const Play *play, const Events *events)
{
    particles_tick(&effects->particles);
    for (int kind = 0; kind < EVENT_COUNT; kind++)
        grow_older(&effects->ages[kind]);
    popups_tick(&effects->popups);
    follow(&effects->trails[0], &play->hero, play);
    if (play->racing)
        follow(&effects->trails[1], &play->rival, play);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const Hero *hero = hero_nearest(play, event->at.x);
        show_event(effects, *event, hero->facing);
        if (event->kind == EVENT_LAND)
            effects->trails[hero == &play->rival].landed = 0;
    }
}
