#include "cli/reports.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/display/modes.h"
#include "platform/display/screenshot.h"
#include "render/text_screen.h"
#include "settings/config.h"
#include "settings/devices.h"

void report_games(const Cabinet *cabinet)
{
    const Catalogue *catalogue = &cabinet->data.catalogue;
    for (int place = 0; place < catalogue_count(catalogue); place++) {
        const Entry *entry = catalogue_at(catalogue, place);
        for (int mode = 0; entry->game && mode < entry->game->mode_count; mode++) {
            const GameMode *named = &entry->game->modes[mode];
            if (choice_is_offered((Choice){entry, mode}))
                printf("%-18s %s\n", game_name(entry->game, mode, (char[FORMAT_SIZE]){0}),
                       entry->group || !*named->blurb ? entry->title : named->blurb);
        }
    }
}

void report_scores(const Cabinet *cabinet)
{
    const Scores *scores = &cabinet->data.scores;
    problems_print(&cabinet->data.problems, stderr);
    scores_print(scores, stdout);
    if (scores_count(scores) == 0)
        log_message("no scores yet%s%s", *cabinet->store.folder ? " in " : "",
                    cabinet->store.folder);
}

bool report_flush(void)
{
    if (fflush(stdout) == 0 || errno == EPIPE)
        return true;
    log_message("standard output: %s", strerror(errno));
    return false;
}

int report_config(const Cabinet *cabinet)
{
    fputs(cabinet->data.problems.remarks, stdout);
    config_print(&cabinet->data.settings, stdout);
    bool printed = report_flush(); // so that the problems come last
    problems_print(&cabinet->data.problems, stderr);
    return printed && cabinet->data.problems.count == 0 ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

// What a screen of that size would be sent.
static Layout screenshot_layout(const Cabinet *cabinet, LastFrame wanted)
{
    Mode mode = {.width = wanted.width ? wanted.width : 1920,
                 .height = wanted.height ? wanted.height : 1080};
    return layout_fit(mode.width, mode.height, mode_pixel_width(&mode),
                      screen_options(&cabinet->data.settings, 0));
}

// That of the game or menu, which lies under any box.
static StageShape main_shape(const Frame *frame)
{
    const Layer *layer = frame->layers;
    while (layer->role == LAYER_BEZEL && layer < frame_top(frame))
        layer++;
    return layer->shape;
}

bool report_last_frame(Cabinet *cabinet, LastFrame wanted)
{
    if (wanted.as_text) {
        static TextScreen screen;
        text_screen_compose(&screen, cabinet_draw(cabinet, NULL));
        text_screen_print(&screen, stdout);
    }
    if (!wanted.screenshot)
        return true;
    Layout layout = screenshot_layout(cabinet, wanted);
    const char *error =
        screenshot_save(cabinet_draw(cabinet, &layout), cabinet->fonts, layout, wanted.screenshot);
    if (error)
        log_message("%s: cannot write it: %s", wanted.screenshot, error);
    return !error;
}

void report_summary(const Cabinet *cabinet, LastFrame wanted, FILE *stream)
{
    ShellSummary summary = shell_summary(cabinet->shell);
    const GameStatus *status = &summary.status;
    SeatState state = status->seats[0].state;
    fprintf(stream, "screen=%s game=%s ticks=%u score=%u state=%s credits=%u", summary.screen,
            summary.game ? game_name(summary.game, summary.mode, (char[FORMAT_SIZE]){0}) : "none",
            cabinet->ticks, status->seats[0].score,
            state == SEAT_WON                          ? "won"
            : state == SEAT_PLAYING && summary.in_game ? "playing"
                                                       : "over",
            cabinet->data.books.credits);
    if (status->counts_lines)
        fprintf(stream, " lines=%d", status->lines);
    if (status->stage > 0)
        fprintf(stream, " stage=%d", status->stage);
    if (status->seats[1].state != SEAT_EMPTY)
        fprintf(stream, " score2=%u", status->seats[1].score);
    if (status->winner > 0)
        fprintf(stream, " winner=%d", status->winner);
    if (wanted.screenshot) {
        Layout layout = screenshot_layout(cabinet, wanted);
        Rect stage = layout.stages[main_shape(&cabinet->frame)].area;
        Rect picture = rect_rotated(stage, layout.width, layout.height, layout.rotation);
        fprintf(stream, " picture=%dx%d", picture.width, picture.height);
    }
    fputc('\n', stream);
}
