// An event as a recording spells it, after its tick. docs/command-line.md lists the forms.
#pragma once

#include "base/reader.h"
#include "engine/event.h"

bool event_line_parse(InputEvent *event, Reader *reader, char *text); // or reports why not
void event_line_print(const InputEvent *event, FILE *stream);
