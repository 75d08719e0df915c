// A glyph is a Unicode character, or an octant: any pattern of a cell's 2x4 square pixels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Glyph;

enum {
    GLYPH_RECTANGLE = 0,     // no glyph: a run of blank cells
    GLYPH_WORD_SPACE = 0xa0, // unlike a plain space, it keeps its cell in a terminal
    GLYPH_OCTANT = 0x110000, // plus a pattern
    OCTANT_FULL = 0xff,
};

// The bit of a pattern for the pixel in column 0 or 1 and row 0 to 3.
static inline unsigned octant_bit(int x, int y)
{
    return 1U << (y * 2 + x);
}

// The pattern of an octant or of a block character that is one; otherwise -1.
int glyph_octant(Glyph glyph);
// The block character for quadrants: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
Glyph glyph_of_quadrants(unsigned quadrants);
// The pixels that a glyph takes up, near enough for collisions.
unsigned glyph_shape(Glyph glyph);

typedef enum { LINE_NONE, LINE_LIGHT, LINE_HEAVY, LINE_DOUBLE } LineWeight;
enum { ARM_LEFT, ARM_RIGHT, ARM_UP, ARM_DOWN, ARM_COUNT };

// The lines that run from the middle of a box-drawing character; false for any other glyph.
bool glyph_arms(Glyph glyph, LineWeight arms[ARM_COUNT]);
