// Running, jumping and dashing, measured.
#include "yard.h"

static const char flat[] = "..@.....................................E\n"
                           "#########################################\n";
static const char cliff[] = "..@.....................................E\n"
                            "####....................................#\n"
                            "####\n####\n####\n####\n####\n####\n####\n####\n####\n####\n"
                            "####\n####\n####\n####\n####\n####\n####\n####\n####\n####\n"
                            "#########################################\n";

// In pixels. The second press, if there is one, comes at the top of the first jump.
static int jump_height(Yard yard, Buttons button, int held_ticks, bool twice)
{
    table_start(yard.table);
    int floor = yard.hero->at.y, top = floor;
    for (int jump = 0; jump <= twice; jump++) {
        table_tick(yard.table, 0, 0);
        for (int tick = 0; tick == 0 || yard.hero->dy < 0; tick++) {
            table_tick(yard.table, tick < held_ticks ? button : 0, 0);
            top = min(top, yard.hero->at.y);
        }
    }
    return (floor - top) / PIXELS(1);
}

TEST(height_follows_how_long_the_button_is_held)
{
    Yard yard = yard_open("", flat);
    assert_int_equal(jump_height(yard, BUTTON_A, 1, false), 9);
    assert_int_equal(jump_height(yard, BUTTON_A, 99, false), 20);
    assert_int_equal(jump_height(yard, BUTTON_A, 99, true), 38);
    for (int held = 2; held < 14; held += 2)
        assert_true(jump_height(yard, BUTTON_A, held, false) <
                    jump_height(yard, BUTTON_A, held + 2, false));
    table_close(yard.table);
}

TEST(terminal_keystrokes_clear_a_wall_of_four_tiles)
{
    Yard yard = yard_open("", flat);
    int ticks = jumper_game.keystroke_ticks[CONTROL_A];
    assert_true(jump_height(yard, BUTTON_A, ticks, true) > 4 * TILE / PIXELS(1));
    table_close(yard.table);
}

TEST(a_tap_shorter_than_a_tick_jumps)
{
    Yard yard = yard_open("", flat);
    const Pad pads[PLAYERS] = {{.pressed = BUTTON_A, .released = BUTTON_A}};
    assert_true(jumper_tick(yard.jumper, pads) & CUE(EVENT_JUMP));
    table_close(yard.table);
}

TEST(up_jumps_unless_that_is_turned_off)
{
    Yard yard = yard_open("", flat);
    assert_int_equal(jump_height(yard, BUTTON_UP, 99, false), 20);
    yard.table->setup.options[OPTION_UP_JUMPS] = 0;
    assert_int_equal(jump_height(yard, BUTTON_UP, 99, false), 0);
    table_close(yard.table);
}

static int ticks_near_the_apex(Yard yard, int held_ticks)
{
    int ticks = 0;
    table_start(yard.table);
    for (int tick = 0; tick == 0 || !yard.hero->grounded; tick++) {
        table_tick(yard.table, tick < held_ticks ? BUTTON_A : 0, 0);
        ticks += !yard.hero->grounded && yard.hero->dy > -48 && yard.hero->dy < 48;
    }
    return ticks;
}

TEST(holding_softens_the_apex)
{
    Yard yard = yard_open("", flat);
    assert_int_equal(ticks_near_the_apex(yard, 1), 3);
    assert_int_equal(ticks_near_the_apex(yard, 99), 11);
    table_close(yard.table);
}

static int mash_until_landing(Yard yard, Buttons button, EventKind event)
{
    int count = 0;
    for (int tick = 0; !yard.hero->grounded; tick++)
        count += hold_counting(yard, tick % 2 ? button : 0, 1, event);
    return count;
}

TEST(one_air_jump_and_two_dashes_come_back_on_landing)
{
    Yard yard = yard_open("", flat);
    for (int round = 0; round < 2; round++) {
        table_hold(yard.table, 0, 90);
        table_hold(yard.table, BUTTON_A, 20);
        assert_int_equal(mash_until_landing(yard, BUTTON_A, EVENT_AIR_JUMP), 1);
        table_hold(yard.table, 0, 90);
        table_hold(yard.table, BUTTON_A, 20);
        assert_int_equal(mash_until_landing(yard, BUTTON_B, EVENT_DASH), 2);
    }
    table_close(yard.table);
}

TEST(a_dash_is_level_and_twenty_seven_pixels_long)
{
    Yard yard = yard_open("", flat);
    table_hold(yard.table, BUTTON_A, 10);
    Point from = yard.hero->at;
    table_hold(yard.table, BUTTON_B, 12);
    assert_int_equal(yard.hero->at.x - from.x, PIXELS(27));
    assert_int_equal(yard.hero->at.y, from.y);
    assert_int_equal(yard.hero->dash_left, 0);
    table_close(yard.table);
}

static Cues jump_after_leaving_the_cliff(Yard yard, int ticks)
{
    table_start(yard.table);
    while (yard.hero->grounded)
        table_tick(yard.table, BUTTON_RIGHT, 0);
    table_hold(yard.table, BUTTON_RIGHT, ticks - 1);
    table_tick(yard.table, BUTTON_RIGHT | BUTTON_A, 0);
    return yard.table->cues & (CUE(EVENT_JUMP) | CUE(EVENT_AIR_JUMP));
}

TEST(coyote_time_is_six_ticks_and_then_the_ground_jump_is_spent)
{
    Yard yard = yard_open("", cliff);
    assert_int_equal(jump_after_leaving_the_cliff(yard, 6), CUE(EVENT_JUMP));
    assert_int_equal(mash_until_landing(yard, BUTTON_A | BUTTON_RIGHT, EVENT_AIR_JUMP), 1);
    assert_int_equal(jump_after_leaving_the_cliff(yard, 7), CUE(EVENT_AIR_JUMP));
    assert_int_equal(mash_until_landing(yard, BUTTON_A | BUTTON_RIGHT, EVENT_AIR_JUMP), 0);
    table_close(yard.table);
}

// The jump can come on the tick after landing at the soonest; the press is `early` before that.
static int jumps_from_an_early_press(Yard yard, int early, bool air_jump)
{
    table_start(yard.table);
    table_hold(yard.table, BUTTON_A, 20);
    yard.hero->air_jump = air_jump;
    Jumper before = *yard.jumper;
    int fall = hold_until(yard, 0, EVENT_LAND);
    *yard.jumper = before;
    table_hold(yard.table, 0, fall - early);
    return hold_counting(yard, BUTTON_A, early + 1, EVENT_JUMP);
}

TEST(a_jump_is_buffered_for_five_ticks)
{
    Yard yard = yard_open("", flat);
    assert_int_equal(jumps_from_an_early_press(yard, 5, false), 1);
    assert_int_equal(jumps_from_an_early_press(yard, 6, false), 0);
    table_close(yard.table);
}

TEST(a_press_just_before_landing_does_not_spend_the_air_jump)
{
    Yard yard = yard_open("", flat);
    assert_int_equal(jumps_from_an_early_press(yard, 2, true), 1);
    assert_true(yard.hero->air_jump);
    table_close(yard.table);
}

TEST(a_jump_slips_three_pixels_round_a_corner)
{
    Yard yard = yard_open("", "...####....\n\n..@.......E\n###########\n");
    for (int overlap = 1; overlap <= 4; overlap++) {
        table_start(yard.table);
        yard.hero->at.x = 3 * TILE - HERO_WIDTH / 2 + PIXELS(overlap);
        assert_int_equal(hold_counting(yard, BUTTON_A, 20, EVENT_BUMP), overlap > 3);
    }
    table_close(yard.table);
}

TEST(no_speed_passes_through_a_wall_a_roof_or_a_floor)
{
    Yard yard =
        yard_open("camera free", "\n\n#######\n#.....#\n#.....#\n#..@..#..E\n##########\n\n");
    Events events = {0};
    for (int speed = TILE / 3; speed < 20 * TILE; speed += TILE / 3) {
        for (int way = -1; way <= 1; way += 2) {
            jumper_move_across(yard.play, way * speed, &events);
            yard.hero->dy = way * speed;
            jumper_move_upright(yard.play, false, &events);
            assert_between(yard.hero->at.x, TILE + HERO_WIDTH / 2, 6 * TILE - HERO_WIDTH / 2);
            assert_between(yard.hero->at.y, 3 * TILE + HERO_HEIGHT, 6 * TILE);
        }
    }
    table_close(yard.table);
}
