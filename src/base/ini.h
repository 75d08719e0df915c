// Reads an INI file as people really type one.
#pragma once

#include "base/reader.h"

// Called with a NULL key and value at each heading. A value is as it was typed, for field_value.
// Problems go to reader_fail.
typedef void (*IniHandler)(void *context, Reader *reader, const char *section, const char *key,
                           char *value);

void ini_parse(TextFile text, Problems *problems, IniHandler handler, void *context);
