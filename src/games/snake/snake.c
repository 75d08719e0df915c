#include "games/snake/snake.h"

static const CardLine classic_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("Hold A"), N_("Hurry")},
    {N_("Apples"), N_("Each makes you longer and faster")},
    {N_("Chain"), N_("Beat the bar: apples pay x8")},
    {0},
};

static const CardLine maze_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("Hold A"), N_("Hurry")},
    {N_("Apples"), N_("Eat enough to clear the maze")},
    {N_("Chain"), N_("Beat the bar: apples pay x8")},
    {N_("Fruit"), N_("Worth more the sooner you eat it")},
    {N_("Portals"), N_("In at one, out at its twin")},
    {0},
};

static const CardLine duel_card[] = {
    {"← ↑ → ↓", N_("Turn; quick turns are remembered")},
    {N_("Hold A"), N_("Hurry, at the cost of your tail")},
    {N_("Walls"), N_("They close in")},
    {N_("To win"), N_("Outlive or out-eat your rival")},
    {N_("Head-on"), N_("The round is a draw")},
    {0},
};

static const GameMode modes[] = {
    [MODE_CLASSIC] = {.id = "classic",
                      .title = N_("Classic"),
                      .blurb = N_("One life, one garden: can you fill it?"),
                      .card = classic_card,
                      .rules = 2,
                      .house_best = 1500},
    [MODE_MAZE] = {.id = "maze",
                   .title = N_("Maze"),
                   .blurb = N_("24 mazes of ice, fire, gates and more"),
                   .card = maze_card,
                   .rules = 2,
                   .house_best = 10000,
                   .has_lives = true},
    [MODE_DUEL] = {.id = "duel",
                   .title = N_("Duel"),
                   .blurb = N_("Against a friend or the computer"),
                   .card = duel_card,
                   .rules = 2,
                   .house_best = 15000},
    [MODE_CUSTOM] = {.id = "custom",
                     .title = N_("Custom"),
                     .blurb = N_("This cabinet's own mazes"),
                     .card = maze_card,
                     .rules = 2,
                     .house_best = 2000,
                     .has_lives = true},
    [MODE_CUSTOM_DUEL] = {.id = "custom-duel",
                          .title = N_("Custom duel"),
                          .blurb = N_("This cabinet's own arenas"),
                          .card = duel_card,
                          .rules = 2,
                          .house_best = 15000},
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
    "ready",      "go",        "turn",   "eat",        "portal", "bonus_appears", "bonus_eaten",
    "bonus_gone", "crash",     "clear",  "extra_life", "draw",   "win",           "lose",
    "chain_lost", "top_chain", "switch", "ring",       NULL};

static LevelSource snake_levels(const void *content, int mode)
{
    return mode == MODE_CLASSIC ? LEVELS_BUILT_IN : snake_levels_of(content, mode)->source;
}

static const char *const tune_names[] = {"garden",   "desert", "frost",  "temple", "volcano",
                                         "twilight", "danger", "result", NULL};

const Game snake_game = {
    .id = "snake",
    .title = N_("Snake"),
    .colour = RGB(0x78e048),
    .modes = modes,
    .mode_count = COUNT(modes),
    .options = options,
    .option_count = COUNT(options),
    .cue_names = cue_names,
    .tune_names = tune_names,
    .keystroke_ticks = {[CONTROL_A] = 14},
    .stands_tall = true,
    .plays_face_to_face = true,
    .steers_on_board = true,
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
