#include "records/replay_file.h"

#include <ctype.h>
#include <string.h>

#include "base/fields.h"

static const char *const seat_names[] = {"p1", "p2", NULL};

// The next line, which must begin with `key`. After a mistake it gives "".
static char *expect(Reader *reader, const char *key)
{
    static char nothing[1];
    char *rest = reader->line;
    if (reader->failed)
        return nothing;
    if (field_next_line(reader) && text_same(field_key(&rest), key))
        return field_value(rest);
    reader_fail(reader, "expected '%s'", key);
    return nothing;
}

static int expect_number(Reader *reader, const char *key, int low, int high)
{
    const char *text = expect(reader, key);
    int number = low;
    if (!reader->failed)
        field_number(reader, key, text, low, high, &number);
    return number;
}

static uint32_t expect_u32(Reader *reader, const char *key)
{
    uint32_t number = 0;
    if (!text_to_u32(expect(reader, key), &number) && !reader->failed)
        reader_fail(reader, "%s is a whole number from 0 to %u", key, UINT32_MAX);
    return number;
}

static int expect_choice(Reader *reader, const char *key, const char *const *names)
{
    const char *text = expect(reader, key);
    int index = 0;
    if (!reader->failed)
        field_choice(reader, key, text, names, &index);
    return index;
}

static bool read_header(Replay *replay, char *table, Reader *reader, const Catalogue *catalogue)
{
    const char *version = expect(reader, "replay");
    if (reader->failed || !field_version(reader, version, REPLAY_VERSION))
        return false;
    replay->rules = expect_number(reader, "rules", 1, INT32_MAX);
    text_copy(table, TABLE_NAME_SIZE, expect(reader, "table"));
    const char *name = text_word(&(char *){FORMAT("%s", table)});
    Choice choice = catalogue_choose(catalogue, name);
    if (!choice.entry || choice.entry->game->program) {
        if (!reader->failed)
            reader_fail(reader, "there is no game '%.40s'", name);
        return false;
    }

    GameSetup *setup = &replay->setup;
    *setup = game_standard_setup(choice.entry->game, NULL, choice.mode, 0);
    replay->entry = choice.entry;
    replay->points = expect_u32(reader, "score");
    replay->seat = expect_choice(reader, "by", seat_names);
    replay->tape.ticks = expect_number(reader, "ticks", 0, LONGEST_TAPE);
    setup->seed = expect_u32(reader, "seed");
    setup->players = expect_number(reader, "players", setup->players, PLAYERS);
    setup->swapped = expect_choice(reader, "swapped", off_on_names);
    setup->difficulty = (Difficulty)expect_choice(reader, "difficulty", difficulty_names);
    setup->lives = expect_number(reader, "lives", 1, MOST_LIVES);
    return !reader->failed;
}

// One that is left out, as by an earlier version, has its standard value.
static bool read_option(Replay *replay, Reader *reader, const char *key, const char *value)
{
    const Game *game = replay->entry->game;
    for (int i = 0; i < game->option_count; i++)
        if (text_same(game->options[i].key, key))
            return field_number(reader, key, value, game->options[i].low, game->options[i].high,
                                &replay->setup.options[i]);
    return reader_fail(reader, "expected a tick or one of the game's options, not '%.40s'", key);
}

static bool read_change(Pad *pad, Reader *reader, const char *change)
{
    int control = strchr("+-~", *change) ? text_index(control_names, change + 1) : -1;
    if (control < 0 || !(PLAY_BUTTONS >> control & 1))
        return reader_fail(reader, "expected a press such as +a, or 'joins', not '%.40s'", change);
    if (*change == '~')
        pad->held ^= 1U << control;
    else
        pad_apply(pad, (Control)control, *change == '+');
    return true;
}

static bool read_stroke(Tape *tape, Reader *reader, const char *when, char *rest)
{
    int tick, seat, earliest = tape->count ? tape->strokes[tape->count - 1].tick : 0;
    if (!field_number(reader, "the tick", when, earliest, tape->ticks, &tick) ||
        !field_choice(reader, "the seat", text_word(&rest), seat_names, &seat))
        return false;
    Pad pad = {.held = tape->held[seat]};
    bool joins = text_same(text_trim(rest), "joins");
    for (const char *change; !joins && *(change = text_word(&rest));)
        if (!read_change(&pad, reader, change))
            return false;
    tape_add(tape, (Stroke){tick, seat == 1, joins, (uint8_t)pad.held, (uint8_t)pad.pressed,
                            (uint8_t)pad.released});
    return !tape->ran_out || reader_fail(reader, "there are more than %d presses", MAX_STROKES);
}

bool replay_file_is_one(TextFile file)
{
    Reader reader;
    reader_open(&reader, file, NULL);
    return field_next_line(&reader) && text_same(field_key(&(char *){reader.line}), "replay");
}

Replay *replay_file_read(Replays *replays, TextFile file, const Catalogue *catalogue,
                         Problems *problems)
{
    char table[TABLE_NAME_SIZE];
    Replay replay = {.table = table};
    Reader reader;
    reader_open(&reader, file, problems);
    bool good = read_header(&replay, table, &reader, catalogue), ended = false;
    while (good && !ended && field_next_line(&reader)) {
        char *rest = reader.line;
        field_cut_comment(rest, ";#");
        const char *first = field_key(&rest);
        ended = text_same(first, "end");
        if (isdigit((uint8_t)*first))
            good = read_stroke(&replay.tape, &reader, first, rest);
        else if (!ended)
            good = read_option(&replay, &reader, first, field_value(rest));
    }
    if (good && (ended || reader_fail(&reader, "it is cut short: the last line should be 'end'")))
        return replays_keep(replays, replay);
    tape_free(&replay.tape);
    return NULL;
}

// A control can also change with no press, as when it is taken up during a pause.
static void print_changes(Stroke stroke, Buttons before, FILE *stream)
{
    for (Control control = 0; PLAY_BUTTONS >> control; control++) {
        bool held = stroke.held >> control & 1, now = before >> control & 1;
        for (int turn = 0; turn < 2; turn++) {
            bool down = turn == held;
            if ((down ? stroke.pressed : stroke.released) >> control & 1) {
                fprintf(stream, " %c%s", down ? '+' : '-', control_names[control]);
                now = down;
            }
        }
        if (now != held)
            fprintf(stream, " ~%s", control_names[control]);
    }
}

char *replay_file_text(const Replay *replay)
{
    const Game *game = replay->entry->game;
    const GameSetup *setup = &replay->setup;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    fprintf(stream, "replay %d\nrules %d\ntable %s\nscore %u\nby %s\nticks %d\n", REPLAY_VERSION,
            replay->rules, replay->table, replay->points, seat_names[replay->seat],
            replay->tape.ticks);
    fprintf(stream, "seed %u\nplayers %d\nswapped %s\ndifficulty %s\nlives %d\n", setup->seed,
            setup->players, off_on_names[setup->swapped], difficulty_names[setup->difficulty],
            setup->lives);
    for (int i = 0; i < game->option_count; i++)
        fprintf(stream, "%s %d\n", game->options[i].key, setup->options[i]);

    Buttons held[PLAYERS] = {0};
    for (int i = 0; i < replay->tape.count; i++) {
        Stroke stroke = replay->tape.strokes[i];
        fprintf(stream, "%d %s%s", stroke.tick, seat_names[stroke.seat],
                stroke.joins ? " joins" : "");
        if (!stroke.joins) {
            print_changes(stroke, held[stroke.seat], stream);
            held[stroke.seat] = stroke.held;
        }
        fputc('\n', stream);
    }
    fputs("end\n", stream);
    fclose(stream);
    return text;
}

// Windows must be able to unpack a backup.
const char *replay_file_name(const char *table, char out[TABLE_NAME_SIZE + 4])
{
    text_copy(out, TABLE_NAME_SIZE, table);
    for (char *letter = out; *letter; letter++)
        if (!isalnum((uint8_t)*letter))
            *letter = '-';
    text_append(out, TABLE_NAME_SIZE + 4, ".txt");
    return out;
}
