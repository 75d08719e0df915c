// It shares nothing with render/placement, so that a cell misplaced there shows as a difference.
#include "support/plain_painter.h"

#include <math.h>
#include <string.h>

// How far along the screen, before it is turned, some positions take one. It rounds down.
static Point in_pixels(int x, int y, Point cell)
{
    return (Point){(int)floor((double)x * cell.x / SUBPIXELS / COLS(1)),
                   (int)floor((double)y * cell.y / SUBPIXELS / ROWS(1))};
}

static Rect on_screen(Rect area, Point corner, Point cell)
{
    Point from = in_pixels(area.x, area.y, cell),
          to = in_pixels(area.x + area.width, area.y + area.height, cell);
    return (Rect){corner.x + from.x, corner.y + from.y, to.x - from.x, to.y - from.y};
}

// Clockwise, a quarter at a time.
static Rect turned(Rect area, Point screen, int quarters)
{
    for (; quarters > 0; quarters--) {
        area = (Rect){screen.y - area.y - area.height, area.x, area.height, area.width};
        screen = (Point){screen.y, screen.x};
    }
    return area;
}

// Where position (0, 0) lies, if `shown` begins at the corner of `pixels`.
static Point origin_of(Rect pixels, Rect shown, Point cell)
{
    Point into = in_pixels(shown.x, shown.y, cell);
    return (Point){pixels.x - into.x, pixels.y - into.y};
}

static int place_layer(const Layer *layer, const Cell *cells, GlyphCache *glyphs, Placed *placed)
{
    const Layout *layout = &glyphs->layout;
    const Window *window = &layer->window;
    StageFit fit = layout->stages[layer->shape];
    Point screen = {layout->width, layout->height};
    Rect pane =
        on_screen(window->area, origin_of(fit.area, stage_of(layer->shape), fit.pitch), fit.pitch);
    pane = turned(pane, screen, 4 - window->turns);
    Point cell_size = {fit.pitch.x * window->area.width / window->shown.width,
                       fit.pitch.y * window->area.height / window->shown.height};
    if (window->turns % 2) {
        screen = (Point){screen.y, screen.x};
        cell_size = (Point){fit.pitch.y / 2 * window->area.height / window->shown.width,
                            fit.pitch.x * 2 * window->area.width / window->shown.height};
    }
    int quarters = (layout->rotation / 90 + 2 * layer->upside_down + window->turns) % 4;
    unsigned cut = glyph_cache_cut(glyphs, cell_size, 90 * quarters);
    Point corner = origin_of(pane, window->shown, cell_size);
    Rect clip = rect_intersection(on_screen(layer->clip, corner, cell_size),
                                  (Rect){0, 0, screen.x, screen.y});
    Point offset = in_pixels(layer->x, layer->y, cell_size);
    corner = (Point){corner.x + offset.x, corner.y + offset.y};

    int count = 0;
    for (const Cell *cell = cells; cell < cells + layer->cell_count; cell++) {
        Rect whole =
            on_screen((Rect){cell->x, cell->y, cell->width, cell->height}, corner, cell_size);
        Rect shown = turned(rect_intersection(whole, clip), screen, quarters),
             mask = turned(whole, screen, quarters);
        bool blank = cell->glyph == GLYPH_RECTANGLE || cell->glyph == GLYPH_WORD_SPACE;
        if (shown.width == 0 || shown.height == 0 || (blank && cell->paper == NO_COLOUR))
            continue;
        placed[count++] = (Placed){
            (int16_t)shown.x,
            (int16_t)shown.y,
            (int16_t)(shown.x + shown.width),
            (int16_t)(shown.y + shown.height),
            (int16_t)mask.x,
            (int16_t)mask.y,
            cell->ink,
            cell->paper,
            blank ? NULL
                  : glyph_cache_find(glyphs, cell->glyph, cut, (Point){mask.width, mask.height})};
    }
    return count;
}

int place_cells(const Frame *frame, GlyphCache *glyphs, Placed *placed)
{
    int count = 0;
    for (const Layer *layer = frame->layers; layer < frame->layers + frame->layer_count; layer++)
        count += place_layer(layer, frame->cells + layer->first_cell, glyphs, placed + count);
    return count;
}

static void paint_cell(const Placed *cell, const Surface *target)
{
    for (int y = cell->top; y < cell->bottom; y++) {
        Colour *row = (Colour *)surface_at(target, 0, y);
        for (int x = cell->left; x < cell->right; x++) {
            int coverage = cell->mask
                               ? *bitmap_at(&cell->mask->bitmap, x - cell->mask_x, y - cell->mask_y)
                               : 0;
            row[x] = cell->paper == NO_COLOUR ? row[x] : cell->paper;
            if (coverage)
                row[x] = colour_mix(row[x], cell->ink, coverage + (coverage >> 7), 256);
        }
    }
}

void plain_paint(const Frame *frame, GlyphCache *glyphs, const Surface *target)
{
    static Placed placed[FRAME_MAX_CELLS];
    paint_cell(&(Placed){.right = (int16_t)target->width,
                         .bottom = (int16_t)target->height,
                         .paper = BLACK},
               target);
    int count = place_cells(frame, glyphs, placed);
    for (int i = 0; i < count; i++)
        paint_cell(&placed[i], target);
}

bool surfaces_match(const Surface *a, const Surface *b)
{
    return memcmp(a->pixels, b->pixels, (size_t)a->pitch * (size_t)a->height) == 0;
}
