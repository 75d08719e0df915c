// A bundle as a zip file, which Windows can open.
#pragma once

#include "platform/storage/bundle.h"

enum { ARCHIVE_LIMIT = BUNDLE_LIMIT + 2 * MEBIBYTE };

// Each returns NULL, or why it failed.
const char *archive_unpack(Bundle *bundle, const void *bytes, size_t size);
const char *archive_read(Bundle *bundle, const char *path);
// After a power cut the file is whole, or absent.
const char *archive_write(const Bundle *bundle, const char *folder, const char *name);
