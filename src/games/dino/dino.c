#include "games/dino/dino.h"

static const CardLine arcade_card[] = {
    {N_("A or ↑"), N_("Jump: tap for low, hold for high")},
    {N_("B or ↓"), N_("Duck; in the air, drop fast")},
    {N_("Dare!"), N_("Gems and near misses pay x8")},
    {0},
};

static const CardLine classic_card[] = {{N_("A or ↑"), N_("Jump")}, {0}};

static const GameMode modes[] = {
    [MODE_ARCADE] = {.id = "arcade",
                     .title = N_("Arcade"),
                     .blurb = N_("Ever faster, through five landscapes"),
                     .card = arcade_card,
                     .rules = 2,
                     .house_best = 3000,
                     .has_ghost = true},
    [MODE_CLASSIC] = {.id = "classic",
                      .title = N_("Classic"),
                      .blurb = N_("The console original: just one jump"),
                      .card = classic_card,
                      .console_habits = true,
                      .house_best = 6000},
    [MODE_RACE] = {.id = "race",
                   .title = N_("Race"),
                   .blurb = N_("Two on one course: the best score wins"),
                   .card = arcade_card,
                   .needs_two = true,
                   .has_lives = true,
                   .house_best = 4000},
};

static const char *const cue_names[] = {"jump",  "land", "duck", "chime",     "night", "crash",
                                        "close", "gem",  "slip", "landscape", NULL};
static const char *const tune_names[] = {"desert", "jungle", "glacier", "volcano",
                                         "cavern", "night",  "result",  NULL};

static const void *load(Loader *loader)
{
    const Sheet *runner = sheet_load(loader, "src/games/dino/art/runner.txt");
    const Sheet *classic = sheet_load(loader, "src/games/dino/art/classic.txt");
    DinoArt *art = arena_allocate(&loader->arena, 1, sizeof *art);
    *art = (DinoArt){
        .poses = {sheet_animation(runner, "run"), sheet_animation(runner, "duck"),
                  sheet_sprite(runner, "jump")},
        .text_poses = {sheet_animation(classic, "run"), .jump = sheet_sprite(classic, "jump")},
        .text_shapes.of[TALL] = sheet_animation(classic, "cactus"),
        .crashed = sheet_sprite(runner, "crashed"),
        .text_sun = sheet_sprite(classic, "sun"),
        .gem = sheet_animation(runner, "gem"),
        .text_clouds = sheet_animation(classic, "cloud"),
        .skins = {sheet_palette(runner, "first"), sheet_palette(runner, "second")},
        .console = sheet_palette(classic, "console"),
    };
    dino_load_landscapes(art, loader);
    return art;
}

const Game dino_game = {
    .id = "dino",
    .title = N_("Dino"),
    .colour = RGB(0x2cd8c0),
    .modes = modes,
    .mode_count = COUNT(modes),
    .cue_names = cue_names,
    .tune_names = tune_names,
    .keystroke_ticks = {[CONTROL_A] = 14, [CONTROL_UP] = 14, [CONTROL_B] = 34, [CONTROL_DOWN] = 34},
    .state_size = sizeof(Dino),
    .bot_size = sizeof(DinoBot),
    .load = load,
    .start = dino_start,
    .tick = dino_tick,
    .status = dino_status,
    .draw = dino_draw,
    .bot = dino_bot,
};
