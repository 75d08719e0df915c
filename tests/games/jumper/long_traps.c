// The search for traps, and a level of version 1 that has one.
#include <stdlib.h>

#include "games/jumper/traps.h"
#include "support/scratch.h"
#include "yard.h"

// Mad Dash as it first was: its carrot lies at the end of a blind alley.
static Yard old_level(void)
{
    char *text = duplicate(scratch_read("tests/games/jumper/old/level.txt"));
    Yard yard = yard_of_files(&(TextFile){"old.txt", text}, 1);
    free(text);
    return yard;
}

static Traps traps_in(Yard yard)
{
    Traps traps = jumper_find_traps(yard.play->level, TRAP_EFFORT, 0);
    assert_true(traps.complete);
    table_close(yard.table);
    return traps;
}

TEST(no_built_in_level_has_a_trap)
{
    for (int stage = 0; stage <= OPEN_LEVELS; stage++) {
        Traps traps = traps_in(yard_at_stage(stage));
        if (traps.count > 0)
            fail_msg("level %d has %s", stage + 1,
                     jumper_describe_traps(traps, (char[FORMAT_SIZE]){0}));
    }
}

TEST(an_old_level_plays_as_it_did_to_the_tick)
{
    Yard yard = old_level();
    Route route =
        jumper_route_read((TextFile){"route", scratch_read("tests/games/jumper/old/route.txt")},
                          &yard.table->loader.arena, &yard.table->problems);
    for (int tick = 0; tick < route.ticks; tick++)
        table_tick(yard.table, route.held[tick], 0);
    assert_true(yard.table->cues & CUE(EVENT_EXIT));
    table_close(yard.table);
}

TEST(an_alley_that_the_camera_seals_is_found)
{
    Traps traps = traps_in(old_level());
    assert_true(traps.count > 0);
    assert_between(traps.first.x, 93, 99);
    assert_int_equal(traps.first.y, 7);
}

TEST(mad_dash_lets_him_out_past_its_carrot)
{
    Yard yard = yard_at_stage(2);
    yard.hero->at = tile_foot(95, 7);
    jumper_camera_reset(yard.play);
    hold_until(yard, BUTTON_RIGHT, EVENT_CARROT);
    table_hold(yard.table, BUTTON_RIGHT, 300);
    hold_until(yard, BUTTON_RIGHT | BUTTON_B, EVENT_LAND);
    assert_true(tile_of(yard.hero->at.x) > 100);
    table_close(yard.table);
}

static int traps_in_a_pit(const char *walls, const char *bottom)
{
    return traps_in(
               yard_open("camera free", FORMAT("@........E\n%s%s\n##########\n", walls, bottom)))
        .count;
}

TEST(a_pit_is_a_trap_unless_he_can_get_out_or_die)
{
    static const char shallow[] = "###...####\n###...####\n###...####\n";
    static const char deep[] = "###...####\n###...####\n###...####\n###...####\n###...####\n";
    assert_int_equal(traps_in_a_pit(deep, "###...####"), 3);
    assert_int_equal(traps_in_a_pit(shallow, "###...####"), 0);
    assert_int_equal(traps_in_a_pit(deep, "###..S####"), 0);
    assert_int_equal(traps_in_a_pit(deep, "###..^####"), 0);
}

TEST(a_key_that_scrolls_away_leaves_a_trap_at_its_door)
{
    static const char picture[] = "..K.............................####\n"
                                  "................................D...\n"
                                  "@...............................D..E\n"
                                  "####################################\n";
    assert_true(traps_in(yard_open("camera forward", picture)).count > 0);
    assert_int_equal(traps_in(yard_open("camera free", picture)).count, 0);
}

TEST(a_search_that_runs_out_of_effort_says_so)
{
    Yard yard = yard_at_stage(0);
    Traps traps = jumper_find_traps(yard.play->level, 1000, 0);
    assert_contains(jumper_describe_traps(traps, (char[FORMAT_SIZE]){0}), "too large");
    table_close(yard.table);
}
