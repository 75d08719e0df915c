#include "app/loop.h"

#include <poll.h>
#include <string.h>

#include "app/card_watch.h"
#include "app/errands/errands.h"
#include "app/pacer.h"
#include "app/readings.h"
#include "app/runner.h"
#include "app/shelves.h"
#include "platform/system/signals.h"
#include "platform/system/stick.h"
#include "platform/system/systemd.h"

#define LONGEST_BOOT (180 * SECOND)

typedef struct {
    Cabinet *cabinet;
    Devices *devices;
    Video *video;
    Pacer pacer;
    Runner runner;
    CardWatch card;
    bool has_games_stick;
    Nanoseconds next_chores, counted_until;
    Nanoseconds first_frame; // the monotonic clock starts with the kernel
    uint32_t trial_began;    // the speed test's first tick
    int skipped;             // ticks since then that had no frame of their own
    bool stopping, quit;
    char status[FORMAT_SIZE]; // as systemd last heard it
} Loop;

// Tells the controls and systemd where things stand.
static void follow_shell(Loop *loop)
{
    ShellSummary summary = shell_summary(loop->cabinet->shell);
    loop->devices->controls.routing = (Routing){
        .keyboard_player = summary.keyboard_player,
        .keystroke_ticks = summary.playing ? summary.game->keystroke_ticks : NULL,
        .holds_places = summary.in_game,
        .bot_plays = cabinet_bot_plays(loop->cabinet),
    };
    loop->devices->controls.router.for_program = summary.playing && summary.game->program;
    const char *status = summary.in_game
                             ? FORMAT("%s %s", summary.screen,
                                      game_name(summary.game, summary.mode, (char[FORMAT_SIZE]){0}))
                             : summary.screen;
    if (strcmp(status, loop->status) != 0)
        systemd_notify_status(status);
    text_copy(loop->status, sizeof loop->status, status);
}

// Only the service may stop the machine: at a desk, that would be a nasty surprise.
static void shut_down(Cabinet *cabinet, bool reboot)
{
    char cause[200] = "only the cabinet's service may";
    if (cabinet->options.service && systemd_shut_down(reboot, cause, sizeof cause))
        return;
    log_message(reboot ? "Cannot reboot: %s" : "Cannot power off: %s", cause);
    dashboard_warn(&cabinet->dashboard, WARNING_REFUSAL,
                   FORMAT(reboot ? _("Cannot reboot: %s") : _("Cannot power off: %s"), cause));
}

// A tick that was never shown is a missed frame too. A service that came up minutes after the
// kernel was restarted, so its first frame says nothing of the boot.
static void report_speed(Loop *loop)
{
    Cabinet *cabinet = loop->cabinet;
    Speed speed = meter_read_trial(&loop->devices->meter, loop->pacer.period);
    int ticks = (int)(cabinet->ticks - loop->trial_began);
    speed.missed = min(ticks, max(speed.missed, loop->skipped));
    speed.frames = ticks;
    speed.boot_ms = cabinet->options.service && loop->first_frame < LONGEST_BOOT
                        ? (int)(loop->first_frame / MILLISECOND)
                        : 0;
    speed.pixels = loop->video->layout.width * loop->video->layout.height;
    cabinet_tell(cabinet, FACT_SPEED, speed_print(&speed, (char[FORMAT_SIZE]){0}));
    log_message("speed test: %s", cabinet->facts[FACT_SPEED]);
}

static void grant(Loop *loop, const Request *request)
{
    switch (request->kind) {
    case REQUEST_NONE:
    case REQUEST_ERRAND:
        break;
    case REQUEST_ZERO_METER:
        meter_zero_trial(&loop->devices->meter);
        loop->trial_began = loop->cabinet->ticks;
        loop->skipped = 0;
        cabinet_tell(loop->cabinet, FACT_SPEED, "");
        break;
    case REQUEST_READ_METER:
        report_speed(loop);
        break;
    case REQUEST_QUIT:
        loop->stopping = loop->quit = true;
        break;
    case REQUEST_REBOOT:
    case REQUEST_POWER_OFF:
        shut_down(loop->cabinet, request->kind == REQUEST_REBOOT);
        break;
    case REQUEST_TRY_MODE:
        text_copy(loop->video->trial_mode, sizeof loop->video->trial_mode, request->argument);
        devices_configure(loop->devices);
        break;
    }
}

static void tick(Loop *loop)
{
    Cabinet *cabinet = loop->cabinet;
    Devices *devices = loop->devices;
    loop->stopping |= cabinet->options.has_ticks && cabinet->ticks >= cabinet->options.ticks;
    if (loop->stopping)
        return;
    ShellOutput output = cabinet_tick(cabinet);
    runner_follow(&loop->runner, &output.program);
    follow_shell(loop);
    speaker_play(devices->speaker, output.sounds);
    if (devices->in_terminal)
        keyboard_tick(&devices->controls.keyboard);
    grant(loop, &output.request);
    if (output.changed[STATE_SETTINGS])
        devices_configure(devices);
}

static void note_shown(Loop *loop)
{
    Nanoseconds tolerance = loop->pacer.locked ? loop->pacer.period / 2 : 2 * loop->pacer.period;
    if (meter_note_shown(&loop->devices->meter, loop->video->display->shown_at, tolerance))
        pacer_note_miss(&loop->pacer);
}

static void present(Loop *loop, Nanoseconds woken_for)
{
    if (!video_present(loop->video))
        return;
    Nanoseconds cost = clock_now() - woken_for;
    pacer_note_frame(&loop->pacer, cost);
    if (!loop->first_frame)
        loop->first_frame = clock_now();
    meter_note_sent(&loop->devices->meter, woken_for, cost, loop->pacer.due - loop->pacer.period);
    if (loop->video->display->fd < 0)
        note_shown(loop);
}

static void follow_screen(Loop *loop)
{
    Display *display = loop->video->display;
    Nanoseconds blank = 0;
    loop->pacer.early = !data_setting(&loop->cabinet->data, SET_LATE_INPUT);
    loop->pacer.latch_lead = display ? display->latch_lead : 0;
    bool has_blank = display && display->operations->last_blank &&
                     display->operations->last_blank(display, &blank);
    pacer_follow(&loop->pacer, has_blank ? display->period : 0, has_blank ? blank : 0);
}

static void show_on_screen(Loop *loop, Nanoseconds woken_for)
{
    if (loop->video->lent) {
        pacer_follow(&loop->pacer, 0, 0);
        return;
    }
    bool asleep = shell_summary(loop->cabinet->shell).asleep;
    if (!asleep)
        video_set_asleep(loop->video, false);
    devices_follow_picture(loop->devices);
    video_draw(loop->video);
    present(loop, woken_for);
    if (asleep && !loop->video->stale) // black first, for a screen that cannot be turned off
        video_set_asleep(loop->video, true);
    follow_screen(loop);
}

static void run_frame(Loop *loop, int ticks, Nanoseconds woken_for)
{
    Cabinet *cabinet = loop->cabinet;
    Devices *devices = loop->devices;
    loop->stopping |= !controls_read(&devices->controls);
    if (devices->in_terminal ? !terminal_fits(&devices->terminal) : !loop->video->display)
        cabinet_interrupt(cabinet);
    loop->skipped = min(loop->skipped + ticks - 1, LONGEST_WAIT);
    for (int i = 0; i < ticks; i++)
        tick(loop);
    if (cabinet->ticks % (TICKS_PER_SECOND / 2) < (unsigned)ticks)
        meter_describe(&devices->meter, cabinet->dashboard.timing,
                       sizeof cabinet->dashboard.timing);
    if (devices->in_terminal)
        loop->stopping |= !terminal_show(&devices->terminal, cabinet_draw(cabinet, NULL));
    else
        show_on_screen(loop, woken_for);
}

// True if a control moved. They are watched only in sleep; otherwise each tick reads them.
static bool wait_until(Loop *loop, Nanoseconds deadline, bool asleep)
{
    Devices *devices = loop->devices;
    Display *display = loop->video->display;
    struct pollfd fds[] = {
        {.fd = display ? display->fd : -1, .events = POLLIN},
        {.fd = hotplug_fd(devices->hotplug), .events = POLLIN},
        {.fd = asleep ? inputs_fd(devices->controls.inputs) : -1, .events = POLLIN},
    };
    Nanoseconds wait = later(0, deadline - clock_now());
    if (ppoll(fds, COUNT(fds), (struct timespec[]){timespec_of(wait)}, NULL) <= 0)
        return false;
    if (display && fds[0].revents) {
        display->operations->read_events(display);
        note_shown(loop);
    }
    if (fds[1].revents)
        devices_handle_hotplug(devices, hotplug_read(devices->hotplug));
    return fds[2].revents;
}

static void handle_signals(Loop *loop)
{
    Devices *devices = loop->devices;
    for (unsigned signals; !loop->stopping && (signals = signals_take());) {
        bool redraw = signals & SIGNAL_REDRAW && devices->in_terminal;
        if (signals & SIGNAL_RELOAD)
            cabinet_ask_reload(loop->cabinet);
        if (signals & SIGNAL_QUIT) {
            loop->stopping = true;
        } else if (signals & SIGNAL_SUSPEND || (redraw && signals_in_background())) {
            controls_let_go(&devices->controls);
            cabinet_interrupt(loop->cabinet);
            devices_suspend(devices);
            if (signals & SIGNAL_SUSPEND)
                signals_suspend();
            devices_resume(devices);
        } else if (redraw) {
            terminal_take(&devices->terminal);
        }
    }
}

// The menu is made anew as the stick comes and goes, once that would disturb nobody.
static void watch_games_stick(Loop *loop)
{
    Cabinet *cabinet = loop->cabinet;
    bool has_stick = shelves_use_stick(&cabinet->data.settings) && stick_is_present();
    if (has_stick == loop->has_games_stick || errands_are_running(cabinet) ||
        !shell_summary(cabinet->shell).awaits_custom)
        return;
    loop->has_games_stick = has_stick;
    errands_start(cabinet, &(Request){REQUEST_ERRAND, .errand = ERRAND_FIND_GAMES});
}

static void run_turn(Loop *loop)
{
    const Cabinet *cabinet = loop->cabinet;
    Controls *controls = &loop->devices->controls;
    bool asleep = loop->video->asleep && !cabinet->options.has_ticks &&
                  !cabinet->playback.has_next && !cabinet->reload &&
                  !errands_are_running(cabinet) && loop->runner.stage == RUNNER_IDLE;
    Nanoseconds wake = pacer_wake_time(&loop->pacer);
    bool stirred = wait_until(
        loop, earlier(asleep ? inputs_deadline(controls->inputs) : wake, loop->next_chores),
        asleep);
    handle_signals(loop);
    if (loop->stopping)
        return;

    Nanoseconds now = clock_now();
    int ticks = pacer_take_ticks(&loop->pacer, now);
    if (asleep && (stirred || now >= inputs_deadline(controls->inputs)))
        run_frame(loop, 1, now);
    else if (ticks > 0 && !asleep)
        run_frame(loop, ticks, wake + (ticks - 1) * loop->pacer.period);
    else if (loop->video->stale && !loop->pacer.locked) // a slower screen has become free
        present(loop, now);

    if (now >= loop->next_chores) {
        systemd_notify_alive();
        devices_look_again(loop->devices);
        card_watch(&loop->card, loop->devices);
        readings_take(loop->devices);
        watch_games_stick(loop);
        cabinet_count_running(loop->cabinet, (int)((now - loop->counted_until) / SECOND));
        loop->counted_until = now - (now - loop->counted_until) % SECOND;
        loop->next_chores = now + SECOND;
    }
}

bool loop_run(Cabinet *cabinet, Devices *devices)
{
    Loop loop = {cabinet,
                 devices,
                 &devices->video,
                 .pacer = pacer_start(clock_now()),
                 .runner = {cabinet, devices},
                 .counted_until = clock_now()};
    follow_shell(&loop);
    systemd_notify_ready();
    while (!loop.stopping)
        run_turn(&loop);
    systemd_notify_stopping();
    runner_close(&loop.runner);
    card_watch_free(&loop.card);
    return loop.quit;
}
