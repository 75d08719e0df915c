// Points, extra lives and the capsules that power a ship up.
#include "games/shooter/shooter.h"

enum { CAPSULE_POINTS = 500, CAPSULE_SPEED = 34, TOP_SCORE = 99999990 };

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

void shooter_drop_capsule(Shooter *game, const Body *where, Prize prize)
{
    if (game->capsule_count == MAX_CAPSULES)
        return;
    // It is caught from further off than it looks.
    Body body = {where->x, where->y, .half_width = PIXELS(9), .half_height = PIXELS(7)};
    game->capsules[game->capsule_count++] = (Capsule){body, prize};
    game->cues |= CUE(SOUND_CAPSULE);
}

// False once it is taken or lost.
static bool tick_capsule(Shooter *game, Capsule *capsule)
{
    Body *body = &capsule->body;
    Gap gap = shooter_gap_at(game, body);
    int clear_y = clamp(body->y, gap.top + PIXELS(8), gap.bottom - PIXELS(8));
    body_move_to(body, body->x - CAPSULE_SPEED, approach(body->y, clear_y, PIXELS(1) / 2));
    for (int seat = 0; seat < PLAYERS; seat++) {
        const Ship *ship = &game->ships[seat];
        if (ship_is_flying(ship) && body_contact(body, &ship->body) != NEVER) {
            award(game, seat, capsule->prize);
            return false;
        }
    }
    return body->x > -body->half_width;
}

void shooter_tick_capsules(Shooter *game)
{
    int kept = 0;
    for (int i = 0; i < game->capsule_count; i++)
        if (tick_capsule(game, &game->capsules[i]))
            game->capsules[kept++] = game->capsules[i];
    game->capsule_count = kept;
}
