// Something that goes both to the log, in English, and to the screen, in its language.
#pragma once

#include "base/text.h"

enum { SAYING_FIELDS = 3 };

// Zeroed, it says nothing.
typedef struct {
    const char *message;                     // marked with N_(); each of its fields is %s
    char fields[SAYING_FIELDS][FORMAT_SIZE]; // any that is a message is translated too
} Saying;

#define SAYING(...) saying_of((const char *[1 + SAYING_FIELDS]){__VA_ARGS__})
Saying saying_of(const char *const *message_and_fields);

const char *saying_in_english(const Saying *saying, char out[FORMAT_SIZE]);
const char *saying_translated(const Saying *saying, char out[FORMAT_SIZE]); // fit to be drawn
