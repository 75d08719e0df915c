// What the hero meets in a level.
#include "yard.h"

TEST(a_ledge_lets_him_up_and_down_lets_him_through)
{
    Yard yard = yard_open("", "-----\n..@.......E\n###########\n");
    table_hold(yard.table, BUTTON_A, 60);
    assert_int_equal(yard.hero->at.y, 0);
    table_hold(yard.table, BUTTON_DOWN | BUTTON_LEFT, 5);
    assert_int_equal(yard.hero->at.y, 0);
    hold_until(yard, BUTTON_DOWN, EVENT_LAND);
    assert_int_equal(yard.hero->at.y, 2 * TILE);
    table_close(yard.table);
}

TEST(a_spring_throws_him_six_tiles)
{
    Yard yard = yard_open("", "@.S.......E\n###########\n");
    hold_until(yard, BUTTON_RIGHT, EVENT_SPRING);
    while (yard.hero->dy < 0)
        table_tick(yard.table, 0, 0);
    assert_int_equal((TILE - yard.hero->at.y) / TILE, 6);
    table_close(yard.table);
}

TEST(a_block_crumbles_and_comes_back)
{
    Yard yard = yard_open("", "@.........E\n#%%%#######\n\n\n\n###########\n");
    hold_until(yard, BUTTON_RIGHT, EVENT_CRUMBLE);
    Tile block = level_tile(yard.play->level, 1, 1);
    table_hold(yard.table, 0, CRUMBLE_TICKS - 2);
    assert_true(jumper_is_solid(yard.play, block));
    table_hold(yard.table, 0, RETURN_TICKS - CRUMBLE_TICKS);
    assert_false(jumper_is_solid(yard.play, block));
    table_tick(yard.table, 0, 0);
    assert_true(jumper_is_solid(yard.play, block));
    table_close(yard.table);
}

TEST(a_block_does_not_come_back_round_him)
{
    Yard yard = yard_open("", "@.........E\n##%########\n###########\n");
    yard.hero->at = tile_foot(2, 0);
    table_hold(yard.table, 0, 3 * RETURN_TICKS);
    assert_int_equal(yard.hero->at.y, 2 * TILE);
    assert_true(jumper_fits(yard.play, yard.hero->at));
    table_close(yard.table);
}

TEST(a_platform_carries_him_every_way)
{
    Yard yard = yard_open("camera free\n[legend]\nP platform right 6 up 4",
                          "@.............E\n#..P..........#\n\n#\n");
    const Mover *platform = yard.play->level->movers;
    yard.hero->at = platform->from;
    for (int tick = 0; tick < 2 * platform->period; tick++) {
        table_tick(yard.table, 0, 0);
        Point top = jumper_mover_at(platform, yard.play->clock);
        assert_true(yard.hero->grounded);
        assert_int_equal(yard.hero->at.y, top.y);
        assert_between(yard.hero->at.x - top.x, -PIXELS(1), PIXELS(1));
    }
    table_close(yard.table);
}

static Cues drop_on(const char *foe)
{
    char picture[64] = "";
    text_append(picture, sizeof picture, "@..#%s#...E\n##########\n", foe);
    Yard yard = yard_open("", picture);
    yard.hero->at = tile_foot(4, -3);
    Cues cues = 0;
    for (int tick = 0; tick < 25; tick++) {
        table_tick(yard.table, 0, 0);
        cues |= yard.table->cues;
    }
    table_close(yard.table);
    return cues & (CUE(EVENT_STOMP) | CUE(EVENT_DEATH));
}

TEST(beetles_and_bats_can_be_stomped_but_nothing_sharp)
{
    assert_int_equal(drop_on("W"), CUE(EVENT_STOMP));
    assert_int_equal(drop_on("B"), CUE(EVENT_STOMP));
    assert_int_equal(drop_on("H"), CUE(EVENT_DEATH));
    assert_int_equal(drop_on("Z"), CUE(EVENT_DEATH));
    assert_int_equal(drop_on("^"), CUE(EVENT_DEATH));
}

TEST(walking_into_a_beetle_costs_a_life)
{
    Yard yard = yard_open("", "@.....W.....E\n#############\n");
    hold_until(yard, BUTTON_RIGHT, EVENT_DEATH);
    assert_int_equal(yard.jumper->lives, 2);
    table_close(yard.table);
}

TEST(a_bat_comes_back_but_pays_once)
{
    Yard yard = yard_open("", "@..#B#...E\n##########\n");
    yard.hero->at = tile_foot(4, -3);
    hold_until(yard, 0, EVENT_STOMP);
    yard.hero->at = tile_foot(0, 0);
    table_hold(yard.table, 0, RETURN_TICKS);
    yard.hero->at = tile_foot(4, -3);
    hold_until(yard, 0, EVENT_BOUNCE);
    assert_int_equal(yard.jumper->score, 100);
    table_close(yard.table);
}

TEST(only_a_dash_breaks_a_crate)
{
    Yard yard = yard_open("", "...X\n@..X.....E\n##########\n");
    assert_int_equal(hold_counting(yard, BUTTON_RIGHT, 90, EVENT_CRATE), 0);
    assert_int_equal(yard.hero->at.x, 3 * TILE - HERO_WIDTH / 2);
    hold_until(yard, BUTTON_RIGHT | BUTTON_B, EVENT_EXIT);
    table_close(yard.table);
}

TEST(a_key_opens_one_door)
{
    Yard yard = yard_open("", "....D..D\n@.K.D..D..E\n###########\n");
    assert_int_equal(hold_counting(yard, BUTTON_RIGHT, 200, EVENT_DOOR), 1);
    assert_int_equal(yard.hero->at.x, 7 * TILE - HERO_WIDTH / 2);
    table_close(yard.table);
}

TEST(a_gem_gives_back_every_move)
{
    Yard yard = yard_open("", "...*\n\n@.........E\n###########\n");
    table_hold(yard.table, BUTTON_A, 15);
    yard.hero->air_jump = false;
    hold_until(yard, BUTTON_B, EVENT_GEM);
    assert_true(yard.hero->air_jump);
    assert_int_equal(yard.hero->dashes, 2);
    table_close(yard.table);
}

static bool is_solid_at(Yard yard, int col, int row)
{
    return jumper_is_solid(yard.play, level_tile(yard.play->level, col, row));
}

TEST(each_dash_swaps_amber_and_azure)
{
    Yard yard = yard_open("", "()\n\n@...................E\n#####################\n");
    for (int dashes = 0; dashes < 3; dashes++) {
        assert_int_equal(is_solid_at(yard, 0, 0), dashes % 2 == 0);
        assert_int_equal(is_solid_at(yard, 1, 0), dashes % 2 == 1);
        hold_until(yard, BUTTON_B, EVENT_SWAP);
        table_hold(yard.table, 0, 30);
    }
    table_close(yard.table);
}

TEST(the_clock_swaps_tick_and_tock_but_never_round_him)
{
    Yard yard = yard_open("", "{.}\n..}...@.E\n#########\n");
    assert_true(is_solid_at(yard, 0, 0) && !is_solid_at(yard, 2, 0));
    yard.hero->at = tile_foot(2, 1);
    assert_int_equal(hold_until(yard, 0, EVENT_BEAT), BEAT_TICKS);
    assert_true(!is_solid_at(yard, 0, 0) && !is_solid_at(yard, 2, 0));
    table_hold(yard.table, BUTTON_RIGHT, 15);
    assert_true(is_solid_at(yard, 2, 0));
    table_close(yard.table);
}

TEST(an_updraft_lifts_him_unless_he_holds_down)
{
    Yard yard = yard_open("", "..|\n..|\n..|\n..|\n..|\n@.|...E\n#######\n");
    yard.hero->at = tile_foot(2, 5);
    yard.hero->dashes = 0;
    table_hold(yard.table, 0, 120);
    assert_between(yard.hero->at.y, -2 * TILE, 3 * TILE);
    assert_int_equal(yard.hero->dashes, AIR_DASHES);
    hold_until(yard, BUTTON_DOWN, EVENT_LAND);
    assert_int_equal(yard.hero->at.y, 6 * TILE);
    table_close(yard.table);
}

static int distance_in(char air, Buttons held, int ticks)
{
    char row[] = "................\n";
    memset(row, air, sizeof row - 2);
    Yard yard = yard_open(
        "", FORMAT("%s%s%s%s%.4s@%.10sE\n################\n", row, row, row, row, row, row));
    int start = yard.hero->at.x;
    table_hold(yard.table, held, ticks);
    int distance = yard.hero->at.x - start;
    table_close(yard.table);
    return distance;
}

TEST(a_wind_stretches_or_shortens_a_leap_but_not_a_dash)
{
    int calm = distance_in('.', BUTTON_RIGHT | BUTTON_A, 36);
    assert_true(distance_in('>', BUTTON_RIGHT | BUTTON_A, 36) > calm * 3 / 2);
    assert_true(distance_in('<', BUTTON_RIGHT | BUTTON_A, 36) < calm / 2);
    assert_int_equal(distance_in('<', BUTTON_B, 12), distance_in('.', BUTTON_B, 12));
}
