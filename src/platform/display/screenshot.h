// Pictures of frames, as PNG files.
#pragma once

#include "render/painter.h"

// Both return NULL, or why the file could not be written.
const char *screenshot_save_surface(const Surface *surface, const char *path);
const char *screenshot_save(const Frame *frame, Fonts *fonts, Layout layout, const char *path);
