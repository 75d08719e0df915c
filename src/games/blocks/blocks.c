#include "games/blocks/blocks.h"

enum {
    IN_MARATHON = 1 << MODE_MARATHON,
    IN_CPU = 1 << MODE_CPU,
    IN_MATCHES = 1 << MODE_VERSUS | IN_CPU,
    IN_ALL = IN_MARATHON | IN_MATCHES,
    HIGHEST_START = 20,
};

static const CardLine card[] = {
    {"← →", N_("Move")},
    {"A  B", N_("Turn right, left; fire an item")},
    {"↓  ↑", N_("Soft drop; hard drop (modern)")},
    {N_("A+B or C"), N_("Hold a piece for later (modern)")},
    {"S", N_("Satellite: shoots blocks away")},
    {"F", N_("Bird: lays blocks in the gaps")},
    {"16T", N_("Weight: crushes three columns")},
    {"B", N_("Bomb: blasts where it lands")},
    {"4", N_("Forklift: ships out four rows")},
    {0},
};

static const GameMode modes[] = {
    [MODE_MARATHON] = {.id = "marathon",
                       .title = N_("Marathon"),
                       .blurb = N_("One well, ever faster, with no end"),
                       .card = card,
                       .challenge = "versus"},
    [MODE_VERSUS] = {.id = "versus",
                     .title = N_("Versus"),
                     .blurb = N_("Two players; best of three rounds"),
                     .card = card,
                     .needs_two = true},
    [MODE_CPU] = {.id = "cpu",
                  .title = N_("Computer"),
                  .blurb = N_("Best of three against the machine"),
                  .card = card,
                  .challenge = "versus"},
};

static const char *const strength_names[] = {N_("rookie"), N_("casual"), N_("sharp"),
                                             N_("expert"), N_("master"), NULL};
static const char *const rules_names[] = {N_("modern"), N_("classic"), NULL};

static const GameOption options[] = {
    [OPTION_LEVEL] = {"level", N_("Starting level"), 1, HIGHEST_START, 1, NULL, IN_ALL, IN_ALL},
    [OPTION_RIVAL_LEVEL] = {"rival_level", N_("Rival's level"), 1, HIGHEST_START, 1, NULL,
                            IN_MATCHES, IN_MATCHES},
    [OPTION_STRENGTH] = {"strength", N_("Computer"), ROOKIE, MASTER, CASUAL, strength_names, IN_CPU,
                         IN_CPU},
    [OPTION_ITEMS] = {"items", N_("Items"), 0, 1, 1, off_on_names, IN_ALL, IN_ALL},
    [OPTION_GARBAGE] = {"garbage", N_("Garbage"), 0, 1, 1, off_on_names, IN_MATCHES, IN_MATCHES},
    [OPTION_RULES] = {"rules", N_("Rules"), RULES_MODERN, RULES_CLASSIC, RULES_MODERN, rules_names,
                      IN_ALL, IN_ALL},
    [OPTION_SHIFT_DELAY] = {"shift_delay", N_("Auto-shift delay"), 2, 30, 9, NULL, 0, 0},
    [OPTION_SHIFT_REPEAT] = {"shift_repeat", N_("Auto-shift repeat"), 0, 15, 2, NULL, 0, 0},
};

static const char *const cue_names[CUE_COUNT + 1] = {
    [CUE_SHIFT] = "shift",
    [CUE_TURN] = "turn",
    [CUE_HOLD] = "hold",
    [CUE_TOUCH] = "touch",
    [CUE_HARD_DROP] = "hard_drop",
    [CUE_LOCK] = "lock",
    [CUE_CLEAR] = "clear",
    [CUE_QUAD] = "quad",
    [CUE_SPIN] = "spin",
    [CUE_COMBO] = "combo",
    [CUE_BACK_TO_BACK] = "back_to_back",
    [CUE_ALL_CLEAR] = "all_clear",
    [CUE_LEVEL_UP] = "level_up",
    [CUE_ATTACK] = "attack",
    [CUE_CANCEL] = "cancel",
    [CUE_RISE] = "rise",
    [CUE_DANGER] = "danger",
    [CUE_ITEM] = "item",
    [CUE_SATELLITE] = "satellite",
    [CUE_BIRD] = "bird",
    [CUE_WEIGHT] = "weight",
    [CUE_CRUSH] = "crush",
    [CUE_BOMB] = "bomb",
    [CUE_FORKLIFT] = "forklift",
    [CUE_ITEM_GONE] = "item_gone",
    [CUE_TOP_OUT] = "top_out",
    [CUE_READY] = "ready",
    [CUE_GO] = "go",
    [CUE_TIDE] = "tide",
    [CUE_ROUND] = "round",
    [CUE_WIN] = "win",
};

static const void *blocks_load(Loader *loader)
{
    static const char *const items[ITEM_KINDS] = {"satellite", "bird", "weight", "bomb",
                                                  "forklift"};
    static const char *const skies[SKIES] = {"dusk", "night", "aurora", "dawn", "ember"};
    const Sheet *pieces = sheet_load(loader, "src/games/blocks/art/pieces.txt");
    const Sheet *harbour = sheet_load(loader, "src/games/blocks/art/harbour.txt");

    BlocksArt *art = arena_allocate(&loader->arena, 1, sizeof *art);
    *art = (BlocksArt){
        .faces = sheet_animation(pieces, "face"),
        .cup = sheet_sprite(pieces, "cup"),
        .lighthouse = sheet_sprite(harbour, "lighthouse"),
        .crane = sheet_sprite(harbour, "crane"),
        .ship = sheet_sprite(harbour, "ship"),
        .clouds = sheet_animation(harbour, "cloud"),
    };
    for (int i = 0; i < ITEM_KINDS; i++)
        art->items[i] = sheet_animation(pieces, items[i]);
    for (int i = 0; i < SKIES; i++)
        art->skies[i] = sheet_palette(harbour, skies[i]);
    return art;
}
const Game blocks_game = {
    .id = "blocks",
    .title = N_("Blocks"),
    .colour = RGB(0xb868f8),
    .modes = modes,
    .mode_count = COUNT(modes),
    .options = options,
    .option_count = COUNT(options),
    .cue_names = cue_names,
    .state_size = sizeof(Blocks),
    .bot_size = sizeof(Computer),
    .load = blocks_load,
    .start = blocks_start,
    .tick = blocks_tick,
    .status = blocks_status,
    .draw = blocks_draw,
    .bot = blocks_bot,
};
