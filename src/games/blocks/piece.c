#include "games/blocks/piece.h"

enum { ENTRY_COL = 3, WALLS = ~(FULL_ROW << PIECE_BOX) };

// A hex digit is a row of the box, top first; its lowest bit is the left column.
static const uint16_t shapes[KIND_COUNT][TURNS] = {
    [PIECE_I] = {0x0f00, 0x4444, 0x00f0, 0x2222},
    [PIECE_O] = {0x0660, 0x0660, 0x0660, 0x0660},
    [PIECE_T] = {0x0270, 0x0262, 0x0072, 0x0232},
    [PIECE_S] = {0x0630, 0x0264, 0x0063, 0x0132},
    [PIECE_Z] = {0x0360, 0x0462, 0x0036, 0x0231},
    [PIECE_J] = {0x0170, 0x0622, 0x0074, 0x0223},
    [PIECE_L] = {0x0470, 0x0226, 0x0071, 0x0322},
    [ITEM_SATELLITE] = {0x0220},
    [ITEM_BIRD] = {0x0220},
    [ITEM_WEIGHT] = {0x0770},
    [ITEM_BOMB] = {0x0660},
    [ITEM_FORKLIFT] = {0x0770},
};

// For a clockwise turn from each state. Undoing that turn tries the same kicks, reversed in sign.
static const Point common_kicks[TURNS][KICKS] = {
    {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Point long_kicks[TURNS][KICKS] = {
    {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
    {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
    {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
};

Piece piece_at_entry(Kind kind)
{
    return (Piece){.kind = kind, .x = ENTRY_COL, .y = WELL_DEPTH - (kind == PIECE_I ? 2 : 1)};
}

int piece_spots(Piece piece, Point spots[PIECE_BOX * PIECE_BOX])
{
    int count = 0;
    for (unsigned shape = shapes[piece.kind][piece.turn]; shape; shape &= shape - 1) {
        int bit = __builtin_ctz(shape);
        spots[count++] = (Point){piece.x + bit % PIECE_BOX, piece.y + bit / PIECE_BOX};
    }
    return count;
}

Rect piece_bounds(Piece piece)
{
    unsigned shape = shapes[piece.kind][piece.turn];
    unsigned cols = (shape | shape >> 4 | shape >> 8 | shape >> 12) & 0xf;
    int left = __builtin_ctz(cols), right = 31 - __builtin_clz(cols);
    int bottom = __builtin_ctz(shape) / PIECE_BOX, top = (31 - __builtin_clz(shape)) / PIECE_BOX;
    return (Rect){piece.x + left, piece.y + bottom, right - left + 1, top - bottom + 1};
}

static bool shape_fits(const Well *well, unsigned shape, int x, int y)
{
    if (x < -PIECE_BOX)
        return false;
    for (; shape; shape >>= PIECE_BOX, y++) {
        unsigned solid =
            y < 0 || y >= WELL_ROWS ? ~0U : (unsigned)well->rows[y] << PIECE_BOX | (unsigned)WALLS;
        if ((shape & 0xf) << (x + PIECE_BOX) & solid)
            return false;
    }
    return true;
}

bool piece_fits(const Well *well, Piece piece)
{
    return shape_fits(well, shapes[piece.kind][piece.turn], piece.x, piece.y);
}

bool piece_rests(const Well *well, Piece piece)
{
    return !shape_fits(well, shapes[piece.kind][piece.turn], piece.x, piece.y - 1);
}

bool piece_shift(const Well *well, Piece *piece, int dx)
{
    if (!shape_fits(well, shapes[piece->kind][piece->turn], piece->x + dx, piece->y))
        return false;
    piece->x += dx;
    piece->spin = SPIN_NONE;
    return true;
}

static Spin judge_spin(const Well *well, Piece piece, int kick)
{
    // Clockwise, so that the T points between corners `turn` and `turn + 1`.
    static const Point corners[TURNS] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    int filled = 0, in_front = 0;
    for (int i = 0; i < TURNS; i++) {
        Point corner = corners[(piece.turn + i) % TURNS];
        bool solid = well_is_solid(well, piece.x + corner.x, piece.y + corner.y);
        filled += solid;
        in_front += solid && i < 2;
    }
    if (filled < 3)
        return SPIN_NONE;
    return in_front == 2 || kick == KICKS - 1 ? SPIN_FULL : SPIN_MINI;
}

bool piece_turn(const Well *well, Piece *piece, int direction)
{
    if (kind_is_item(piece->kind))
        return false;
    int turn = (piece->turn + direction + TURNS) % TURNS;
    const Point *kicks =
        (piece->kind == PIECE_I ? long_kicks
                                : common_kicks)[direction == CLOCKWISE ? piece->turn : turn];
    for (int kick = 0; kick < KICKS; kick++) {
        int x = piece->x + kicks[kick].x * direction, y = piece->y + kicks[kick].y * direction;
        if (!shape_fits(well, shapes[piece->kind][turn], x, y))
            continue;
        *piece = (Piece){piece->kind, x, y, turn, SPIN_NONE};
        if (piece->kind == PIECE_T)
            piece->spin = judge_spin(well, *piece, kick);
        return true;
    }
    return false;
}

int piece_fall(const Well *well, Piece *piece, int most_rows)
{
    unsigned shape = shapes[piece->kind][piece->turn];
    int rows = 0;
    while (rows < most_rows && shape_fits(well, shape, piece->x, piece->y - rows - 1))
        rows++;
    piece->y -= rows;
    if (rows > 0)
        piece->spin = SPIN_NONE;
    return rows;
}

Piece piece_landed(const Well *well, Piece piece)
{
    piece_fall(well, &piece, WELL_ROWS);
    return piece;
}

void piece_stamp(Well *well, Piece piece)
{
    Point spots[PIECE_BOX * PIECE_BOX];
    for (int i = piece_spots(piece, spots); i-- > 0;)
        well_set(well, spots[i].x, spots[i].y, piece.kind);
}
