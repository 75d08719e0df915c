// The stored form of what was changed in the service menu.
#pragma once

#include "settings/settings.h"

enum { OVERRIDES_VERSION = 1 };

// Lines of "section.key <tab> [value]", then "<tab> [the INI's value]" if the INI had one.
// Call it after the INI is read. A change whose key the owner has since edited is dropped.
// While the INI has faults, a key that it lacks may only be hidden by them, and counts as unedited.
bool overrides_parse(Settings *settings, Reader *reader, bool ini_has_faults);
void overrides_print(const Settings *settings, FILE *stream);
