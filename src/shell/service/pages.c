#include "shell/service/pages.h"

static void clear_scores(Shell *shell)
{
    scores_free(&shell->host->scores);
    shell_request(shell, HOST_SAVE_SCORES);
}

static void clear_credits(Shell *shell)
{
    shell->host->books.credits = shell->host->books.odd_coins = 0;
    shell_request(shell, HOST_SAVE_BOOKS);
}

static void clear_bookkeeping(Shell *shell)
{
    books_clear_accounts(&shell->host->books);
    shell_request(shell, HOST_SAVE_BOOKS);
}

static void revert_between(Shell *shell, Setting *first, const Setting *end)
{
    while (first < end)
        setting_revert(first++);
    shell_request(shell, HOST_APPLY_SETTINGS);
}

static void clear_controls(Shell *shell)
{
    const Settings *settings = &shell->host->settings;
    revert_between(shell, settings_device(settings, 0),
                   settings_binding(settings, PLAYERS - 1, CONTROL_COUNT));
}

static void clear_settings(Shell *shell)
{
    const Settings *settings = &shell->host->settings;
    revert_between(shell, settings->items, settings->items + FIXED_SETTINGS);
}

static void exit_to_console(Shell *shell)
{
    shell_request(shell, HOST_QUIT);
}
static void reboot(Shell *shell)
{
    shell_request(shell, HOST_REBOOT);
}
static void power_off(Shell *shell)
{
    shell_request(shell, HOST_POWER_OFF);
}

#define PAGE(title, items) (&(const Page){title, items, COUNT(items)})
#define ADJUST(id, amount) .setting = (id), .step = (amount)

static const Item controls[] = {
    {"Input test", "Shows every switch, and what it does", .act = input_test_open},
    {"Control wizard", "Asks for each control in turn", .act = wizard_open},
    {"Debounce (ms)", "Raise it if one press counts twice", ADJUST(SET_DEBOUNCE_MS, 1), "off"},
    {"Lock code", "A stick code that this menu asks for", .act = lock_change},
};

static const Item screen[] = {
    {"Test patterns", "Grid, colour bars and plain fields", .act = screen_test_open},
    {"Rotation", "Degrees clockwise", ADJUST(SET_ROTATION, 1)},
    {"Overscan, sides (%)", "Raise it if the screen cuts off the sides", ADJUST(SET_OVERSCAN_X, 1)},
    {"Overscan, top (%)", "Raise it if the screen cuts off the top and bottom",
     ADJUST(SET_OVERSCAN_Y, 1)},
    {"Stretch", "Fills the screen, whatever its shape", ADJUST(SET_STRETCH, 1)},
    {"Scanlines", "Dark lines, as on a tube", ADJUST(SET_SCANLINES, 1)},
    {"Colour-blind palette", "Colours that stay distinct", ADJUST(SET_COLOUR_BLIND, 1)},
    {"Flashes and shake", "Off makes every game calm", ADJUST(SET_FLASHES, 1)},
    {"Show timing", "Frame cost, missed frames and latency", ADJUST(SET_SHOW_TIMING, 1)},
};

static const Item sound[] = {
    {"Sound test", "Plays each sound and tune", .act = sound_test_open},
    {"Volume", "Of everything", ADJUST(SET_VOLUME, 5), "off"},
    {"Music", "As a share of the volume", ADJUST(SET_MUSIC_VOLUME, 5), "off"},
    {"Effects", "As a share of the volume", ADJUST(SET_EFFECTS_VOLUME, 5), "off"},
    {"Attract sound", "Whether the demos make a noise", ADJUST(SET_ATTRACT_SOUND, 1)},
};

static const Item play[] = {
    {"Coins per credit", "Each player pays a credit to start, join or continue",
     ADJUST(SET_COINS_PER_CREDIT, 1), "free play"},
    {"Difficulty", "Each has its own score tables", ADJUST(SET_DIFFICULTY, 1)},
    {"Lives", "Each number has its own score tables", ADJUST(SET_LIVES, 1)},
    {"Attract after (s)", "Time left alone before the demos start", ADJUST(SET_ATTRACT_SECONDS, 10),
     "never"},
    {"Sleep after (min)", "Time left alone before the screen goes off",
     ADJUST(SET_SLEEP_MINUTES, 5), "never"},
};

static const Item resets[] = {
    {"Clear scores", "Every table of every game", .act = clear_scores, .confirm = true},
    {"Clear credits", "Credits and odd coins", .act = clear_credits, .confirm = true},
    {"Clear bookkeeping", "Coins, plays and time", .act = clear_bookkeeping, .confirm = true},
    {"Reset controls", "Forgets what the wizard learnt", .act = clear_controls, .confirm = true},
    {"Reset settings", "Goes back to what the INI file says", .act = clear_settings,
     .confirm = true},
};

static const Item main_items[] = {
    {"Controls", "Input test, wizard and lock", .page = PAGE("Controls", controls)},
    {"Screen", "Test patterns, rotation, overscan and comfort", .page = PAGE("Screen", screen)},
    {"Sound", "Sound test and volumes", .page = PAGE("Sound", sound)},
    {"Coins and play", "Coinage, difficulty, lives and idle times",
     .page = PAGE("Coins and play", play)},
    {"Games", "Which games the menu shows", .page = &(const Page){"Games", NULL, 0}},
    {"Bookkeeping", "Coins, plays and time for each game", .act = bookkeeping_open},
    {"Problems", "Mistakes found in the INI and other files", .act = problems_open},
    {"Resets", "Scores, credits, bookkeeping and settings", .page = PAGE("Resets", resets)},
    {"Exit to the console", "Stops Cellcade. You will need a keyboard", .act = exit_to_console,
     .confirm = true},
    {"Reboot", "Restarts the whole machine", .act = reboot, .confirm = true},
    {"Power off", "Shuts down, ready for the wall switch", .act = power_off, .confirm = true},
};

const Page main_page = {"Service menu", main_items, COUNT(main_items)};
