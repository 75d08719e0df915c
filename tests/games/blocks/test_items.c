#include "fixture.h"

static const char terrace[] = "#########. ########.# #######.## .######### #.######## ";

static Rig used_at(const char *picture, Kind item, int col, int cue)
{
    Rig rig = rig_with(plain_rules, 1, picture, item);
    steer_to(&rig, col);
    hold_until(&rig, item_shots(item) > 0 ? BUTTON_A : BUTTON_UP, cue);
    return rig;
}

static const char *after(const char *picture, Kind item, int col, int cue)
{
    Rig rig = used_at(picture, item, col, cue);
    return picture_of(&rig.side.well);
}

TEST(a_satellite_shot_removes_the_first_block_that_it_hits)
{
    assert_string_equal(after("#........# #........# ", ITEM_SATELLITE, 0, CUE_SATELLITE),
                        ".........# #........# ");
    assert_string_equal(after("#......... #........# ", ITEM_SATELLITE, 9, CUE_SATELLITE),
                        "#......... #......... ");
    assert_string_equal(after("#........# ", ITEM_SATELLITE, 5, CUE_SATELLITE), "#........# ");
}

TEST(a_bird_fills_the_deepest_gap_even_under_a_roof)
{
    assert_string_equal(after("##........ ..######## ", ITEM_BIRD, 0, CUE_BIRD),
                        "##........ #.######## ");
    assert_string_equal(after("", ITEM_BIRD, 9, CUE_BIRD), ".........# ");
}

TEST(a_bird_completes_lines_and_flies_on)
{
    Rig rig = used_at("#......... #########. #########. ", ITEM_BIRD, 9, CUE_CLEAR);
    hold_until(&rig, 0, CUE_CLEAR);
    assert_well(&rig.side.well, "#......... ");
    assert_int_equal(rig.side.lines, 2);
    assert_int_equal(rig.side.score, 200);
    assert_int_equal(rig.side.flight.shots, BIRD_EGGS - 2);
}

TEST(a_bird_under_a_ledge_goes_down_with_it)
{
    Rig rig = rig_with(plain_rules, 1, "##........ .#........ .#........ .######### ", ITEM_BIRD);
    rig.side.flight.piece = (Piece){ITEM_BIRD, -1, 0, 0, SPIN_NONE};
    hold_until(&rig, BUTTON_A, CUE_CLEAR);
    assert_true(piece_fits(&rig.side.well, rig.side.flight.piece));
}

TEST(shooters_fire_by_themselves_and_leave_when_they_are_spent)
{
    for (Kind kind = ITEM_SATELLITE; kind <= ITEM_BIRD; kind++) {
        Rig rig = rig_with(plain_rules, 1, "", kind);
        int cue = kind == ITEM_BIRD ? CUE_BIRD : CUE_SATELLITE, shots = 1;
        assert_int_equal(hold_until(&rig, 0, cue), SHOT_TICKS - 1);
        for (; !heard(&rig, CUE_ITEM_GONE); shots++)
            tap(&rig, shots % 2 ? BUTTON_A : BUTTON_B);
        assert_int_equal(shots, item_shots(kind));
    }
}

TEST(holding_does_not_reload_an_item)
{
    Rig rig = used_at("", ITEM_SATELLITE, 4, CUE_SATELLITE);
    tap(&rig, BUTTON_C);
    hold_until(&rig, BUTTON_UP, CUE_LOCK);
    wait_for_entry(&rig, PIECE_O);
    tap(&rig, BUTTON_C);
    assert_int_equal(rig.side.flight.shots, SATELLITE_SHOTS - 1);
}

TEST(a_weight_crushes_three_columns_to_the_floor)
{
    assert_string_equal(after(terrace, ITEM_WEIGHT, 0, CUE_WEIGHT),
                        "...######. ...#####.# ...####.## ...####### ...####### ");
    assert_string_equal(after(terrace, ITEM_WEIGHT, 9, CUE_WEIGHT),
                        "#######... #######... #######... .######... #.#####... ");
    assert_int_equal(used_at("...###.... ", ITEM_WEIGHT, 3, CUE_WEIGHT).side.score, 2 * 18 + 30);
}

TEST(a_bomb_digs_a_crater)
{
    assert_string_equal(after(terrace, ITEM_BOMB, 4, CUE_BOMB),
                        "###....##. ###....#.# ###.....## .######### #.######## ");
    assert_string_equal(after(terrace, ITEM_BOMB, 0, CUE_BOMB),
                        "...######. ...#####.# ...####.## .######### #.######## ");
    assert_string_equal(after(terrace, ITEM_BOMB, 9, CUE_BOMB),
                        "#######... #######... #######... .######### #.######## ");
}

TEST(what_stood_on_a_crater_comes_down)
{
    assert_string_equal(after("..##...... ..##...... ..##...... ", ITEM_BOMB, 0, CUE_BOMB),
                        "...#...... ...#...... ..##...... ");
}

TEST(a_forklift_ships_out_the_four_rows_under_it)
{
    for (int col = 0; col <= 9; col += 9) {
        Rig rig = used_at(terrace, ITEM_FORKLIFT, col, CUE_FORKLIFT);
        assert_well(&rig.side.well, "#.######## ");
        assert_int_equal(rig.side.report.sent, 4);
        assert_int_equal(rig.side.lines, 0);
    }
    Rig rig = used_at("##........ #......... #.######## ", ITEM_FORKLIFT, 9, CUE_FORKLIFT);
    assert_well(&rig.side.well, "##........ #......... ");
    assert_int_equal(rig.side.report.sent, 1);
}

TEST(on_a_bare_floor_every_item_goes_and_takes_nothing)
{
    static const char *const pictures[] = {"", ".........# "};
    for (Kind kind = ITEM_SATELLITE; kind <= ITEM_FORKLIFT; kind++) {
        for (int i = 0; i < 6; i++) {
            const char *picture = pictures[i >= 3];
            Rig rig = rig_with(plain_rules, 1, picture, kind);
            steer_to(&rig, i % 3 * (i >= 3 ? 2 : 5));
            rig.side.flight.piece = piece_landed(&rig.side.well, rig.side.flight.piece);
            tap(&rig, BUTTON_A);
            while (side_has_piece(&rig.side))
                hold_for(&rig, 0, 1);
            assert_well(&rig.side.well, picture);
            assert_false(heard(&rig, CUE_ATTACK) || heard(&rig, CUE_TOP_OUT));
        }
    }
}

TEST(an_item_can_be_aimed_at_top_gravity)
{
    Rig rig = rig_with(plain_rules, 30, "", ITEM_BOMB);
    assert_between(hold_until(&rig, 0, CUE_TOUCH), 3 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND);
}

TEST(an_item_keeps_a_streak_alive)
{
    Rig rig = rig_with(plain_rules, 1, "", ITEM_BOMB);
    rig.side.streak = (Streak){2, true};
    hold_until(&rig, BUTTON_UP, CUE_BOMB);
    assert_true(rig.side.streak.clears == 2 && rig.side.streak.difficult);
}
