#include "app/cabinet.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/loading.h"
#include "base/utf8.h"
#include "catalogue/lineup.h"
#include "platform/system/clock.h"

Cabinet *cabinet_open(const Options *options)
{
    Cabinet *cabinet = allocate(1, sizeof *cabinet);
    cabinet->options = *options;
    cabinet->loader.problems = &cabinet->data.problems;
    data_start(&cabinet->data);
    if (load_cabinet(cabinet))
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

bool cabinet_start(Cabinet *cabinet)
{
    CabinetData *data = &cabinet->data;
    problems_print(&data->problems, stderr);
    cabinet->opening = choose_opening(cabinet);
    Choice game = cabinet->opening.game;
    if (game.entry && !choice_is_offered(game)) {
        log_message("%s:%s has no levels: name a folder of them as 'levels' under [%s] in the INI",
                    game.entry->id, game.entry->game->modes[game.mode].id, game.entry->id);
        return false;
    }
    if (cabinet->options.record && !start_recording(cabinet))
        return false;

    cabinet->fonts = fonts_open();
    if (*setting_text(&data->settings, SET_FONT))
        fonts_prefer(cabinet->fonts, setting_text(&data->settings, SET_FONT));
    BannerFont *banner = banner_font_load(&cabinet->loader, fonts_for_banners(cabinet->fonts));
    cabinet->shell = shell_new(data, banner, cabinet->opening.seed);
    if (game.entry)
        shell_launch(cabinet->shell, game, cabinet->opening.demo);
    cabinet_note(cabinet, CONDITION_SERVICE, cabinet->options.service);
    return true;
}

static ShellOutput save_changes(Cabinet *cabinet, ShellOutput output)
{
    for (StatePart part = 0; part < STATE_PARTS; part++)
        if (output.changed[part])
            store_save(&cabinet->store, &cabinet->data, part);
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

bool cabinet_close(Cabinet *cabinet)
{
    if (cabinet->shell)
        save_changes(cabinet, shell_close(cabinet->shell));
    bool recorded = !cabinet->record || finish_recording(cabinet);
    store_close(&cabinet->store);
    free(cabinet->playback_text);
    fonts_close(cabinet->fonts);
    profiles_free(&cabinet->profiles);
    data_free(&cabinet->data);
    arena_free(&cabinet->loader.arena);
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
    if (cabinet->record)
        recording_print_event(cabinet->ticks, event, cabinet->record);
    cabinet->recorded_this_tick = true;
    shell_take(cabinet->shell, event);
}

void cabinet_press(Cabinet *cabinet, Press press)
{
    deliver(cabinet, &(InputEvent){INPUT_PRESS, .press = press});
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
    return cabinet->options.demo && summary.is_demo && summary.playing;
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
            cabinet_press(cabinet, (Press){player, control, wanted >> control & 1});
    }
}

ShellOutput cabinet_tick(Cabinet *cabinet)
{
    for (InputEvent event; recording_take(&cabinet->playback, cabinet->ticks, &event);)
        deliver(cabinet, &event);
    if (cabinet_bot_plays(cabinet))
        press_for_bots(cabinet);
    cabinet->ticks++;
    cabinet->recorded_this_tick = false;
    return save_changes(cabinet, shell_tick(cabinet->shell));
}

const Frame *cabinet_draw(Cabinet *cabinet, const Layout *layout)
{
    const char *fault = store_fault(&cabinet->store);
    utf8_copy_printable(
        cabinet->warnings.storage, sizeof cabinet->warnings.storage,
        fault ? FORMAT(_("Warning: scores cannot be saved: %s"), fault)
        : cabinet->store_is_volatile
            ? _("Warning: scores will be lost at reboot: the state folder is temporary")
            : "");
    cabinet->frame.margin_x = layout ? layout->margin_x : 0;
    cabinet->frame.margin_y = layout ? layout->margin_y : 0;
    shell_draw(cabinet->shell, &cabinet->warnings, cabinet->ticks, &cabinet->frame);
    return &cabinet->frame;
}
