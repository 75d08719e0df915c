#include "render/text_screen.h"

#include <string.h>

typedef struct {
    Colour colour;
    int rank; // later cells rank higher, and actors above all scenery
} Dot;

enum { ACTOR_RANK = 1 << 20, UNSEEN_CONTRAST = 3 * 14 * 14, FAINT_CONTRAST = 3 * 40 * 40 };

typedef struct {
    Dot dots[STAGE_PIXELS_Y][STAGE_PIXELS_X];
    TextScreen *text;
    uint8_t buried[STAGE_ROWS][STAGE_COLS]; // pixels drawn over each character since
    const Layer *layer;
    Rect clip; // in pixels
    int rank;
} Composer;

static int nearest(int position, int unit)
{
    return floor_div(position + unit / 2, unit);
}

// In pixels of the layer's own stage, which a miniature then halves.
static Rect layer_pixels(const Layer *layer, Rect area)
{
    int x = nearest(area.x, PIXELS(1)), y = nearest(area.y, PIXELS(1));
    return (Rect){nearest(layer->x, PIXELS(1)) + x, nearest(layer->y, PIXELS(1)) + y,
                  nearest(area.x + area.width, PIXELS(1)) - x,
                  nearest(area.y + area.height, PIXELS(1)) - y};
}

static void fill(Composer *composer, Rect area, Colour colour)
{
    const Layer *layer = composer->layer;
    area = rect_intersection(area, composer->clip);
    if (area.width == 0 || area.height == 0)
        return;
    if (layer_is_miniature(layer)) {
        int x = (area.x + 1) / 2, y = (area.y + 1) / 2;
        area = (Rect){x + layer->window.area.x / PIXELS(1), y + layer->window.area.y / PIXELS(1),
                      (area.x + area.width + 1) / 2 - x, (area.y + area.height + 1) / 2 - y};
        area = rect_intersection(area, (Rect){0, 0, STAGE_PIXELS_X, STAGE_PIXELS_Y});
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            composer->dots[y][x] = (Dot){colour, composer->rank};
            composer->buried[y / 4][x / 2] |= (uint8_t)octant_bit(x % 2, y % 4);
        }
    }
}

static void put_character(Composer *composer, const Cell *cell)
{
    int col = nearest(composer->layer->x + cell->x, COLS(1)),
        row = nearest(composer->layer->y + cell->y, ROWS(1));
    int cols = cell->width / COLS(1);
    Rect area = {col * 2, row * 4, cols * 2, 4}, shown = rect_intersection(area, composer->clip);
    if (shown.width < area.width || shown.height < area.height)
        return;
    TextCell *text = &composer->text->cells[row][col];
    if (character_columns(cell->glyph) == 0) {
        text->marks[text->marks[0] != 0] = cell->glyph;
        return;
    }
    if (cell->paper != NO_COLOUR)
        fill(composer, area, cell->paper);
    for (int i = 0; i < cols; i++) {
        text[i] = (TextCell){.glyph = i > 0                             ? 0
                                      : cell->glyph == GLYPH_WORD_SPACE ? ' '
                                                                        : cell->glyph,
                             .ink = cell->ink};
        composer->buried[row][col + i] = 0;
    }
}

// Characters cannot shrink: in a miniature, lines become pixels and the rest a speck.
static unsigned miniature_pattern(Glyph glyph)
{
    unsigned shape = glyph_shape(glyph);
    return shape == OCTANT_FULL ? 0x30 : shape;
}

static void compose_cell(Composer *composer, const Cell *cell)
{
    int pattern = cell->glyph == GLYPH_RECTANGLE ? 0 : glyph_octant(cell->glyph);
    if (pattern < 0 && !layer_is_miniature(composer->layer)) {
        put_character(composer, cell);
        return;
    }
    if (pattern < 0)
        pattern = composer->layer->role == LAYER_ACTORS ? (int)miniature_pattern(cell->glyph) : 0;
    Rect area = layer_pixels(composer->layer, (Rect){cell->x, cell->y, cell->width, cell->height});
    if (cell->paper != NO_COLOUR)
        fill(composer, area, cell->paper);
    for (int pixel = 0; pattern >> pixel; pixel++)
        if (pattern >> pixel & 1)
            fill(composer, (Rect){area.x + pixel % 2, area.y + pixel / 2, 1, 1}, cell->ink);
}

// A quadrant is two pixels. An actor's wins; otherwise the upper one does.
static Dot quadrant_dot(const Composer *composer, int col, int row, int quadrant)
{
    int x = col * 2 + quadrant % 2, y = row * 4 + quadrant / 2 * 2;
    Dot upper = composer->dots[y][x], lower = composer->dots[y + 1][x];
    return lower.rank >= ACTOR_RANK && upper.rank < ACTOR_RANK ? lower : upper;
}

// The two colours are the frontmost, and the one least like it.
static TextCell reduce(const Composer *composer, int col, int row)
{
    Dot dots[4];
    int front = 0, back = 0;
    for (int i = 0; i < 4; i++) {
        dots[i] = quadrant_dot(composer, col, row, i);
        front = dots[i].rank > dots[front].rank ? i : front;
    }
    Colour ink = dots[front].colour;
    for (int i = 0; i < 4; i++)
        back = colour_distance(dots[i].colour, ink) > colour_distance(dots[back].colour, ink)
                   ? i
                   : back;
    Colour paper = dots[back].colour;
    // Shades that are nearly alike are merged, which leaves far less to send.
    if (colour_distance(ink, paper) < UNSEEN_CONTRAST)
        ink = paper = colour_mix(ink, paper, 1, 2);
    if (ink == paper)
        return (TextCell){
            .glyph = dots[front].rank >= ACTOR_RANK ? U'█' : ' ', .ink = ink, .paper = paper};

    unsigned quadrants = 0;
    for (int i = 0; i < 4; i++) {
        bool lone_actor = dots[i].rank >= ACTOR_RANK && dots[back].rank < ACTOR_RANK;
        if (lone_actor ||
            colour_distance(dots[i].colour, ink) <= colour_distance(dots[i].colour, paper))
            quadrants |= 1U << i;
    }
    TextCell cell = {.glyph = glyph_of_quadrants(quadrants), .ink = ink, .paper = paper};
    if (dots[back].rank >= ACTOR_RANK)
        cell.colourless = U'█';
    else if (dots[front].rank < ACTOR_RANK && colour_distance(ink, paper) < FAINT_CONTRAST)
        cell.colourless = ' ';
    return cell;
}

static bool character_shows(const Composer *composer, int col, int row)
{
    return composer->text->cells[row][col].ink != NO_COLOUR &&
           __builtin_popcount(composer->buried[row][col]) < 3;
}

static void finish_row(const Composer *composer, int row)
{
    TextCell *cells = composer->text->cells[row];
    for (int col = 0; col < STAGE_COLS; col++) {
        bool wide = character_columns(cells[col].glyph) == 2;
        bool whole =
            cells[col].glyph && character_shows(composer, col, row) &&
            (!wide || (cells[col + 1].glyph == 0 && character_shows(composer, col + 1, row)));
        if (!whole) {
            cells[col] = reduce(composer, col, row);
            continue;
        }
        cells[col].paper = quadrant_dot(composer, col, row, 2).colour;
        col += wide;
    }
}

void text_screen_compose(TextScreen *screen, const Frame *frame)
{
    Composer composer = {
        .text = screen, .layer = &(Layer){0}, .clip = {0, 0, STAGE_PIXELS_X, STAGE_PIXELS_Y}};
    memset(screen, 0, sizeof *screen);
    fill(&composer, composer.clip, BLACK);

    for (const Layer *layer = frame->layers; layer < frame->layers + frame->layer_count; layer++) {
        if (layer->role == LAYER_BEZEL)
            continue;
        composer.layer = layer;
        composer.clip = layer_pixels(&(Layer){0}, layer->clip);
        for (int i = layer->first_cell; i < layer->first_cell + layer->cell_count; i++) {
            composer.rank = i + 1 + (layer->role == LAYER_ACTORS ? ACTOR_RANK : 0);
            compose_cell(&composer, &frame->cells[i]);
        }
    }
    for (int row = 0; row < STAGE_ROWS; row++)
        finish_row(&composer, row);
}

int text_cell_encode(const TextCell *cell, char *out)
{
    int length = cell->glyph ? utf8_encode(cell->glyph, out) : 0;
    for (int i = 0; i < COUNT(cell->marks) && cell->marks[i]; i++)
        length += utf8_encode(cell->marks[i], out + length);
    return length;
}

void text_screen_print(const TextScreen *screen, FILE *stream)
{
    for (int row = 0; row < STAGE_ROWS; row++) {
        for (int col = 0; col < STAGE_COLS; col++) {
            char bytes[TEXT_CELL_BYTES];
            TextCell cell = screen->cells[row][col];
            cell.glyph = cell.colourless ? cell.colourless : cell.glyph;
            fwrite(bytes, 1, (size_t)text_cell_encode(&cell, bytes), stream);
        }
        fputc('\n', stream);
    }
}
