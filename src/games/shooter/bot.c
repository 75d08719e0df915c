// The bot sees where things are and how they are moving, tries a few ways of flying the next half
// second, and takes the safest that also brings it near a capsule or a target.
#include <limits.h>
#include <stdlib.h>

#include "games/shooter/shooter.h"

enum {
    LOOK_EVERY = 3, // ticks
    STEPS = 12,     // of LOOK_EVERY ticks each
    MAX_HAZARDS = 40,
    HOME_X = PIXELS(28),
    FETCHING_X = PIXELS(96),
    FIRING_X = PIXELS(118),
    TOUCH = PIXELS(1), // any nearer counts as a crash
    WARY = PIXELS(5),  // any nearer is uncomfortable
    CRASH_COST = 200000,
    CHANGE_COST = 900,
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
    int goal_x, goal_y;
    Moment moments[STEPS];
} Forecast;

typedef struct {
    Buttons stick;
    int cost, first_crash;
} Plan;

// A step covers the whole of the hazard's move, and is left out if the ship could not get there.
static void foresee(Forecast *forecast, const Body *body, int from_tick)
{
    const Body *ship = &forecast->ship->body;
    int reach_x = body->half_width + ship->half_width + abs(body->dx) * LOOK_EVERY / 2;
    int reach_y = body->half_height + ship->half_height + abs(body->dy) * LOOK_EVERY / 2;
    for (int step = max(0, from_tick / LOOK_EVERY); step < STEPS; step++) {
        Moment *moment = &forecast->moments[step];
        int tick = (step + 1) * LOOK_EVERY, range = tick * SHIP_SPEED + WARY;
        int x = body->x + body->dx * (tick - 1), y = body->y + body->dy * (tick - 1);
        if (abs(x - ship->x) <= reach_x + range && abs(y - ship->y) <= reach_y + range &&
            moment->count < MAX_HAZARDS)
            moment->hazards[moment->count++] = (Hazard){x, y, reach_x, reach_y};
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
        foresee(forecast, &lane, boss->warning - 12);
    }
    for (int i = 0; i < game->enemy_shot_count; i++)
        foresee(forecast, &game->enemy_shots[i], 0);
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].health > 0)
            foresee(forecast, &game->enemies[i].body, 0);
    for (int i = 0; i < boss->part_count; i++)
        if (boss_part_is_solid(boss, i))
            foresee(forecast, &boss->parts[i].body, 0);
}

// Lines up on `target` if it is a better one than the last.
static void consider(Forecast *forecast, const Body *target, int bonus, int *best)
{
    const Body *ship = &forecast->ship->body;
    int ahead = target->x - ship->x, effort = ahead / 2 + abs(target->y - ship->y) - bonus;
    if (ahead < PIXELS(12) || target->x > STAGE_WIDTH || effort >= *best)
        return;
    *best = effort;
    forecast->goal_y = target->y + target->dy * ahead / BOLT_SPEED;
}

static void choose_goal(Forecast *forecast)
{
    const Shooter *game = forecast->game;
    const Body *ship = &forecast->ship->body;
    int best = INT_MAX, seat = (int)(forecast->ship - game->ships);
    forecast->goal_x = HOME_X + PIXELS(22) * seat;
    forecast->goal_y = FIELD_MIDDLE + PIXELS(16) * seat;
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        consider(forecast, &enemy->body, enemy_carries_prize(game, enemy) ? PIXELS(60) : 0, &best);
    for (int i = 0; i < game->boss.part_count; i++)
        if (boss_part_is_live(&game->boss, i))
            consider(forecast, &game->boss.parts[i].body, 0, &best);
    if (game->capsule_count > 0) {
        const Body *capsule = &game->capsules[min(seat, game->capsule_count - 1)].body;
        if (capsule->x < FETCHING_X) {
            forecast->goal_x = capsule->x;
            forecast->goal_y = capsule->y;
        }
    }
    int x = game->scroll + ship->x;
    Gap gap = stage_gap(game->stage, x - PIXELS(4), x + PIXELS(12));
    forecast->goal_y = clamp(forecast->goal_y, gap.top + PIXELS(6), gap.bottom - PIXELS(6));
}

// How near a ship at (x, y) comes to anything at one step.
static int clearance(const Forecast *forecast, int step, int x, int y)
{
    const Shooter *game = forecast->game;
    const Moment *moment = &forecast->moments[step];
    int along = game->scroll + game->scroll_speed * (step + 1) * LOOK_EVERY + x;
    int nearest = WARY;
    for (int side = -1; side <= 1; side += 2) {
        Gap gap = stage_gap(game->stage, along + side * PIXELS(3), along + side * PIXELS(3));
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
        if (step < held_steps) {
            x = clamp(x + buttons_x(stick) * stride, SHIP_EDGE_X, STAGE_WIDTH - SHIP_EDGE_X);
            y = clamp(y + buttons_y(stick) * stride, FIELD_TOP + SHIP_EDGE_Y,
                      FIELD_BOTTOM - SHIP_EDGE_Y);
        }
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

// It lets a wave come well into view first, which is better to watch.
static bool has_target(const Shooter *game, const Ship *ship)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++)
        if (enemy->body.x > ship->body.x && enemy->body.x < FIRING_X)
            return true;
    return game->act == ACT_BOSS && game->boss.x < STAGE_WIDTH && !game->boss.dying;
}

Buttons shooter_bot(void *memory, const void *state, int seat)
{
    ShooterBot *bot = memory;
    const Shooter *game = state;
    const Ship *ship = &game->ships[seat];
    Buttons trigger = has_target(game, ship) ? BUTTON_A : 0;
    if (!ship_is_flying(ship) || --bot->wait > 0)
        return bot->stick | trigger;

    Forecast forecast;
    forecast.game = game;
    forecast.ship = ship;
    foresee_all(&forecast);
    choose_goal(&forecast);
    Plan plan = best_plan(&forecast, bot->stick);
    bot->stick = plan.stick;
    bot->wait = LOOK_EVERY;
    bool cornered = plan.first_crash < BOMB_STEPS && ship->safety < 2 * LOOK_EVERY;
    return bot->stick | trigger | (cornered ? BUTTON_B : 0);
}
