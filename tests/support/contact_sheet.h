// Several whole stages on one picture.
#pragma once

#include "render/painter.h"

typedef struct {
    Surface surface;
    Fonts *fonts;
    Painter *painter;
} ContactSheet;

ContactSheet contact_sheet_new(int width, int height, int cell_width);
void contact_sheet_add(const ContactSheet *sheet, const Frame *frame, int x, int y);
// Also frees it. Returns NULL, or why the file could not be written.
const char *contact_sheet_save(ContactSheet *sheet, const char *path);
