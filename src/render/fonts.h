// Characters through FreeType: the owner's font if there is one, then ours, then Unifont.
#pragma once

#include <stdbool.h>

#include "render/bitmap.h"
#include "ui/banner_font.h"

typedef struct Fonts Fonts;

Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

// Puts a TTF, OTF, PCF or BDF file first. Returns NULL, or why it cannot be used.
const char *fonts_prefer(Fonts *fonts, const char *path);

// Fits a character to a clear bitmap. False if no font has it: it is then an empty box.
bool fonts_draw(Fonts *fonts, uint32_t character, Bitmap *cell);
GlyphSource fonts_for_banners(Fonts *fonts);
