#include "audio/notation.h"

#include <string.h>

#include "base/fields.h"
#include "base/maths.h"
#include "base/text.h"

enum { MAX_NOTE_STEPS = 64, MAX_CHORD = 6, LONGEST_RAMP_MS = 5000 };

static const char *const wave_names[] = {"pulse", "saw", "triangle", "sine", "noise", "hiss", NULL};

static bool read_pitch(Reader *reader, const char *text, int *pitch)
{
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (*text >= 'A' && *text <= 'G') {
        int accidental = (text[1] == '#') - (text[1] == 'b');
        const char *octave = text + (accidental ? 2 : 1);
        *pitch = LOWEST_PITCH + (*octave - '0') * OCTAVE +
                 (above_c[*text - 'A'] + accidental) * SEMITONE;
        if (*octave >= '0' && *octave <= '8' && !octave[1] && *pitch >= LOWEST_PITCH &&
            *pitch <= HIGHEST_PITCH)
            return true;
    }
    return reader_fail(reader, "'%.40s' is not a note from C0 to B8, such as F#4 or Bb2", text);
}

static bool read_property(Reader *reader, char *value, Instrument *instrument)
{
    const struct {
        const char *name;
        int *value;
        int low, high;
    } numbers[] = {
        {"volume", &instrument->volume, 1, 100},
        {"duty", &instrument->duty, 5, 50},
        {"harmonics", &instrument->harmonics, 1, MAX_HARMONICS},
        {"attack", &instrument->attack, SHORTEST_RAMP_MS, LONGEST_RAMP_MS},
        {"decay", &instrument->decay, SHORTEST_RAMP_MS, LONGEST_RAMP_MS},
        {"sustain", &instrument->sustain, 0, 100},
        {"release", &instrument->release, SHORTEST_RAMP_MS, LONGEST_RAMP_MS},
        {"gate", &instrument->gate, 10, 100},
        {"vibrato", &instrument->vibrato, 0, OCTAVE},
        {"rate", &instrument->rate, 1, 60},
        {"punch", &instrument->punch, -48, 48},
    };
    const char *name = text_field(&value, '=');
    if (!value)
        return reader_fail(reader, "expected NAME=VALUE, not '%.40s'", name);
    if (text_same(name, "pitch"))
        return read_pitch(reader, value, &instrument->pitch);
    for (int i = 0; i < COUNT(numbers); i++)
        if (text_same(name, numbers[i].name))
            return field_number(reader, name, value, numbers[i].low, numbers[i].high,
                                numbers[i].value);
    return reader_fail(reader, "an instrument has no '%.40s'", name);
}

bool notation_read_instrument(Reader *reader, char *text, Instrument *instrument)
{
    *instrument = (Instrument){.volume = 50,
                               .duty = 50,
                               .harmonics = MAX_HARMONICS,
                               .attack = SHORTEST_RAMP_MS,
                               .decay = 100,
                               .sustain = 100,
                               .release = 20,
                               .gate = 100,
                               .rate = 6,
                               .pitch = PITCH_A4};
    int wave = 0;
    if (!field_choice(reader, "the wave", text_word(&text), wave_names, &wave))
        return false;
    instrument->wave = (Wave)wave;
    for (char *word = text_word(&text); *word; word = text_word(&text))
        if (!read_property(reader, word, instrument))
            return false;
    return true;
}

bool stave_add(Reader *reader, Stave *stave, Note note)
{
    if (stave->count == stave->room)
        return reader_fail(reader, "the file has more than %d notes", MAX_BOOK_NOTES);
    stave->notes[stave->count++] = note;
    return true;
}

bool stave_advance(Reader *reader, int *time, int length)
{
    if (*time + length > MAX_PASSAGE_MS)
        return reader_fail(reader, "the passage is longer than %d seconds", MAX_PASSAGE_MS / 1000);
    *time += length;
    return true;
}

// "C4", "C4>G5", or a drum stroke.
static bool read_tone(Reader *reader, char *text, const Instrument *instrument, Note *note)
{
    int from = instrument->pitch;
    const char *first = text_field(&text, '>');
    note->soft = strcmp(first, "o") == 0;
    if (!note->soft && strcmp(first, "x") != 0 && !read_pitch(reader, first, &from))
        return false;
    int to = from;
    if (text && !read_pitch(reader, text, &to))
        return false;
    note->from = (int16_t)from;
    note->to = (int16_t)to;
    return true;
}

static bool read_chord(Reader *reader, char *text, const Songbook *book, Note note, Stave *stave)
{
    if (strcmp(text, ".") == 0)
        return true;
    for (int tones = 0; text; tones++) {
        if (tones == MAX_CHORD)
            return reader_fail(reader, "a chord has at most %d notes", MAX_CHORD);
        if (!read_tone(reader, text_field(&text, '+'), &book->instruments[note.instrument],
                       &note) ||
            !stave_add(reader, stave, note))
            return false;
    }
    return true;
}

bool notation_read_notes(Reader *reader, const char *text, const Songbook *book, int instrument,
                         Stave *stave, int *time)
{
    char copy[READER_LINE_SIZE], *bars = copy;
    text_copy(copy, sizeof copy, text);
    int steps = 1;
    for (int number = 1; bars; number++) {
        char *bar = text_field(&bars, '|');
        int total = 0;
        for (char *word = text_word(&bar); *word; word = text_word(&bar)) {
            char *chord = text_field(&word, ':');
            if (word && !field_number(reader, "a length", word, 1, MAX_NOTE_STEPS, &steps))
                return false;
            Note note = {.start = *time,
                         .length = (uint16_t)(steps * stave->step),
                         .instrument = (uint8_t)instrument};
            if (!read_chord(reader, chord, book, note, stave) ||
                !stave_advance(reader, time, note.length))
                return false;
            total += steps;
        }
        if (stave->bar > 0 && total > 0 && total != stave->bar)
            return reader_fail(reader, "bar %d has %d steps, not %d", number, total, stave->bar);
    }
    return true;
}
