#include "app/card_watch.h"

#include <stdlib.h>
#include <string.h>

#include "platform/system/card.h"

enum { FRAMES_TO_KEEP = 120 };
enum { SCREEN_PATIENCE = 60 }; // seconds: a television that is merely slow must not cost a write

static void post_problems(CardWatch *watch, const Devices *devices)
{
    const Problems *problems = &devices->cabinet->data.problems;
    Lines lines = {0};
    for (int i = 0; i < min(problems->count, PROBLEMS_KEPT); i++) {
        if (text_starts_with(problems->lines[i], CARD_FOLDER "/"))
            lines_add(&lines, problems->lines[i] + strlen(CARD_FOLDER "/"));
    }
    if (watch->seconds_without_screen >= SCREEN_PATIENCE) {
        lines_add(&lines, FORMAT("No screen was found: %s.", devices->video.cause));
        lines_add(&lines, "Switch the screen on first, and on a Pi 4 use the HDMI socket beside "
                          "the power socket.");
    }
    if (!watch->problems || strcmp(watch->problems, lines_text(&lines)) != 0) {
        card_post_problems(lines_text(&lines));
        free(watch->problems);
        watch->problems = duplicate(lines_text(&lines));
    }
    lines_free(&lines);
}

void card_watch(CardWatch *watch, Devices *devices)
{
    Cabinet *cabinet = devices->cabinet;
    if (!cabinet->options.service || !card_is_ours())
        return;
    cabinet_note(cabinet, CONDITION_CARD, true);
    dashboard_warn(
        &cabinet->dashboard, WARNING_CARD,
        card_data_failed()     ? N_("The card needs a repair: hold ← and B, then choose Card")
        : card_update_failed() ? N_("The update did not work, so the old version is back")
                               : "");
    if (!watch->told_of_frames && devices->meter.frames >= FRAMES_TO_KEEP) {
        card_note_frames_drawn();
        watch->told_of_frames = true;
    }
    watch->seconds_without_screen =
        devices->video.display ? 0 : min(watch->seconds_without_screen + 1, SCREEN_PATIENCE);
    // Until it is known whether there is a screen, what the last start found may still be true.
    if (watch->seconds_without_screen % SCREEN_PATIENCE == 0)
        post_problems(watch, devices);
}

void card_watch_free(CardWatch *watch)
{
    free(watch->problems);
}
