// What a sounds.txt or tune.txt holds: instruments, and named passages of notes for them.
// docs/sound.md gives the format. Times count milliseconds; pitches count cents, with A4 at 6900.
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "base/reader.h"

enum {
    SEMITONE = 100,
    OCTAVE = 12 * SEMITONE,
    PITCH_A4 = 69 * SEMITONE,
    LOWEST_PITCH = 12 * SEMITONE,   // C0
    HIGHEST_PITCH = 119 * SEMITONE, // B8
};

enum {
    BOOK_NAME_SIZE = 32,
    MAX_INSTRUMENTS = 32,
    MAX_PASSAGES = 96,
    MAX_ORDER = 64,
    MAX_TUNES = 12,
    MAX_BOOK_NOTES = 16384,
    MAX_PASSAGE_MS = 120000,
    MAX_HARMONICS = 128,
    SHORTEST_RAMP_MS = 2,
};

typedef enum { WAVE_PULSE, WAVE_SAW, WAVE_TRIANGLE, WAVE_SINE, WAVE_NOISE, WAVE_HISS } Wave;

typedef struct {
    char name[BOOK_NAME_SIZE];
    Wave wave;
    int volume, duty, sustain, gate; // percentages
    int attack, decay, release;
    int harmonics;
    int vibrato, rate; // cents either way, and hertz
    int punch;         // a note starts this many semitones sharp, and falls at once
    int pitch;         // of a drum stroke
} Instrument;

typedef struct {
    int32_t start;
    uint16_t length;
    int16_t from, to; // the pitch glides between them
    uint8_t instrument;
    bool soft;
} Note;

// One cue's sound, or one part of a tune.
typedef struct {
    char name[BOOK_NAME_SIZE];
    const Instrument *instruments;
    const Note *notes; // in order of starting
    int note_count;
    int length; // above 0
} Passage;

// Parts that follow one another for ever.
typedef struct {
    char name[BOOK_NAME_SIZE];
    const Passage *order[MAX_ORDER];
    int order_count;
} Tune;

typedef struct {
    Instrument instruments[MAX_INSTRUMENTS];
    Passage passages[MAX_PASSAGES];
    Tune tunes[MAX_TUNES]; // a file of sounds has none
    int instrument_count, passage_count, tune_count;
} Songbook;

// NULL if the file has any problem.
const Songbook *songbook_read(TextFile file, Arena *arena, Problems *problems);

const Passage *songbook_find(const Songbook *book, const char *name); // or NULL
const Tune *songbook_find_tune(const Songbook *book, const char *name);
int tune_length(const Tune *tune);
