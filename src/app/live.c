// The event loop.
#include "app/live.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/run.h"
#include "base/text.h"
#include "cli/reports.h"
#include "platform/system/systemd.h"

static void report_status(Live *live)
{
    ShellSummary summary = shell_summary(live->cabinet->shell);
    char status[sizeof live->status] = "";
    text_append(status, sizeof status, "%s", summary.screen);
    if (summary.in_game)
        text_append(status, sizeof status, " %s:%s", summary.game->id, summary.mode);
    if (strcmp(status, live->status) != 0)
        systemd_notify_status(status);
    text_copy(live->status, sizeof live->status, status);
}

static void note_shown(Live *live)
{
    if (meter_note_shown(&live->meter, live->video.display->shown_at,
                         live->pacer.locked ? live->pacer.period / 2 : 2 * live->pacer.period))
        pacer_note_miss(&live->pacer);
}

static void present(Live *live, Nanoseconds woken_for)
{
    if (!video_present(&live->video))
        return;
    Nanoseconds cost = clock_now() - woken_for;
    pacer_note_frame(&live->pacer, cost);
    meter_note_sent(&live->meter, cost, live->pacer.due - live->pacer.period);
    if (live->video.display->fd < 0)
        note_shown(live);
}

static void follow_screen(Live *live)
{
    Display *display = live->video.display;
    Nanoseconds blank = 0;
    live->pacer.early = !setting_number(&live->cabinet->host.settings, SET_LATE_INPUT);
    bool has_blank = display && display->operations->last_blank &&
                     display->operations->last_blank(display, &blank);
    pacer_follow(&live->pacer, has_blank ? display->period : 0, has_blank ? blank : 0);
}

static void tick(Live *live)
{
    Cabinet *cabinet = live->cabinet;
    live->stopping |= cabinet->options.has_ticks && cabinet->ticks >= cabinet->options.ticks;
    if (live->stopping)
        return;
    speaker_play(live->speaker, cabinet_tick(cabinet));
    if (live->in_terminal)
        keyboard_tick(&live->keyboard);
    live_serve_requests(live);
}

static void run_frame(Live *live, int ticks, Nanoseconds woken_for)
{
    Cabinet *cabinet = live->cabinet;
    live_read_controls(live);
    for (int i = 0; i < ticks; i++)
        tick(live);
    if (cabinet->ticks % (TICKS_PER_SECOND / 2) < (unsigned)ticks)
        meter_describe(&live->meter, cabinet->host.timing, sizeof cabinet->host.timing);

    bool asleep = shell_is_asleep(cabinet->shell);
    if (live->in_terminal) {
        live->stopping |= !terminal_show(&live->terminal, cabinet_draw(cabinet, NULL));
    } else {
        if (!asleep)
            video_set_asleep(&live->video, false);
        video_draw(&live->video);
        present(live, woken_for);
        if (asleep && !live->video.stale) // black first, for a screen that cannot be turned off
            video_set_asleep(&live->video, true);
        follow_screen(live);
    }
    report_status(live);
}

// True if a control moved. They are watched only in sleep; otherwise each tick reads them.
static bool wait_until(Live *live, Nanoseconds deadline, bool asleep)
{
    Display *display = live->video.display;
    struct pollfd fds[] = {
        {.fd = display ? display->fd : -1, .events = POLLIN},
        {.fd = hotplug_fd(live->hotplug), .events = POLLIN},
        {.fd = asleep ? inputs_fd(live->inputs) : -1, .events = POLLIN},
    };
    Nanoseconds wait = later(0, deadline - clock_now());
    if (ppoll(fds, COUNT(fds), &(struct timespec){(time_t)(wait / SECOND), (long)(wait % SECOND)},
              NULL) <= 0)
        return false;
    if (display && fds[0].revents) {
        display->operations->read_events(display);
        note_shown(live);
    }
    if (fds[1].revents)
        live_handle_hotplug(live, hotplug_read(live->hotplug));
    return fds[2].revents;
}

static void loop(Live *live)
{
    live->pacer = pacer_start(clock_now());
    while (!live->stopping) {
        const Cabinet *cabinet = live->cabinet;
        bool asleep = live->video.asleep && !cabinet->options.has_ticks &&
                      cabinet->played == cabinet->playback.count;
        Nanoseconds wake = pacer_wake_time(&live->pacer);
        bool stirred = wait_until(
            live, earlier(asleep ? inputs_deadline(live->inputs) : wake, live->next_chores),
            asleep);
        live_handle_signals(live);

        Nanoseconds now = clock_now();
        int ticks = pacer_take_ticks(&live->pacer, now);
        if (asleep && (stirred || now >= inputs_deadline(live->inputs)))
            run_frame(live, 1, now);
        else if (ticks > 0 && !asleep)
            run_frame(live, ticks, wake + (ticks - 1) * live->pacer.period);
        else if (live->video.stale && !live->pacer.locked) // a slower screen has become free
            present(live, now);

        if (now >= live->next_chores) {
            live_do_chores(live);
            live->next_chores = now + SECOND;
        }
    }
}

static bool is_remote_or_desktop(void)
{
    static const char *const signs[] = {"DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION",
                                        "SSH_CLIENT", "SSH_TTY"};
    for (int i = 0; i < COUNT(signs); i++) {
        const char *value = getenv(signs[i]);
        if (value && *value)
            return true;
    }
    return false;
}

// False if there is nothing to show the menu on, and no reason to wait.
static bool choose_output(Live *live)
{
    const Options *options = &live->cabinet->options;
    bool automatic = options->display == DISPLAY_AUTO && !options->service;
    if (options->display != DISPLAY_TERMINAL && !(automatic && is_remote_or_desktop())) {
        live->hotplug = hotplug_open();
        if (video_probe(&live->video) || options->service)
            return true;
        hotplug_close(live->hotplug);
        live->hotplug = NULL;
    } else {
        text_copy(live->video.cause, sizeof live->video.cause,
                  automatic ? "this is a desktop or a remote login"
                            : "standard input and output are not a terminal");
    }
    live->in_terminal =
        (automatic || options->display == DISPLAY_TERMINAL) && terminal_is_present();
    return live->in_terminal;
}

static int play(Live *live)
{
    Cabinet *cabinet = live->cabinet;
    if (!cabinet_start(cabinet)) {
        live_close_devices(live);
        return EXIT_BAD_FILE;
    }
    live_open_devices(live);
    report_status(live);
    systemd_notify_ready();
    loop(live);
    systemd_notify_stopping();
    Layout layout = live->video.layout;
    live_close_devices(live);

    if (setting_number(&cabinet->host.settings, SET_SHOW_TIMING))
        meter_log(&live->meter);
    if (!report_last_frame(cabinet, layout.buffer_width, layout.buffer_height))
        return EXIT_BAD_FILE;
    if (cabinet->options.has_ticks)
        report_summary(cabinet, stdout);
    return cabinet->quit && cabinet->options.service ? EXIT_TO_CONSOLE : EXIT_SUCCESS;
}

int run_live(Cabinet *cabinet)
{
    Live *live = allocate(1, sizeof *live);
    live->cabinet = live->video.cabinet = cabinet;
    int status = EXIT_BAD_FILE;
    if (choose_output(live))
        status = play(live);
    else if (cabinet->options.display == DISPLAY_AUTO)
        status = run_without_screen(cabinet, live->video.cause);
    else
        log_message("no screen: %s", live->video.cause);
    free(live);
    return status;
}
