// Text as editors save it, turned into text as the readers want it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Takes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and any line ends.
// Gives UTF-8 with LF and plain spaces, for the caller to free.
char *encoding_normalise(const void *bytes, size_t size, bool *is_windows_1252);
