// The two small languages within a songbook: an instrument's description, and a line of notes.
// Each function reports what is wrong through the reader, and then returns false.
#pragma once

#include "audio/songbook.h"

// Where the notes of a passage gather as it is read.
typedef struct {
    Note notes[MAX_BOOK_NOTES];
    int count;
    int room; // how many the file's earlier passages have left
    int step; // in milliseconds
    int bar;  // in steps; 0 if bars are not checked
} Stave;

// "pulse duty=25 decay=200". It cuts up `text`.
bool notation_read_instrument(Reader *reader, char *text, Instrument *instrument);

// "C4:2 E4 .:4 | C4+G4:8", for the songbook's instrument of that index, from `*time` onwards.
bool notation_read_notes(Reader *reader, const char *text, const Songbook *book, int instrument,
                         Stave *stave, int *time);

bool stave_add(Reader *reader, Stave *stave, Note note);
bool stave_advance(Reader *reader, int *time, int length);
