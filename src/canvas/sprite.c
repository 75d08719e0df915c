#include "canvas/sprite.h"

uint8_t sprite_pixel(const Sprite *sprite, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < sprite->width && y < sprite->height;
    return inside ? sprite->pixels[y * sprite->width + x] : 0;
}

bool sprites_touch(const Sprite *a, const Sprite *b, int dx, int dy)
{
    Rect both =
        rect_intersection((Rect){0, 0, a->width, a->height}, (Rect){dx, dy, b->width, b->height});
    for (int y = both.y; y < both.y + both.height; y++)
        for (int x = both.x; x < both.x + both.width; x++)
            if (a->pixels[y * a->width + x] && b->pixels[(y - dy) * b->width + x - dx])
                return true;
    return false;
}

Palette palette_mix(const Palette *from, const Palette *to, int part, int whole)
{
    Palette mixed = {0};
    for (int ink = 0; ink < INK_COUNT; ink++)
        if (from->of[ink] != NO_COLOUR)
            mixed.of[ink] = colour_mix(from->of[ink], to->of[ink], part, whole);
    return mixed;
}

static Glyph flipped(Glyph glyph, const SpriteStyle *style)
{
    int octant = glyph_octant(glyph);
    if (octant < 0)
        return glyph;
    unsigned bits = (unsigned)octant;
    if (style->flip_x)
        bits = (bits & 0x55) << 1 | (bits & 0xaa) >> 1;
    if (style->flip_y)
        bits = (bits & 0x03) << 6 | (bits & 0x0c) << 2 | (bits & 0x30) >> 2 | bits >> 6;
    return GLYPH_OCTANT + bits;
}

static inline Colour styled(uint8_t ink, const SpriteStyle *style)
{
    Colour colour = style->palette->of[ink];
    if (colour == NO_COLOUR || style->tint_percent == 0)
        return colour;
    return colour_mix(colour, style->tint, style->tint_percent, 100);
}

// Cells are in order of the column where they end, so a long landscape can skip to what shows.
static int first_cell_reaching(const Sprite *sprite, int col)
{
    int low = 0, high = sprite->cell_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sprite->cells[middle].col + sprite->cells[middle].cols <= col)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// Inlined, so that most sprites pay nothing for flips and tints.
__attribute__((always_inline)) static inline void draw_cells(Frame *frame, const Sprite *sprite,
                                                             int x, int y, SpriteStyle style)
{
    Rect whole = {x, y, PIXELS(sprite->width), PIXELS(sprite->height)};
    Rect visible = frame_visible(frame), shown = rect_intersection(whole, visible);
    if (shown.width == 0 || shown.height == 0)
        return;
    if (!style.palette)
        style.palette = sprite->palette;

    int hidden = style.flip_x ? x + whole.width - shown.x - shown.width : shown.x - x;
    int first = hidden ? first_cell_reaching(sprite, hidden / COLS(1)) : 0;
    int end =
        shown.width < whole.width
            ? first_cell_reaching(sprite, (hidden + shown.width) / COLS(1) + SPRITE_LONGEST_RUN)
            : sprite->cell_count;
    for (const SpriteCell *cell = sprite->cells + first, *last = sprite->cells + end; cell < last;
         cell++) {
        int left =
            x + (style.flip_x ? whole.width - COLS(cell->col + cell->cols) : COLS(cell->col));
        int top = y + (style.flip_y ? whole.height - ROWS(cell->row + 1) : ROWS(cell->row));
        Colour paper = styled(cell->paper, &style);
        if (cell->glyph == GLYPH_RECTANGLE) {
            frame_rect(frame, (Rect){left, top, COLS(cell->cols), ROWS(1)}, paper);
            continue;
        }
        Glyph glyph = style.flip_x || style.flip_y ? flipped(cell->glyph, &style) : cell->glyph;
        Colour ink = styled(cell->ink, &style);
        if (glyph < GLYPH_OCTANT)
            frame_glyph(frame, left, top, glyph, ink, paper);
        else if (rect_overlaps((Rect){left, top, COLS(1), ROWS(1)}, visible))
            frame_add(frame, (Cell){left, top, COLS(1), ROWS(1), glyph, ink, paper});
    }
}

void sprite_draw_styled(Frame *frame, const Sprite *sprite, int x, int y, SpriteStyle style)
{
    if (style.flip_x || style.flip_y || style.tint_percent)
        draw_cells(frame, sprite, x, y, style);
    else
        draw_cells(frame, sprite, x, y, (SpriteStyle){.palette = style.palette});
}

void sprite_draw(Frame *frame, const Sprite *sprite, int x, int y)
{
    sprite_draw_styled(frame, sprite, x, y, (SpriteStyle){0});
}

Rect sprite_patch_area(const Sprite *sprite, int index, Pose pose)
{
    SpritePatch patch = sprite->patches[index];
    Rect area = {patch.x * pose.dot - sprite->width * pose.dot / 2,
                 patch.y * pose.dot - sprite->height * pose.dot / 2, patch.width * pose.dot,
                 patch.height * pose.dot};
    for (unsigned turn = 0; turn < pose.facing; turn++)
        area = (Rect){-area.y - area.height, area.x, area.height, area.width};
    area.x += pose.middle.x;
    area.y += pose.middle.y;
    return area;
}

void sprite_draw_posed(Frame *frame, const Sprite *sprite, Pose pose, const Palette *palette)
{
    for (int i = 0; i < sprite->patch_count; i++)
        frame_rect(frame, sprite_patch_area(sprite, i, pose), palette->of[sprite->patches[i].ink]);
}
