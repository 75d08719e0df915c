#include "games/shooter/draw.h"

static const CardLine card[] = {
    {"← ↑ ↓ →", N_("Fly")},
    {"A", N_("Fire: hold it down")},
    {"B", N_("Bomb: sweeps away every shot")},
    {"", N_("A whole gold ★ wave leaves:")},
    {"S  L", N_("Spread gun, laser")},
    {"○  C", N_("Shield, companion")},
    {"B  ♥", N_("Bomb, extra life")},
    {"", N_("Kills up close leave medals:")},
    {"◆", N_("Each pays more. Miss none!")},
    {0},
};

static const GameMode modes[] = {
    {.id = "arcade",
     .title = N_("Arcade"),
     .blurb = N_("Five stages to the hive, two ships"),
     .card = card,
     .has_lives = true,
     .rules = 2,
     .house_best = 400000,
     .ranks_pairs_apart = true},
    {.id = "custom",
     .title = N_("Custom"),
     .blurb = N_("This cabinet's own stages"),
     .card = card,
     .has_lives = true,
     .rules = 2,
     .house_best = 60000,
     .ranks_pairs_apart = true},
};

static const char *const cue_names[SOUND_COUNT + 1] = {
    "shot",       "laser",      "hit",        "ricochet",    "explosion",  "big_explosion",
    "enemy_shot", "launch",     "capsule",    "power_up",    "extra_life", "bomb",
    "shield_hit", "death",      "enter",      "stage_start", "alarm",      "boss_charge",
    "beam",       "boss_roar",  "boss_death", "stage_clear", "warp",       "medal",
    "top_medal",  "medal_lost", "bonus",      "siren",       "splash",     "slam",
    "thunder",    "gale",
};

static LevelSource shooter_levels(const void *content, int mode)
{
    return shooter_stages_of(content, mode)->source;
}

// A terminal repeats only the last key, so one stroke of A has to fire on through the steering.
enum { STEER_TICKS = 8, FIRE_TICKS = 255 };

static const char *const tune_names[] = {"harbour", "caves",    "storm",  "forge",
                                         "hive",    "mid_boss", "boss",   "last_boss",
                                         "cleared", "ending",   "result", NULL};

const Game shooter_game = {
    .id = "shooter",
    .title = N_("Shooter"),
    .colour = RGB(0x50a8ff),
    .modes = modes,
    .mode_count = COUNT(modes),
    .cue_names = cue_names,
    .tune_names = tune_names,
    .keystroke_ticks = {[CONTROL_UP] = STEER_TICKS,
                        [CONTROL_DOWN] = STEER_TICKS,
                        [CONTROL_LEFT] = STEER_TICKS,
                        [CONTROL_RIGHT] = STEER_TICKS,
                        [CONTROL_A] = FIRE_TICKS},
    .state_size = sizeof(Shooter),
    .bot_size = sizeof(ShooterBot),
    .load = shooter_load,
    .levels = shooter_levels,
    .start = shooter_start,
    .tick = shooter_tick,
    .join = shooter_join,
    .status = shooter_status,
    .draw = shooter_draw,
    .bot = shooter_bot,
};
