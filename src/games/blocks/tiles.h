// How tiles look. Their bevels are under half a pixel, so a terminal shows each as one flat colour.
#pragma once

#include "canvas/frame.h"
#include "games/blocks/piece.h"

enum { TILE = COLS(2), WELL_WIDTH = WELL_COLS * TILE, BEVEL = PIXELS(1) / 2 - 1 };

typedef struct {
    bool colour_blind; // safe colours, and a mark on each kind
    Colour tint;
    int tint_percent;
    bool in_characters;
} TileStyle;

// In positions from the well's bottom left corner, so the well itself lies at negative y.
static inline Rect tile_area(Rect tiles)
{
    return (Rect){tiles.x * TILE, -(tiles.y + tiles.height) * TILE, tiles.width * TILE,
                  tiles.height * TILE};
}

static inline Rect inset(Rect area, int margin)
{
    return (Rect){area.x + margin, area.y + margin, area.width - 2 * margin,
                  area.height - 2 * margin};
}

Colour tile_colour(Kind kind, bool colour_blind);

// (x, y) is where the well's bottom left corner would be.
void tiles_draw(Frame *frame, const Well *well, Rect part, int x, int y, TileStyle style);
void tiles_draw_piece(Frame *frame, Piece piece, int x, int y, TileStyle style);
// An outline round the whole piece, over a background of the given colour.
void tiles_draw_ghost(Frame *frame, Piece piece, Colour background, TileStyle style);
