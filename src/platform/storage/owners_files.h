// Files that an owner makes and copies in, with the mistakes that people make over them.
#pragma once

#include <limits.h>

#include "base/loader.h"
#include "platform/storage/files.h"

enum { MAX_FOLDER_FILES = 100, OWNERS_FILES_LIMIT = 16 * MEBIBYTE };

// As file_read_text, but it reports why it fails, unless the file is missing and not `required`.
// Only a required file may be a pipe. A word processor's file gives EILSEQ.
char *owners_file_read(const char *path, size_t limit, bool required, Problems *problems);
// Reports files beside this one, present or not, that were probably meant to be it.
void owners_file_find_misnamed(const char *path, Problems *problems);

// The files of a folder that end in `suffix`, in natural order. Problems are reported.
TextFiles owners_folder_read(Loader *loader, const char *folder, const char *suffix,
                             bool may_be_empty);
// The path of what a folder holds under this name, in any letter case. False if there is none.
bool owners_folder_find(const char *folder, const char *name, char path[PATH_MAX]);
