#include "render/computed.h"

#include <stdlib.h>

enum { SOLID = 255 };

// Fills a rectangle whose edges are given in eighths of the cell.
static void fill_eighths(Bitmap *cell, int left, int top, int right, int bottom)
{
    int x = cell->width * left / 8, y = cell->height * top / 8;
    bitmap_fill(cell, (Rect){x, y, cell->width * right / 8 - x, cell->height * bottom / 8 - y},
                SOLID);
}

static void draw_octant(Bitmap *cell, unsigned pattern)
{
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 2; x++)
            if (pattern & octant_bit(x, y))
                fill_eighths(cell, x * 4, y * 2, x * 4 + 4, y * 2 + 2);
}

// An ordered dither of 4x8 dots, with 1 to 3 of each 4 set.
static void draw_shade(Bitmap *cell, int density)
{
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 4; x++) {
            bool set =
                density == 2 ? (x + y) % 2 == 0 : (y % 2 == 0 && x % 2 == 0) == (density == 1);
            if (set)
                fill_eighths(cell, x * 2, y, x * 2 + 2, y + 1);
        }
    }
}

static bool draw_block(Glyph glyph, Bitmap *cell)
{
    if (glyph >= U'▁' && glyph <= U'▇')
        fill_eighths(cell, 0, (int)(U'█' - glyph), 8, 8);
    else if (glyph >= U'▉' && glyph <= U'▏')
        fill_eighths(cell, 0, 0, (int)(U'▐' - glyph), 8);
    else if (glyph >= U'░' && glyph <= U'▓')
        draw_shade(cell, (int)(glyph - U'░') + 1);
    else if (glyph == U'▔')
        fill_eighths(cell, 0, 0, 8, 1);
    else if (glyph == U'▕')
        fill_eighths(cell, 7, 0, 8, 8);
    else
        return false;
    return true;
}

// Each axis goes by its own size, since a cell's pixels may be far from square.
static int stroke(const Bitmap *cell, int arm, LineWeight weight)
{
    return (int)weight * max(1, ((arm >= ARM_UP ? cell->width : cell->height / 2) + 2) / 7);
}

static int across(int arm)
{
    return arm < ARM_UP ? ARM_UP : ARM_LEFT;
}

// One arm, `thickness` wide, from its edge of the cell across a middle that is `middle` wide.
// A negative `middle` stops short of one that wide.
static void fill_arm(Bitmap *cell, int arm, int thickness, int middle, uint8_t coverage)
{
    bool vertical = arm >= ARM_UP, from_start = arm % 2 == 0;
    int length = vertical ? cell->height : cell->width,
        breadth = vertical ? cell->width : cell->height;
    int near = (length - abs(middle)) / 2, far = near + abs(middle);
    int begin = from_start ? 0 : (middle < 0 ? far : near);
    int end = from_start ? (middle < 0 ? near : far) : length;
    int side = (breadth - thickness) / 2;
    bitmap_fill(cell,
                vertical ? (Rect){side, begin, thickness, end - begin}
                         : (Rect){begin, side, end - begin, thickness},
                coverage);
}

static int crossing_width(const Bitmap *cell, const LineWeight arms[ARM_COUNT], int arm)
{
    int other = across(arm), widest = max((int)arms[other], (int)arms[other + 1]);
    return stroke(cell, other, widest > 0 ? (LineWeight)widest : arms[arm]);
}

// A double line is a thick one with its middle carved out, which makes every junction right.
static void draw_arms(Bitmap *cell, const LineWeight arms[ARM_COUNT])
{
    for (int arm = 0; arm < ARM_COUNT; arm++)
        if (arms[arm] == LINE_DOUBLE)
            fill_arm(cell, arm, stroke(cell, arm, LINE_DOUBLE), crossing_width(cell, arms, arm),
                     SOLID);
    for (int arm = 0; arm < ARM_COUNT; arm++)
        if (arms[arm] == LINE_DOUBLE)
            fill_arm(cell, arm, stroke(cell, arm, LINE_LIGHT),
                     stroke(cell, across(arm), LINE_LIGHT), 0);
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        if (arms[arm] == LINE_NONE || arms[arm] == LINE_DOUBLE)
            continue;
        int other = across(arm);
        bool ends_on_double =
            arms[other] == LINE_DOUBLE && arms[other + 1] == LINE_DOUBLE && !arms[arm ^ 1];
        fill_arm(cell, arm, stroke(cell, arm, arms[arm]),
                 ends_on_double ? -stroke(cell, other, LINE_LIGHT)
                                : crossing_width(cell, arms, arm),
                 SOLID);
    }
}

// `half_steps` is in half pixels from its centre.
static bool is_in_ellipse(Point half_steps, Point radius)
{
    int64_t x = (int64_t)half_steps.x * radius.y, y = (int64_t)half_steps.y * radius.x,
            limit = (int64_t)2 * radius.x * radius.y;
    return limit > 0 && x * x + y * y <= limit * limit;
}

static void round_corner(Bitmap *cell, const LineWeight arms[ARM_COUNT])
{
    Point light = {stroke(cell, ARM_UP, LINE_LIGHT), stroke(cell, ARM_LEFT, LINE_LIGHT)};
    Point outer = {(cell->width + light.x) / 2, (cell->height / 2 + light.y) / 2};
    Point inner = {outer.x - light.x, outer.y - light.y};
    int left = (cell->width - light.x) / 2, top = (cell->height - light.y) / 2;
    for (int v = 0; v < outer.y; v++) {
        for (int u = 0; u < outer.x; u++) {
            int x = arms[ARM_RIGHT] ? left + u : left + light.x - 1 - u;
            int y = arms[ARM_DOWN] ? top + v : top + light.y - 1 - v;
            Point middle = {2 * (outer.x - u) - 1, 2 * (outer.y - v) - 1};
            bitmap_fill(cell, (Rect){x, y, 1, 1},
                        is_in_ellipse(middle, outer) && !is_in_ellipse(middle, inner) ? SOLID : 0);
        }
    }
}

static void cut_dashes(Bitmap *cell, bool vertical, int dashes)
{
    int length = vertical ? cell->height : cell->width, gap = max(1, length / dashes / 3);
    for (int dash = 1; dash <= dashes; dash++) {
        int at = length * dash / dashes - gap;
        bitmap_fill(
            cell, vertical ? (Rect){0, at, cell->width, gap} : (Rect){at, 0, gap, cell->height}, 0);
    }
}

static void draw_diagonal(Bitmap *cell, bool rising)
{
    int light = max(stroke(cell, ARM_UP, LINE_LIGHT), cell->width / cell->height);
    for (int y = 0; y < cell->height; y++) {
        int x = (rising ? cell->height - 1 - y : y) * cell->width / cell->height;
        bitmap_fill(cell, (Rect){x - light / 2, y, light, 1}, SOLID);
    }
}

static void draw_box(Glyph glyph, const LineWeight arms[ARM_COUNT], Bitmap *cell)
{
    draw_arms(cell, arms);
    if (glyph >= U'╭' && glyph <= U'╰')
        round_corner(cell, arms);
    if (glyph >= U'┄' && glyph <= U'┋')
        cut_dashes(cell, arms[ARM_UP] != LINE_NONE, glyph < U'┈' ? 3 : 4);
    if (glyph >= U'╌' && glyph <= U'╏')
        cut_dashes(cell, arms[ARM_UP] != LINE_NONE, 2);
    if (glyph == U'╱' || glyph == U'╳')
        draw_diagonal(cell, true);
    if (glyph == U'╲' || glyph == U'╳')
        draw_diagonal(cell, false);
}

bool computed_draw(Glyph glyph, Bitmap *cell)
{
    int octant = glyph_octant(glyph);
    LineWeight arms[ARM_COUNT];
    if (octant >= 0)
        draw_octant(cell, (unsigned)octant);
    else if (glyph_arms(glyph, arms))
        draw_box(glyph, arms, cell);
    else
        return draw_block(glyph, cell);
    return true;
}
