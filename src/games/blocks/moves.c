#include "games/blocks/moves.h"

enum {
    LONGEST_WAY = 12, // safely within the lock resets
    IN_THE_AIR = SPIN_FULL + 1,
};

typedef struct {
    Reach *reach;
    const Well *well;
    int fall_per_move;
    uint16_t seen[IN_THE_AIR + 1][TURNS][WELL_ROWS + PIECE_BOX]; // a bit for each column
} Search;

bool moves_same_place(Piece a, Piece b)
{
    return a.x == b.x && a.y == b.y && a.turn == b.turn && a.spin == b.spin;
}

// In the air, only the first and so the highest visit to a column counts.
static void visit(Search *search, Position position)
{
    Piece piece = position.piece;
    position.rests = piece_rests(search->well, piece);
    uint16_t *seen = position.rests ? &search->seen[piece.spin][piece.turn][piece.y + PIECE_BOX]
                                    : &search->seen[IN_THE_AIR][piece.turn][0];
    uint16_t column = (uint16_t)(1U << (piece.x + PIECE_BOX));
    if (*seen & column || search->reach->count == MAX_POSITIONS)
        return;
    *seen |= column;
    search->reach->positions[search->reach->count++] = position;
}

static bool make_move(const Well *well, Piece *piece, Move move)
{
    switch (move) {
    case MOVE_LEFT:
    case MOVE_RIGHT:
        return piece_shift(well, piece, move == MOVE_LEFT ? -1 : 1);
    case MOVE_SINK:
        return piece_fall(well, piece, WELL_ROWS) > 0;
    default:
        return piece->kind != PIECE_O &&
               piece_turn(well, piece, move == MOVE_CLOCKWISE ? CLOCKWISE : ANTICLOCKWISE);
    }
}

// Once it has touched down, the hand lets it settle after each move.
static void expand(Search *search, Position from)
{
    if (from.length == LONGEST_WAY || (from.rests && kind_is_item(from.piece.kind)))
        return;
    int fallen = from.fallen + search->fall_per_move;
    for (Move move = MOVE_CLOCKWISE; move <= MOVE_SINK; move++) {
        Position to = {from.piece, fallen % ONE_ROW, from.length + 1,
                       from.length == 0 ? move : from.first, false};
        if (!make_move(search->well, &to.piece, move))
            continue;
        piece_fall(search->well, &to.piece, from.rests ? WELL_ROWS : fallen / ONE_ROW);
        visit(search, to);
    }
}

void moves_explore(Reach *reach, const Well *well, Piece piece, int fallen, int fall_per_move)
{
    Search search = {.reach = reach, .well = well, .fall_per_move = fall_per_move};
    reach->count = 0;
    visit(&search, (Position){.piece = piece, .fallen = fallen});
    for (int i = 0; i < reach->count; i++)
        expand(&search, reach->positions[i]);
}

Move moves_towards(const Well *well, Piece piece, int fallen, int fall_per_move, Piece goal)
{
    Reach reach;
    Search search = {.reach = &reach, .well = well, .fall_per_move = fall_per_move};
    reach.count = 0;
    visit(&search, (Position){.piece = piece, .fallen = fallen});
    for (int i = 0; i < reach.count; i++) {
        if (reach.positions[i].rests && moves_same_place(reach.positions[i].piece, goal))
            return reach.positions[i].first;
        expand(&search, reach.positions[i]);
    }
    return MOVE_NONE;
}
