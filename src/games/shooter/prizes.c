// Points, extra lives, the capsules that power a ship up, and the medals that make its score.
#include "games/shooter/shooter.h"

enum {
    CAPSULE_POINTS = 500,
    CAPSULE_SPEED = 34,
    MEDAL_SPEED = 44,
    MAGNET_RANGE = PIXELS(17),
    MAGNET_SPEED = 200,
    TOP_SCORE = 99999990,
};

static void add_life(Shooter *game, Ship *ship)
{
    ship->lives += ship->lives < MAX_STOCK;
    game->cues |= CUE(SOUND_EXTRA_LIFE);
}

void shooter_score(Shooter *game, int seat, int points)
{
    Ship *ship = &game->ships[seat];
    if (ship->state != SEAT_PLAYING)
        return;
    ship->score = (uint32_t)min((int)ship->score + points, TOP_SCORE);
    if (ship->score < ship->next_extra_life)
        return;
    ship->next_extra_life += EXTRA_LIFE_EVERY;
    add_life(game, ship);
    effects_call_out(&game->effects, &ship->body, N_("EXTRA LIFE"));
}

static void award(Shooter *game, int seat, Prize prize)
{
    static const char *const call_outs[PRIZE_COUNT] = {
        "", N_("SPREAD"), N_("LASER"), N_("SHIELD"), N_("COMPANION"), N_("BOMB"), N_("EXTRA LIFE")};
    Ship *ship = &game->ships[seat];
    if (prize == SPREAD || prize == LASER) {
        ship->weapon = prize;
        ship->level = min(ship->level + 1, WEAPON_LEVELS);
    } else if (prize == SHIELD) {
        ship->shield = SHIELD_HITS;
    } else if (prize == COMPANION) {
        ship->companion_count = min(ship->companion_count + 1, MAX_COMPANIONS);
    } else if (prize == BOMB) {
        ship->bombs = min(ship->bombs + 1, MAX_STOCK);
    } else {
        add_life(game, ship);
    }
    game->cues |= CUE(SOUND_POWER_UP);
    effects_call_out(&game->effects, &ship->body, call_outs[prize]);
    shooter_score(game, seat, CAPSULE_POINTS);
}

void shooter_drop_capsule(Shooter *game, const Body *where, Prize prize, int seat)
{
    if (game->capsule_count == MAX_CAPSULES)
        return;
    // It is caught from further off than it looks.
    Body body = {where->x, where->y, .half_width = PIXELS(9), .half_height = PIXELS(7)};
    game->capsules[game->capsule_count++] = (Pickup){body, seat, prize};
    game->cues |= CUE(SOUND_CAPSULE);
}

void shooter_drop_capsules(Shooter *game, Body where, Prize prize)
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        if (game->ships[seat].state == SEAT_PLAYING) {
            shooter_drop_capsule(game, &where, prize, seat);
            where.y += where.y < FIELD_MIDDLE ? PIXELS(20) : -PIXELS(20);
        }
    }
}

void shooter_drop_medal(Shooter *game, const Body *where, int seat)
{
    Body body = {where->x, where->y, .half_width = PIXELS(5), .half_height = PIXELS(4)};
    if (game->medal_count < MAX_MEDALS)
        game->medals[game->medal_count++] = (Pickup){body, seat, NO_PRIZE};
}

static void take_medal(Shooter *game, const Pickup *medal)
{
    Ship *ship = &game->ships[medal->seat];
    int points = ship_next_medal(ship);
    ship->best_chain = max(ship->best_chain, ++ship->chain);
    shooter_score(game, medal->seat, points);
    effects_show_medal(&game->effects, &ship->body, points);
    game->cues |= CUE(points == TOP_MEDAL ? SOUND_TOP_MEDAL : SOUND_MEDAL);
}

// The next is worth half as much.
static void lose_medal(Shooter *game, const Pickup *medal)
{
    Ship *ship = &game->ships[medal->seat];
    if (ship->chain > 1) {
        effects_call_out(&game->effects, &medal->body, N_("MISSED"));
        game->cues |= CUE(SOUND_MEDAL_LOST);
    }
    ship->chain = (ship_next_medal(ship) / MEDAL_STEP - 1) / 2;
}

static void drift(const Shooter *game, Pickup *pickup)
{
    Body *body = &pickup->body;
    const Ship *owner = &game->ships[pickup->seat];
    bool is_medal = pickup->prize == NO_PRIZE;
    if (is_medal && ship_is_flying(owner) && body_within(body, &owner->body, MAGNET_RANGE)) {
        body_head(body, body_bearing(body, &owner->body), MAGNET_SPEED);
        body_move(body);
        return;
    }
    Gap gap = shooter_gap_at(game, body);
    int clear_y = clamp(body->y, gap.top + PIXELS(8), gap.bottom - PIXELS(8));
    body_move_to(body, body->x - (is_medal ? MEDAL_SPEED : CAPSULE_SPEED),
                 approach(body->y, clear_y, PIXELS(1) / 2));
}

// False once it is taken or lost.
static bool tick_pickup(Shooter *game, Pickup *pickup)
{
    const Ship *owner = &game->ships[pickup->seat];
    drift(game, pickup);
    bool taken = ship_is_flying(owner) && body_contact(&pickup->body, &owner->body) != NEVER;
    bool lost = pickup->body.x <= -pickup->body.half_width;
    if (taken && pickup->prize == NO_PRIZE)
        take_medal(game, pickup);
    else if (taken)
        award(game, pickup->seat, pickup->prize);
    else if (lost && pickup->prize == NO_PRIZE)
        lose_medal(game, pickup);
    return !taken && !lost;
}

static void tick_all(Shooter *game, Pickup *pickups, int *count)
{
    int kept = 0;
    for (int i = 0; i < *count; i++)
        if (tick_pickup(game, &pickups[i]))
            pickups[kept++] = pickups[i];
    *count = kept;
}

void shooter_tick_pickups(Shooter *game)
{
    tick_all(game, game->capsules, &game->capsule_count);
    tick_all(game, game->medals, &game->medal_count);
}
