// The big capitals of banners: ours, and any other character built from an ordinary font's.
#pragma once

#include "base/loader.h"
#include "canvas/frame.h"

enum { BANNER_HEIGHT = PIXELS(10), GLYPH_DOTS = 16, ACCENT_DOT = PIXELS(1) / 2 };

// The lowest bit of a row is its leftmost dot.
typedef struct {
    int width, height;
    uint16_t rows[GLYPH_DOTS];
} Dots;

// Draws a character as text has it: in 8 by 16 dots, or 16 by 16 if it is wide.
typedef struct {
    void *context;
    void (*draw)(void *context, uint32_t character, uint16_t rows[GLYPH_DOTS]);
} GlyphSource;

// Its rows share BANNER_HEIGHT between them.
typedef struct {
    Dots dots;
    int dot_width;
    bool is_intricate; // it has two accents, or one below
    bool is_thin;      // its strokes are single dots, as a Chinese character's are
    Dots above, below; // its accents, in square dots of ACCENT_DOT
} BannerLetter;

typedef struct BannerFont BannerFont;

BannerFont *banner_font_load(Loader *loader, GlyphSource source);
// Steps past a character and its accents. The letter lasts until the next call.
const BannerLetter *banner_font_next(BannerFont *font, const char **text);
