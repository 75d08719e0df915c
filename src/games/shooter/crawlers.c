// How each enemy that starts on the rock behaves.
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum {
    ROCKET_RANGE = PIXELS(44),
    LEAPER_RANGE = PIXELS(84),
    BAT_RANGE = PIXELS(92),
    LEAP = FULL_TURN * 5 / 24,
    LEAP_TURN = PIXELS(9), // how far it goes on rising as it turns over
    ALARM_TICKS = 90,
    LIGHT_STEP = PIXELS(3),
};

// A crusher's round, in ticks.
enum { STROKE_TICKS = 44, SHUT_TICKS = 16, RETURN_TICKS = 56, CRUSHER_PERIOD = 232 };

static void stand(const Shooter *game, Enemy *enemy)
{
    Body *body = &enemy->body;
    int x = game->scroll + body->x - game->scroll_speed;
    Gap gap = shooter_gap(game, x, x);
    int rise = enemy->kind == LEAPER ? -PIXELS(1) : body->half_height - PIXELS(1);
    body->y = enemy->inverted ? gap.top + rise : gap.bottom - rise;
    body->dx = -game->scroll_speed;
    body->dy = 0;
}

// It stays put until a ship is `range` ahead of it, and then stirs for a moment as a warning.
static bool lies_in_wait(Shooter *game, Enemy *enemy, const Body *target, int range)
{
    if (enemy->step > 0 || abs(enemy->body.x - target->x - range) < PIXELS(8))
        enemy->step++;
    if (enemy->step < SHOT_WARNING)
        stand(game, enemy);
    return enemy->step < SHOT_WARNING;
}

// The same, for one that goes by the edge of the screen if the ship is too far forward for that.
static bool lurks(Shooter *game, Enemy *enemy, const Body *target, int range)
{
    Body nearest = {.x = min(target->x, STAGE_WIDTH - PIXELS(16) - range)};
    return lies_in_wait(game, enemy, &nearest, range);
}

static void hop(const Shooter *game, Enemy *enemy)
{
    const int leap = FULL_TURN / 5;
    Gap room = shooter_room_for(game, &enemy->body, -PIXELS(1));
    if (enemy->inverted ? enemy->body.y <= room.top : enemy->body.y >= room.bottom)
        enemy->step = 0;
    enemy->step = min(enemy->step + 3, 4 * leap);
    body_head(&enemy->body, enemy_upward(enemy, leap - enemy->step / 2),
              shooter_enemies[HOPPER].speed);
}

// It burns on the pad, and then crosses the field.
static void launch(Shooter *game, Enemy *enemy, const Body *target)
{
    Body *body = &enemy->body;
    bool waits = lies_in_wait(game, enemy, target, ROCKET_RANGE);
    if (enemy->step % 4 == 1)
        effects_smoke(&game->effects, body->x, body->y + PIXELS(enemy->inverted ? -6 : 6));
    if (enemy->step == 1)
        game->cues |= CUE(SOUND_LAUNCH);
    if (waits)
        return;
    body_head(body, enemy_upward(enemy, FULL_TURN / 5), shooter_enemies[ROCKET].speed);
    Gap room = shooter_room_for(game, body, 0);
    if (enemy->inverted ? body->y > room.bottom : body->y < room.top) {
        shooter_explode(game, body, false);
        enemy->health = 0;
    }
}

// It thrashes under the surface, leaps as high as its row, and dives back.
static void leap(Shooter *game, Enemy *enemy, const Body *target)
{
    Body *body = &enemy->body;
    bool waits = lurks(game, enemy, target, LEAPER_RANGE);
    Gap room = shooter_room_for(game, body, 0);
    bool lands = body->dy > 0 && body->y > room.bottom + body->half_height;
    if (lands || (waits && enemy->step % 8 == 1)) {
        effects_splash(&game->effects, body->x, body->y - PIXELS(3), RGB(0x90d8ff));
        game->cues |= lands || enemy->step == 1 ? CUE(SOUND_SPLASH) : 0;
    }
    if (waits) {
        enemy->heading = WEST + LEAP;
        return;
    }
    if (enemy->heading < WEST + LEAP || body->y < max(enemy->mark, room.top) + LEAP_TURN)
        enemy->heading = approach(enemy->heading, WEST - LEAP, 2);
    body_head(body, enemy->heading, shooter_enemies[LEAPER].speed);
    enemy->health = lands ? 0 : enemy->health;
}

int shooter_light_reach(const Shooter *game, const Enemy *beacon, int heading)
{
    Body ray = beacon_lamp(beacon);
    body_head(&ray, heading, LIGHT_STEP);
    int reach = 0;
    for (; reach < LIGHT_REACH; reach += LIGHT_STEP, body_move(&ray)) {
        Gap gap = shooter_gap_at(game, &ray);
        if (ray.y < gap.top || ray.y > gap.bottom)
            break;
    }
    return reach;
}

// Its light sweeps the sky. A ship that is caught in it draws the fire of every gun in sight.
static void search(Shooter *game, Enemy *beacon, const Body *target)
{
    Body lamp = beacon_lamp(beacon);
    int bearing = wrap(body_bearing(&lamp, target), FULL_TURN);
    int sweep = enemy_upward(beacon, 36 + sine(beacon->age * 3 / 4 + 64) * 30 / SINE_ONE);
    beacon->heading = approach(beacon->heading, beacon->firing ? bearing : sweep, 1);
    if (beacon->firing || beacon->body.x > STAGE_WIDTH - beacon->body.half_width ||
        abs(bearing - beacon->heading) > LIGHT_SPREAD ||
        !body_within(&lamp, target, shooter_light_reach(game, beacon, bearing)))
        return;
    beacon->firing = ALARM_TICKS;
    beacon->reload = SHOT_WARNING;
    for (Enemy *gun = game->enemies; gun < game->enemies + game->enemy_count; gun++)
        gun->reload = min(gun->reload, enemy_warning(gun));
    game->cues |= CUE(SOUND_SIREN);
}

// It comes into view drawn back, and is first shut about a third of the way across.
static int crusher_phase(const Enemy *crusher, int ticks_ahead)
{
    return (crusher->age + ticks_ahead + CRUSHER_PERIOD * 2 / 3) % CRUSHER_PERIOD;
}

bool shooter_crusher_is_due(const Enemy *crusher)
{
    return crusher_phase(crusher, 0) >= CRUSHER_PERIOD - CRUSHER_WARNING;
}

// Its head goes from just clear of the rock to its mark, and back.
int shooter_crusher_y(const Shooter *game, const Enemy *crusher, int ticks_ahead)
{
    const Body *body = &crusher->body;
    int phase = crusher_phase(crusher, ticks_ahead), way = crusher->inverted ? 1 : -1;
    int x = game->scroll + body->x + body->dx;
    Gap gap = shooter_gap(game, x, x);
    int rest = (crusher->inverted ? gap.top : gap.bottom) + way * PIXELS(6);
    int stroke = clamp(way * (crusher->mark - rest), 0, PIXELS(38));
    int reach = phase < STROKE_TICKS
                    ? lerp(0, stroke, phase, STROKE_TICKS)
                    : lerp(stroke, 0, phase - STROKE_TICKS - SHUT_TICKS, RETURN_TICKS);
    return rest + way * (reach - body->half_height);
}

static void crush(Shooter *game, Enemy *crusher)
{
    Body *body = &crusher->body;
    body->dx = -game->scroll_speed;
    int y = shooter_crusher_y(game, crusher, 0);
    body->y = crusher->age <= 1 ? y : body->y;
    body->dy = y - body->y;
    if (crusher_phase(crusher, 0) != STROKE_TICKS)
        return;
    effects_splash(&game->effects, body->x, crusher->mark, RGB(0xffd060));
    game->effects.shake = max(game->effects.shake, 5);
    game->cues |= CUE(SOUND_SLAM);
}

void shooter_crawl(Shooter *game, Enemy *enemy, const Body *target)
{
    if (enemy->kind == CRUSHER)
        crush(game, enemy);
    else if (enemy->age == 0 || shooter_enemies[enemy->kind].footing == FIXED)
        stand(game, enemy);
    else if (enemy->kind == HOPPER)
        hop(game, enemy);
    else if (enemy->kind == ROCKET)
        launch(game, enemy, target);
    else if (enemy->kind == LEAPER)
        leap(game, enemy, target);
    else if (!lurks(game, enemy, target, BAT_RANGE))
        shooter_fly(game, enemy, target);
    if (enemy->kind == BEACON)
        search(game, enemy, target);
}
