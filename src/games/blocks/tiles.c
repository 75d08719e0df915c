#include "games/blocks/tiles.h"

#include <uchar.h>

Colour tile_colour(Kind kind, bool colour_blind)
{
    static const Colour colours[KIND_COUNT][2] = {
        [PIECE_I] = {RGB(0x20c8e8), RGB(0x56b4e9)}, [PIECE_O] = {RGB(0xf8cc28), RGB(0xf0e442)},
        [PIECE_T] = {RGB(0xb050f0), RGB(0xcc79a7)}, [PIECE_S] = {RGB(0x48d048), RGB(0x009e73)},
        [PIECE_Z] = {RGB(0xf03c50), RGB(0xd55e00)}, [PIECE_J] = {RGB(0x3c6cf8), RGB(0x0072b2)},
        [PIECE_L] = {RGB(0xf88420), RGB(0xe69f00)}, [ITEM_BIRD] = {RGB(0xf0e4c8), RGB(0xf0f0f0)},
        [GARBAGE] = {RGB(0x70748c), RGB(0x70748c)},
    };
    return colours[kind][colour_blind];
}

// A run of tiles of one kind, which share the rectangle that is their shaded edge.
static void draw_run(Frame *frame, Kind kind, Rect run, TileStyle style)
{
    static const char32_t marks[KIND_COUNT] = {
        [PIECE_I] = '=',  [PIECE_O] = U'○', [PIECE_T] = U'▲', [PIECE_S] = '/',
        [PIECE_Z] = U'×', [PIECE_J] = U'◆', [PIECE_L] = '+',  [ITEM_BIRD] = U'•'};
    Colour face =
        colour_mix(tile_colour(kind, style.colour_blind), style.tint, style.tint_percent, 100);
    Colour light = colour_mix(face, WHITE, kind == GARBAGE ? 25 : 50, 100);
    Colour gloss = colour_mix(face, WHITE, 22, 100), shade = colour_mix(face, BLACK, 48, 100);

    if (style.in_characters) {
        for (int x = run.x; x < run.x + run.width; x += TILE) {
            const char32_t *pair = kind == GARBAGE      ? U"##"
                                   : style.colour_blind ? (char32_t[]){marks[kind], marks[kind]}
                                                        : U"[]";
            for (int half = 0; half < 2; half++)
                frame_glyph(frame, x + COLS(half), run.y, pair[half],
                            colour_mix(face, WHITE, 35, 100), colour_mix(face, BLACK, 55, 100));
        }
        return;
    }
    frame_rect(frame, run, shade);
    for (int x = run.x; x < run.x + run.width; x += TILE) {
        Rect middle = inset((Rect){x, run.y, TILE, TILE}, BEVEL);
        frame_rect(frame, (Rect){x, run.y, TILE - BEVEL, TILE - BEVEL}, light);
        frame_rect(frame, middle, face);
        if (kind == GARBAGE)
            continue;
        if (style.colour_blind)
            frame_glyph(frame, x + TILE / 4, run.y, marks[kind], colour_mix(face, BLACK, 2, 3),
                        NO_COLOUR);
        else
            frame_rect(frame, (Rect){middle.x, middle.y + 1, middle.width, TILE * 3 / 8 - 8},
                       gloss);
    }
}

static Rect shifted(Rect area, int x, int y)
{
    return (Rect){area.x + x, area.y + y, area.width, area.height};
}

void tiles_draw(Frame *frame, const Well *well, Rect part, int x, int y, TileStyle style)
{
    part = rect_intersection(part, (Rect){0, 0, WELL_COLS, WELL_ROWS});
    int right = part.x + part.width;
    for (int row = part.y; row < part.y + part.height; row++) {
        const uint8_t *tiles = well->tiles[row];
        for (int start = part.x, end = start; start < right && well->rows[row]; start = end) {
            while (end < right && tiles[end] == tiles[start])
                end++;
            if (tiles[start] != NOTHING)
                draw_run(frame, tiles[start],
                         shifted(tile_area((Rect){start, row, end - start, 1}), x, y), style);
        }
    }
}

void tiles_draw_piece(Frame *frame, Piece piece, int x, int y, TileStyle style)
{
    Point spots[PIECE_BOX * PIECE_BOX];
    for (int i = piece_spots(piece, spots); i-- > 0;)
        draw_run(frame, piece.kind, shifted(tile_area((Rect){spots[i].x, spots[i].y, 1, 1}), x, y),
                 style);
}

void tiles_draw_ghost(Frame *frame, Piece piece, Colour background, TileStyle style)
{
    Colour colour = tile_colour(piece.kind, style.colour_blind);
    Point spots[PIECE_BOX * PIECE_BOX];
    int count = piece_spots(piece, spots);
    for (int i = 0; i < count; i++) {
        Rect area = tile_area((Rect){spots[i].x, spots[i].y, 1, 1});
        if (style.in_characters)
            frame_text(frame, area.x, area.y, colour, background, "::");
        else
            frame_rect(frame, area, colour_mix(background, colour, 7, 8));
    }

    // Filling each pair of neighbours as one leaves only the outer edge.
    for (int i = 0; i < count && !style.in_characters; i++) {
        for (int j = i + 1; j < count; j++) {
            Rect pair = {spots[i].x, spots[i].y, spots[j].x - spots[i].x + 1,
                         spots[j].y - spots[i].y + 1};
            if (pair.width * pair.height == 2 || piece.kind == PIECE_O)
                frame_rect(frame, inset(tile_area(pair), BEVEL * 3 / 4),
                           colour_mix(background, colour, 1, 3));
        }
    }
}
