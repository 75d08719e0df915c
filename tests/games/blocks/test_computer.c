#include "fixture.h"
#include "games/blocks/judge.h"
#include "games/blocks/moves.h"

static const char spin_slot[] = "####...... ###...#### ####.##### ";

static bool can_reach(const char *picture, Kind kind, int fall_per_move, Piece goal)
{
    Well well = well_from(picture);
    return moves_towards(&well, piece_at_entry(kind), 0, fall_per_move, goal) != MOVE_NONE;
}

// Plays one piece, with squares to follow and nothing to be gained by holding.
static Rig played(const char *picture, Kind kind)
{
    Rig rig = rig_with(plain_rules, 1, picture, kind);
    rig.side.flight.from_hold = true;
    rig.side.dealer.next[0] = PIECE_O;
    Computer computer = computer_start(*planner_skill(MASTER), random_seeded(1, 0));
    while (side_has_piece(&rig.side))
        hold_for(&rig, computer_play(&computer, &rig.side), 1);
    return rig;
}

TEST(the_features_of_a_well_are_counted_as_published)
{
    Well well = well_from("##........ ##.#...... #..####### ");
    Features features = judge_features(&well);
    assert_int_equal(features.row_transitions, 2 + 4 + 2 + 2 * (WELL_ROWS - 3));
    assert_int_equal(features.column_transitions, WELL_COLS + 2);
    assert_int_equal(features.holes, 1);
    assert_int_equal(features.hole_depth, 2);
    assert_int_equal(features.rows_with_holes, 1);
    assert_int_equal(features.shafts, 2);
}

TEST(ready_rows_and_spin_slots_must_be_open_to_the_sky)
{
    Well open = well_from("#########. #########. "), shut = well_from(".........# #########. ");
    assert_int_equal(judge_ready_rows(&open), 2);
    assert_int_equal(judge_ready_rows(&shut), 0);
    open = well_from(spin_slot);
    shut = well_from("####.#.... ###...#### ####.##### ");
    assert_true(judge_has_spin_slot(&open));
    assert_false(judge_has_spin_slot(&shut));
}

TEST(the_search_finds_tucks_and_spins)
{
    assert_true(can_reach("##........ .......... .......... ", PIECE_O, 0,
                          (Piece){PIECE_O, -1, -1, 0, SPIN_NONE}));
    assert_true(can_reach(spin_slot, PIECE_T, 0, (Piece){PIECE_T, 3, 0, 2, SPIN_FULL}));
}

TEST(at_top_gravity_the_search_cannot_jump_a_wall)
{
    const char *wall = "..#....... ..#....... ..#....... ";
    const Piece corner = {PIECE_O, -1, -1, 0, SPIN_NONE};
    assert_true(can_reach(wall, PIECE_O, ONE_ROW, corner));
    assert_false(can_reach(wall, PIECE_O, TOP_GRAVITY, corner));
}

TEST(it_attacks_with_quads_and_spins)
{
    const char *ready = "#......... #########. #########. #########. #########. ";
    assert_int_equal(played(ready, PIECE_I).side.report.sent, 4);
    assert_int_equal(played(spin_slot, PIECE_T).side.report.sent, 4);
}

TEST(it_holds_a_piece_that_has_no_good_place)
{
    Rig rig = rig_with(plain_rules, 1, "#########. #########. #########. #########. ", PIECE_S);
    rig.side.held = PIECE_I;
    Computer computer = computer_start(*planner_skill(MASTER), random_seeded(1, 0));
    while (!heard(&rig, CUE_LOCK))
        hold_for(&rig, computer_play(&computer, &rig.side), 1);
    assert_int_equal(rig.side.lines, 4);
}

TEST(it_uses_each_item_to_be_rid_of_holes)
{
    const char *holed = "########.# #########. ";
    for (Kind kind = ITEM_SATELLITE; kind <= ITEM_FORKLIFT; kind++) {
        Rig rig = played(holed, kind);
        assert_int_equal(judge_features(&rig.side.well).holes, 0);
    }
}

TEST(it_digs_through_garbage)
{
    Rig rig = rig_with(plain_rules, 1, "", PIECE_T);
    for (int row = 0; row < 10; row++)
        well_raise(&rig.side.well, 1, row * 3 % WELL_COLS);
    Computer computer = computer_start(*planner_skill(EXPERT), random_seeded(1, 0));
    while (memchr(rig.side.well.tiles[1], GARBAGE, WELL_COLS)) {
        hold_for(&rig, computer_play(&computer, &rig.side), 1);
        assert_true(rig.side.lines < 60 && rig.side.phase != SIDE_BURIED);
    }
}
