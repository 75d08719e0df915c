// The stored form of what was changed in the service menu.
#pragma once

#include "settings/settings.h"

enum { OVERRIDES_VERSION = 2 };

// Lines of "section.key <tab> [value]", then "<tab> [its value there] <tab> [FILE]" for each INI
// file that had the key. Version 1 named no file.
//
// Call it after the INI is read. A change whose key the owner has since edited is dropped. A file
// that is absent is no edit, and nor is a key that is lacking while the INI has faults.
void overrides_parse(Settings *settings, Reader *reader, bool ini_has_faults);
void overrides_print(const Settings *settings, FILE *stream);
bool overrides_line_is_sound(char *line);
// The same changes for another cabinet, where they stand whatever its INI says. To be freed.
char *overrides_detach(const char *body);
