// What the route search can and cannot do with the built-in levels.
#include "../../../tools/jumper/search.h"
#include "yard.h"

enum { NARROW = 100, WIDE = 600 };

static int ticks_to_finish(const Play *play, Without without, int width)
{
    Arena arena = {0};
    int ticks = search_route(play, (Quest){without, .width = width}, &arena).ticks;
    arena_free(&arena);
    return ticks;
}

static void check_needed(Without move, int stage)
{
    Yard yard = yard_at_stage(stage);
    assert_true(ticks_to_finish(yard.play, WITHOUT_NOTHING, NARROW) > 0);
    assert_int_equal(ticks_to_finish(yard.play, move, WIDE), 0);
    table_close(yard.table);
}

TEST(the_held_jump_is_needed)
{
    check_needed(WITHOUT_HOLD, 0);
}

TEST(the_double_jump_is_needed)
{
    check_needed(WITHOUT_DOUBLE, 0);
}

TEST(the_dash_is_needed)
{
    check_needed(WITHOUT_DASH, 2);
}
