#include "cli/reports.h"

#include <stdlib.h>

#include "base/text.h"
#include "platform/display/screenshot.h"
#include "render/text_screen.h"
#include "settings/config.h"

void report_games(const Cabinet *cabinet)
{
    for (int i = 0; i < game_count; i++) {
        const Game *game = games[i];
        for (int mode = 0; mode < game->mode_count; mode++) {
            char name[64] = "";
            text_append(name, sizeof name, "%s:%s", game->id, game->modes[mode].id);
            if (game_offers(game, cabinet->host.contents[i], mode))
                printf("%-18s %s\n", name, game->modes[mode].blurb);
        }
    }
}

void report_scores(const Cabinet *cabinet)
{
    const Scores *scores = &cabinet->host.scores;
    problems_print(&cabinet->host.problems, stderr);
    scores_print(scores, stdout);
    if (scores->count == 0)
        log_message("no scores yet%s%s", *cabinet->state.folder ? " in " : "",
                    cabinet->state.folder);
}

int report_config(const Cabinet *cabinet)
{
    config_print(&cabinet->host.settings, stdout);
    fflush(stdout);
    problems_print(&cabinet->host.problems, stderr);
    return cabinet->host.problems.count > 0 ? EXIT_BAD_FILE : EXIT_SUCCESS;
}

bool report_last_frame(Cabinet *cabinet, int screen_width, int screen_height)
{
    const Options *options = &cabinet->options;
    if (options->dump_text) {
        static TextScreen screen;
        text_screen_compose(&screen, cabinet_draw(cabinet, NULL));
        text_screen_print(&screen, stdout);
    }
    if (!options->screenshot)
        return true;
    int width = options->width ? options->width : screen_width ? screen_width : 1920;
    int height = options->height ? options->height : screen_height ? screen_height : 1080;
    Layout layout = layout_fit(width, height, 100, cabinet_screen_options(cabinet));
    const char *error = screenshot_save(cabinet_draw(cabinet, &layout), cabinet->fonts, layout,
                                        options->screenshot);
    if (error)
        log_message("%s: cannot write it: %s", options->screenshot, error);
    return !error;
}

void report_summary(const Cabinet *cabinet, FILE *stream)
{
    ShellSummary summary = shell_summary(cabinet->shell);
    const GameStatus *status = &summary.status;
    SeatState state = status->seats[0].state;
    fprintf(stream, "screen=%s game=%s%s%s ticks=%u score=%u state=%s credits=%u", summary.screen,
            summary.game ? summary.game->id : "none", summary.game ? ":" : "",
            summary.game ? summary.mode : "", cabinet->ticks, status->seats[0].score,
            state == SEAT_WON                          ? "won"
            : state == SEAT_PLAYING && summary.in_game ? "playing"
                                                       : "over",
            cabinet->host.books.credits);
    if (status->counts_lines)
        fprintf(stream, " lines=%d", status->lines);
    if (status->stage > 0)
        fprintf(stream, " stage=%d", status->stage);
    if (status->seats[1].state != SEAT_EMPTY)
        fprintf(stream, " score2=%u", status->seats[1].score);
    if (status->winner > 0)
        fprintf(stream, " winner=%d", status->winner);
    fputc('\n', stream);
}
