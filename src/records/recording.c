#include "records/recording.h"

#include <string.h>

#include "base/fields.h"
#include "records/event_line.h"
#include "records/replay_file.h"

static bool read_event(Recording *recording, Reader *reader, const char *tick, char *rest)
{
    uint32_t before = recording->next_tick;
    if (!text_to_u32(tick, &recording->next_tick) || recording->next_tick == UINT32_MAX)
        return reader_fail(reader, "a tick is a whole number from 0 to %u, not '%.40s'",
                           UINT32_MAX - 1, tick);
    return event_line_parse(&recording->next, reader, rest) &&
           (recording->next_tick >= before ||
            reader_fail(reader, "tick %u comes after tick %u: put the lines in order",
                        recording->next_tick, before));
}

static bool read_setting(CabinetData *data, Reader *reader, char *rest)
{
    const char *name = field_key(&rest);
    Setting *setting = settings_find_dotted(&data->settings, name);
    char cause[PROBLEM_SIZE];
    if (!setting)
        return reader_fail(reader, "there is no setting '%.60s'", name);
    return setting_parse(setting, field_value(rest), cause, sizeof cause) ||
           reader_fail(reader, "%s: %s", name, cause);
}

// Its presses are only seen, but its seed is the course.
static bool read_ghost(CabinetData *data, Reader *reader, char *rest)
{
    const char *mode = text_word(&rest), *rules = text_word(&rest);
    Choice choice = catalogue_choose(&data->catalogue, mode);
    Replay replay = {FORMAT("%s %s", mode, rules), choice.entry, .rules = RULES_VERSION};
    if (!choice.entry || !text_to_u32(text_word(&rest), &replay.points) ||
        !text_to_u32(text_word(&rest), &replay.setup.seed))
        return reader_fail(reader, "expected ghost GAME:MODE RULES POINTS SEED");
    replay.setup = game_standard_setup(choice.entry->game, NULL, choice.mode, replay.setup.seed);
    replays_keep(&data->replays, replay);
    return true;
}

static bool read_state(RecordingHeader *header, CabinetData *data, Reader *reader, const char *kind,
                       char *rest)
{
    if (!header->has_state) {
        replays_free(&data->replays);
        scores_free(&data->scores);
        books_free(&data->books);
    }
    header->has_state = true;
    if (text_same(kind, "ghost"))
        return read_ghost(data, reader, rest);
    if (text_same(kind, "score"))
        return scores_parse_line(&data->scores, rest) ||
               reader_fail(reader, "expected score GAME:MODE RULES POINTS INITIALS");
    return (text_to_u32(text_word(&rest), &data->books.credits) &&
            data->books.credits <= MAX_CREDITS &&
            text_to_u32(text_word(&rest), &data->books.odd_coins)) ||
           reader_fail(reader, "expected credits CREDITS ODD_COINS");
}

static bool read_header(RecordingHeader *header, CabinetData *data, Reader *reader,
                        const char *kind, char *rest)
{
    if (text_same(kind, "set"))
        return read_setting(data, reader, rest);
    rest = field_value(rest);
    if (text_same(kind, "version")) {
        header->rules = max(header->rules, 1);
        return field_version(reader, rest, RECORDING_VERSION);
    }
    if (text_same(kind, "rules"))
        return field_number(reader, "rules", rest, 1, INT32_MAX, &header->rules);
    if (text_same(kind, "game"))
        return (header->game = catalogue_choose(&data->catalogue, rest)).entry ||
               reader_fail(reader, "there is no game '%.40s'", rest);
    if (text_same(kind, "seed"))
        return (header->has_seed = text_to_u32(rest, &header->seed)) ||
               reader_fail(reader, "a seed is a whole number from 0 to %u, not '%.40s'", UINT32_MAX,
                           rest);
    if (text_same(kind, "demo"))
        return (header->demo = !*rest) || reader_fail(reader, "nothing may follow 'demo'");
    if (text_same(kind, "score") || text_same(kind, "credits") || text_same(kind, "ghost"))
        return read_state(header, data, reader, kind, rest);
    return reader_fail(
        reader, "expected a press such as '120 p1 +a', or version, game, seed or set, not '%.40s'",
        kind);
}

static bool is_tick(const char *word)
{
    return *word && strchr("0123456789-", *word);
}

static void read_next(Recording *recording)
{
    Reader *reader = &recording->reader;
    recording->has_next = false;
    while (!recording->has_next && field_next_line(reader)) {
        char *rest = reader->line;
        const char *first = field_key(&rest);
        recording->has_next = is_tick(first) && read_event(recording, reader, first, rest);
    }
}

// Its score is in a table already, and must not go in twice.
static bool open_replay(Recording *recording, TextFile file, CabinetData *data, Problems *problems)
{
    replays_free(&data->replays);
    const Replay *replay = replay_file_read(&data->replays, file, &data->catalogue, problems);
    if (replay)
        *recording = (Recording){{{replay->entry, replay->setup.mode},
                                  replay->rules,
                                  true,
                                  replay->setup.seed,
                                  .has_state = true},
                                 (uint32_t)max(1, replay->tape.ticks),
                                 .replay = replay};
    return replay != NULL;
}

bool recording_open(Recording *recording, TextFile file, CabinetData *data, Problems *problems)
{
    *recording = (Recording){0};
    if (replay_file_is_one(file))
        return open_replay(recording, file, data, problems);
    Reader *reader = &recording->reader;
    reader_open(reader, file, problems);
    while (!reader->failed && field_next_line(reader)) {
        char *rest = reader->line;
        const char *first = field_key(&rest);
        if (is_tick(first) && read_event(recording, reader, first, rest))
            recording->length = recording->next_tick + 1;
        else if (!reader->failed && read_header(&recording->header, data, reader, first, rest) &&
                 recording->length > 0)
            reader_fail(reader, "'%s' must come before the first press", first);
    }
    if (reader->failed)
        return false;
    reader_open(reader, file, NULL); // nothing is wrong with it
    recording->next_tick = 0;
    read_next(recording);
    return true;
}

bool recording_take(Recording *recording, uint32_t tick, InputEvent *event)
{
    if (!recording->has_next || recording->next_tick != tick)
        return false;
    *event = recording->next;
    read_next(recording);
    return true;
}

int recording_other_rules(const RecordingHeader *header)
{
    Choice game = header->game;
    int changed = game.entry ? game.entry->game->modes[game.mode].rules : RULES_VERSION;
    return header->rules < changed || header->rules > RULES_VERSION ? header->rules : 0;
}

// A full table decides whether initials are asked for, and a ghost's what course is run.
static void print_table(const ScoreTable *table, bool from_menu, const CabinetData *data,
                        FILE *stream)
{
    const Replay *best = replays_find(&data->replays, table->name);
    bool haunted = from_menu && best && best->entry->game->modes[best->setup.mode].has_ghost;
    if (haunted || table->count == TABLE_LENGTH)
        scores_print_table(table, "score ", stream);
    if (haunted)
        fprintf(stream, "ghost %s %u %u\n", table->name, best->points, best->setup.seed);
}

static void print_setting(const Setting *setting, FILE *stream)
{
    const char *quote = field_needs_quotes(setting->text) ? "\"" : "";
    fprintf(stream, "set %s.%s%s%s%s%s\n", setting->spec.section, setting->spec.key,
            *setting->text ? " " : "", quote, setting->text, quote);
}

void recording_print_header(const RecordingHeader *header, const CabinetData *data, FILE *stream)
{
    fprintf(stream, "version %d\nrules %d\n", RECORDING_VERSION, RULES_VERSION);
    if (header->game.entry) {
        char line[FORMAT_SIZE] = "game ";
        choice_append_name(line, sizeof line, header->game);
        fprintf(stream, "%s\n%s", line, header->demo ? "demo\n" : "");
    }
    fprintf(stream, "seed %u\n", header->seed);
    for (int i = 0; i < data->settings.count; i++)
        if (data->settings.items[i].spec.affects_play)
            print_setting(&data->settings.items[i], stream);
    // Credits decide whether a game starts.
    if (header->has_state || data->books.credits > 0 || data->books.odd_coins > 0)
        fprintf(stream, "credits %u %u\n", data->books.credits, data->books.odd_coins);
    for (int i = 0; i < scores_count(&data->scores); i++)
        print_table(scores_at(&data->scores, i), !header->game.entry, data, stream);
}

void recording_print_event(uint32_t tick, const InputEvent *event, FILE *stream)
{
    fprintf(stream, "%u ", tick);
    event_line_print(event, stream);
    fputc('\n', stream);
}
