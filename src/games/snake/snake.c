#include "games/snake/snake.h"

static const CardLine classic_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("Hold A"), N_("Hurry")},
    {N_("Apples"), N_("Each makes you longer and faster")},
    {0},
};

static const CardLine maze_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("Hold A"), N_("Hurry")},
    {N_("Apples"), N_("Eat enough to clear the maze")},
    {N_("Fruit"), N_("Worth more the sooner you eat it")},
    {N_("Portals"), N_("In at one, out at its twin")},
    {0},
};

static const CardLine duel_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("To win"), N_("Outlive or out-eat your rival")},
    {N_("Head-on"), N_("The round is a draw")},
    {0},
};

static const GameMode modes[] = {
    [MODE_CLASSIC] = {.id = "classic",
                      .title = N_("Classic"),
                      .blurb = N_("One life, one garden: can you fill it?"),
                      .card = classic_card},
    [MODE_MAZE] = {.id = "maze",
                   .title = N_("Maze"),
                   .blurb = N_("Walls, water, portals and bonus fruit"),
                   .card = maze_card,
                   .has_lives = true},
    [MODE_DUEL] = {.id = "duel",
                   .title = N_("Duel"),
                   .blurb = N_("Against a friend or the computer"),
                   .card = duel_card},
    [MODE_CUSTOM] = {.id = "custom",
                     .title = N_("Custom"),
                     .blurb = N_("This cabinet's own mazes"),
                     .card = maze_card,
                     .has_lives = true},
    [MODE_CUSTOM_DUEL] = {.id = "custom-duel",
                          .title = N_("Custom duel"),
                          .blurb = N_("This cabinet's own arenas"),
                          .card = duel_card},
};

static const char *const board_names[] = {N_("small"), N_("medium"), N_("large"), NULL};

static const GameOption options[] = {
    [OPTION_BOARD] = {.key = "board",
                      .title = N_("Board"),
                      .high = BOARD_COUNT - 1,
                      .standard = BOARD_MEDIUM,
                      .names = board_names,
                      .asked_in = 1 << MODE_CLASSIC,
                      .splits_scores = 1 << MODE_CLASSIC},
    [OPTION_FIRST_MAZE] = {.key = "first_maze",
                           .title = N_("First maze"),
                           .low = 1,
                           .high = 99,
                           .standard = 1,
                           .splits_scores = 1 << MODE_MAZE},
    [OPTION_WINS] = {.key = "wins",
                     .title = N_("Rounds to win"),
                     .low = 1,
                     .high = 5,
                     .standard = 3,
                     .asked_in = 1 << MODE_DUEL | 1 << MODE_CUSTOM_DUEL,
                     .splits_scores = 1 << MODE_DUEL | 1 << MODE_CUSTOM_DUEL},
};

static const char *const cue_names[] = {
    "ready", "go",    "turn",       "eat",  "portal", "bonus_appears", "bonus_eaten", "bonus_gone",
    "crash", "clear", "extra_life", "draw", "win",    "lose",          NULL};

static LevelSource snake_levels(const void *content, int mode)
{
    return mode == MODE_CLASSIC ? LEVELS_BUILT_IN : snake_levels_of(content, mode)->source;
}

const Game snake_game = {
    .id = "snake",
    .title = N_("Snake"),
    .colour = RGB(0x78e048),
    .modes = modes,
    .mode_count = COUNT(modes),
    .options = options,
    .option_count = COUNT(options),
    .cue_names = cue_names,
    .keystroke_ticks = {[CONTROL_A] = 14},
    .state_size = sizeof(SnakeGame),
    .bot_size = sizeof(Brain),
    .load = snake_load,
    .levels = snake_levels,
    .start = snake_start,
    .tick = snake_tick,
    .join = snake_join,
    .status = snake_status,
    .draw = snake_draw,
    .bot = snake_bot,
};
