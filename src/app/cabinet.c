#include "app/cabinet.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "platform/system/clock.h"
#include "settings/config.h"

#define OWNERS_PANELS "/etc/cellcade/panels"

enum { RECORDING_LIMIT = 64 * MEBIBYTE };

static void serve_request(void *context, HostRequest request)
{
    Cabinet *cabinet = context;
    cabinet->settings_changed |= request == HOST_APPLY_SETTINGS;
    cabinet->quit |= request == HOST_QUIT;
    cabinet->reboot |= request == HOST_REBOOT;
    cabinet->power_off |= request == HOST_POWER_OFF;
    if (request <= HOST_APPLY_SETTINGS)
        state_save(&cabinet->state, &cabinet->host,
                   request == HOST_SAVE_SCORES  ? STATE_SCORES
                   : request == HOST_SAVE_BOOKS ? STATE_BOOKS
                                                : STATE_SETTINGS);
}

static bool read_config(Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    Host *host = &cabinet->host;
    bool uses_system = !options->config && options->display != DISPLAY_NONE;
    TextFiles panels = {0};
    if (uses_system)
        config_read_usual_files(&host->settings, &host->problems);
    if (uses_system && access(OWNERS_PANELS, F_OK) == 0)
        panels = folder_read(&cabinet->loader.arena, OWNERS_PANELS, ".ini", &host->problems);
    cabinet->profiles = profiles_load(panels, &host->problems);

    // The service must reach the menu, whatever is missing.
    if (!options->config || config_read_file(&host->settings, options->config, &host->problems) ||
        options->service)
        return true;
    problems_print(&host->problems, stderr);
    return false;
}

static bool read_playback(Cabinet *cabinet)
{
    Options *options = &cabinet->options;
    Recording *playback = &cabinet->playback;
    Problems *problems = allocate(1, sizeof *problems);
    char *text = file_read_text(options->inputs, RECORDING_LIMIT, true);
    if (!text)
        file_report_unread(problems, options->inputs, RECORDING_LIMIT);
    bool whole = text && recording_parse(playback, (TextFile){options->inputs, text},
                                         &cabinet->host, problems);
    problems_print(problems, stderr);
    free(problems);
    free(text);

    if (playback->has_state)
        state_close(&cabinet->state);
    if (playback->has_game && !options->has_game) {
        options->game = playback->game;
        options->mode = playback->mode;
    }
    options->seed = options->has_seed ? options->seed : playback->seed;
    options->has_game |= playback->has_game;
    options->has_seed |= playback->has_seed;
    return whole;
}

static void load_games(Cabinet *cabinet)
{
    Host *host = &cabinet->host;
    for (int game = 0; game < game_count; game++) {
        const Setting *levels = settings_find(&host->settings, games[game]->id, "levels");
        cabinet->loader.own_levels =
            levels && *levels->text
                ? folder_read(&cabinet->loader.arena, levels->text, ".txt", &host->problems)
                : (TextFiles){0};
        host->contents[game] = games[game]->load(&cabinet->loader);
    }
}

Cabinet *cabinet_open(const Options *options)
{
    Cabinet *cabinet = allocate(1, sizeof *cabinet);
    Host *host = &cabinet->host;
    cabinet->options = *options;
    cabinet->loader.problems = &host->problems;
    host->settings = settings_new();
    host->is_service = options->service;
    host->context = cabinet;
    host->request = serve_request;

    bool usable = read_config(cabinet);
    if (usable)
        state_open(&cabinet->state, options, host);
    if (!usable || (options->inputs && !read_playback(cabinet))) {
        cabinet_close(cabinet);
        return NULL;
    }
    load_games(cabinet);
    return cabinet;
}

static bool start_recording(Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    cabinet->record = fopen(options->record, "we");
    if (!cabinet->record) {
        log_message("%s: cannot write it: %s", options->record, strerror(errno));
        return false;
    }
    bool paid =
        setting_number(&cabinet->host.settings, SET_COINS_PER_CREDIT) > 0 && !options->has_game;
    Recording header = {.has_state = paid && *cabinet->state.folder,
                        .has_game = options->has_game,
                        .game = options->game,
                        .mode = options->mode,
                        .seed = options->seed};
    recording_print_header(&header, &cabinet->host, cabinet->record);
    return true;
}

bool cabinet_start(Cabinet *cabinet)
{
    Options *options = &cabinet->options;
    Host *host = &cabinet->host;
    problems_print(&host->problems, stderr);
    if (!options->has_seed)
        options->seed = options->display == DISPLAY_NONE ? 1 : (uint32_t)(clock_now() ^ time(NULL));
    if (options->demo && !options->has_game) {
        int shown[MAX_GAMES];
        settings_shown_games(&host->settings, shown);
        options->game = shown[0];
        options->has_game = true;
    }
    const Game *game = games[options->game];
    if (options->has_game && !game_offers(game, host->contents[options->game], options->mode)) {
        log_message("%s:%s has no levels: name a folder of them as 'levels' under [%s] in the INI",
                    game->id, game->modes[options->mode].id, game->id);
        return false;
    }
    if (options->record && !start_recording(cabinet))
        return false;

    cabinet->fonts = fonts_open();
    if (*setting_text(&host->settings, SET_FONT))
        fonts_prefer(cabinet->fonts, setting_text(&host->settings, SET_FONT));
    cabinet->shell = shell_new(host, &cabinet->loader, options->seed);
    if (options->has_game)
        shell_launch(cabinet->shell, options->game, options->mode, options->demo);
    return true;
}

// Playback stops after the last line, so one that changes nothing marks the last tick.
static bool finish_recording(Cabinet *cabinet)
{
    Press unchanged = {0, CONTROL_C, cabinet->held[0] & BUTTON_C};
    if (cabinet->ticks > 0 && !cabinet->pressed_since_tick)
        recording_print_press((TimedPress){cabinet->ticks - 1, unchanged}, cabinet->record);
    bool failed = ferror(cabinet->record);
    if (fclose(cabinet->record) == 0 && !failed)
        return true;
    log_message("%s: cannot write it: %s", cabinet->options.record, strerror(errno));
    return false;
}

bool cabinet_close(Cabinet *cabinet)
{
    if (cabinet->shell)
        shell_close(cabinet->shell);
    bool recorded = !cabinet->record || finish_recording(cabinet);
    state_close(&cabinet->state);
    recording_free(&cabinet->playback);
    fonts_close(cabinet->fonts);
    profiles_free(&cabinet->profiles);
    scores_free(&cabinet->host.scores);
    settings_free(&cabinet->host.settings);
    arena_free(&cabinet->loader.arena);
    free(cabinet);
    return recorded;
}

void cabinet_press(Cabinet *cabinet, Press press)
{
    Buttons button = 1U << press.control, *held = &cabinet->held[press.player];
    if (press.down == !!(*held & button))
        return;
    *held ^= button;
    if (cabinet->record)
        recording_print_press((TimedPress){cabinet->ticks, press}, cabinet->record);
    cabinet->pressed_since_tick = true;
    shell_press(cabinet->shell, press);
}

// As a press, so that a recording pauses there too.
void cabinet_pause(Cabinet *cabinet, int player)
{
    if (!shell_is_playing(cabinet->shell, player))
        return;
    cabinet_press(cabinet, (Press){player, CONTROL_START, false});
    cabinet_press(cabinet, (Press){player, CONTROL_START, true});
    cabinet_press(cabinet, (Press){player, CONTROL_START, false});
}

static void press_for_bots(Cabinet *cabinet)
{
    for (int player = 0; player < PLAYERS; player++) {
        Buttons wanted = shell_bot_buttons(cabinet->shell, player);
        for (Control control = 0; control < CONTROL_START; control++)
            cabinet_press(cabinet, (Press){player, control, wanted >> control & 1});
    }
}

Sounds cabinet_tick(Cabinet *cabinet)
{
    const Recording *playback = &cabinet->playback;
    for (; cabinet->played < playback->count &&
           playback->presses[cabinet->played].tick == cabinet->ticks;
         cabinet->played++)
        cabinet_press(cabinet, playback->presses[cabinet->played].press);
    if (shell_bot_is_playing(cabinet->shell))
        press_for_bots(cabinet);
    cabinet->ticks++;
    cabinet->pressed_since_tick = false;
    return shell_tick(cabinet->shell);
}

const Frame *cabinet_draw(Cabinet *cabinet, const Layout *layout)
{
    Host *host = &cabinet->host;
    state_warning(&cabinet->state, host->storage_warning, sizeof host->storage_warning);
    cabinet->frame.margin_x = layout ? layout->margin_x : 0;
    cabinet->frame.margin_y = layout ? layout->margin_y : 0;
    shell_draw(cabinet->shell, &cabinet->frame);
    return &cabinet->frame;
}

ScreenOptions cabinet_screen_options(const Cabinet *cabinet)
{
    const Settings *settings = &cabinet->host.settings;
    return (ScreenOptions){
        .rotation = 90 * setting_number(settings, SET_ROTATION),
        .overscan_x = setting_number(settings, SET_OVERSCAN_X),
        .overscan_y = setting_number(settings, SET_OVERSCAN_Y),
        .stretch = setting_number(settings, SET_STRETCH),
        .scanlines = setting_number(settings, SET_SCANLINES),
    };
}
