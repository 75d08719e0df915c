// Lays out a level's picture, lit from the top left. art/themes.txt says what each ink is.
#include "games/snake/scenery.h"

#include <uchar.h>

#include "base/random.h"

// Edges stop just short of a terminal's pixel, where they would look like part of the next tile.
enum { FACE_HEIGHT = 3 * DOT - 1, SHADOW = DOT - 1, RIM = DOT / 2 };
enum { PLANT_DOT = PIXELS(1), PLANT_SPACING = 3 };

typedef struct {
    Scenery *scenery;
    const Level *level;
    const ThemeArt *art;
    const Colour *inks;
} Builder;

// The characters that are strewn on the ground, and on the walls.
static const char32_t *const litter[THEME_COUNT][2] = {
    [GARDEN] = {U"\"\",'\"*", U"\"\",,'*"}, [DESERT] = {U"~~.·~°", U"·.:·-="},
    [FROST] = {U"/·/.·*", U"//·'·*"},       [TEMPLE] = {U"·,.\"'+", U"=+×\",○"},
    [VOLCANO] = {U".·,^.•", U"·^·:.*"},     [TWILIGHT] = {U"·.·'·+", U"··+·°★"},
};
// A chequer, and the marks on it, in every theme.
static const Colour sand_shades[] = {RGB(0x94703c), RGB(0x8c6838), RGB(0xc8a060)};
static const Colour ice_shades[] = {RGB(0x44586c), RGB(0x4a6074), RGB(0xb8d8e8)};

enum { LITTER_KINDS = 6 }; // the last is the brightest

static void add(const Builder *builder, Rect area, Glyph glyph, Colour ink, Colour paper)
{
    Scenery *scenery = builder->scenery;
    if (scenery->count < MAX_SCENERY_CELLS)
        scenery->cells[scenery->count++] =
            (Cell){area.x, area.y, (uint16_t)area.width, (uint16_t)area.height, glyph, ink, paper};
}

static Rect tiles_area(int col, int row, int cols, int rows)
{
    return (Rect){col * TILE, FIELD_TOP + row * TILE, cols * TILE, rows * TILE};
}

static void add_rect(const Builder *builder, Rect area, char ink)
{
    add(builder, area, GLYPH_RECTANGLE, NO_COLOUR, builder->inks[(int)ink]);
}

// In one of the tile's two cells.
static void add_glyph(const Builder *builder, int col, int row, Glyph glyph, char ink)
{
    Rect area = tiles_area(col, row, 1, 1);
    area.x += COLS((int)(random_at(row, col) % 2));
    add(builder, area, glyph, builder->inks[(int)ink], NO_COLOUR);
}

static void add_sprite(const Builder *builder, const Sprite *sprite, Point middle, int dot)
{
    for (int i = 0; i < sprite->patch_count; i++)
        add_rect(builder, sprite_patch_area(sprite, i, (Pose){middle, dot, EAST}),
                 (char)sprite->patches[i].ink);
}

static uint32_t luck_at(const Builder *builder, int col, int row)
{
    return random_at(col + builder->level->floor_count * GRID_COLS, row);
}

// A tree stands on a stone, and a portal that is let into a wall keeps the wall whole.
static Ground look_at(const Builder *builder, int col, int row)
{
    const Level *level = builder->level;
    Ground ground = ground_at(level, col, row);
    if (ground != PORTAL)
        return ground == TREE ? WALL : ground;
    bool let_in = ground_at(level, col - 1, row) == WALL || ground_at(level, col, row - 1) == WALL;
    return let_in ? WALL : FLOOR;
}

// A strip along each run of tiles of one ground. With an `edge` of -1 or 1, only tiles that
// have something else above or below them count.
typedef struct {
    Ground ground;
    int edge;
    int top, height; // from the top of the tile
    char ink;
} Strip;

static bool in_strip(const Builder *builder, const Strip *strip, int col, int row)
{
    return col < GRID_COLS && look_at(builder, col, row) == strip->ground &&
           (strip->edge == 0 || look_at(builder, col, row + strip->edge) != strip->ground);
}

static void add_strips(const Builder *builder, Strip strip)
{
    for (int row = 0; row < GRID_ROWS; row++) {
        for (int start = 0, end = 0; start < GRID_COLS; start = ++end) {
            while (in_strip(builder, &strip, end, row))
                end++;
            Rect area = tiles_area(start, row, end - start, 1);
            if (end > start)
                add_rect(builder, (Rect){area.x, area.y + strip.top, area.width, strip.height},
                         strip.ink);
        }
    }
}

// `inks` are the usual one and the bright one.
static void add_litter(const Builder *builder, int col, int row, const char *inks)
{
    Ground ground = ground_at(builder->level, col, row);
    uint32_t kind = luck_at(builder, col, row) / 64 % LITTER_KINDS;
    if (ground != PORTAL && ground != TREE)
        add_glyph(builder, col, row, litter[builder->level->theme][ground == WALL][kind],
                  inks[kind == LITTER_KINDS - 1]);
}

static void add_water_tile(const Builder *builder, int col, int row)
{
    uint32_t luck = luck_at(builder, col, row);
    bool deep = true;
    for (Direction way = EAST; way < DIRECTION_COUNT; way++)
        deep = deep && look_at(builder, col + direction_x(way), row + direction_y(way)) != FLOOR;
    if (deep)
        add_rect(builder, tiles_area(col, row, 1, 1), 'd');
    if (luck % 5 < 2)
        add_glyph(builder, col, row, U"~~~°"[luck / 8 % 4], 'r');
}

// What lies still. The rest of a feature is drawn with each frame.
static void add_feature(const Builder *builder, int col, int row, Feature feature)
{
    Rect area = tiles_area(col, row, 1, 1);
    uint32_t luck = luck_at(builder, col, row);
    if (feature == SAND || feature == ICE) {
        const Colour *shades = feature == SAND ? sand_shades : ice_shades;
        add(builder, area, GLYPH_RECTANGLE, NO_COLOUR, shades[(col + row) % 2]);
        area.x += COLS((int)(luck % 2));
        if (luck / 2 % 3 != 0)
            add(builder, area, feature == SAND ? U'~' : U'╱', shades[2], NO_COLOUR);
    } else if (feature == VENT || feature == LATE_VENT) {
        add_rect(builder, (Rect){area.x + RIM, area.y + RIM, TILE - DOT, TILE - DOT}, 'y');
        for (int slit = 0; slit < 3; slit++)
            add_rect(
                builder,
                (Rect){area.x + (2 + 4 * slit) * RIM + RIM / 2, area.y + 3 * RIM, 3 * RIM, 5 * DOT},
                's');
    } else if (feature >= TRACK_ACROSS) {
        bool across = feature == TRACK_ACROSS;
        add(builder,
            (Rect){area.x + !across * DOT, area.y + across * DOT, TILE - !across * 2 * DOT,
                   TILE - across * 2 * DOT},
            GLYPH_RECTANGLE, NO_COLOUR, colour_mix(builder->inks['f'], builder->inks['T'], 2, 3));
    }
}

static void add_ground_tile(const Builder *builder, int col, int row)
{
    Ground ground = look_at(builder, col, row);
    uint32_t luck = luck_at(builder, col, row);
    if (ground == FLOOR && (col + row) % 2 == 0)
        add_rect(builder, tiles_area(col, row, 1, 1), 'g');
    if (builder->level->features[tile_at(col, row)] != PLAIN)
        add_feature(builder, col, row, builder->level->features[tile_at(col, row)]);
    else if (ground == FLOOR && luck % 13 == 0)
        add_litter(builder, col, row, "ij");
    else if (ground == OUTSIDE && luck % 4 == 0)
        add_litter(builder, col, row, "pa");
}

static void add_side_shadows(const Builder *builder)
{
    for (int col = 1; col < GRID_COLS; col++) {
        for (int start = 0, end = 0; start < GRID_ROWS; start = ++end) {
            while (look_at(builder, col, end) == FLOOR && look_at(builder, col - 1, end) == WALL)
                end++;
            Rect area = tiles_area(col, start, 1, end - start);
            if (end > start)
                add_rect(builder, (Rect){area.x, area.y, SHADOW, area.height}, 's');
        }
    }
}

// Stones are two tiles long where there is room, and laid in a bond.
static void add_stone(const Builder *builder, int col, int row)
{
    bool second_half = (col + row) % 2 != 0;
    if (second_half && look_at(builder, col - 1, row) == WALL)
        return;
    int cols = !second_half && look_at(builder, col + 1, row) == WALL ? 2 : 1;
    uint32_t luck = luck_at(builder, col, row);
    Rect area = tiles_area(col, row, cols, 1);
    add_rect(builder, (Rect){area.x + RIM / 2, area.y, area.width - RIM, area.height - RIM},
             "wwxy"[luck % 4]);
    if (luck / 4 % 3 == 0)
        add_litter(builder, col, row, "ta");
}

static void add_water(const Builder *builder)
{
    add_strips(builder, (Strip){WATER, 0, 0, TILE, 'q'});
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (builder->level->ground[tile] == WATER)
            add_water_tile(builder, tile_col(tile), tile_row(tile));
    add_strips(builder, (Strip){WATER, -1, 0, SHADOW, 'k'});
    add_strips(builder, (Strip){WATER, 1, TILE - RIM, RIM, 'r'});
}

static void add_walls(const Builder *builder)
{
    add_strips(builder, (Strip){WALL, 0, 0, TILE, 'm'});
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (look_at(builder, tile_col(tile), tile_row(tile)) == WALL)
            add_stone(builder, tile_col(tile), tile_row(tile));
}

static bool has_room_for_plant(const Builder *builder, int col, int row)
{
    for (int i = 0; i < 4; i++)
        if (look_at(builder, col + i % 2, row + i / 2) != OUTSIDE)
            return false;
    return true;
}

// Each takes two tiles by two. They are scattered, but never close enough to touch.
static void add_plants(const Builder *builder)
{
    int free_from[GRID_COLS] = {0}; // the first row, in each column
    for (int row = 0; row < GRID_ROWS - 1; row++) {
        for (int col = 0; col < GRID_COLS - 1; col++) {
            uint32_t luck = luck_at(builder, col, row + GRID_ROWS);
            if (luck % PLANT_SPACING != 0 || row < max(free_from[col], free_from[col + 1]) ||
                !has_room_for_plant(builder, col, row))
                continue;
            for (int near = max(0, col - 1); near <= min(col + 2, GRID_COLS - 1); near++)
                free_from[near] = row + 2;
            Rect corner = tiles_area(col + 1, row + 1, 0, 0);
            add_sprite(builder, animation_frame(builder->art->plants, luck / 8 % 3 == 0),
                       (Point){corner.x, corner.y}, PLANT_DOT);
        }
    }
}

void snake_scenery_build(Scenery *scenery, const Level *level, const ThemeArt *art)
{
    const Builder *builder = &(Builder){scenery, level, art, art->palette->of};
    scenery->count = 0;
    add_strips(builder, (Strip){OUTSIDE, 0, 0, TILE, 'o'});
    add_strips(builder, (Strip){FLOOR, 0, 0, TILE, 'f'});
    for (int tile = 0; tile < TILE_COUNT; tile++)
        add_ground_tile(builder, tile_col(tile), tile_row(tile));
    add_plants(builder);
    add_side_shadows(builder);
    add_strips(builder, (Strip){WALL, 1, TILE, SHADOW, 's'});

    scenery->first_solid = scenery->count;
    add_water(builder);
    add_walls(builder);

    scenery->first_trim = scenery->count;
    add_strips(builder, (Strip){WALL, -1, 0, RIM, 'l'});
    add_strips(builder, (Strip){WALL, 1, TILE - FACE_HEIGHT, FACE_HEIGHT, 'v'});
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (level->ground[tile] == TREE)
            add_sprite(builder, art->tree, point_towards(tile_middle(tile), NORTH, FACE_HEIGHT),
                       DOT);
}

static void draw_cells(const Scenery *scenery, int from, int to, Frame *frame)
{
    for (const Cell *cell = scenery->cells + from; cell < scenery->cells + to; cell++) {
        if (cell->glyph == GLYPH_RECTANGLE)
            frame_rect(frame, (Rect){cell->x, cell->y, cell->width, cell->height}, cell->paper);
        else
            frame_glyph(frame, cell->x, cell->y, cell->glyph, cell->ink, NO_COLOUR);
    }
}

// What is solid goes among the actors, which a terminal shows even without colour.
void snake_scenery_draw(const Scenery *scenery, Point shake, Frame *frame)
{
    frame_layer(frame, LAYER_SCENERY, shake.x, shake.y);
    draw_cells(scenery, 0, scenery->first_solid, frame);
    frame_layer(frame, LAYER_ACTORS, shake.x, shake.y);
    draw_cells(scenery, scenery->first_solid, scenery->first_trim, frame);
    frame_layer(frame, LAYER_SCENERY, shake.x, shake.y);
    draw_cells(scenery, scenery->first_trim, scenery->count, frame);
}
