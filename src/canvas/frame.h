// A frame is a list of cells, back to front, in layers that each have an offset.
// Positions count 1/256 of a cell's width on both axes, from the stage's top left.
#pragma once

#include "base/maths.h"
#include "canvas/colour.h"
#include "canvas/glyph.h"

#define COLS(count) ((count)*256)
#define ROWS(count) ((count)*512)
#define PIXELS(count) ((count)*128) // octant pixels, which are square

enum {
    STAGE_COLS = 80,
    STAGE_ROWS = 24,
    STAGE_PIXELS_X = STAGE_COLS * 2,
    STAGE_PIXELS_Y = STAGE_ROWS * 4,
    STAGE_WIDTH = COLS(STAGE_COLS),
    STAGE_HEIGHT = ROWS(STAGE_ROWS),
    FRAME_MAX_CELLS = 32768,
    FRAME_MAX_LAYERS = 512,
};

#define WHOLE_STAGE ((Rect){0, 0, STAGE_WIDTH, STAGE_HEIGHT})

typedef struct {
    int32_t x, y; // within its layer
    uint16_t width, height;
    Glyph glyph;
    Colour ink, paper; // a rectangle has paper alone
} Cell;

typedef enum {
    LAYER_SCENERY,
    LAYER_ACTORS, // wins over scenery where a terminal has too few pixels for both
    LAYER_BEZEL,  // may leave the stage; terminals do not show it
} LayerRole;

typedef struct {
    LayerRole role;
    int x, y;
    Rect clip;      // on the stage, whatever the offset
    bool miniature; // the whole stage at half size, with its corner at the origin
    int origin_x, origin_y;
    int first_cell, cell_count;
} Layer;

typedef struct {
    int margin_x, margin_y; // spare screen on each side of the stage
    bool is_text;           // it is for a terminal, whose cells have one size
    unsigned clock;         // in ticks, for text that rolls
    int layer_count, cell_count, first_miniature_cell;
    int dropped; // cells and layers that did not fit
    Layer layers[FRAME_MAX_LAYERS];
    Cell cells[FRAME_MAX_CELLS];
} Frame;

// Empties the frame, leaving a scenery layer open. What nothing covers is black.
void frame_clear(Frame *frame);

// Opens a layer, shifted by (x, y). Scroll by the layer's offset, not by moving each cell:
// the two are rounded to the screen separately, so things never wobble against their scenery.
void frame_layer(Frame *frame, LayerRole role, int x, int y);
void frame_clip(Frame *frame, Rect on_stage); // narrows the open layer

// The part of the open layer that shows.
static inline Rect frame_visible(const Frame *frame)
{
    // The spare pixel all round covers what rounding to the screen may bring into view.
    const Layer *layer = &frame->layers[frame->layer_count - 1];
    return (Rect){layer->clip.x - layer->x - PIXELS(1), layer->clip.y - layer->y - PIXELS(1),
                  layer->clip.width + PIXELS(2), layer->clip.height + PIXELS(2)};
}

// What falls outside the clip is left out.
void frame_glyph(Frame *frame, int x, int y, Glyph glyph, Colour ink, Colour paper);
void frame_glyph_sized(Frame *frame, Rect area, Glyph glyph, Colour ink, Colour paper);
// A line of text as it is, for signs and the like. What must fit a box goes through ui/label.h.
void frame_text(Frame *frame, int x, int y, Colour ink, Colour paper, const char *text);
void frame_rect(Frame *frame, Rect area, Colour colour);

static inline void frame_glyph_around(Frame *frame, Point middle, Glyph glyph, Colour ink)
{
    frame_glyph(frame, middle.x - COLS(1) / 2, middle.y - ROWS(1) / 2, glyph, ink, NO_COLOUR);
}

// Mixes all that is drawn so far towards a colour; in a miniature, only what is inside it.
void frame_fade(Frame *frame, Colour colour, int part, int whole);

// Between these two, drawing goes to a half-size copy of the stage at (x, y).
void frame_begin_miniature(Frame *frame, int x, int y);
void frame_end_miniature(Frame *frame);
