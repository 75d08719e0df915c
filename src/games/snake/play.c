// The snakes in motion: when they step, and what a step earns.
#include "games/snake/snake.h"

enum {
    HALF_SPEED_GROWTH = 60, // this much longer, a snake has gained half the speed it ever will
    HURRY_PERCENT = 180,
    TOP_SPEED = STRIDE / 2,
    LEAST_BONUS_POINTS = 50,
    SAND_PERCENT = 55,
    ICE_PERCENT = 130,
    AMBLE_TICKS = 6 * TICKS_PER_SECOND, // to the first wall
    SHED_STEPS = 3,                     // in a hurry, for each tile of tail that a duel charges
    CHAIN_SPARE_STEPS = 7,
};

typedef struct {
    int first_speed, last_speed;
    int maze_gain;   // with each maze
    int grace_ticks; // that a lone snake waits for a turn before it crashes
} Pace;

static const Pace paces[] = {
    [EASY] = {450, 1000, 22, 20}, [NORMAL] = {700, 1500, 18, 5}, [HARD] = {850, 1800, 20, 4}};

int snake_speed(const SnakeGame *game)
{
    const Pace *pace = &paces[game->setup.difficulty];
    const Snake *snakes = game->field.snakes;
    int grown = max(snakes[0].length, snakes[1].length) - FIRST_LENGTH;
    int speed = lerp(pace->first_speed, pace->last_speed, grown, grown + HALF_SPEED_GROWTH);
    if (game->ambling)
        return min(speed,
                   (game->field.level->area.width - 2 - FIRST_LENGTH) * STRIDE / AMBLE_TICKS);
    return speed + (game->setup.mode == MODE_MAZE ? min(game->stage, 30) * pace->maze_gain : 0);
}

int snake_seat_speed(const SnakeGame *game, int seat)
{
    Feature under = game->field.level->features[head_tile(&game->field.snakes[seat])];
    int speed = snake_speed(game) *
                (under == SAND  ? SAND_PERCENT
                 : under == ICE ? ICE_PERCENT
                                : 100) /
                100;
    return min(game->seats[seat].hurries ? speed * HURRY_PERCENT / 100 : speed, TOP_SPEED);
}

int snake_ticks_to_ring(const SnakeGame *game)
{
    return OPEN_ARENA_TICKS + max(1, game->field.closed_rings) * RING_TICKS - game->phase_ticks;
}

int snake_bonus_points(const Field *field)
{
    return LEAST_BONUS_POINTS + field->bonus_left / 5 * 10;
}

// While it must wait, only the latest push counts, so that fidgeting stores up no surprises.
static Cues steer(SnakeGame *game, const Pad pads[PLAYERS])
{
    Cues cues = 0;
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        Snake *snake = &game->field.snakes[seat];
        Pad pad = pads[seat];
        if (is_computer(game, seat)) {
            Buttons tap = snake_think(&game->computer, game, seat, game->setup.difficulty);
            pad = (Pad){tap & BUTTON_A, tap, tap & STICK_BUTTONS};
        }
        if (pad.pressed & STICK_BUTTONS && (snake->sliding || game->phase == PHASE_READY))
            snake->steering.count = 0;
        if (snake_steer(&snake->steering, heading_of(snake), pad) && !is_computer(game, seat))
            cues |= CUE(CUE_TURN);
        bool can_pay = game->field.snake_count == 1 || snake->length + snake->growth > FIRST_LENGTH;
        game->seats[seat].hurries = pad.held & BUTTON_A && can_pay;
    }
    return cues;
}

Cues snake_play_ready(SnakeGame *game, const Pad pads[PLAYERS])
{
    Cues cues = steer(game, pads);
    if (game->phase_ticks % (READY_TICKS / 3) == 1)
        cues |= CUE(CUE_READY);
    if (game->phase_ticks < READY_TICKS)
        return cues;
    enter_phase(game, PHASE_MOVING);
    return cues | CUE(CUE_GO);
}

// It allows for the way to the new apple: amply at first, but a long chain takes hurrying.
static Cues lengthen_chain(SnakeGame *game)
{
    bool reaches_top = game->chain == LONGEST_CHAIN - 1;
    game->chain = min(game->chain + 1, LONGEST_CHAIN);
    int steps = snake_steps_to_apple(&game->field, 0) * (game->chain < 3 ? 100 : 60) / 100 +
                CHAIN_SPARE_STEPS - game->chain / 3;
    game->chain_left = game->chain_ticks = steps * STRIDE / snake_speed(game);
    return reaches_top ? CUE(CUE_TOP_CHAIN) : 0;
}

static Cues drain_chain(SnakeGame *game)
{
    if (game->chain_left == 0 || --game->chain_left > 0)
        return 0;
    game->chain = 1;
    return CUE(CUE_CHAIN_LOST);
}

static Cues digest(SnakeGame *game, int index)
{
    Seat *seat = &game->seats[index];
    Field *field = &game->field;
    Meal meal = segment_at(&field->snakes[index], 0).meal;
    if (meal == MEAL_NONE)
        return 0;
    int points = game->chain * (meal == MEAL_APPLE ? APPLE_POINTS : snake_bonus_points(field));
    seat->score += (uint32_t)points;
    snake_show_meal(game, index, points);
    if (meal == MEAL_BONUS)
        return CUE(CUE_BONUS_EATEN);

    seat->apples++;
    Cues cues = CUE(CUE_EAT) | (field->snake_count == 1 ? lengthen_chain(game) : 0);
    if (game->setup.mode != MODE_MAZE || seat->apples % APPLES_PER_BONUS != 0 ||
        seat->apples == field->level->apples)
        return cues;
    snake_field_add_bonus(field);
    return cues | (field->bonus == NO_TILE ? 0 : CUE(CUE_BONUS_APPEARS));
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

static Cues arrive(SnakeGame *game, int seat)
{
    Field *field = &game->field;
    const Snake *snake = &field->snakes[seat];
    Cues cues = field->level->features[head_tile(snake)] == SWITCH ? CUE(CUE_SWITCH) : 0;
    game->seats[seat].progress -= STRIDE;
    if (is_jump(snake, 0)) {
        snake_show_portal(game, seat);
        cues |= CUE(CUE_PORTAL);
    }
    if (game->seats[seat].hurries) {
        snake_show_hurry(game, seat);
        if (field->snake_count > 1 && snake->head % SHED_STEPS == 0)
            snake_field_shed(field, seat);
    }
    cues |= digest(game, seat);
    if (has_cleared(game, seat)) {
        game->round_winner = seat;
        enter_phase(game, PHASE_CLEARED);
    }
    return cues;
}

static Cues step(SnakeGame *game, unsigned movers)
{
    bool moved = snake_field_move(&game->field, movers);
    Cues cues = 0;
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        if (!moved)
            game->seats[seat].progress = STRIDE;
        else if (movers >> seat & 1)
            cues |= arrive(game, seat);
    }
    return moved ? cues : crash(game);
}

static Cues age_field(SnakeGame *game)
{
    Field *field = &game->field;
    Cues cues = drain_chain(game);
    if (field->snake_count > 1 && snake_ticks_to_ring(game) == 0) {
        field->closed_rings = max(1, field->closed_rings); // the outermost is its wall
        snake_field_close_ring(field);
        cues |= CUE(CUE_RING);
    }
    game->progress += snake_speed(game);
    if (game->progress < STRIDE)
        return cues;
    game->progress -= STRIDE;
    snake_field_age(field);
    return cues;
}

static Cues spoil_fruit(Field *field)
{
    if (field->bonus == NO_TILE || field->bonus_left > 0)
        return 0;
    field->bonus = NO_TILE;
    return CUE(CUE_BONUS_GONE);
}

static Cues advance(SnakeGame *game)
{
    unsigned movers = 0;
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        game->seats[seat].progress += snake_seat_speed(game, seat);
        movers |= (unsigned)(game->seats[seat].progress >= STRIDE) << seat;
    }
    if (!movers)
        return 0;

    if (game->field.snake_count == 1 && snake_would_crash(&game->field, 0, movers) &&
        game->waited++ < paces[game->setup.difficulty].grace_ticks) {
        game->seats[0].progress = STRIDE;
        return 0;
    }
    game->waited = 0;
    return step(game, movers);
}

Cues snake_play(SnakeGame *game, const Pad pads[PLAYERS])
{
    Cues cues = steer(game, pads);
    game->ambling &= !game->seats[0].hurries && game->field.snakes[0].steering.count == 0;
    cues |= age_field(game);
    cues |= advance(game);
    return cues | spoil_fruit(&game->field); // last, so that its final step can still reach it
}
