#include "games/snake/snake.h"

static const CardLine classic_card[] = {
    {"← ↑ → ↓", "Turn; quick turns are remembered"},
    {"Hold A", "Hurry"},
    {"Apples", "Each makes you longer and faster"},
    {0},
};

static const CardLine maze_card[] = {
    {"← ↑ → ↓", "Turn; quick turns are remembered"}, {"Hold A", "Hurry"},
    {"Apples", "Eat enough to clear the maze"},      {"Fruit", "Worth more the sooner you eat it"},
    {"Portals", "In at one, out at its twin"},       {0},
};

static const CardLine duel_card[] = {
    {"← ↑ → ↓", "Turn; quick turns are remembered"},
    {"To win", "Outlive or out-eat your rival"},
    {"Head-on", "The round is a draw"},
    {0},
};

static const GameMode modes[] = {
    [MODE_CLASSIC] = {.id = "classic",
                      .title = "Classic",
                      .blurb = "One life, one garden: can you fill it?",
                      .card = classic_card},
    [MODE_MAZE] = {.id = "maze",
                   .title = "Maze",
                   .blurb = "Walls, water, portals and bonus fruit",
                   .card = maze_card,
                   .has_lives = true},
    [MODE_DUEL] = {.id = "duel",
                   .title = "Duel",
                   .blurb = "Against a friend or the computer",
                   .card = duel_card},
};

static const char *const board_names[] = {"small", "medium", "large", NULL};

static const GameOption options[] = {
    [OPTION_BOARD] = {.key = "board",
                      .title = "Board",
                      .high = BOARD_COUNT - 1,
                      .standard = BOARD_MEDIUM,
                      .names = board_names,
                      .asked_in = 1 << MODE_CLASSIC,
                      .splits_scores = 1 << MODE_CLASSIC},
    [OPTION_FIRST_MAZE] = {.key = "first_maze",
                           .title = "First maze",
                           .low = 1,
                           .high = 99,
                           .standard = 1,
                           .splits_scores = 1 << MODE_MAZE},
    [OPTION_WINS] = {.key = "wins",
                     .title = "Rounds to win",
                     .low = 1,
                     .high = 5,
                     .standard = 3,
                     .asked_in = 1 << MODE_DUEL,
                     .splits_scores = 1 << MODE_DUEL},
};

static const char *const cue_names[] = {
    "ready", "go",    "turn",       "eat",  "portal", "bonus_appears", "bonus_eaten", "bonus_gone",
    "crash", "clear", "extra_life", "draw", "win",    "lose",          NULL};

static LevelSource snake_levels(const void *content, int mode)
{
    const SnakeContent *loaded = content;
    if (mode == MODE_CLASSIC)
        return LEVELS_BUILT_IN;
    return mode == MODE_MAZE ? loaded->mazes.source : loaded->arenas.source;
}

const Game snake_game = {
    .id = "snake",
    .title = "Snake",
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
