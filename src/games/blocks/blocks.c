#include "games/blocks/draw.h"

enum {
    IN_MARATHON = 1 << MODE_MARATHON,
    IN_CPU = 1 << MODE_CPU,
    IN_MATCHES = 1 << MODE_VERSUS | IN_CPU,
    IN_FREE_PLAY = IN_MARATHON | IN_MATCHES,
    IN_ALL = IN_FREE_PLAY | 1 << MODE_LADDER | 1 << MODE_SPRINT | 1 << MODE_ULTRA,
    HIGHEST_START = 20,
};

static const CardLine card[] = {
    {"← →", N_("Move")},
    {"A  B", N_("Turn right, left; fire an item")},
    {"↓  ↑", N_("Soft drop; hard drop (modern)")},
    {N_("A+B or C"), N_("Hold a piece for later (modern)")},
    {N_("Items"), N_("Earned by quads, T-spins, combos")},
    {0},
};

static const CardLine plain_card[] = {
    {"← →", N_("Move")},
    {"A  B", N_("Turn right, left")},
    {"↓  ↑", N_("Soft drop; hard drop (modern)")},
    {N_("A+B or C"), N_("Hold a piece for later (modern)")},
    {0},
};

static const GameMode modes[] = {
    [MODE_MARATHON] = {.id = "marathon",
                       .title = N_("Marathon"),
                       .blurb = N_("One well, ever faster, with no end"),
                       .card = card,
                       .draw_legend = blocks_draw_legend,
                       .rules = 2,
                       .house_best = 40000,
                       .challenge = "versus"},
    [MODE_VERSUS] = {.id = "versus",
                     .title = N_("Versus"),
                     .blurb = N_("Two players; best of three rounds"),
                     .card = card,
                     .draw_legend = blocks_draw_legend,
                     .rules = 2,
                     .house_best = 25000,
                     .needs_two = true},
    [MODE_CPU] = {.id = "cpu",
                  .title = N_("Computer"),
                  .blurb = N_("Best of three against the machine"),
                  .card = card,
                  .draw_legend = blocks_draw_legend,
                  .rules = 2,
                  .house_best = 25000,
                  .challenge = "versus"},
    [MODE_LADDER] = {.id = "ladder",
                     .title = N_("Ladder"),
                     .blurb = N_("Five rivals rule the harbour"),
                     .card = card,
                     .draw_legend = blocks_draw_legend,
                     .house_best = 40000,
                     .challenge = "versus"},
    [MODE_SPRINT] = {.id = "sprint",
                     .title = N_("Sprint"),
                     .blurb = N_("Forty lines, as fast as you can"),
                     .card = plain_card,
                     .house_best = 8000,
                     .ranks_by_time = true},
    [MODE_ULTRA] = {.id = "ultra",
                    .title = N_("Ultra"),
                    .blurb = N_("The most points in two minutes"),
                    .card = plain_card,
                    .house_best = 25000},
};

static const char *const strength_names[] = {N_("rookie"), N_("casual"), N_("sharp"),
                                             N_("expert"), N_("master"), NULL};
static const char *const rules_names[] = {N_("modern"), N_("classic"), NULL};

static const GameOption options[] = {
    [OPTION_LEVEL] = {"level", N_("Starting level"), 1, HIGHEST_START, 1, NULL, IN_FREE_PLAY,
                      IN_FREE_PLAY},
    [OPTION_RIVAL_LEVEL] = {"rival_level", N_("Rival's level"), 1, HIGHEST_START, 1, NULL,
                            IN_MATCHES, IN_MATCHES},
    [OPTION_STRENGTH] = {"strength", N_("Computer"), ROOKIE, MASTER, CASUAL, strength_names, IN_CPU,
                         IN_CPU},
    [OPTION_ITEMS] = {"items", N_("Items"), 0, 1, 1, off_on_names, IN_FREE_PLAY, IN_FREE_PLAY},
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
    [CUE_EARN] = "earn",
    [CUE_LAST_SECONDS] = "last_seconds",
};

static const void *blocks_load(Loader *loader)
{
    static const char *const items[ITEM_KINDS] = {"satellite", "bird", "weight", "bomb",
                                                  "forklift"};
    static const char *const skies[SKIES] = {"dusk", "night", "aurora", "dawn", "ember"};
    const Sheet *pieces = sheet_load(loader, "src/games/blocks/art/pieces.txt");
    const Sheet *harbour = sheet_load(loader, "src/games/blocks/art/harbour.txt");
    const Sheet *rivals = sheet_load(loader, "src/games/blocks/art/rivals.txt");
    const Sheet *text = sheet_load(loader, "src/games/blocks/art/characters.txt");

    BlocksArt *art = arena_allocate(&loader->arena, 1, sizeof *art);
    *art = (BlocksArt){
        .faces = sheet_animation(pieces, "face"),
        .cup = sheet_sprite(pieces, "cup"),
        .lighthouse = sheet_sprite(harbour, "lighthouse"),
        .crane = sheet_sprite(harbour, "crane"),
        .ship = sheet_sprite(harbour, "ship"),
        .clouds = sheet_animation(harbour, "cloud"),
        .eyes = sheet_animation(rivals, "eyes"),
        .mouths = sheet_animation(rivals, "mouth"),
        .text_portraits[RIVALS] = sheet_sprite(text, "computer"),
        .text_cup = sheet_sprite(text, "cup"),
        .text_town = sheet_sprite(text, "town"),
        .text_lighthouse = sheet_sprite(text, "lighthouse"),
        .text_ship = sheet_sprite(text, "ship"),
    };
    for (int i = 0; i < ITEM_KINDS; i++) {
        art->items[i] = sheet_animation(pieces, items[i]);
        art->text_items[i] = sheet_sprite(text, items[i]);
    }
    for (int i = 0; i < RIVALS; i++) {
        art->portraits[i] = sheet_sprite(rivals, blocks_rivals[i].id);
        art->text_portraits[i] = sheet_sprite(text, blocks_rivals[i].id);
    }
    for (int i = 0; i < SKIES; i++)
        art->skies[i] = sheet_palette(harbour, skies[i]);
    return art;
}

static const char *const tune_names[] = {"main", "dawn", "rush", "tide", "admiral", "result", NULL};

const Game blocks_game = {
    .id = "blocks",
    .title = N_("Blocks"),
    .colour = RGB(0xb868f8),
    .modes = modes,
    .mode_count = COUNT(modes),
    .options = options,
    .option_count = COUNT(options),
    .cue_names = cue_names,
    .tune_names = tune_names,
    .stands_tall = true,
    .plays_face_to_face = true,
    .state_size = sizeof(Blocks),
    .bot_size = sizeof(Computer),
    .load = blocks_load,
    .start = blocks_start,
    .tick = blocks_tick,
    .join = blocks_join,
    .status = blocks_status,
    .draw = blocks_draw,
    .bot = blocks_bot,
};
