#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/messages.h"

enum { SETTINGS_PER_PLAYER = 1 + CONTROL_COUNT };

static const char *const rotations[] = {"0", "90", "180", "270", NULL};
static const char *const looks[] = {N_("pixels"), N_("text"), NULL};
static const char *const key_layouts[] = {N_("keyboard"), N_("mame"), NULL};

#define NUMBER(usual, least, most) KIND_NUMBER, #usual, least, .high = most
#define CHOICE(usual, choices) KIND_CHOICE, usual, .names = choices
#define SWITCH(usual) CHOICE(usual, off_on_names)
#define WORDS(kind, usual) kind, .standard = usual

// clang-format off
static const SettingSpec fixed[FIXED_SETTINGS] = {
    [SET_TITLE]            = {"cabinet", "title", WORDS(KIND_TEXT, "Cellcade")},
    [SET_GAMES]            = {"cabinet", "games", WORDS(KIND_GAMES, "all"), .affects_play = true},
    [SET_COINS_PER_CREDIT] = {"cabinet", "coins_per_credit", NUMBER(0, 0, 20), .affects_play = true},
    [SET_DIFFICULTY]       = {"cabinet", "difficulty", CHOICE("normal", difficulty_names), .affects_play = true},
    [SET_LIVES]            = {"cabinet", "lives", NUMBER(3, 1, MOST_LIVES), .affects_play = true},
    [SET_ATTRACT_SECONDS]  = {"cabinet", "attract_seconds", NUMBER(30, 0, 3600), .affects_play = true},
    [SET_SLEEP_MINUTES]    = {"cabinet", "sleep_minutes", NUMBER(0, 0, 1440), .affects_play = true},
    [SET_SERVICE_CODE]     = {"cabinet", "service_code", WORDS(KIND_CODE, ""), .affects_play = true},
    [SET_STATE_DIR]        = {"cabinet", "state_dir", WORDS(KIND_PATH, "")},
    [SET_IDLE_SECONDS]     = {"cabinet", "idle_seconds", NUMBER(60, 0, 3600), .affects_play = true},
    [SET_PRICE]            = {"cabinet", "price", WORDS(KIND_TEXT, "")},
    [SET_GAMES_ON_STICK]   = {"cabinet", "games_on_stick", SWITCH("off")},
    [SET_FIXED_DIFFICULTY] = {"cabinet", "fixed_difficulty", SWITCH("off"), .affects_play = true},
    [SET_HOUSE_SCORES]     = {"cabinet", "house_scores", SWITCH("on"), .affects_play = true},
    [SET_LANGUAGE]         = {"cabinet", "language", WORDS(KIND_TEXT, "en")},
    [SET_LOGO]             = {"cabinet", "logo", WORDS(KIND_PATH, "")},
    [SET_COLOURS]          = {"cabinet", "colours", WORDS(KIND_COLOURS, "midnight")},
    [SET_MESSAGE]          = {"cabinet", "message", WORDS(KIND_TEXT, "")},
    [SET_COCKTAIL]         = {"cabinet", "cocktail", SWITCH("off"), .affects_play = true},
    [SET_CONNECTOR]        = {"display", "connector", WORDS(KIND_TEXT, "auto")},
    [SET_MODE]             = {"display", "mode", WORDS(KIND_MODE, "auto")},
    [SET_ROTATION]         = {"display", "rotation", CHOICE("0", rotations), .devices_may_overrule = true},
    [SET_OVERSCAN_X]       = {"display", "overscan_x", NUMBER(0, 0, 15)},
    [SET_OVERSCAN_Y]       = {"display", "overscan_y", NUMBER(0, 0, 15)},
    [SET_STRETCH]          = {"display", "stretch", SWITCH("off")},
    [SET_FONT]             = {"display", "font", WORDS(KIND_PATH, "")},
    [SET_SCANLINES]        = {"display", "scanlines", SWITCH("off")},
    [SET_COLOUR_BLIND]     = {"display", "colour_blind", SWITCH("off")},
    [SET_FLASHES]          = {"display", "flashes", SWITCH("on")},
    [SET_SHOW_TIMING]      = {"display", "show_timing", SWITCH("off")},
    [SET_LATE_INPUT]       = {"display", "late_input", SWITCH("on")},
    [SET_LOOK]             = {"display", "look", CHOICE("pixels", looks)},
    [SET_AUDIO_DEVICE]     = {"audio", "device", WORDS(KIND_TEXT, "auto")},
    [SET_VOLUME]           = {"audio", "volume", NUMBER(80, 0, 100)},
    [SET_MUSIC_VOLUME]     = {"audio", "music_volume", NUMBER(70, 0, 100)},
    [SET_EFFECTS_VOLUME]   = {"audio", "effects_volume", NUMBER(100, 0, 100)},
    [SET_ATTRACT_SOUND]    = {"audio", "attract_sound", SWITCH("on")},
    [SET_DEBOUNCE_MS]      = {"input", "debounce_ms", NUMBER(9, 0, 50)},
    [SET_KEY_LAYOUT]       = {"input", "layout", CHOICE("keyboard", key_layouts)},
};
// clang-format on

void ini_values_set(IniValues *values, const char *file, const char *text)
{
    IniValue *value = values->items;
    while (value < values->items + values->count && strcmp(value->file, file) != 0)
        value++;
    if (value == values->items + MAX_INI_VALUES)
        return;
    if (value == values->items + values->count)
        values->items[values->count++].file = duplicate(file);
    free(value->text);
    value->text = duplicate(text);
}

const char *ini_values_find(const IniValues *values, const char *file)
{
    for (int i = 0; i < values->count; i++)
        if (strcmp(values->items[i].file, file) == 0)
            return values->items[i].text;
    return NULL;
}

void ini_values_free(IniValues *values)
{
    for (int i = 0; i < values->count; i++) {
        free(values->items[i].file);
        free(values->items[i].text);
    }
    *values = (IniValues){0};
}

static Setting *add(Settings *settings, SettingSpec spec)
{
    settings->items = reallocate(settings->items, (size_t)settings->count + 1, sizeof(Setting));
    Setting *setting = &settings->items[settings->count++];
    *setting = (Setting){.spec = spec, .catalogue = settings->catalogue, .origin = "built in"};
    setting_change(setting, spec.standard);
    setting->from_service_menu = false;
    text_copy(setting->ini_text, sizeof setting->ini_text, setting->text);
    return setting;
}

static void add_game(Settings *settings, const Game *game)
{
    for (int i = 0; i < game->option_count; i++) {
        const GameOption *option = &game->options[i];
        char standard[32] = "";
        if (option->names)
            text_copy(standard, sizeof standard, option->names[option->standard]);
        else
            text_append(standard, sizeof standard, "%d", option->standard);
        SettingSpec spec = {
            game->id,      option->key,         option->names ? KIND_CHOICE : KIND_NUMBER,
            standard,      option->low,         option->high,
            option->names, .affects_play = true};
        add(settings, spec)->spec.standard = NULL;
    }
    if (game->levels)
        add(settings,
            (SettingSpec){game->id, "levels", WORDS(KIND_PATH, ""), .affects_play = true});
}

Settings settings_new(const Catalogue *catalogue)
{
    static const char *const players[PLAYERS] = {"player1", "player2"};
    Settings settings = {.catalogue = catalogue};
    for (int id = 0; id < FIXED_SETTINGS; id++)
        add(&settings, fixed[id]);
    for (int player = 0; player < PLAYERS; player++) {
        add(&settings, (SettingSpec){players[player], "device", WORDS(KIND_TEXT, "auto")});
        for (int control = 0; control < CONTROL_COUNT; control++)
            add(&settings, (SettingSpec){players[player], control_names[control],
                                         WORDS(KIND_BINDING, "auto")});
    }
    for (int place = 0; place < catalogue_count(catalogue); place++)
        if (catalogue_at(catalogue, place)->game)
            add_game(&settings, catalogue_at(catalogue, place)->game);
    return settings;
}

void settings_free(Settings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        ini_values_free(&settings->items[i].in_files);
        ini_values_free(&settings->items[i].in_unseen_files);
    }
    ini_values_free(&settings->files_read);
    programs_free(&settings->programs);
    lines_free(&settings->kept_lines);
    free(settings->items);
    *settings = (Settings){0};
}

Setting *settings_find(const Settings *settings, const char *section, const char *key)
{
    for (int i = 0; i < settings->count; i++) {
        const SettingSpec *spec = &settings->items[i].spec;
        if (text_same(spec->section, section) && text_same(spec->key, key))
            return &settings->items[i];
    }
    return NULL;
}

Setting *settings_find_dotted(const Settings *settings, const char *name)
{
    char copy[128], *key = copy;
    text_copy(copy, sizeof copy, name);
    const char *section = text_field(&key, '.');
    return key ? settings_find(settings, section, key) : NULL;
}

Setting *settings_device(const Settings *settings, int player)
{
    return &settings->items[FIXED_SETTINGS + player * SETTINGS_PER_PLAYER];
}

Setting *settings_binding(const Settings *settings, int player, Control control)
{
    return settings_device(settings, player) + 1 + control;
}

bool settings_are_locked(const Settings *settings)
{
    return *setting_text(settings, SET_SERVICE_CODE) != '\0';
}

GameSetup settings_game_setup(const Settings *settings, Choice choice)
{
    const Game *game = choice.entry->game;
    GameSetup setup = game_standard_setup(game, choice.entry->content, choice.mode, 0);
    setup.difficulty = (Difficulty)setting_number(settings, SET_DIFFICULTY);
    setup.lives = setting_number(settings, SET_LIVES);
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] = settings_find(settings, game->id, game->options[i].key)->number;
    return setup;
}
