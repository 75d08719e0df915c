// Runs with no devices, as fast as it can.
#include <stdlib.h>

#include "app/run.h"
#include "cli/reports.h"
#include "platform/system/signals.h"

enum { USUAL_LIMIT = 1000000, SHORT_DEMO_TICKS = 10 * TICKS_PER_SECOND };

static void play(Cabinet *cabinet, uint32_t usual_limit)
{
    const Options *options = &cabinet->options;
    const Recording *playback = &cabinet->playback;
    uint32_t limit = options->has_ticks    ? options->ticks
                     : playback->count > 0 ? playback->presses[playback->count - 1].tick + 1
                                           : usual_limit;
    while (cabinet->ticks < limit && !cabinet->quit && !cabinet->reboot && !cabinet->power_off &&
           !(signals_take() & SIGNAL_QUIT)) {
        cabinet_tick(cabinet);
        if (options->has_game && shell_summary(cabinet->shell).ended)
            break;
    }
}

int run_headless(Cabinet *cabinet)
{
    if (!cabinet_start(cabinet))
        return EXIT_BAD_FILE;
    play(cabinet, USUAL_LIMIT);
    bool reported = report_last_frame(cabinet, 0, 0);
    report_summary(cabinet, stdout);
    return reported ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

int run_without_screen(Cabinet *cabinet, const char *cause)
{
    Options *options = &cabinet->options;
    options->demo |= !options->inputs;
    options->dump_text = true;
    if (!cabinet_start(cabinet))
        return EXIT_BAD_FILE;
    play(cabinet, SHORT_DEMO_TICKS);
    bool reported = report_last_frame(cabinet, 0, 0);
    printf("That was a demo, because there is no screen (%s) and no terminal.\n"
           "To play, run cellcade in a terminal of 80x24 or more, or on a Pi's console.\n",
           cause);
    return reported ? EXIT_SUCCESS : EXIT_BAD_FILE;
}
