#include "ui/logo.h"

#include <string.h>

#include "ui/theme.h"

enum { OPAQUE = 128, DARK = 40, FAINT_DIFFERENCE = 300 };

// In cells of half the usual size.
static const Point rooms[LOGO_PLACES] = {{96, 6}, {148, 11}, {82, 10}, {82, 18}};

static bool is_margin(uint32_t pixel, uint32_t corner)
{
    return pixel >> 24 < OPAQUE ||
           (corner >> 24 >= OPAQUE && colour_distance(RGB(pixel), RGB(corner)) < FAINT_DIFFERENCE);
}

// One on a ground of its own keeps a little of that all round.
static Rect inked_part(const Picture *picture)
{
    Point least = {picture->width, picture->height}, end = {0, 0};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (!is_margin(picture->pixels[y * picture->width + x], *picture->pixels)) {
                least = (Point){min(least.x, x), min(least.y, y)};
                end = (Point){max(end.x, x + 1), max(end.y, y + 1)};
            }
        }
    }
    if (end.x == 0)
        return (Rect){0};
    int border = *picture->pixels >> 24 < OPAQUE ? 0 : min(end.x - least.x, end.y - least.y) / 10;
    return rect_intersection((Rect){least.x - border, least.y - border,
                                    end.x - least.x + 2 * border, end.y - least.y + 2 * border},
                             (Rect){0, 0, picture->width, picture->height});
}

static void crop(Picture *picture, Rect kept)
{
    for (int y = 0; y < kept.height; y++)
        memmove(&picture->pixels[(ptrdiff_t)y * kept.width],
                &picture->pixels[(kept.y + y) * picture->width + kept.x],
                (size_t)kept.width * sizeof *picture->pixels);
    *picture = (Picture){kept.width, kept.height, picture->pixels};
}

// Most of what meets the screen's own ground is dark, as lettering made for paper is.
static bool has_dark_edges(const Mosaic *mosaic)
{
    int dark = 0, light = 0;
    for (const MosaicCell *cell = mosaic->cells;
         cell < mosaic->cells + (ptrdiff_t)mosaic->cols * mosaic->rows; cell++)
        if (cell->pattern && cell->paper == NO_COLOUR)
            (*(colour_luminance(cell->ink) < DARK ? &dark : &light))++;
    return dark > 2 * light;
}

bool logo_make(Logo *logo, Arena *arena, Picture *picture)
{
    Rect inked = inked_part(picture);
    if (inked.width == 0)
        return false;
    crop(picture, inked);
    for (LogoPlace place = 0; place < LOGO_PLACES; place++)
        logo->mosaics[place] = mosaic_of(arena, picture, rooms[place].x, rooms[place].y);
    logo->is_dark = has_dark_edges(&logo->mosaics[LOGO_POSTER]);
    return true;
}

int logo_width(const Logo *logo, LogoPlace place)
{
    return COLS(logo->mosaics[place].cols) / 2;
}

void logo_draw(Frame *frame, const Logo *logo, LogoPlace place, int y)
{
    const Mosaic *mosaic = &logo->mosaics[place];
    const int rim = PIXELS(1) / 2, width = logo_width(logo, place), height = ROWS(mosaic->rows) / 2;
    int x = (STAGE_WIDTH - width) / 2 / PIXELS(1) * PIXELS(1);
    y += PIXELS(rooms[place].y - mosaic->rows);
    if (logo->is_dark)
        frame_rect(frame, (Rect){x - 3 * rim, y - rim, width + 6 * rim, height + 2 * rim},
                   theme->bright);
    mosaic_draw(frame, mosaic, (Point){x, y}, COLS(1) / 2);
}
