#include "games/jumper/jumper.h"

static const CardLine card[] = {
    {"← →", N_("Run")},
    {"A", N_("Jump: tap for low, hold for high")},
    {N_("A in air"), N_("Jump again, while ears are up")},
    {"B", N_("Dash: twice before landing")},
    {"↓", N_("Drop through a ledge")},
    {N_("Hold ↓"), N_("Go back to the last flag")},
    {0},
};

static const CardLine trial_card[] = {
    {"← →", N_("Run")},
    {"A", N_("Jump, and again in the air")},
    {"B", N_("Dash: it is faster than running")},
    {"↓", N_("Drop through a ledge")},
    {N_("Falls"), N_("They cost only time")},
    {0},
};

static const CardLine race_card[] = {
    {"← →", N_("Run")},
    {"A", N_("Jump, and again in the air")},
    {"B", N_("Dash: it is faster than running")},
    {N_("1 point"), N_("Your rival falls, or is left")},
    {N_("2 points"), N_("First to each exit")},
    {0},
};

static const GameMode modes[] = {
    [MODE_ADVENTURE] = {.id = "adventure",
                        .title = N_("Adventure"),
                        .blurb = N_("Run, jump and dash home: four worlds"),
                        .card = card,
                        .has_lives = true,
                        .rules = 2,
                        .house_best = 60000},
    [MODE_CUSTOM] = {.id = "custom",
                     .title = N_("Custom"),
                     .blurb = N_("Levels made for this cabinet"),
                     .card = card,
                     .has_lives = true,
                     .rules = 2,
                     .house_best = 20000},
    [MODE_TRIAL] = {.id = "trial",
                    .title = N_("Time trial"),
                    .blurb = N_("One level, against the best's ghost"),
                    .card = trial_card,
                    .house_best = 3500,
                    .ranks_by_time = true,
                    .has_ghost = true},
    [MODE_RACE] = {.id = "race",
                   .title = N_("Race"),
                   .blurb = N_("Two on one screen: don't be left"),
                   .card = race_card,
                   .needs_two = true,
                   .house_best = 15000},
};

static const char *const level_names[OPEN_LEVELS + 1] = {
    N_("1-1"), N_("1-2"), N_("1-3"), N_("1-4"), N_("1-5"), N_("2-1"), N_("2-2"),
    N_("2-3"), N_("2-4"), N_("2-5"), N_("3-1"), N_("3-2"), N_("3-3"), N_("3-4"),
    N_("3-5"), N_("4-1"), N_("4-2"), N_("4-3"), N_("4-4"), N_("4-5"),
};

static const GameOption options[] = {
    [OPTION_UP_JUMPS] = {.key = "up_jumps",
                         .title = N_("Up jumps"),
                         .high = 1,
                         .standard = 1,
                         .names = off_on_names},
    [OPTION_TRIAL_LEVEL] = {.key = "trial_level",
                            .title = N_("Level"),
                            .high = OPEN_LEVELS - 1,
                            .names = level_names,
                            .asked_in = 1U << MODE_TRIAL,
                            .splits_scores = 1U << MODE_TRIAL},
};

static const char *const cue_names[EVENT_COUNT + 1] = {
    [EVENT_JUMP] = "jump",
    [EVENT_AIR_JUMP] = "air_jump",
    [EVENT_DASH] = "dash",
    [EVENT_LAND] = "land",
    [EVENT_STEP] = "step",
    [EVENT_BUMP] = "bump",
    [EVENT_SPRING] = "spring",
    [EVENT_COIN] = "coin",
    [EVENT_CARROT] = "carrot",
    [EVENT_GEM] = "gem",
    [EVENT_KEY] = "key",
    [EVENT_DOOR] = "door",
    [EVENT_CRATE] = "crate",
    [EVENT_CRUMBLE] = "crumble",
    [EVENT_STOMP] = "stomp",
    [EVENT_BOUNCE] = "bounce",
    [EVENT_FLAG] = "flag",
    [EVENT_RESCUE] = "rescue",
    [EVENT_DEATH] = "death",
    [EVENT_RECALL] = "recall",
    [EVENT_RESPAWN] = "respawn",
    [EVENT_HURRY] = "hurry",
    [EVENT_TIME_UP] = "time_up",
    [EVENT_EXIT] = "exit",
    [EVENT_TALLY] = "tally",
    [EVENT_EXTRA_LIFE] = "extra_life",
    [EVENT_WORLD] = "world",
    [EVENT_ENDING] = "ending",
    [EVENT_FIREWORK] = "firework",
    [EVENT_CHAIN] = "chain",
    [EVENT_SWAP] = "swap",
    [EVENT_BEAT] = "beat",
    [EVENT_NOTICE] = "notice",
    [EVENT_THROW] = "throw",
    [EVENT_SHATTER] = "shatter",
    [EVENT_THUNDER] = "thunder",
    [EVENT_GUST] = "gust",
    [EVENT_ROAR] = "roar",
    [EVENT_CRASH] = "crash",
    [EVENT_BOSS_HIT] = "boss_hit",
    [EVENT_BOSS_DOWN] = "boss_down",
    [EVENT_MEDAL] = "medal",
    [EVENT_READY] = "ready",
    [EVENT_GO] = "go",
    [EVENT_POINT] = "point",
};

static LevelSource jumper_levels(const void *content, int mode)
{
    return ((const Content *)content)->campaigns[mode].source;
}

static const char *const tune_names[] = {"hills", "caves",  "keep",   "sky", "moon",
                                         "boss",  "ending", "result", NULL};

const Game jumper_game = {
    .id = "jumper",
    .title = N_("Jumper"),
    .colour = RGB(0xff5870),
    .modes = modes,
    .mode_count = COUNT(modes),
    .options = options,
    .option_count = COUNT(options),
    .cue_names = cue_names,
    .tune_names = tune_names,
    // A keystroke is a whole jump to its apex, or a whole dash.
    .keystroke_ticks = {[CONTROL_LEFT] = 24,
                        [CONTROL_RIGHT] = 24,
                        [CONTROL_DOWN] = 34,
                        [CONTROL_UP] = 24,
                        [CONTROL_A] = 24,
                        [CONTROL_B] = 14},
    .state_size = sizeof(Jumper),
    .bot_size = sizeof(JumperBot),
    .load = jumper_load,
    .levels = jumper_levels,
    .start = jumper_start,
    .tick = jumper_tick,
    .join = jumper_join,
    .status = jumper_status,
    .draw = jumper_draw,
    .bot = jumper_bot,
};
