// What foes throw, drop and call down.
#include "games/jumper/play.h"

enum {
    LOB_TICKS = 64,
    LOB_GRAVITY = 6,
    ROCK_GRAVITY = 4,
    ROCK_WARNING_TICKS = 30, // it trembles at the top of the screen
    COG_GRAVITY = 7,
    COG_BOUNCE = 150,
    SHOT_SIZE = PIXELS(3),
    BOLT_WIDTH = PIXELS(6),
    BOLT_TICKS = 14,
    LONGEST_FLIGHT = 5 * TICKS_PER_SECOND,
};

void jumper_shoot(Play *play, Shot shot)
{
    if (play->shot_count < MAX_SHOTS)
        play->shots[play->shot_count++] = shot;
}

Shot jumper_lob(Point from, const Hero *prey)
{
    Point to = {prey->at.x + clamp(prey->dx, -RUN_SPEED, RUN_SPEED) * LOB_TICKS,
                prey->at.y - HERO_HEIGHT / 2};
    return (Shot){from, (int16_t)((to.x - from.x) / LOB_TICKS),
                  (int16_t)((to.y - from.y) / LOB_TICKS - LOB_GRAVITY * (LOB_TICKS + 1) / 2),
                  .kind = SHOT_ACORN};
}

static bool has_landed(const Play *play, const Shot *shot)
{
    if (shot->from_boss && play->boss.fighting)
        return shot->at.y > play->level->boss.floor;
    if (shot->from_boss && shot->at.y < play->hero.at.y)
        return false;
    return jumper_is_solid(play, level_tile(play->level, tile_of(shot->at.x), tile_of(shot->at.y)));
}

// False once it is spent.
static bool fly(const Play *play, Shot *shot, Events *events)
{
    static const int16_t gravities[SHOT_KINDS] = {LOB_GRAVITY, ROCK_GRAVITY, COG_GRAVITY};
    shot->age++;
    if (shot->kind == SHOT_BOLT) {
        if (shot->age == BOLT_WARNING_TICKS)
            event_add(events, EVENT_THUNDER, shot->at);
        return shot->age < BOLT_WARNING_TICKS + BOLT_TICKS;
    }
    if (shot->kind == SHOT_ROCK && shot->age < ROCK_WARNING_TICKS)
        return true;
    shot->dy = (int16_t)(shot->dy + gravities[shot->kind]);
    shot->at = (Point){shot->at.x + shot->dx, shot->at.y + shot->dy};
    if (shot->kind == SHOT_COG && shot->at.y > play->level->boss.floor - SHOT_SIZE) {
        shot->at.y = play->level->boss.floor - SHOT_SIZE;
        shot->dy = -COG_BOUNCE;
    }
    if (has_landed(play, shot)) {
        event_add(events, EVENT_SHATTER, shot->at);
        return false;
    }
    return shot->age < LONGEST_FLIGHT && shot->at.y < play->level->rows * TILE &&
           abs(shot->at.x - play->camera.at.x - STAGE_WIDTH / 2) < STAGE_WIDTH;
}

void jumper_shots_tick(Play *play, Events *events)
{
    for (int i = play->shot_count - 1; i >= 0; i--)
        if (!fly(play, &play->shots[i], events))
            play->shots[i] = play->shots[--play->shot_count];
}

static bool strikes(const Shot *shot, Rect body)
{
    if (shot->kind == SHOT_BOLT)
        return shot->age >= BOLT_WARNING_TICKS &&
               abs(body.x + body.width / 2 - shot->at.x) < (BOLT_WIDTH + body.width) / 2;
    if (shot->kind == SHOT_ROCK && shot->age < ROCK_WARNING_TICKS)
        return false;
    return rect_overlaps(
        body, box_on((Point){shot->at.x, shot->at.y + SHOT_SIZE / 2}, SHOT_SIZE, SHOT_SIZE));
}

void jumper_meet_shots(Play *play, Events *events)
{
    for (int i = 0; i < play->shot_count; i++)
        if (strikes(&play->shots[i], hero_box(play->hero.at)))
            jumper_hurt(play, events);
}
