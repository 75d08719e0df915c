// A game from start to end: what a crash or a cleared level means in each mode.
#include "games/snake/snake.h"

enum {
    APPLE_STREAM = 1,
    COMPUTER_STREAM,
    SPARE_ROUNDS = 3, // for draws, so that two snakes left alone do not duel for ever
    DUEL_GROWTH = 6,  // to begin with, so that there is some length to spend
    LONGEST_PHASE = 1 << 20,
};

static const Level *current_level(const SnakeGame *game)
{
    const SnakeContent *content = game->content;
    if (game->setup.mode == MODE_CLASSIC)
        return &content->boxes[game->setup.options[OPTION_BOARD]];
    return game->levels->levels[game->stage % game->levels->count];
}

static void place_snakes(SnakeGame *game)
{
    snake_field_reset(&game->field, current_level(game), game->setup.swapped);
    game->progress = game->seats[0].progress = game->seats[1].progress = STRIDE;
    for (int seat = 0; seat < PLAYERS && game->setup.mode == MODE_DUEL; seat++)
        game->field.snakes[seat].growth = DUEL_GROWTH;
    game->round_winner = NOBODY;
    game->effects.particles.count = game->effects.apple_age = 0;
    // A chain goes on into the next maze.
    if (game->phase != PHASE_CLEARED || game->setup.mode != MODE_MAZE) {
        game->chain = 1;
        game->chain_left = 0;
    }
    if (game->chain_left > 0)
        game->chain_left = game->chain_ticks =
            (snake_steps_to_apple(&game->field, 0) + FIRST_LENGTH) * STRIDE / snake_speed(game);
    enter_phase(game, PHASE_READY);
}

static void begin_stage(SnakeGame *game, int stage)
{
    game->stage = stage;
    game->seats[0].apples = game->seats[1].apples = 0;
    const Level *level = current_level(game);
    snake_scenery_build(&game->scenery, level, &game->content->themes[level->theme]);
    place_snakes(game);
}

void snake_start(void *state, const GameSetup *setup)
{
    static const int growths[] = {[EASY] = 2, [NORMAL] = 3, [HARD] = 4};
    SnakeGame *game = state;
    game->content = setup->content;
    game->levels = snake_levels_of(game->content, setup->mode);
    game->setup = *setup;
    if (setup->mode >= MODE_CUSTOM)
        game->setup.mode += MODE_MAZE - MODE_CUSTOM;
    game->lives = setup->lives;
    game->ambling = setup->mode == MODE_CLASSIC;
    game->field.random = random_seeded(setup->seed, APPLE_STREAM);
    game->field.apple_growth = setup->mode == MODE_CLASSIC ? 1 : growths[setup->difficulty];
    game->computer.random = random_seeded(setup->seed, COMPUTER_STREAM);
    particles_start(&game->effects.particles, setup->seed);
    int first_maze = min(setup->options[OPTION_FIRST_MAZE], game->content->mazes.count);
    begin_stage(game, setup->mode == MODE_MAZE ? first_maze - 1 : 0);
}

// A beaten player goes on in the same maze; a challenger starts the match afresh.
void snake_join(void *state, int seat)
{
    SnakeGame *game = state;
    game->seats[0] = game->seats[1] = (Seat){0};
    game->setup.players = seat + 1;
    game->lives = game->setup.lives;
    game->ended = game->celebrating = false;
    begin_stage(game, game->setup.mode == MODE_MAZE ? game->stage : 0);
}

static Cues end_game(SnakeGame *game, bool won)
{
    game->ended = true;
    game->celebrating = won;
    return CUE(won ? CUE_WIN : CUE_LOSE);
}

static Cues settle_classic(SnakeGame *game)
{
    bool full = game->phase == PHASE_CLEARED;
    if (full)
        game->seats[0].score += FULL_BOARD_POINTS;
    return end_game(game, full);
}

int snake_maze_points(const SnakeGame *game)
{
    return (game->stage + 1) * MAZE_POINTS * game->chain;
}

static Cues settle_maze(SnakeGame *game)
{
    if (game->phase == PHASE_CRASHED)
        return --game->lives > 0 ? 0 : end_game(game, false);
    int number = game->stage + 1;
    game->seats[0].score += (uint32_t)snake_maze_points(game);
    if (number == game->levels->count) {
        game->seats[0].score += (uint32_t)(game->lives * SPARE_LIFE_POINTS);
        return end_game(game, true);
    }
    if (number % MAZES_PER_LIFE != 0)
        return CUE(CUE_CLEAR);
    game->lives++;
    return CUE(CUE_CLEAR) | CUE(CUE_EXTRA_LIFE);
}

static int match_leader(const SnakeGame *game)
{
    int lead = game->seats[0].wins - game->seats[1].wins;
    return lead == 0 ? NOBODY : lead < 0;
}

static Cues settle_round(SnakeGame *game)
{
    int needed = game->setup.options[OPTION_WINS];
    bool decided = game->stage + 1 == 2 * needed - 1 + SPARE_ROUNDS;
    if (game->round_winner != NOBODY) {
        Seat *winner = &game->seats[game->round_winner];
        winner->score += ROUND_POINTS;
        winner->wins++;
        decided = decided || winner->wins == needed;
    }
    if (!decided)
        return CUE(game->round_winner == NOBODY ? CUE_DRAW : CUE_CLEAR);
    int leader = match_leader(game);
    if (leader != NOBODY)
        game->seats[leader].score +=
            (uint32_t)(game->seats[leader].wins - game->seats[!leader].wins) * MARGIN_POINTS;
    return end_game(game, leader != NOBODY && !is_computer(game, leader));
}

static Cues play_and_settle(SnakeGame *game, const Pad pads[PLAYERS])
{
    static Cues (*const settle[])(SnakeGame *) = {settle_classic, settle_maze, settle_round};
    Cues cues = snake_play(game, pads);
    return game->phase == PHASE_MOVING ? cues : cues | settle[game->setup.mode](game);
}

static void pause_between_stages(SnakeGame *game)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        game->seats[seat].progress = min(STRIDE, game->seats[seat].progress + snake_speed(game));
    bool crashed = game->phase == PHASE_CRASHED;
    if (game->ended || game->phase_ticks < (crashed ? CRASH_TICKS : CLEAR_TICKS))
        return;
    if (crashed && game->setup.mode == MODE_MAZE)
        place_snakes(game);
    else
        begin_stage(game, game->stage + 1);
}

Cues snake_tick(void *state, const Pad pads[PLAYERS])
{
    SnakeGame *game = state;
    game->phase_ticks = min(game->phase_ticks + 1, LONGEST_PHASE);
    snake_effects_tick(game);
    if (game->phase == PHASE_READY)
        return snake_play_ready(game, pads);
    if (game->phase == PHASE_MOVING)
        return play_and_settle(game, pads);
    pause_between_stages(game);
    return 0;
}

static Music choose_music(const SnakeGame *game)
{
    int tune = game->ended                    ? TUNE_RESULT
               : game->field.closed_rings > 2 ? TUNE_DANGER
                                              : (int)game->field.level->theme;
    return (Music){tune, game->ended ? 0 : 3 * (game->chain - 1) + 2 * game->field.closed_rings};
}

GameStatus snake_status(const void *state)
{
    const SnakeGame *game = state;
    int mode = game->setup.mode;
    int winner = mode == MODE_DUEL ? match_leader(game) : game->round_winner;
    GameStatus status = {.stage = mode == MODE_CLASSIC ? 0 : game->stage + 1,
                         .music = choose_music(game)};
    for (int seat = 0; seat < game->field.snake_count; seat++) {
        SeatState result = seat == winner ? SEAT_WON : SEAT_OVER;
        bool may_continue = mode == MODE_MAZE && game->ended && result == SEAT_OVER;
        status.seats[seat] = (SeatStatus){
            .state = game->ended ? result : SEAT_PLAYING,
            .score = game->seats[seat].score,
            .computer = is_computer(game, seat),
            .open = may_continue || (is_computer(game, seat) && !game->ended),
        };
    }
    if (game->ended && mode == MODE_DUEL) {
        status.winner = winner + 1;
        status.verdict = game_match_verdict(&game->setup, &status);
    } else if (game->ended && winner == 0) {
        status.verdict = mode == MODE_CLASSIC ? N_("PERFECT!") : N_("ALL CLEAR!");
    }
    return status;
}
