// How each enemy in the air moves. Each keeps its speed, and steers by its heading.
#include "games/shooter/shooter.h"

enum {
    CLEARANCE = PIXELS(3),
    SWERVE = FULL_TURN / 6,
    SWOOP_X = PIXELS(64),
    CHASER_TURN_X = PIXELS(136),
    WASP_POST_X = PIXELS(124),
    HOVER_TICKS = 64,
    HOVER_SPEED = 44,
};

static int towards(const Enemy *enemy, const Body *target, int most)
{
    int wanted = WEST + clamp((enemy->body.y - target->y) / 48, -most, most);
    return approach(enemy->heading, wanted, 1);
}

// It steers at the ship until the last moment, and then holds its course.
static int dive(const Enemy *enemy, const Body *target, int most)
{
    return enemy->body.x > target->x + POINT_BLANK ? towards(enemy, target, most) : enemy->heading;
}

// Half a loop, towards the middle of the field, once `due`.
static int turn_over(Enemy *enemy, bool due)
{
    if (enemy->step > 0 || due)
        enemy->step = min(enemy->step + 3, FULL_TURN / 2);
    return enemy->step;
}

// It comes in, circles on the spot as a warning, and then stings at where the ship was.
static int sting(Enemy *enemy, const Body *target)
{
    if (enemy->step > 0 || enemy->body.x < WASP_POST_X)
        enemy->step = min(enemy->step + 1, HOVER_TICKS + 1);
    if (enemy->step < HOVER_TICKS)
        return enemy_upward(enemy, enemy->step * FULL_TURN / HOVER_TICKS);
    if (enemy->step > HOVER_TICKS)
        return enemy->heading;
    return clamp(wrap(body_bearing(&enemy->body, target), FULL_TURN), WEST - SWERVE, WEST + SWERVE);
}

// It is flung clear, comes round, and then drifts at the ship.
static int seek(const Enemy *enemy, const Body *target)
{
    int off_west = wrap(enemy->heading, FULL_TURN) - WEST;
    if (off_west < -SWERVE || off_west > SWERVE)
        return WEST + approach(off_west, 0, 2);
    Enemy turned = *enemy;
    turned.heading = WEST + off_west;
    return dive(&turned, target, 30);
}

static int flight_heading(Enemy *enemy, const Body *target)
{
    switch (enemy->kind) {
    case DRONE:
        return enemy_upward(enemy, cosine(enemy->age * 2) / 9);
    case WORM:
        return enemy_upward(enemy, cosine(enemy->age * 2) / 5);
    case MINE:
    case JELLY:
    case SPLITTER:
        return enemy_upward(enemy, sine(enemy->age * 3) / 16);
    case DART:
        return dive(enemy, target, 14);
    case BAT:
        return dive(enemy, target, 36);
    case SPORE:
        return seek(enemy, target);
    case SWOOPER:
        return enemy_upward(enemy, turn_over(enemy, enemy->body.x < SWOOP_X));
    case CHASER:
        return enemy_upward(enemy, FULL_TURN / 2 - turn_over(enemy, enemy->body.x > CHASER_TURN_X));
    case GUNSHIP:
    case SENTRY:
        return towards(enemy, target, 24);
    case LANCER:
        return enemy_is_taking_aim(enemy) || enemy->firing ? WEST : towards(enemy, target, 50);
    case WASP:
        return sting(enemy, target);
    default:
        return WEST;
    }
}

// It rises to its mark, turns over, and breaks where it lands.
static void tumble(Shooter *game, Enemy *enemy)
{
    Body *body = &enemy->body;
    if (enemy->step > 0 || body->y < enemy->mark)
        enemy->step = 1;
    int down = enemy->heading <= NORTH ? SOUTH + 12 : SOUTH + FULL_TURN - 4;
    enemy->heading =
        approach(enemy->heading, down, enemy->inverted ? enemy->age % 2 : 2 * enemy->step);
    body_head(body, enemy->heading, shooter_enemies[BOULDER].speed);
    Gap room = shooter_room_for(game, body, -PIXELS(3));
    enemy->step |= body->y < room.top;
    if (body->dy > 0 && body->y > room.bottom) {
        effects_splash(&game->effects, body->x, body->y, RGB(0xff8030));
        enemy->health = 0;
    }
}

// It grows back where it was, but never round a ship.
static void cling(Shooter *game, Enemy *cell, const Body *target)
{
    cell->body.dx = -game->scroll_speed;
    if (cell->regrowth > SHOT_WARNING || !body_within(&cell->body, target, PIXELS(12)))
        cell->regrowth = max(0, cell->regrowth - 1);
    else if (cell->regrowth > 0)
        cell->regrowth = SHOT_WARNING;
}

void shooter_fly(Shooter *game, Enemy *enemy, const Body *target)
{
    Body *body = &enemy->body;
    if (enemy->kind == CELL) {
        cling(game, enemy, target);
        return;
    }
    if (enemy->kind == BOULDER && enemy->age > 0) {
        tumble(game, enemy);
        return;
    }
    Gap room = shooter_room_for(game, body, CLEARANCE);
    if (enemy->age == 0)
        body->y = clamp(body->y, room.top, room.bottom);
    else
        enemy->heading = flight_heading(enemy, target);

    int heading = enemy->kind == BOULDER ? WEST : enemy->heading;
    int climb = (body->y > room.bottom) - (body->y < room.top);
    if (climb != 0)
        heading = cosine(heading) < 0 ? WEST + climb * SWERVE : EAST - climb * SWERVE;
    bool hovers = enemy->kind == WASP && enemy->step > 0 && enemy->step < HOVER_TICKS;
    body_head(body, heading, hovers ? HOVER_SPEED : shooter_enemies[enemy->kind].speed);
    // In a rush, all that flies is swept along with the walls.
    body->dx -= max(0, game->scroll_speed - SCROLL_SPEED) / 2;
}
