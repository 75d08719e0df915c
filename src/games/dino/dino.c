#include "games/dino/dino.h"

static const CardLine arcade_card[] = {
    {N_("A or ↑"), N_("Jump: tap for low, hold for high")},
    {N_("B or ↓"), N_("Duck under birds")},
    {N_("↓ in air"), N_("Drop fast")},
    {0},
};

static const CardLine classic_card[] = {{N_("A or ↑"), N_("Jump")}, {0}};

static const GameMode modes[] = {
    [MODE_ARCADE] = {.id = "arcade",
                     .title = N_("Arcade"),
                     .blurb = N_("Ever faster, by day and by night"),
                     .card = arcade_card},
    [MODE_CLASSIC] = {.id = "classic",
                      .title = N_("Classic"),
                      .blurb = N_("The console original: just one jump"),
                      .card = classic_card,
                      .console_habits = true},
};

static const char *const cue_names[] = {"jump", "land", "duck", "chime", "night", "crash", NULL};

const Game dino_game = {
    .id = "dino",
    .title = N_("Dino"),
    .colour = RGB(0x2cd8c0),
    .modes = modes,
    .mode_count = COUNT(modes),
    .cue_names = cue_names,
    .keystroke_ticks = {[CONTROL_A] = 14, [CONTROL_UP] = 14, [CONTROL_B] = 34, [CONTROL_DOWN] = 34},
    .state_size = sizeof(Dino),
    .bot_size = sizeof(DinoBot),
    .load = dino_load,
    .start = dino_start,
    .tick = dino_tick,
    .status = dino_status,
    .draw = dino_draw,
    .bot = dino_bot,
};
