// Every setting: its name in the INI, its range, its value and where that came from.
#pragma once

#include "base/lines.h"
#include "catalogue/catalogue.h"
#include "settings/programs.h"

enum { SETTING_TEXT_SIZE = 512, SETTING_ORIGIN_SIZE = 300, MAX_CODE_LENGTH = 12 };

typedef enum {
    SET_TITLE,
    SET_GAMES,
    SET_COINS_PER_CREDIT,
    SET_DIFFICULTY,
    SET_LIVES,
    SET_ATTRACT_SECONDS,
    SET_SLEEP_MINUTES,
    SET_SERVICE_CODE,
    SET_STATE_DIR,
    SET_IDLE_SECONDS,
    SET_PRICE,
    SET_GAMES_ON_STICK,
    SET_FIXED_DIFFICULTY,
    SET_HOUSE_SCORES,
    SET_LANGUAGE,
    SET_LOGO,
    SET_COLOURS,
    SET_MESSAGE,
    SET_COCKTAIL,
    SET_CONNECTOR,
    SET_MODE,
    SET_ROTATION,
    SET_OVERSCAN_X,
    SET_OVERSCAN_Y,
    SET_STRETCH,
    SET_FONT,
    SET_SCANLINES,
    SET_COLOUR_BLIND,
    SET_FLASHES,
    SET_SHOW_TIMING,
    SET_LATE_INPUT,
    SET_LOOK,
    SET_AUDIO_DEVICE,
    SET_VOLUME,
    SET_MUSIC_VOLUME,
    SET_EFFECTS_VOLUME,
    SET_ATTRACT_SOUND,
    SET_DEBOUNCE_MS,
    SET_KEY_LAYOUT,
    FIXED_SETTINGS, // each player's settings follow, then each game's
} SettingId;

typedef enum {
    KIND_NUMBER,
    KIND_CHOICE,
    KIND_TEXT,
    KIND_PATH,
    KIND_GAMES,
    KIND_CODE,
    KIND_MODE,
    KIND_BINDING,
    KIND_COLOURS,
} SettingKind;

enum { LOOK_PIXELS, LOOK_TEXT };
enum { KEYS_PLAIN, KEYS_MAME };

typedef struct {
    const char *section, *key;
    SettingKind kind;
    const char *standard;
    int low, high;
    const char *const *names;  // of a choice
    bool affects_play;         // a recording must carry it
    bool devices_may_overrule; // its built-in value, which is then no longer the same as none
} SettingSpec;

enum { MAX_INI_VALUES = 8 };

typedef struct {
    char *file, *text;
} IniValue;

// What each of some INI files says, in the order that they were read. Zeroed, it is empty.
typedef struct {
    IniValue items[MAX_INI_VALUES];
    int count;
} IniValues;

void ini_values_set(IniValues *values, const char *file, const char *text);
const char *ini_values_find(const IniValues *values, const char *file); // or NULL
void ini_values_free(IniValues *values);

typedef struct {
    SettingSpec spec;
    const Catalogue *catalogue; // for a list of games
    int number;                 // of a number, or the index of a choice
    char text[SETTING_TEXT_SIZE];
    char origin[SETTING_ORIGIN_SIZE];
    // A change in the service menu stands only while the INI says what it said at the time.
    bool from_service_menu, in_ini;
    char menu_text[SETTING_TEXT_SIZE], ini_text[SETTING_TEXT_SIZE];
    IniValues in_files, in_unseen_files; // the second as they were when it was changed
} Setting;

typedef struct {
    Setting *items;
    int count;
    const Catalogue *catalogue;
    Programs programs;
    IniValues files_read;
    Lines kept_lines; // stored changes that this run cannot use
} Settings;

Settings settings_new(const Catalogue *catalogue); // at their built-in values
void settings_free(Settings *settings);

Setting *settings_find(const Settings *settings, const char *section, const char *key); // or NULL
Setting *settings_find_dotted(const Settings *settings, const char *name); // "section.key"
Setting *settings_device(const Settings *settings, int player);
Setting *settings_binding(const Settings *settings, int player, Control control);

static inline int setting_number(const Settings *settings, SettingId id)
{
    return settings->items[id].number;
}
static inline const char *setting_text(const Settings *settings, SettingId id)
{
    return settings->items[id].text;
}

// Leaves the setting alone and explains in `cause` if the value will not do.
bool setting_parse(Setting *setting, const char *value, char *cause, size_t size);
// The service menu's ways to change one.
bool setting_change(Setting *setting, const char *value); // false if it will not do
void setting_step(Setting *setting, int steps);
void setting_step_among(Setting *setting, int steps, const char *values); // split by spaces
void setting_revert(Setting *setting);

bool settings_are_locked(const Settings *settings); // the service menu asks for a code
GameSetup settings_game_setup(const Settings *settings, Choice choice);
