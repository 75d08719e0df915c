#include "helpers.h"

// Holds each of `script` for `ticks`, from heading east; gives the turns queued, as letters.
static const char *turns_after(const Buttons *script, int count, int ticks)
{
    static char letters[MAX_TURNS + 1];
    Steering steering = {0};
    Pad pad = {0};
    for (int tick = 0; tick < count * ticks; tick++) {
        pad = pad_after(pad, script[tick / ticks]);
        snake_steer(&steering, EAST, pad);
    }
    memset(letters, 0, sizeof letters);
    for (int i = 0; i < steering.count; i++)
        letters[i] = "ESWN"[steering.turns[i]];
    return letters;
}

#define assert_turns(expected, ticks, ...) \
    assert_string_equal(                   \
        turns_after((Buttons[]){__VA_ARGS__}, COUNT(((Buttons[]){__VA_ARGS__})), ticks), expected)

enum { UP = BUTTON_UP, DOWN = BUTTON_DOWN, LEFT = BUTTON_LEFT, RIGHT = BUTTON_RIGHT };

TEST(reversals_and_repeats_are_ignored)
{
    assert_turns("", 20, LEFT, RIGHT, UP | DOWN);
    assert_turns("N", 1, UP, 0, UP, DOWN);
}

TEST(a_held_diagonal_is_one_turn)
{
    assert_turns("N", 60, UP | RIGHT);
    assert_turns("N", 60, RIGHT, UP | RIGHT);
    assert_turns("S", 60, DOWN | LEFT);
    assert_turns("S", 60, LEFT, DOWN | LEFT, DOWN);
}

TEST(a_stick_rolled_out_of_a_diagonal_turns_the_way_it_points)
{
    assert_turns("NE", 10, RIGHT, UP | RIGHT, RIGHT);
    assert_turns("SW", 10, DOWN | LEFT, LEFT);
}

TEST(a_stick_springing_back_from_a_diagonal_does_not_turn)
{
    assert_turns("N", 3, UP | RIGHT, RIGHT, 0, 0, 0);
}

TEST(turns_beyond_the_queue_are_dropped)
{
    assert_turns("NWS", 1, UP, LEFT, DOWN, RIGHT, UP);
}

TEST(two_keystrokes_in_one_tick_are_two_turns)
{
    Steering steering = {0};
    snake_steer(&steering, EAST, (Pad){.pressed = UP | LEFT, .released = UP | LEFT});
    assert_int_equal(steering.count, 2);
    assert_int_equal(steering.turns[0], NORTH);
    assert_int_equal(steering.turns[1], WEST);
}

TEST(two_quick_turns_both_happen_wherever_in_a_step_they_fall)
{
    for (int delay = 0; delay < 10; delay++) {
        Table *table = open_classic();
        table_hold(table, 0, delay);
        table_tick(table, UP, 0);
        table_tick(table, LEFT, 0);
        step(table, 0, 4);
        assert_false(table_has_ended(table));
        assert_int_equal(heading_of(snake_on(table, 0)), WEST);
        assert_int_equal(tile_row(head_tile(snake_on(table, 0))), 10);
        table_close(table);
    }
}
