// Reads the INI files into the settings, and prints the result.
#pragma once

#include <limits.h>

#include "settings/settings.h"

void config_parse(Settings *settings, TextFile file, Problems *problems);

// A later one wins. Zeroed, there are none.
typedef struct {
    char paths[4][PATH_MAX];
    int count;
    bool required;
} ConfigFiles;

// The one that is named, or else /etc/cellcade, the boot partition and the user's own.
ConfigFiles config_files(const char *named);
// False if a required one cannot be read, which is also reported.
bool config_read(Settings *settings, const ConfigFiles *files, Problems *problems);
void config_read_further(Settings *settings, ConfigFiles *files, const char *path,
                         Problems *problems);
// The path of something of this name beside an INI file, if it is there.
bool config_beside(const ConfigFiles *files, int index, const char *name, char path[PATH_MAX]);

// As an INI file that gives the same settings, with each one's origin as a comment.
void config_print(const Settings *settings, FILE *stream);

// The user's folder of one kind: $VARIABLE/cellcade, or ~/`fallback`/cellcade. Empty if neither is
// known.
void config_user_folder(const char *variable, const char *fallback, char *out, size_t size);
