#include "ui/saying.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "ui/messages.h"

Saying saying_of(const char *const *message_and_fields)
{
    Saying saying = {.message = message_and_fields[0]};
    for (int i = 0; i < SAYING_FIELDS && message_and_fields[1 + i]; i++)
        text_copy(saying.fields[i], FORMAT_SIZE, message_and_fields[1 + i]);
    return saying;
}

// The compiler cannot check these formats, but every field is a string.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

const char *saying_in_english(const Saying *saying, char out[FORMAT_SIZE])
{
    return text_format(out, saying->message ? saying->message : "%s", saying->fields[0],
                       saying->fields[1], saying->fields[2]);
}

const char *saying_translated(const Saying *saying, char out[FORMAT_SIZE])
{
    utf8_copy_printable(out, FORMAT_SIZE,
                        FORMAT(saying->message ? _(saying->message) : "%s", _(saying->fields[0]),
                               _(saying->fields[1]), _(saying->fields[2])));
    return out;
}
