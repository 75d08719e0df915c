// The bot sees where things are and how they are moving, tries a few ways of flying the next half
// second, and takes the safest that also brings it near a pickup or a target. Unless it is
// cautious, it closes in for medals, and holds its fire until it has.
#include <limits.h>
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum {
    LOOK_EVERY = 3, // ticks
    STEPS = 12,     // of LOOK_EVERY ticks each
    EARLY = 12,     // ticks before an attack by which it means to be out of the lane
    MAX_HAZARDS = 40,
    HOME_X = PIXELS(28),
    FETCHING_X = PIXELS(96),
    FIRING_X = PIXELS(118),
    TOUCH = PIXELS(1), // any nearer counts as a crash
    WARY = PIXELS(5),  // any nearer is uncomfortable
    CRASH_COST = 200000,
    CHANGE_COST = 900,
    PROWLING_X = PIXELS(52),
    FURTHEST_X = PIXELS(112),
    STRIKING_DISTANCE = MEDAL_RANGE - PIXELS(6),
    BOMB_STEPS = 2, // a crash this near is worth a bomb
};

// Its reach includes the size of the ship.
typedef struct {
    int x, y, reach_x, reach_y;
} Hazard;

// Where everything will be at one step.
typedef struct {
    int count;
    Hazard hazards[MAX_HAZARDS];
} Moment;

typedef struct {
    const Shooter *game;
    const Ship *ship;
    bool cautious;
    Point wind;
    int goal_x, goal_y;
    Moment moments[STEPS];
} Forecast;

typedef struct {
    Buttons stick;
    int cost, first_crash;
} Plan;

// It is left out if the ship could not get there.
static void foresee_step(Forecast *forecast, int step, Hazard hazard)
{
    const Body *ship = &forecast->ship->body;
    Moment *moment = &forecast->moments[step];
    int range = (step + 1) * LOOK_EVERY * SHIP_SPEED + WARY;
    if (abs(hazard.x - ship->x) <= hazard.reach_x + range &&
        abs(hazard.y - ship->y) <= hazard.reach_y + range && moment->count < MAX_HAZARDS)
        moment->hazards[moment->count++] = hazard;
}

// A step covers the whole of the hazard's move.
static void foresee(Forecast *forecast, const Body *body, int from_tick)
{
    const Body *ship = &forecast->ship->body;
    int reach_x = body->half_width + ship->half_width + abs(body->dx) * LOOK_EVERY / 2;
    int reach_y = body->half_height + ship->half_height + abs(body->dy) * LOOK_EVERY / 2;
    for (int step = max(0, from_tick / LOOK_EVERY); step < STEPS; step++) {
        int tick = (step + 1) * LOOK_EVERY - 1;
        foresee_step(
            forecast, step,
            (Hazard){body->x + body->dx * tick, body->y + body->dy * tick, reach_x, reach_y});
    }
}

// It keeps a steady beat, which a player learns.
static void foresee_crusher(Forecast *forecast, const Enemy *crusher)
{
    const Body *body = &crusher->body;
    for (int step = 0; step < STEPS; step++) {
        int tick = (step + 1) * LOOK_EVERY;
        foresee_step(forecast, step,
                     (Hazard){body->x + body->dx * tick,
                              shooter_crusher_y(forecast->game, crusher, tick + 6),
                              body->half_width + PIXELS(3), body->half_height + PIXELS(3)});
    }
}

// A chaser can be seen coming, by its arrows.
static bool is_seen(const Enemy *enemy)
{
    return enemy->health > 0 && (enemy->age > 0 || enemy->kind == CHASER);
}

static void foresee_enemy(Forecast *forecast, const Enemy *enemy)
{
    if (enemy->kind == CRUSHER)
        foresee_crusher(forecast, enemy);
    else if (enemy->regrowth < SHOT_WARNING / 2)
        foresee(forecast, &enemy->body, 0);
    if (enemy_has_beam(enemy) && (enemy_is_taking_aim(enemy) || enemy->firing > 0)) {
        Body lane = body_of_rect(shooter_enemy_lane(forecast->game, enemy));
        lane.dx = enemy->body.dx;
        foresee(forecast, &lane, enemy->firing > 0 ? 0 : enemy->reload - EARLY);
    }
}

static void foresee_all(Forecast *forecast)
{
    const Shooter *game = forecast->game;
    const Boss *boss = &game->boss;
    for (int step = 0; step < STEPS; step++)
        forecast->moments[step].count = 0;
    for (int i = 0; i < boss->lane_count; i++) {
        Body lane = body_of_rect(boss->lanes[i]);
        foresee(forecast, &lane, boss->warning - EARLY);
    }
    for (int i = 0; i < game->enemy_shot_count; i++)
        foresee(forecast, &game->enemy_shots[i], 0);
    for (int i = 0; i < game->enemy_count; i++)
        if (is_seen(&game->enemies[i]))
            foresee_enemy(forecast, &game->enemies[i]);
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_solid(boss, i))
            foresee(forecast, &boss->parts[i].body, 0);
}

static bool is_target(const Enemy *enemy)
{
    return enemy->age > 0 && enemy_is_solid(enemy) && !enemy_is_everlasting(enemy);
}

// Lines up on `target` if it is a better one than the last.
static bool consider(Forecast *forecast, const Body *target, int bonus, int *best)
{
    const Body *ship = &forecast->ship->body;
    int ahead = target->x - ship->x, effort = ahead / 2 + abs(target->y - ship->y) - bonus;
    if (ahead < PIXELS(12) || target->x > STAGE_WIDTH || effort >= *best)
        return false;
    *best = effort;
    forecast->goal_y = target->y + target->dy * ahead / BOLT_SPEED;
    return true;
}

static void choose_target(Forecast *forecast, int home)
{
    const Shooter *game = forecast->game;
    int best = INT_MAX;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        bool prized = enemy_carries_prize(game, enemy) || enemy->kind == REACTOR;
        if (!is_target(enemy) || !consider(forecast, &enemy->body, prized ? PIXELS(60) : 0, &best))
            continue;
        int close = enemy->body.x - enemy->body.half_width - STRIKING_DISTANCE;
        forecast->goal_x = forecast->cautious || !enemy_holds_medal(enemy)
                               ? home
                               : clamp(close, HOME_X, FURTHEST_X);
    }
    for (int i = 0; i < game->boss.part_count; i++)
        if (boss_part_is_live(&game->boss, i) &&
            consider(forecast, &game->boss.parts[i].body, 0, &best))
            forecast->goal_x = home;
}

// Goes for whichever of its own will be lost first, if that is nearer the edge than `nearest`.
static void fetch(Forecast *forecast, const Pickup *pickups, int count, int *nearest)
{
    for (const Pickup *pickup = pickups; pickup < pickups + count; pickup++) {
        if (&forecast->game->ships[pickup->seat] != forecast->ship || pickup->body.x >= *nearest)
            continue;
        *nearest = forecast->goal_x = pickup->body.x;
        forecast->goal_y = pickup->body.y;
    }
}

static void choose_goal(Forecast *forecast)
{
    const Shooter *game = forecast->game;
    const Body *ship = &forecast->ship->body;
    int seat = (int)(forecast->ship - game->ships), home = HOME_X + PIXELS(22) * seat;
    forecast->goal_x = forecast->cautious ? home : PROWLING_X;
    forecast->goal_y = FIELD_MIDDLE + PIXELS(16) * seat;
    choose_target(forecast, home);
    int nearest = FETCHING_X;
    fetch(forecast, game->capsules, game->capsule_count, &nearest);
    nearest = min(nearest, ship->x + PIXELS(16));
    if (!forecast->cautious)
        fetch(forecast, game->medals, game->medal_count, &nearest);

    int x = game->scroll + ship->x;
    Gap gap = shooter_gap(game, x - PIXELS(4),
                          x + PIXELS(12) * max(game->scroll_speed, SCROLL_SPEED) / SCROLL_SPEED);
    int margin = game->scroll_speed > SCROLL_SPEED ? PIXELS(10) : PIXELS(6);
    forecast->goal_y = clamp(forecast->goal_y, gap.top + margin, gap.bottom - margin);
}

// How near a ship at (x, y) comes to anything at one step.
static int clearance(const Forecast *forecast, int step, int x, int y)
{
    const Shooter *game = forecast->game;
    const Moment *moment = &forecast->moments[step];
    int along = game->scroll + game->scroll_speed * (step + 1) * LOOK_EVERY + x;
    int nearest = WARY;
    for (int side = -1; side <= 1; side += 2) {
        Gap gap = shooter_gap(game, along + side * PIXELS(3), along + side * PIXELS(3));
        nearest = min(nearest, min(y - gap.top, gap.bottom - y) - PIXELS(2));
    }
    for (int i = 0; i < moment->count; i++)
        nearest = min(nearest, max(abs(moment->hazards[i].x - x) - moment->hazards[i].reach_x,
                                   abs(moment->hazards[i].y - y) - moment->hazards[i].reach_y));
    return nearest;
}

// Holds the stick for some steps, and then lets go. Gives up once it costs more than `limit`.
static Plan try_plan(const Forecast *forecast, Buttons stick, int held_steps, int limit)
{
    int x = forecast->ship->body.x, y = forecast->ship->body.y;
    int stride = LOOK_EVERY * (buttons_x(stick) && buttons_y(stick) ? DIAGONAL_SPEED : SHIP_SPEED);
    Plan plan = {stick, 0, STEPS};
    for (int step = 0; step < STEPS && plan.cost < limit; step++) {
        Buttons held = step < held_steps ? stick : 0;
        x = clamp(x + buttons_x(held) * stride + forecast->wind.x * LOOK_EVERY, SHIP_EDGE_X,
                  STAGE_WIDTH - SHIP_EDGE_X);
        y = clamp(y + buttons_y(held) * stride + forecast->wind.y * LOOK_EVERY,
                  FIELD_TOP + SHIP_EDGE_Y, FIELD_BOTTOM - SHIP_EDGE_Y);
        int room = clearance(forecast, step, x, y), urgency = STEPS + 1 - step;
        plan.cost +=
            abs(x - forecast->goal_x) / 3 + abs(y - forecast->goal_y) + (WARY - room) * urgency;
        if (room < TOUCH)
            plan.cost += CRASH_COST / STEPS * urgency * (room <= 0 ? 3 : 1);
        if (room <= 0)
            plan.first_crash = min(plan.first_crash, step);
    }
    return plan;
}

static Plan best_plan(const Forecast *forecast, Buttons held)
{
    static const Buttons sticks[] = {BUTTON_UP,
                                     BUTTON_DOWN,
                                     BUTTON_LEFT,
                                     BUTTON_RIGHT,
                                     BUTTON_UP | BUTTON_LEFT,
                                     BUTTON_UP | BUTTON_RIGHT,
                                     BUTTON_DOWN | BUTTON_LEFT,
                                     BUTTON_DOWN | BUTTON_RIGHT};
    static const int lengths[] = {1, 3, 6, STEPS};
    Plan best = try_plan(forecast, 0, 0, INT_MAX);
    for (int i = 0; i < COUNT(sticks); i++) {
        for (int length = 0; length < COUNT(lengths); length++) {
            Plan plan = try_plan(forecast, sticks[i], lengths[length], best.cost);
            plan.cost += sticks[i] == held ? 0 : CHANGE_COST;
            if (plan.cost < best.cost)
                best = plan;
        }
    }
    return best;
}

// It lets a wave come well into view, which is better to watch; for a medal, nearer still.
static bool is_worth_firing_at(const Shooter *game, const Ship *ship, const Enemy *enemy,
                               bool cautious)
{
    const Body *body = &enemy->body;
    if (!is_target(enemy) || body->x <= ship->body.x)
        return false;
    if (cautious || !enemy_holds_medal(enemy) || enemy_carries_prize(game, enemy) ||
        enemy->health > 3 * BOLT_DAMAGE)
        return body->x < FIRING_X || enemy->health > 3 * BOLT_DAMAGE;
    return body_within(body, &ship->body, MEDAL_RANGE + body->half_width + PIXELS(8));
}

static bool has_target(const Shooter *game, const Ship *ship, bool cautious)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (is_worth_firing_at(game, ship, enemy, cautious))
            return true;
    return game->boss.part_count > 0 && game->boss.x < STAGE_WIDTH && !game->boss.dying;
}

Buttons shooter_bot(void *memory, const void *state, int seat)
{
    ShooterBot *bot = memory;
    const Shooter *game = state;
    const Ship *ship = &game->ships[seat];
    Buttons trigger = has_target(game, ship, bot->cautious) ? BUTTON_A : 0;
    if (!ship_is_flying(ship) || --bot->wait > 0)
        return bot->stick | trigger;

    Forecast forecast;
    forecast.game = game;
    forecast.ship = ship;
    forecast.cautious = bot->cautious;
    forecast.wind = boss_wind(&game->boss);
    foresee_all(&forecast);
    choose_goal(&forecast);
    Plan plan = best_plan(&forecast, bot->stick);
    bot->stick = plan.stick;
    bot->wait = LOOK_EVERY;
    bool cornered = plan.first_crash < BOMB_STEPS && ship->safety < 2 * LOOK_EVERY;
    return bot->stick | trigger | (cornered ? BUTTON_B : 0);
}
