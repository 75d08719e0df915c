// The snakes in motion: when they step, and what a step earns.
#include "games/snake/snake.h"

enum {
    HALF_SPEED_GROWTH = 60, // this much longer, a snake has gained half the speed it ever will
    HURRY_PERCENT = 180,
    TOP_SPEED = STRIDE / 2,
    LEAST_BONUS_POINTS = 50,
};

typedef struct {
    int first_speed, last_speed;
    int grace_ticks; // that a lone snake waits for a turn before it crashes
} Pace;

static const Pace paces[] = {
    [EASY] = {400, 850, 20}, [NORMAL] = {700, 1500, 5}, [HARD] = {1000, 2000, 2}};

int snake_speed(const SnakeGame *game)
{
    const Pace *pace = &paces[game->setup.difficulty];
    const Snake *snakes = game->field.snakes;
    int grown = max(snakes[0].length, snakes[1].length) - FIRST_LENGTH;
    return lerp(pace->first_speed, pace->last_speed, grown, grown + HALF_SPEED_GROWTH);
}

int snake_bonus_points(const Field *field)
{
    return LEAST_BONUS_POINTS + field->bonus_left / 5 * 10;
}

static Cues steer(SnakeGame *game, const Pad pads[PLAYERS])
{
    Cues cues = 0;
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        Snake *snake = &game->field.snakes[seat];
        if (!is_computer(game, seat)) {
            if (snake_steer(&snake->steering, heading_of(snake), pads[seat]))
                cues |= CUE(CUE_TURN);
            continue;
        }
        Buttons tap = snake_think(&game->computer, game, seat, game->setup.difficulty);
        snake_steer(&snake->steering, heading_of(snake), (Pad){.pressed = tap, .released = tap});
    }
    return cues;
}

Cues snake_play_ready(SnakeGame *game, const Pad pads[PLAYERS])
{
    // Only the latest push counts, so that fidgeting stores up no surprises.
    for (int seat = 0; seat < game->field.snake_count; seat++)
        if (pads[seat].pressed & STICK_BUTTONS)
            game->field.snakes[seat].steering.count = 0;
    Cues cues = steer(game, pads);
    if (game->phase_ticks == 1)
        cues |= CUE(CUE_READY);
    if (game->phase_ticks < READY_TICKS)
        return cues;
    enter_phase(game, PHASE_MOVING);
    return cues | CUE(CUE_GO);
}

static Cues digest(SnakeGame *game, int index)
{
    Seat *seat = &game->seats[index];
    Field *field = &game->field;
    Meal meal = segment_at(&field->snakes[index], 0).meal;
    if (meal == MEAL_NONE)
        return 0;
    int points = meal == MEAL_APPLE ? APPLE_POINTS : snake_bonus_points(field);
    seat->score += (uint32_t)points;
    snake_show_meal(game, index, points);
    if (meal == MEAL_BONUS)
        return CUE(CUE_BONUS_EATEN);

    seat->apples++;
    if (game->setup.mode != MODE_MAZE || seat->apples % APPLES_PER_BONUS != 0 ||
        seat->apples == field->level->apples)
        return CUE(CUE_EAT);
    snake_field_add_bonus(field);
    return CUE(CUE_EAT) | (field->bonus == NO_TILE ? 0 : CUE(CUE_BONUS_APPEARS));
}

static bool has_cleared(const SnakeGame *game, int seat)
{
    const Level *level = game->field.level;
    return game->field.snakes[seat].length == level->floor_count ||
           (level->apples > 0 && game->seats[seat].apples == level->apples);
}

static Cues crash(SnakeGame *game)
{
    const Field *field = &game->field;
    for (int seat = 0; seat < field->snake_count; seat++) {
        if (field->snakes[seat].crashed)
            snake_show_crash(game, seat);
        else
            game->round_winner = seat;
    }
    enter_phase(game, PHASE_CRASHED);
    return CUE(CUE_CRASH);
}

static Cues step(SnakeGame *game)
{
    Field *field = &game->field;
    bool had_bonus = field->bonus != NO_TILE;
    if (!snake_field_step(field)) {
        game->progress = STRIDE;
        return crash(game);
    }
    game->progress -= STRIDE;
    Cues cues = had_bonus && field->bonus_left == 0 ? CUE(CUE_BONUS_GONE) : 0;
    for (int seat = 0; seat < field->snake_count; seat++) {
        if (is_jump(&field->snakes[seat], 0)) {
            snake_show_portal(game, seat);
            cues |= CUE(CUE_PORTAL);
        }
        cues |= digest(game, seat);
        if (has_cleared(game, seat)) {
            game->round_winner = seat;
            enter_phase(game, PHASE_CLEARED);
        }
    }
    return cues;
}

Cues snake_play(SnakeGame *game, const Pad pads[PLAYERS])
{
    Cues cues = steer(game, pads);
    bool alone = game->field.snake_count == 1;
    int speed = snake_speed(game);
    if (alone && pads[0].held & BUTTON_A)
        speed = min(speed * HURRY_PERCENT / 100, TOP_SPEED);
    game->progress += speed;
    if (game->progress < STRIDE)
        return cues;

    if (alone && snake_would_crash(&game->field, 0) &&
        game->waited++ < paces[game->setup.difficulty].grace_ticks) {
        game->progress = STRIDE;
        return cues;
    }
    game->waited = 0;
    return cues | step(game);
}
