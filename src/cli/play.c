// The command with no name: the cabinet itself, on a screen, in a terminal or unseen.
#include <stdlib.h>

#include "app/loop.h"
#include "app/runner.h"
#include "cli/commands.h"
#include "cli/reports.h"
#include "platform/system/signals.h"

enum { USUAL_LIMIT = 1000000, SHORT_DEMO_TICKS = 10 * TICKS_PER_SECOND };

// An outside program keeps its own time, so the ticks must too.
static Nanoseconds wait_for_tick(Nanoseconds last)
{
    Nanoseconds due = later(last + SECOND / TICKS_PER_SECOND, clock_now());
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, (struct timespec[]){timespec_of(due)}, NULL);
    return due;
}

// With no devices, as fast as it can.
static bool play_unseen(Cabinet *cabinet, uint32_t usual_limit)
{
    if (!cabinet_start(cabinet))
        return false;
    uint32_t limit = cabinet->options.has_ticks     ? cabinet->options.ticks
                     : cabinet->playback.length > 0 ? cabinet->playback.length
                                                    : usual_limit;
    Runner runner = {.cabinet = cabinet};
    Nanoseconds last_tick = 0;
    while (cabinet->ticks < limit && !(signals_take() & SIGNAL_QUIT)) {
        ShellOutput output = cabinet_tick(cabinet);
        RequestKind request = output.request.kind;
        runner_follow(&runner, &output.program);
        if (runner.stage != RUNNER_IDLE)
            last_tick = wait_for_tick(last_tick);
        if (request == REQUEST_QUIT || request == REQUEST_REBOOT || request == REQUEST_POWER_OFF ||
            (cabinet->opening.game.entry && shell_summary(cabinet->shell).ended))
            break;
    }
    runner_close(&runner);
    return true;
}

static int play_headless(Cabinet *cabinet, LastFrame last_frame)
{
    if (!play_unseen(cabinet, USUAL_LIMIT))
        return EXIT_BAD_FILE;
    bool reported = report_last_frame(cabinet, last_frame);
    report_summary(cabinet, last_frame, stdout);
    return reported ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

// With nothing to show the menu on: a short demo's last frame, and a hint.
static int play_without_screen(Cabinet *cabinet, LastFrame last_frame, const char *cause)
{
    cabinet->options.demo |= !cabinet->options.inputs;
    last_frame.as_text = true;
    if (!play_unseen(cabinet, SHORT_DEMO_TICKS))
        return EXIT_BAD_FILE;
    bool reported = report_last_frame(cabinet, last_frame);
    printf("That was a demo, because there is no screen (%s) and no terminal.\n"
           "To play, run cellcade in a terminal of 80x24 or more, or on a Pi's console.\n",
           cause);
    return reported ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

static int play_live(Cabinet *cabinet, Devices *devices, LastFrame last_frame)
{
    bool started = cabinet_start(cabinet), quit = false;
    if (started) {
        devices_resume(devices);
        quit = loop_run(cabinet, devices);
    }
    devices_suspend(devices);
    if (!started)
        return EXIT_BAD_FILE;

    if (data_setting(&cabinet->data, SET_SHOW_TIMING))
        meter_log(&devices->meter);
    if (last_frame.width == 0) {
        last_frame.width = devices->video.layout.buffer_width;
        last_frame.height = devices->video.layout.buffer_height;
    }
    if (!report_last_frame(cabinet, last_frame))
        return EXIT_BAD_FILE;
    if (cabinet->options.has_ticks)
        report_summary(cabinet, last_frame, stdout);
    return quit && cabinet->options.service ? EXIT_TO_CONSOLE : EXIT_SUCCESS;
}

int run_play(Cabinet *cabinet, LastFrame last_frame)
{
    if (cabinet->options.display == DISPLAY_NONE)
        return play_headless(cabinet, last_frame);
    Devices *devices = allocate(1, sizeof *devices);
    int status = EXIT_BAD_FILE;
    if (devices_open(devices, cabinet))
        status = play_live(cabinet, devices, last_frame);
    else if (cabinet->options.display == DISPLAY_AUTO)
        status = play_without_screen(cabinet, last_frame, devices->video.cause);
    else
        log_message("no screen: %s", devices->video.cause);
    devices_close(devices);
    free(devices);
    return status;
}
