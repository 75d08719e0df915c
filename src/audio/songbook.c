// Reads a songbook's lines and headings. notation.c reads the instruments and notes within them.
#include "audio/songbook.h"

#include <stdlib.h>
#include <string.h>

#include "audio/notation.h"
#include "base/fields.h"
#include "base/maths.h"
#include "base/text.h"

enum { SONGBOOK_VERSION = 1 };
enum { SHORTEST_STEP = 5, LONGEST_STEP = 1000, STANDARD_STEP = 50, MAX_BAR = 64, MAX_REPEATS = 64 };

typedef struct {
    Reader reader;
    Arena *arena;
    Songbook *book;
    Stave stave;
    int voice_ends[MAX_INSTRUMENTS];          // in the passage being read
    int backing_end;                          // of what `with` has added to it
    char orders[MAX_TUNES][READER_LINE_SIZE]; // kept until the parts that they name have been read
    int order_lines[MAX_TUNES];
} Parser;

const Passage *songbook_find(const Songbook *book, const char *name)
{
    for (int i = 0; i < book->passage_count; i++)
        if (text_same(book->passages[i].name, name))
            return &book->passages[i];
    return NULL;
}

const Tune *songbook_find_tune(const Songbook *book, const char *name)
{
    for (int i = 0; i < book->tune_count; i++)
        if (text_same(book->tunes[i].name, name))
            return &book->tunes[i];
    return NULL;
}

int tune_length(const Tune *tune)
{
    int length = 0;
    for (int i = 0; i < tune->order_count; i++)
        length += tune->order[i]->length;
    return length;
}

static int find_instrument(const Songbook *book, const char *name)
{
    for (int i = 0; i < book->instrument_count; i++)
        if (text_same(book->instruments[i].name, name))
            return i;
    return -1;
}

static bool check_name(Reader *reader, const char *name, bool taken)
{
    if (!*name || strlen(name) >= BOOK_NAME_SIZE || strpbrk(name, " \t:*"))
        return reader_fail(reader, "a name is one word of up to %d letters", BOOK_NAME_SIZE - 1);
    return !taken || reader_fail(reader, "'%s' is defined twice", name);
}

static bool read_instrument(Parser *parser, char *rest)
{
    Songbook *book = parser->book;
    const char *name = text_word(&rest);
    if (!check_name(&parser->reader, name, find_instrument(book, name) >= 0))
        return false;
    if (book->instrument_count == MAX_INSTRUMENTS)
        return reader_fail(&parser->reader, "there are more than %d instruments", MAX_INSTRUMENTS);
    Instrument *instrument = &book->instruments[book->instrument_count++];
    bool good = notation_read_instrument(&parser->reader, rest, instrument);
    text_copy(instrument->name, sizeof instrument->name, name);
    return good;
}

static bool read_step(Parser *parser, char *rest)
{
    return field_number(&parser->reader, "a step", field_value(rest), SHORTEST_STEP, LONGEST_STEP,
                        &parser->stave.step);
}

static bool read_play(Parser *parser, char *rest)
{
    Reader *reader = &parser->reader;
    Songbook *book = parser->book;
    const char *name = strchr(rest, ':') ? text_field(&rest, ':') : "main";
    if (!check_name(reader, name, songbook_find_tune(book, name)))
        return false;
    if (!*text_trim(rest))
        return reader_fail(reader, "a 'play' line names a tune's parts in order");
    if (book->tune_count == MAX_TUNES)
        return reader_fail(reader, "there are more than %d tunes", MAX_TUNES);
    text_copy(parser->orders[book->tune_count], READER_LINE_SIZE, rest);
    parser->order_lines[book->tune_count] = reader->line_number;
    text_copy(book->tunes[book->tune_count++].name, BOOK_NAME_SIZE, name);
    return true;
}

static bool read_opening_line(Parser *parser)
{
    Reader *reader = &parser->reader;
    char *rest = reader->line;
    const char *word = text_word(&rest);
    if (text_same(word, "instrument"))
        return read_instrument(parser, rest);
    if (text_same(word, "step"))
        return read_step(parser, rest);
    if (text_same(word, "bar"))
        return field_number(reader, "a bar", field_value(rest), 1, MAX_BAR, &parser->stave.bar);
    if (!text_same(word, "play"))
        return reader_fail(reader, "expected instrument, step, bar, play or a [heading]");
    return read_play(parser, rest);
}

static bool read_backing(Parser *parser, const char *name, int repeats)
{
    Reader *reader = &parser->reader;
    const Passage *backing = songbook_find(parser->book, name);
    if (!backing)
        return reader_fail(reader, "there is no [%.40s] above this passage", name);
    int time = 0;
    for (int repeat = 0; repeat < repeats; repeat++) {
        for (int i = 0; i < backing->note_count; i++) {
            Note note = backing->notes[i];
            note.start += time;
            if (!stave_add(reader, &parser->stave, note))
                return false;
        }
        if (!stave_advance(reader, &time, backing->length))
            return false;
    }
    if (parser->book->tune_count > 0 && parser->backing_end > 0 && time != parser->backing_end)
        return reader_fail(reader, "this lasts %d ms, but the 'with' above lasts %d", time,
                           parser->backing_end);
    parser->backing_end = max(parser->backing_end, time);
    return true;
}

static bool read_voice(Parser *parser, const char *name, const char *notes, int repeats)
{
    int instrument = find_instrument(parser->book, name);
    if (instrument < 0)
        return reader_fail(&parser->reader, "there is no instrument '%.40s'", name);
    for (int repeat = 0; repeat < repeats; repeat++)
        if (!notation_read_notes(&parser->reader, notes, parser->book, instrument, &parser->stave,
                                 &parser->voice_ends[instrument]))
            return false;
    return true;
}

static bool read_passage_line(Parser *parser)
{
    Reader *reader = &parser->reader;
    char *times = reader->line, *rest = text_field(&times, '*');
    int repeats = 1;
    if (times &&
        !field_number(reader, "what follows '*'", field_value(times), 1, MAX_REPEATS, &repeats))
        return false;
    char *word = text_word(&rest);
    if (text_ends_with(word, ":")) {
        word[strlen(word) - 1] = '\0';
        return read_voice(parser, word, rest, repeats);
    }
    if (text_same(word, "with"))
        return read_backing(parser, text_trim(rest), repeats);
    if (text_same(word, "step"))
        return read_step(parser, rest);
    return reader_fail(reader, "expected 'INSTRUMENT: NOTES', with or step");
}

static void check_voices_end_together(Parser *parser, const Passage *passage)
{
    for (int i = 0; i <= parser->book->instrument_count; i++) {
        bool backing = i == parser->book->instrument_count;
        int end = backing ? parser->backing_end : parser->voice_ends[i];
        if (end > 0 && end != passage->length)
            reader_fail(&parser->reader, "[%s] lasts %d ms, but its '%s' ends after %d",
                        passage->name, passage->length,
                        backing ? "with" : passage->instruments[i].name, end);
    }
}

static int compare_notes(const void *first, const void *second)
{
    const Note *a = first, *b = second;
    if (a->start != b->start)
        return a->start - b->start;
    return a->instrument != b->instrument ? a->instrument - b->instrument : a->from - b->from;
}

static void keep_notes(Parser *parser, Passage *passage)
{
    Stave *stave = &parser->stave;
    size_t count = (size_t)stave->count;
    qsort(stave->notes, count, sizeof(Note), compare_notes);
    passage->notes = memcpy(arena_allocate(parser->arena, count, sizeof(Note)), stave->notes,
                            count * sizeof(Note));
    passage->note_count = stave->count;
    stave->room -= stave->count;
    stave->count = 0;
}

static void read_passage(Parser *parser, const char *name)
{
    Reader *reader = &parser->reader;
    Songbook *book = parser->book;
    Passage passage = {.instruments = book->instruments};
    check_name(reader, name, songbook_find(book, name));
    text_copy(passage.name, sizeof passage.name, name);
    if (book->passage_count == MAX_PASSAGES)
        reader_fail(reader, "there are more than %d passages", MAX_PASSAGES);

    int file_step = parser->stave.step;
    bool good = true;
    memset(parser->voice_ends, 0, sizeof parser->voice_ends);
    parser->backing_end = 0;
    while (reader_next_in_section(reader))
        good &= read_passage_line(parser);
    parser->stave.step = file_step;

    passage.length = parser->backing_end;
    for (int i = 0; i < book->instrument_count; i++)
        passage.length = max(passage.length, parser->voice_ends[i]);
    if (good && passage.length == 0)
        reader_fail(reader, "[%s] is empty", passage.name);
    if (good && book->tune_count > 0)
        check_voices_end_together(parser, &passage);
    keep_notes(parser, &passage);
    if (book->passage_count < MAX_PASSAGES)
        book->passages[book->passage_count++] = passage;
}

static bool read_order(Parser *parser, int place)
{
    Reader *reader = &parser->reader;
    Tune *tune = &parser->book->tunes[place];
    char *rest = parser->orders[place];
    reader->line_number = parser->order_lines[place];
    for (const char *name = text_word(&rest); *name; name = text_word(&rest)) {
        const Passage *part = songbook_find(parser->book, name);
        if (!part)
            return reader_fail(reader, "there is no [%.40s] to play", name);
        if (tune->order_count == MAX_ORDER)
            return reader_fail(reader, "a tune plays at most %d parts", MAX_ORDER);
        tune->order[tune->order_count++] = part;
    }
    return true;
}

const Songbook *songbook_read(TextFile file, Arena *arena, Problems *problems)
{
    Parser *parser = allocate(1, sizeof *parser);
    Reader *reader = &parser->reader;
    parser->arena = arena;
    parser->book = arena_allocate(arena, 1, sizeof(Songbook));
    parser->stave.room = MAX_BOOK_NOTES;
    parser->stave.step = STANDARD_STEP;
    reader_open(reader, file, problems);
    if (field_version_line(reader, SONGBOOK_VERSION)) {
        while (reader_next(reader)) {
            const char *heading = reader_heading(reader);
            if (heading)
                read_passage(parser, heading);
            else
                read_opening_line(parser);
        }
        for (int place = 0; place < parser->book->tune_count; place++)
            read_order(parser, place);
    }
    const Songbook *book = reader->failed ? NULL : parser->book;
    free(parser);
    return book;
}
