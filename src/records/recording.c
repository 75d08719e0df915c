#include "records/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/text.h"

static const char *const player_names[] = {"p1", "p2", NULL};

static bool read_press(Recording *recording, Reader *reader, const char *tick, char *rest)
{
    TimedPress timed;
    field_cut_comment(rest, ";#");
    const char *player = text_word(&rest);
    const char *change = text_word(&rest);
    int control = *change ? text_index(control_names, change + 1) : -1;
    if (!text_to_u32(tick, &timed.tick) || timed.tick == UINT32_MAX)
        return reader_fail(reader, "a tick is a whole number from 0 to %u, not '%.40s'",
                           UINT32_MAX - 1, tick);
    if (text_index(player_names, player) < 0)
        return reader_fail(reader, "expected p1 or p2, not '%.40s'", player);
    if (control < 0 || !strchr("+-", *change))
        return reader_fail(reader,
                           "expected + or - and one of up, down, left, right, a, b, c, start, "
                           "coin, back and service, not '%.40s'",
                           change);
    if (*text_word(&rest))
        return reader_fail(reader, "a line holds one press");
    if (recording->count > 0 && timed.tick < recording->presses[recording->count - 1].tick)
        return reader_fail(reader, "tick %u comes after tick %u: put the lines in order",
                           timed.tick, recording->presses[recording->count - 1].tick);

    timed.press = (Press){text_index(player_names, player), (Control)control, *change == '+'};
    if (recording->count == recording->capacity)
        recording->presses = reallocate(
            recording->presses, recording->capacity = 2 * recording->capacity + 64, sizeof timed);
    recording->presses[recording->count++] = timed;
    return true;
}

static bool read_setting(Host *host, Reader *reader, char *rest)
{
    const char *name = field_key(&rest);
    Setting *setting = settings_find_dotted(&host->settings, name);
    char cause[PROBLEM_SIZE];
    if (!setting)
        return reader_fail(reader, "there is no setting '%.60s'", name);
    return setting_parse(setting, field_value(rest), cause, sizeof cause) ||
           reader_fail(reader, "%s: %s", name, cause);
}

static bool read_state(Recording *recording, Host *host, Reader *reader, const char *kind,
                       char *rest)
{
    if (!recording->has_state) {
        scores_free(&host->scores);
        host->books = (Books){0};
    }
    recording->has_state = true;
    if (text_same(kind, "score"))
        return scores_parse_line(&host->scores, rest) ||
               reader_fail(reader, "expected score GAME:MODE RULES POINTS INITIALS");
    return (text_to_u32(text_word(&rest), &host->books.credits) &&
            text_to_u32(text_word(&rest), &host->books.odd_coins)) ||
           reader_fail(reader, "expected credits CREDITS ODD_COINS");
}

static bool read_header(Recording *recording, Host *host, Reader *reader, const char *kind,
                        char *rest)
{
    if (text_same(kind, "set"))
        return read_setting(host, reader, rest);
    rest = field_value(rest);
    if (text_same(kind, "version"))
        return field_version(reader, rest, RECORDING_VERSION);
    if (text_same(kind, "game"))
        return (recording->has_game = games_parse(rest, &recording->game, &recording->mode)) ||
               reader_fail(reader, "there is no game '%.40s'", rest);
    if (text_same(kind, "seed"))
        return (recording->has_seed = text_to_u32(rest, &recording->seed)) ||
               reader_fail(reader, "a seed is a whole number from 0 to %u, not '%.40s'", UINT32_MAX,
                           rest);
    if (text_same(kind, "score") || text_same(kind, "credits"))
        return read_state(recording, host, reader, kind, rest);
    return reader_fail(
        reader, "expected a press such as '120 p1 +a', or version, game, seed or set, not '%.40s'",
        kind);
}

bool recording_parse(Recording *recording, TextFile file, Host *host, Problems *problems)
{
    Reader reader;
    reader_open(&reader, file, problems);
    while (!reader.failed && field_next_line(&reader)) {
        char *rest = reader.line;
        const char *first = field_key(&rest);
        if (*first && strchr("0123456789-", *first))
            read_press(recording, &reader, first, rest);
        else if (read_header(recording, host, &reader, first, rest) && recording->count > 0)
            reader_fail(&reader, "'%s' must come before the first press", first);
    }
    return !reader.failed;
}

void recording_free(Recording *recording)
{
    free(recording->presses);
    *recording = (Recording){0};
}

static void print_setting(const Setting *setting, FILE *stream)
{
    const char *quote = field_needs_quotes(setting->text) ? "\"" : "";
    fprintf(stream, "set %s.%s%s%s%s%s\n", setting->spec.section, setting->spec.key,
            *setting->text ? " " : "", quote, setting->text, quote);
}

void recording_print_header(const Recording *header, const Host *host, FILE *stream)
{
    fprintf(stream, "version %d\n", RECORDING_VERSION);
    if (header->has_game)
        fprintf(stream, "game %s:%s\n", games[header->game]->id,
                games[header->game]->modes[header->mode].id);
    fprintf(stream, "seed %u\n", header->seed);
    for (const Setting *setting = host->settings.items;
         setting < host->settings.items + host->settings.count; setting++)
        if (setting->spec.affects_play)
            print_setting(setting, stream);
    // Credits decide whether a game starts, and a full table whether initials are asked for.
    if (header->has_state || host->books.credits > 0 || host->books.odd_coins > 0)
        fprintf(stream, "credits %u %u\n", host->books.credits, host->books.odd_coins);
    for (int i = 0; i < host->scores.count; i++)
        if (host->scores.tables[i].count == TABLE_LENGTH)
            scores_print_table(&host->scores.tables[i], "score ", stream);
}

void recording_print_press(TimedPress timed, FILE *stream)
{
    fprintf(stream, "%u %s %c%s\n", timed.tick, player_names[timed.press.player],
            timed.press.down ? '+' : '-', control_names[timed.press.control]);
}
