#include "app/cabinet.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/errands/errands.h"
#include "app/identity.h"
#include "app/loading.h"
#include "base/utf8.h"
#include "catalogue/lineup.h"
#include "platform/system/clock.h"

enum { RUNNING_SAVED_EVERY = 3600 }; // seconds, to spare the card

Cabinet *cabinet_open(const Options *options)
{
    Cabinet *cabinet = allocate(1, sizeof *cabinet);
    cabinet->options = *options;
    if (load_cabinet(cabinet, options->service))
        return cabinet;
    cabinet_close(cabinet);
    return NULL;
}

static Choice first_in_menu(const CabinetData *data)
{
    Listing lineup = lineup_new(&data->catalogue, setting_text(&data->settings, SET_GAMES));
    Choice first = listing_first(&lineup);
    lineup_free(&lineup);
    return first;
}

static RecordingHeader choose_opening(const Cabinet *cabinet)
{
    const Options *options = &cabinet->options;
    RecordingHeader opening = cabinet->playback.header;
    if (cabinet->playback.replay)
        return opening;
    if (options->game)
        opening.game = catalogue_choose(&cabinet->data.catalogue, options->game);
    else if (options->demo && !opening.game.entry)
        opening.game = first_in_menu(&cabinet->data);
    if (options->has_seed)
        opening.seed = options->seed;
    else if (!opening.has_seed)
        opening.seed = options->display == DISPLAY_NONE ? 1 : (uint32_t)(clock_now() ^ time(NULL));
    opening.demo |= options->demo;
    opening.has_state = data_setting(&cabinet->data, SET_COINS_PER_CREDIT) > 0 &&
                        !opening.game.entry && *cabinet->store.folder;
    return opening;
}

static bool start_recording(Cabinet *cabinet)
{
    cabinet->record = fopen(cabinet->options.record, "we");
    if (cabinet->record)
        recording_print_header(&cabinet->opening, &cabinet->data, cabinet->record);
    else
        log_message("%s: cannot write it: %s", cabinet->options.record, strerror(errno));
    return cabinet->record != NULL;
}

static void open_shell(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    cabinet->fonts = fonts_open();
    if (*setting_text(&data->settings, SET_FONT))
        fonts_prefer(cabinet->fonts, setting_text(&data->settings, SET_FONT));
    BannerFont *banner = banner_font_load(&cabinet->loader, fonts_for_banners(cabinet->fonts));
    cabinet->shell = shell_new(data, banner, cabinet->opening.seed + cabinet->ticks);
}

static void note_other_rules(Cabinet *cabinet)
{
    int rules = recording_other_rules(&cabinet->opening);
    if (rules == 0)
        return;
    log_message(
        "%s: it was recorded under %s rules (version %d, not %d), so the game may go differently",
        cabinet->options.inputs, rules < RULES_VERSION ? "older" : "newer", rules, RULES_VERSION);
    cabinet->dashboard.plays_other_rules = true;
}

bool cabinet_start(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    problems_print(&data->problems, stderr);
    cabinet->opening = choose_opening(cabinet);
    Choice game = cabinet->opening.game;
    if (game.entry && !choice_is_offered(game)) {
        log_message("%s:%s has no levels: put some in levels/%s beside the INI", game.entry->id,
                    game.entry->game->modes[game.mode].id, game.entry->id);
        return false;
    }
    if (cabinet->options.record && !start_recording(cabinet))
        return false;

    open_shell(cabinet);
    note_other_rules(cabinet);
    if (cabinet->playback.replay)
        shell_launch_replay(cabinet->shell, cabinet->playback.replay);
    else if (game.entry)
        shell_launch(cabinet->shell, game, cabinet->opening.demo);
    cabinet_note(cabinet, CONDITION_SERVICE, cabinet->options.service);
    return true;
}

static ShellOutput save_changes(Cabinet *cabinet, ShellOutput output)
{
    for (StatePart part = 0; part < STATE_PARTS; part++)
        if (output.changed[part])
            store_save(&cabinet->store, &cabinet->data, part);
    if (output.changed[STATE_SCORES])
        store_save_replays(&cabinet->store, &cabinet->data);
    return output;
}

// Playback stops after the last line, so one that changes nothing marks the last tick.
static bool finish_recording(Cabinet *cabinet)
{
    InputEvent unchanged = {INPUT_PRESS, .press = {0, CONTROL_C, cabinet->held[0] & BUTTON_C}};
    if (cabinet->ticks > 0 && !cabinet->recorded_this_tick)
        recording_print_event(cabinet->ticks - 1, &unchanged, cabinet->record);
    bool failed = ferror(cabinet->record);
    if (fclose(cabinet->record) == 0 && !failed)
        return true;
    log_message("%s: cannot write it: %s", cabinet->options.record, strerror(errno));
    return false;
}

// False if the recording could not be written.
static bool close_shell(Cabinet *cabinet)
{
    if (cabinet->shell) {
        ShellOutput output = shell_close(cabinet->shell);
        output.changed[STATE_BOOKS] |= cabinet->unsaved_seconds > 0;
        save_changes(cabinet, output);
        messages_use(NULL);
    }
    bool recorded = !cabinet->record || finish_recording(cabinet);
    cabinet->record = NULL;
    fonts_close(cabinet->fonts);
    return recorded;
}

bool cabinet_close(Cabinet *cabinet)
{
    errands_close(cabinet);
    bool recorded = close_shell(cabinet);
    store_close(&cabinet->store);
    unload_cabinet(cabinet);
    free(cabinet->playback_text);
    free(cabinet->dashboard.terminal);
    free(cabinet);
    return recorded;
}

static void deliver(Cabinet *cabinet, const InputEvent *event)
{
    if (event->kind == INPUT_PRESS) {
        Buttons button = 1U << event->press.control, *held = &cabinet->held[event->press.player];
        if (event->press.down == !!(*held & button))
            return;
        *held ^= button;
    }
    bool is_recorded = event->kind != INPUT_FACT || event->fact != FACT_PROGRAM;
    if (cabinet->record && is_recorded)
        recording_print_event(cabinet->ticks, event, cabinet->record);
    cabinet->recorded_this_tick |= is_recorded;
    shell_take(cabinet->shell, event);
}

static void press_as_is(Cabinet *cabinet, Press press)
{
    deliver(cabinet, &(InputEvent){INPUT_PRESS, .press = press});
}

static int board_turns(const Cabinet *cabinet, int player)
{
    return cabinet->frame.is_text
               ? 0
               : shell_board_turns(cabinet->shell, player, cabinet->frame.is_upright);
}

void cabinet_press(Cabinet *cabinet, Press press)
{
    press_as_is(cabinet, sticks_turn(&cabinet->sticks, press, board_turns(cabinet, press.player)));
}

// Players set the stick for their next move, and then unpause.
static void turn_held_sticks(Cabinet *cabinet)
{
    for (int player = 0; player < PLAYERS; player++) {
        int turns = board_turns(cabinet, player);
        Buttons lagging = 0;
        for (Control way = 0; turns > 0 && way <= CONTROL_RIGHT; way++)
            lagging |= (Buttons)sticks_lag(&cabinet->sticks, player, way, turns) << way;
        for (int down = 0; down < 2; down++)
            for (Control way = 0; lagging >> way; way++)
                if (lagging >> way & 1)
                    cabinet_press(cabinet, (Press){player, way, down});
    }
}

void cabinet_switch(Cabinet *cabinet, const RawPress *press)
{
    deliver(cabinet, &(InputEvent){INPUT_SWITCH, .raw = *press});
}

void cabinet_note(Cabinet *cabinet, Condition condition, bool holds)
{
    if (cabinet->conditions[condition] != holds)
        deliver(cabinet, &(InputEvent){INPUT_CONDITION, .condition = condition, .holds = holds});
    cabinet->conditions[condition] = holds;
}

void cabinet_tell(Cabinet *cabinet, Fact fact, const char *text)
{
    InputEvent event = {INPUT_FACT, .fact = fact};
    utf8_copy_printable(event.text, FACT_SIZE, text);
    if (strcmp(cabinet->facts[fact], event.text) != 0)
        deliver(cabinet, &event);
    text_copy(cabinet->facts[fact], FACT_SIZE, event.text);
}

bool cabinet_bot_plays(const Cabinet *cabinet)
{
    ShellSummary summary = shell_summary(cabinet->shell);
    return cabinet->options.demo && summary.is_demo && summary.playing && !summary.game->program;
}

void cabinet_interrupt(Cabinet *cabinet)
{
    if (shell_summary(cabinet->shell).playing && !cabinet_bot_plays(cabinet))
        deliver(cabinet, &(InputEvent){.kind = INPUT_INTERRUPTION});
}

static void press_for_bots(Cabinet *cabinet)
{
    for (int player = 0; player < PLAYERS; player++) {
        Buttons wanted = shell_bot_buttons(cabinet->shell, player);
        for (Control control = 0; control < CONTROL_START; control++)
            press_as_is(cabinet, (Press){player, control, wanted >> control & 1});
    }
}

void cabinet_ask_reload(Cabinet *cabinet)
{
    if (!cabinet->reload && !cabinet->options.inputs)
        cabinet->reload = RELOAD_QUIETLY;
}

static void tell_again(Cabinet *cabinet)
{
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        deliver(cabinet, &(InputEvent){INPUT_CONDITION, .condition = condition,
                                       .holds = cabinet->conditions[condition]});
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        InputEvent event = {INPUT_FACT, .fact = fact};
        text_copy(event.text, FACT_SIZE, cabinet->facts[fact]);
        deliver(cabinet, &event);
    }
    memset(cabinet->held, 0, sizeof cabinet->held);
}

// A recording ends here, because its header no longer holds.
static void reload(Cabinet *cabinet)
{
    const Problems *problems = &cabinet->data.problems;
    bool says = cabinet->reload != RELOAD_QUIETLY &&
                text_same(shell_summary(cabinet->shell).screen, "service");
    close_shell(cabinet);
    reload_cabinet(cabinet);
    log_message("reloaded");
    problems_print(problems, stderr);
    open_shell(cabinet);
    tell_again(cabinet);
    if (says) {
        bool done = cabinet->reload == RELOAD_AND_SAY_DONE;
        cabinet->dashboard.findings = *problems;
        shell_show_outcome(cabinet->shell);
        cabinet_tell(cabinet, FACT_OUTCOME,
                     done ? FORMAT("done %d", min(problems->count, PROBLEMS_KEPT)) : "failed");
    }
    cabinet->reload = RELOAD_NONE;
}

void cabinet_count_running(Cabinet *cabinet, int seconds)
{
    books_add_running(&cabinet->data.books, seconds);
    cabinet->unsaved_seconds += seconds;
    if (cabinet->unsaved_seconds >= RUNNING_SAVED_EVERY) {
        cabinet->unsaved_seconds = 0;
        store_save(&cabinet->store, &cabinet->data, STATE_BOOKS);
    }
}

ShellOutput cabinet_tick(Cabinet *cabinet)
{
    for (InputEvent event; recording_take(&cabinet->playback, cabinet->ticks, &event);)
        deliver(cabinet, &event);
    if (cabinet_bot_plays(cabinet))
        press_for_bots(cabinet);
    turn_held_sticks(cabinet);
    cabinet->ticks++;
    cabinet->recorded_this_tick = false;
    ShellOutput output = save_changes(cabinet, shell_tick(cabinet->shell));

    // A recording holds each errand's outcome, and must not run it again.
    if (output.request.kind == REQUEST_ERRAND && !cabinet->options.inputs)
        errands_start(cabinet, &output.request);
    if (errands_follow(cabinet) || !cabinet->reload || shell_summary(cabinet->shell).in_game)
        return output;
    reload(cabinet);
    return (ShellOutput){.changed[STATE_SETTINGS] = true, .request = output.request};
}

const Frame *cabinet_draw(Cabinet *cabinet, const Layout *layout)
{
    identity_apply(cabinet, layout);
    const char *fault = store_fault(&cabinet->store);
    dashboard_warn(&cabinet->dashboard, WARNING_STORAGE,
                   fault ? FORMAT(_("Warning: scores cannot be saved: %s"), fault)
                   : cabinet->store_is_volatile
                       ? N_("Warning: scores will be lost at reboot: the state folder is temporary")
                       : "");
    layout_introduce(layout, &cabinet->frame);
    shell_draw(cabinet->shell, &cabinet->dashboard, cabinet->ticks, &cabinet->frame);
    return &cabinet->frame;
}
