// What the service menu holds.
#include "shell/service/page.h"

static int count_problems(const CabinetData *data)
{
    return data->problems.count;
}

static const char *note_lock(const ShellView *view, char out[FORMAT_SIZE])
{
    return text_format(out, "%s",
                       settings_are_locked(&view->data->settings) ? _("set") : _("none"));
}

static const char *note_stick(const ShellView *view, char out[FORMAT_SIZE])
{
    return text_format(out, "%s",
                       view->input->conditions[CONDITION_STICK] ? _("plugged in") : _("none"));
}

static const char *note_credits(const ShellView *view, char out[FORMAT_SIZE])
{
    return text_format(out, "%u", view->data->books.credits);
}

static const char *note_language(const ShellView *view, char out[FORMAT_SIZE])
{
    return text_format(out, "%s", data_language(view->data)->name);
}

static void add_service_credit(CabinetData *data)
{
    books_add_service_credit(&data->books);
}

static void clear_scores(CabinetData *data)
{
    scores_free(&data->scores);
}

static void clear_credits(CabinetData *data)
{
    data->books.credits = data->books.odd_coins = data->books.free_credits = 0;
}

static void clear_bookkeeping(CabinetData *data)
{
    books_clear_period(&data->books);
}

static void revert_between(Setting *first, const Setting *end)
{
    while (first < end)
        setting_revert(first++);
}

static void clear_controls(CabinetData *data)
{
    revert_between(settings_device(&data->settings, 0),
                   settings_binding(&data->settings, PLAYERS - 1, CONTROL_COUNT));
}

static void clear_settings(CabinetData *data)
{
    revert_between(data->settings.items, data->settings.items + FIXED_SETTINGS);
}

#define PAGE(title, items) (&(const Page){title, N_("Back"), items, COUNT(items)})
#define ADJUST(id, amount) .setting = (id), .step = (amount)

static const Item controls[] = {
    {N_("Input test"), N_("Shows every switch, and what it does"), .open = input_test_screen},
    {N_("Control wizard"), N_("Asks for each control in turn"), .open = wizard_screen,
     .needs = NEEDS_PANEL},
    {N_("Debounce (ms)"), N_("Raise it if one press counts twice"), ADJUST(SET_DEBOUNCE_MS, 1),
     N_("off")},
    {N_("Lock code"), N_("A stick code that this menu asks for"), .open = lock_code_screen,
     .note = note_lock},
    {N_("Key layout"), N_("Choose mame for an encoder that sends MAME's keys"),
     ADJUST(SET_KEY_LAYOUT, 1)},
};

static const Item screen[] = {
    {N_("Test patterns"), N_("Grid, colour bars and plain fields"), .open = screen_test_screen},
    {N_("Rotation"), N_("Degrees clockwise"), ADJUST(SET_ROTATION, 1)},
    {N_("Overscan, sides (%)"), N_("Raise it if the screen cuts off the sides"),
     ADJUST(SET_OVERSCAN_X, 1)},
    {N_("Overscan, top (%)"), N_("Raise it if the screen cuts off the top and bottom"),
     ADJUST(SET_OVERSCAN_Y, 1)},
    {N_("Stretch"), N_("Fills the screen, whatever its shape"), ADJUST(SET_STRETCH, 1)},
    {N_("Scanlines"), N_("Dark lines, as on a tube"), ADJUST(SET_SCANLINES, 1)},
    {N_("Colour-blind palette"), N_("Colours that stay distinct"), ADJUST(SET_COLOUR_BLIND, 1)},
    {N_("Flashes and shake"), N_("Off makes every game calm"), ADJUST(SET_FLASHES, 1)},
    {N_("Show timing"), N_("Frame cost, missed frames and latency"), ADJUST(SET_SHOW_TIMING, 1)},
    {N_("Look"), N_("Text draws Snake and Blocks in characters"), ADJUST(SET_LOOK, 1)},
    {N_("Video mode"), N_("The size and refresh rate of the picture"), .open = modes_screen},
};

static const Item sound[] = {
    {N_("Sound test"), N_("Plays each sound and tune"), .open = sound_test_screen},
    {N_("Volume"), N_("Of everything"), ADJUST(SET_VOLUME, 5), N_("off")},
    {N_("Music"), N_("As a share of the volume"), ADJUST(SET_MUSIC_VOLUME, 5), N_("off")},
    {N_("Effects"), N_("As a share of the volume"), ADJUST(SET_EFFECTS_VOLUME, 5), N_("off")},
    {N_("Attract sound"), N_("Whether the demos make a noise"), ADJUST(SET_ATTRACT_SOUND, 1)},
    {N_("Sound device"), N_("Which card or socket plays"), ADJUST(SET_AUDIO_DEVICE, 1)},
};

static const Item play[] = {
    {N_("Coins per credit"), N_("Each player pays a credit to start, join or continue"),
     ADJUST(SET_COINS_PER_CREDIT, 1), N_("free play")},
    {N_("Difficulty"), N_("Each has its own score tables"), ADJUST(SET_DIFFICULTY, 1)},
    {N_("Lives"), N_("Each number has its own score tables"), ADJUST(SET_LIVES, 1)},
    {N_("Attract after (s)"), N_("Time left alone before the demos start"),
     ADJUST(SET_ATTRACT_SECONDS, 10), N_("never")},
    {N_("Sleep after (min)"), N_("Time left alone before the screen goes off"),
     ADJUST(SET_SLEEP_MINUTES, 5), N_("never")},
    {N_("End idle game after (s)"),
     N_("Time left alone before a game counts down from ten and ends"),
     ADJUST(SET_IDLE_SECONDS, 10), N_("never")},
    {N_("Fix the difficulty"), N_("Off lets players choose it before each game"),
     ADJUST(SET_FIXED_DIFFICULTY, 1)},
    {N_("House scores"), N_("Scores marked CPU fill the tables, and must be beaten"),
     ADJUST(SET_HOUSE_SCORES, 1)},
    {N_("Add a service credit"), N_("A free credit, which is booked apart from the takings"),
     .note = note_credits, .act = add_service_credit, .changes = STATE_BOOKS},
};

static const Item stick[] = {
    {N_("Back up"), N_("Saves the scores, books, settings and imports to the stick"),
     .needs = NEEDS_STICK, .errand = {ERRAND_BACK_UP}},
    {N_("Restore"), N_("Brings back a backup from the stick"), .needs = NEEDS_STICK,
     .errand =
         {ERRAND_FIND_BACKUPS, ERRAND_RESTORE, N_("Restore this backup?"),
          N_("It replaces the scores, books and settings. Under Resets, you can undo that.")}},
    {N_("Export"), N_("Saves the scores and books for a spreadsheet"), .needs = NEEDS_STICK,
     .errand = {ERRAND_EXPORT}},
    {N_("Import"), N_("Checks the stick's cellcade.ini and levels, then asks"),
     .needs = NEEDS_STICK,
     .errand = {ERRAND_CHECK_IMPORT, ERRAND_IMPORT, N_("Import these files?"),
                N_("They are copied into the cabinet. Under Resets, you can undo that.")}},
    {N_("Save a report"), N_("What the machine has, its faults and its log"), .needs = NEEDS_STICK,
     .errand = {ERRAND_REPORT}},
    {N_("Games on the stick"), N_("On keeps it open, and lists the files in its roms folder"),
     ADJUST(SET_GAMES_ON_STICK, 1)},
};

static const Item card[] = {
    {N_("Update"), N_("From an update file on a USB stick or the card"),
     .errand =
         {ERRAND_FIND_UPDATES, ERRAND_UPDATE, N_("Install this update?"),
          N_("The cabinet restarts. If the new version does not work, the old one returns.")}},
    {N_("Repair"),
     N_("Mends the part that holds scores and books. What cannot be mended is erased."),
     .question = N_("Repair the card?"), .errand = {ERRAND_REPAIR}},
};

static const Item identity[] = {
    {N_("Title"), N_("The name over the menu"), .open = title_screen},
    {N_("Colours"), N_("The theme of the menus"), ADJUST(SET_COLOURS, 1)},
    {N_("Order of games"), N_("Which comes first in the menu"), .open = order_screen},
    {N_("Cocktail table"), N_("The picture turns to face whoever is playing"),
     ADJUST(SET_COCKTAIL, 1)},
};

static const Item resets[] = {
    {N_("Clear scores"), N_("Every table of every game"), .question = N_("Clear scores?"),
     .act = clear_scores, .changes = STATE_SCORES},
    {N_("Clear credits"), N_("Credits and odd coins"), .question = N_("Clear credits?"),
     .act = clear_credits, .changes = STATE_BOOKS},
    {N_("Clear bookkeeping"), N_("This period's coins, plays and time. The lifetime meter stays."),
     .question = N_("Clear bookkeeping?"), .act = clear_bookkeeping, .changes = STATE_BOOKS},
    {N_("Reset controls"), N_("Forgets what the wizard learnt"), .question = N_("Reset controls?"),
     .act = clear_controls, .changes = STATE_SETTINGS},
    {N_("Reset settings"), N_("Goes back to what the INI file says"),
     .question = N_("Reset settings?"), .act = clear_settings, .changes = STATE_SETTINGS},
    {N_("Undo"), N_("Brings back what the last restore or import replaced"),
     .question = N_("Undo it?"), .errand = {ERRAND_UNDO}},
    {N_("Forget imports"), N_("Removes the INI file and levels that came from a stick"),
     .question = N_("Forget the imports?"), .errand = {ERRAND_FORGET_IMPORTS}},
};

static const Item main_items[] = {
    {N_("Controls"), N_("Input test, wizard and lock"), .page = PAGE(N_("Controls"), controls)},
    {N_("Screen"), N_("Test patterns, rotation, overscan and comfort"),
     .page = PAGE(N_("Screen"), screen)},
    {N_("Sound"), N_("Sound test and volumes"), .page = PAGE(N_("Sound"), sound)},
    {N_("Coins and play"), N_("Coinage, difficulty, lives and idle times"),
     .page = PAGE(N_("Coins and play"), play)},
    {N_("Games"), N_("Which games the menu shows"), .open = games_screen},
    {N_("Bookkeeping"), N_("Takings by period and game, and collecting"),
     .open = bookkeeping_screen},
    {N_("Problems"), N_("Mistakes found in the INI and other files"), .open = problems_screen,
     .count = count_problems},
    {N_("Resets"), N_("Scores, credits, bookkeeping and settings"),
     .page = PAGE(N_("Resets"), resets)},
    {N_("Scores"), N_("Delete one score, or clear one table"), .open = score_tables_screen},
    {N_("USB stick"), N_("Back up, restore, export and import"),
     .page = PAGE(N_("USB stick"), stick), .note = note_stick},
    {N_("Card"), N_("Update Cellcade, or repair its SD card"), .page = PAGE(N_("Card"), card),
     .needs = NEEDS_CARD},
    {N_("Language"), N_("Of all that the screen says"), .open = language_screen,
     .note = note_language},
    {N_("Your cabinet"), N_("Title, colours, order of games and cocktail table"),
     .page = PAGE(N_("Your cabinet"), identity)},
    {N_("About this machine"), N_("Version, temperature, address and warnings"),
     .open = about_screen},
    {N_("Speed test"), N_("Plays the heaviest scenes, and counts missed frames"),
     .open = speed_test_screen, .needs = NEEDS_SCREEN},
    {N_("Reload"), N_("Reads the INI file and levels again"), .errand = {ERRAND_RELOAD}},
    {N_("Exit to the console"), N_("Stops Cellcade. You will need a keyboard"),
     .question = N_("Exit to the console?"), .request = REQUEST_QUIT, .needs = NEEDS_CONSOLE},
    {N_("Reboot"), N_("Restarts the whole machine"), .question = N_("Reboot?"),
     .request = REQUEST_REBOOT},
    {N_("Power off"), N_("Shuts down, ready for the wall switch"), .question = N_("Power off?"),
     .request = REQUEST_POWER_OFF},
};

Screen *service_screen(CabinetData *data)
{
    static const Page page = {N_("Service menu"), N_("Back to the games"), main_items,
                              COUNT(main_items)};
    return page_screen(data, &page);
}
