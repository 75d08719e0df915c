#include "fixture.h"

enum { SPAWN, RIGHT, OVER, LEFT };

typedef struct {
    int from, to;
    Point kicks[KICKS];
} Turn;

static const Turn common_turns[] = {
    {SPAWN, RIGHT, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {OVER, RIGHT, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {RIGHT, SPAWN, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {RIGHT, OVER, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {SPAWN, LEFT, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {OVER, LEFT, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {LEFT, SPAWN, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {LEFT, OVER, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
};

static const Turn long_turns[] = {
    {SPAWN, RIGHT, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {LEFT, OVER, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {RIGHT, SPAWN, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {OVER, LEFT, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {RIGHT, OVER, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {SPAWN, LEFT, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {OVER, RIGHT, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {LEFT, SPAWN, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
};

static Well solid_well(void)
{
    Well well = {0};
    for (int i = 0; i < WELL_COLS * WELL_ROWS; i++)
        well_set(&well, i % WELL_COLS, i / WELL_COLS, GARBAGE);
    return well;
}

static void carve(Well *well, Piece piece)
{
    Point spots[PIECE_BOX * PIECE_BOX];
    for (int i = piece_spots(piece, spots); i-- > 0;)
        well_set(well, spots[i].x, spots[i].y, NOTHING);
}

static Piece kicked(Piece piece, const Turn *turn, int kick)
{
    return (Piece){piece.kind, piece.x + turn->kicks[kick].x, piece.y + turn->kicks[kick].y,
                   turn->to, SPIN_NONE};
}

// Carves room for every set of the five kicks, and expects the first that then fits.
static void check_turn(Kind kind, const Turn *turn)
{
    const Piece start = {kind, 3, 8, turn->from, SPIN_NONE};
    unsigned kicks_seen = 0;
    for (unsigned open = 0; open < 1U << KICKS; open++) {
        Well well = solid_well();
        for (int kick = 0; kick < KICKS; kick++)
            if (open >> kick & 1)
                carve(&well, kicked(start, turn, kick));
        int first = 0;
        while (first < KICKS && !piece_fits(&well, kicked(start, turn, first)))
            first++;

        Piece piece = start, expected = first < KICKS ? kicked(start, turn, first) : start;
        int direction = turn->to == (turn->from + 1) % TURNS ? CLOCKWISE : ANTICLOCKWISE;
        assert_int_equal(piece_turn(&well, &piece, direction), first < KICKS);
        assert_int_equal(piece.x, expected.x);
        assert_int_equal(piece.y, expected.y);
        assert_int_equal(piece.turn, expected.turn);
        kicks_seen |= 1U << first;
    }
    assert_int_equal(kicks_seen, (2U << KICKS) - 1);
}

TEST(every_kick_of_every_piece_is_tried_in_order)
{
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++)
        for (int i = 0; i < COUNT(common_turns) && kind != PIECE_O; i++)
            check_turn(kind, kind == PIECE_I ? &long_turns[i] : &common_turns[i]);
}

TEST(the_square_never_kicks)
{
    Well well = solid_well();
    Piece piece = {PIECE_O, 3, 8, SPAWN, SPIN_NONE};
    carve(&well, piece);
    for (int i = 0; i < 2 * TURNS; i++) {
        assert_true(piece_turn(&well, &piece, i < TURNS ? CLOCKWISE : ANTICLOCKWISE));
        assert_true(piece.x == 3 && piece.y == 8);
    }
}

TEST(pieces_enter_flat_side_down_in_the_middle)
{
    static const char *const pictures[] = {
        [PIECE_I] = "...####... ",
        [PIECE_O] = "....##.... ....##.... ",
        [PIECE_T] = "....#..... ...###.... ",
        [PIECE_S] = "....##.... ...##..... ",
        [PIECE_Z] = "...##..... ....##.... ",
        [PIECE_J] = "...#...... ...###.... ",
        [PIECE_L] = ".....#.... ...###.... ",
    };
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++) {
        Well well = {0};
        assert_int_equal(piece_bounds(piece_at_entry(kind)).y, WELL_DEPTH);
        piece_stamp(&well, piece_landed(&well, piece_at_entry(kind)));
        assert_well(&well, pictures[kind]);
    }
}

TEST(each_state_is_the_last_turned_about_the_middle_of_its_box)
{
    for (Kind kind = PIECE_I; kind <= PIECE_L; kind++) {
        int last = kind == PIECE_I || kind == PIECE_O ? 3 : 2;
        for (int turn = 0; turn < TURNS; turn++) {
            Well next = {0};
            piece_stamp(&next, (Piece){.kind = kind, .turn = (turn + 1) % TURNS});
            Point spots[PIECE_BOX * PIECE_BOX];
            assert_int_equal(piece_spots((Piece){.kind = kind, .turn = turn}, spots), 4);
            for (int i = 0; i < 4; i++)
                assert_int_equal(next.tiles[last - spots[i].x][spots[i].y], kind);
        }
    }
}

static Spin spin_after(const char *picture, Piece piece, int direction)
{
    Well well = well_from(picture);
    assert_true(piece_fits(&well, piece));
    assert_true(piece_turn(&well, &piece, direction));
    return piece.spin;
}

TEST(a_t_spin_needs_three_corners_and_is_full_with_both_in_front)
{
    const Piece upright = {PIECE_T, 1, 0, RIGHT, SPIN_NONE};
    assert_int_equal(spin_after("##........ #...###### ##.####### ", upright, CLOCKWISE),
                     SPIN_FULL);
    assert_int_equal(spin_after("#...###### ##.####### ", upright, CLOCKWISE), SPIN_NONE);
    assert_int_equal(spin_after("##........ #...###### ##.####### ", upright, ANTICLOCKWISE),
                     SPIN_MINI);
}

TEST(the_last_kick_makes_a_mini_full)
{
    const char *picture = "##........ #......... #.######## #..####### #..####### ";
    assert_int_equal(spin_after(picture, (Piece){PIECE_T, 1, 2, SPAWN, SPIN_NONE}, CLOCKWISE),
                     SPIN_FULL);
}

TEST(moving_after_a_spin_undoes_it)
{
    Well well = {0};
    Piece shifted = {PIECE_T, 3, 5, SPAWN, SPIN_FULL}, fallen = shifted;
    piece_shift(&well, &shifted, 1);
    piece_fall(&well, &fallen, 1);
    assert_int_equal(shifted.spin, SPIN_NONE);
    assert_int_equal(fallen.spin, SPIN_NONE);
}

TEST(pieces_come_in_sevens_whatever_items_are_slipped_between_them)
{
    Dealer dealer = dealer_start(random_seeded(4, 0)), plain = dealer;
    int dealt[KIND_COUNT] = {0}, pieces = 0, items = 0;
    for (int i = 0; i < 3000; i++) {
        if (i % 10 == 0)
            dealer_add_item(&dealer);
        Kind shown = dealer.next[0], kind = dealer_deal(&dealer);
        assert_int_equal(kind, shown);
        assert_int_equal(kind_is_item(kind), i % 10 == 1);
        assert_int_equal(dealt[kind]++,
                         kind_is_item(kind) ? items++ / ITEM_KINDS : pieces++ / PIECE_KINDS);
        assert_true(kind_is_item(kind) || kind == dealer_deal(&plain));
    }
}
