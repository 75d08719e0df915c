// Whether printf can be trusted with a translation.
#pragma once

#include <stdbool.h>

// True if it has the original's % fields, letter for letter, and no others. They come in the same
// order, or else all say which they are, as "%2$s" does.
bool percent_fields_match(const char *original, const char *translation);
