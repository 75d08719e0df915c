#include "games/blocks/items.h"

enum { BLAST_SIDEWAYS = 1, BLAST_DOWN = 3 };

int item_shots(Kind kind)
{
    return kind == ITEM_SATELLITE ? SATELLITE_SHOTS : kind == ITEM_BIRD ? BIRD_EGGS : 0;
}

static Rect first_block_below(const Well *well, Rect body)
{
    int y = body.y - 1;
    while (!well_is_solid(well, body.x, y))
        y--;
    return (Rect){body.x, max(y, 0), 1, y >= 0};
}

// An egg slips past blocks, so it reaches holes that no piece could.
static Rect deepest_gap_below(const Well *well, Rect body)
{
    int y = 0;
    while (y < body.y && well_is_solid(well, body.x, y))
        y++;
    return (Rect){body.x, y, 1, y < body.y};
}

Rect item_reach(const Well *well, Piece item)
{
    const Rect inside = {0, 0, WELL_COLS, WELL_ROWS};
    Rect body = piece_bounds(item);
    switch (item.kind) {
    case ITEM_SATELLITE:
        return first_block_below(well, body);
    case ITEM_BIRD:
        return deepest_gap_below(well, body);
    case ITEM_WEIGHT:
        return (Rect){body.x, 0, body.width, body.y};
    case ITEM_BOMB:
        return rect_intersection(inside,
                                 (Rect){body.x - BLAST_SIDEWAYS, body.y - BLAST_DOWN,
                                        body.width + 2 * BLAST_SIDEWAYS, body.height + BLAST_DOWN});
    default:
        return rect_intersection(inside,
                                 (Rect){0, body.y - FORKLIFT_ROWS, WELL_COLS, FORKLIFT_ROWS});
    }
}

// What stood on the area comes down by its height, so nothing is left floating.
static int cut_out(Well *well, Rect area)
{
    int blocks = 0, height = well_height(well);
    for (int x = area.x; x < area.x + area.width; x++) {
        for (int y = area.y; y < height; y++) {
            int above = y + area.height;
            blocks += y < area.y + area.height && well->tiles[y][x] != NOTHING;
            well_set(well, x, y, above < height ? well->tiles[above][x] : NOTHING);
        }
    }
    return blocks;
}

static int fill(Well *well, Rect area, Kind kind)
{
    int blocks = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            blocks += well->tiles[y][x] != NOTHING;
            well_set(well, x, y, kind);
        }
    }
    return blocks;
}

int item_act(Well *well, Piece item)
{
    Rect reach = item_reach(well, item);
    if (item.kind == ITEM_BOMB || item.kind == ITEM_FORKLIFT)
        return cut_out(well, reach);
    return fill(well, reach, item.kind == ITEM_BIRD ? ITEM_BIRD : NOTHING);
}

int item_crush_row(Well *well, Piece *weight)
{
    weight->y--;
    return fill(well, piece_bounds(*weight), NOTHING);
}
