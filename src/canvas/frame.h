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
    TALL_COLS = 44,
    TALL_ROWS = 40,
    FRAME_MAX_CELLS = 32768,
    FRAME_MAX_LAYERS = 512,
};

#define WHOLE_STAGE ((Rect){0, 0, STAGE_WIDTH, STAGE_HEIGHT})
// An upright screen has a second stage, of larger cells. It lies round the same middle, so that
// what is centred on one is centred on the other.
#define TALL_STAGE                                                                               \
    ((Rect){COLS(STAGE_COLS - TALL_COLS) / 2, ROWS(STAGE_ROWS - TALL_ROWS) / 2, COLS(TALL_COLS), \
            ROWS(TALL_ROWS)})

typedef enum { STAGE_WIDE, STAGE_TALL, STAGE_SHAPES } StageShape;

static inline Rect stage_of(StageShape shape)
{
    return shape == STAGE_TALL ? TALL_STAGE : WHOLE_STAGE;
}

// What is drawn within `shown` is turned, and scaled to fill `area` of the stage.
typedef struct {
    Rect area, shown;
    int turns; // quarters, clockwise
} Window;

Point window_place(Window window, Point shown); // where on the stage that comes to lie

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
    Rect clip; // whatever the offset
    StageShape shape;
    bool upside_down; // the whole stage, with its window
    Window window;
    int first_cell, cell_count;
} Layer;

typedef struct {
    Point margins[STAGE_SHAPES]; // spare screen on each side of the stage
    bool is_upright;             // its screen has the tall stage
    bool is_text;                // it is for a terminal, whose cells have one size and one way up
    unsigned clock;              // in ticks, for text that rolls
    int layer_count, cell_count, first_window_cell;
    int dropped; // cells and layers that did not fit
    Layer layers[FRAME_MAX_LAYERS];
    Cell cells[FRAME_MAX_CELLS];
} Frame;

// Empties the frame, leaving a scenery layer open on the wide stage. What nothing covers is black.
void frame_clear(Frame *frame);

// Each of these opens a scenery layer, and holds for the layers after it.
void frame_use_stage(Frame *frame, StageShape shape);
void frame_turn_over(Frame *frame, bool upside_down);
void frame_open_window(Frame *frame, Window window); // in place of any other
void frame_close_window(Frame *frame);
// A window on the whole wide stage at half size, with its corner at (x, y). A terminal has no
// other.
void frame_open_miniature(Frame *frame, int x, int y);

static inline const Layer *frame_top(const Frame *frame)
{
    return &frame->layers[frame->layer_count - 1];
}
static inline bool layer_is_miniature(const Layer *layer)
{
    return layer->window.area.width * 2 == layer->window.shown.width && layer->window.turns == 0;
}
static inline void frame_face_other_way(Frame *frame)
{
    frame_turn_over(frame, !frame_top(frame)->upside_down);
}
// What there is to draw on: the stage, or what the open window shows.
static inline Rect frame_stage(const Frame *frame)
{
    return frame_top(frame)->window.shown;
}
static inline bool frame_is_tall(const Frame *frame)
{
    return frame_top(frame)->shape == STAGE_TALL && !layer_is_miniature(frame_top(frame));
}
static inline Point frame_margin(const Frame *frame)
{
    return frame->margins[frame_top(frame)->shape];
}

// Opens a layer, shifted by (x, y). Scroll by the layer's offset, not by moving each cell:
// the two are rounded to the screen separately, so things never wobble against their scenery.
void frame_layer(Frame *frame, LayerRole role, int x, int y);
void frame_clip(Frame *frame, Rect on_stage); // narrows the open layer

// The part of the open layer that shows.
static inline Rect frame_visible(const Frame *frame)
{
    // The spare pixel all round covers what rounding to the screen may bring into view.
    const Layer *layer = frame_top(frame);
    return (Rect){layer->clip.x - layer->x - PIXELS(1), layer->clip.y - layer->y - PIXELS(1),
                  layer->clip.width + PIXELS(2), layer->clip.height + PIXELS(2)};
}

// For one who has already checked that it shows.
static inline void frame_add(Frame *frame, Cell cell)
{
    if (frame->cell_count == FRAME_MAX_CELLS) {
        frame->dropped++;
        return;
    }
    frame->cells[frame->cell_count++] = cell;
    frame->layers[frame->layer_count - 1].cell_count++;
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

// Mixes all that is drawn so far towards a colour; in a window, only what is inside it.
void frame_fade(Frame *frame, Colour colour, int part, int whole);
