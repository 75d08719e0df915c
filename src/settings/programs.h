// Reads [program ID] sections.
#pragma once

#include "base/index.h"
#include "base/reader.h"
#include "engine/program.h"

enum { MAX_PROGRAMS = 1000 };

// Zeroed, there are none.
typedef struct {
    Index all;
    Arena arena;
    const char *folder; // of the INI file being read; NULL for our own descriptions
    Program *open;      // whose section is being read; NULL if its heading was refused
    int card_lines;     // that this section has given
} Programs;

bool section_is_program(const char *section);
void programs_read_key(Programs *programs, Reader *reader, const char *section, const char *key,
                       char *text); // as an IniHandler
void programs_free(Programs *programs);
