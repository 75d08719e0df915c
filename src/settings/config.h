// Reads the INI files into the settings, and prints the result.
#pragma once

#include "settings/settings.h"

void config_parse(Settings *settings, TextFile file, Problems *problems);
// False if it cannot be read, which is also reported.
bool config_read_file(Settings *settings, const char *path, Problems *problems);
// /etc/cellcade, then the boot partition, then the user's own. Any may be missing.
void config_read_usual_files(Settings *settings, Problems *problems);

// As an INI file that gives the same settings, with each one's origin as a comment.
void config_print(const Settings *settings, FILE *stream);

// The user's folder of one kind: $VARIABLE/cellcade, or ~/`fallback`/cellcade. Empty if neither is
// known.
void config_user_folder(const char *variable, const char *fallback, char *out, size_t size);
