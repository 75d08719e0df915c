// Splits a program's command into words. No shell ever sees it.
#pragma once

#include "base/reader.h"
#include "engine/program.h"

enum { LONGEST_COMMAND = 1000 };

// `text` is as it was typed, with any comment. False after reporting what is wrong.
bool command_read(Program *program, const char *text, Reader *reader, Arena *arena);
