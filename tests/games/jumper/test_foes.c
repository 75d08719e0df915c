// The foes that notice him, and the chain that beating them builds.
#include "yard.h"

static const char floor_row[] = "########################################\n";

static Yard yard_on_a_floor(const char *rows)
{
    return yard_open("camera free", FORMAT("%s%s", rows, floor_row));
}

TEST(stomps_double_until_he_lands)
{
    Yard yard = yard_on_a_floor("@..#B#B#B#B#B#B#B#B#...E\n");
    static const int points[] = {100, 200, 400, 800, 1600, 3200, 3200, 100};
    for (int i = 0; i < COUNT(points); i++) {
        int before = yard.play->points;
        if (i == COUNT(points) - 1) {
            yard.hero->at = tile_foot(0, -1);
            hold_until(yard, 0, EVENT_LAND);
        }
        yard.hero->at = tile_foot(4 + 2 * i, -3);
        hold_until(yard, 0, EVENT_STOMP);
        assert_int_equal(yard.play->points - before, points[i]);
    }
    table_close(yard.table);
}

TEST(dash_kills_double_too)
{
    Yard yard = yard_on_a_floor("@BBB....E\n");
    assert_int_equal(hold_counting(yard, BUTTON_B, 14, EVENT_STOMP), 3);
    assert_int_equal(yard.jumper->score, 100 + 200 + 400);
    table_close(yard.table);
}

TEST(each_hunter_waits_for_him_then_warns_and_then_gets_one_who_stands_still)
{
    static const char *const pictures[] = {
        "@...................R..................E\n",
        ".................Y\n\n\n@......................................E\n",
        "....................U\n\n\n@......................................E\n",
        "@.......................Q..............E\n",
    };
    for (int i = 0; i < COUNT(pictures); i++) {
        Yard yard = yard_on_a_floor(pictures[i]);
        assert_int_equal(hold_counting(yard, 0, 300, EVENT_NOTICE), 0);
        assert_memory_equal(&yard.play->hunters[0].at, &yard.play->level->lairs[0].home,
                            sizeof(Point));
        yard.hero->at.x = tile_foot(17, 0).x;
        hold_until(yard, 0, EVENT_NOTICE);
        assert_between(hold_until(yard, 0, EVENT_DEATH), 20, 120);
        table_close(yard.table);
    }
}

TEST(a_boar_stops_at_the_edge_of_its_floor)
{
    Yard yard = yard_open("", "@.....R...E\n##..#######\n");
    assert_int_equal(hold_counting(yard, 0, 300, EVENT_DEATH), 0);
    assert_int_equal(yard.play->hunters[0].at.x, tile_foot(4, 0).x);
    table_close(yard.table);
}

TEST(a_squirrel_aims_where_he_is_heading_so_stopping_foils_it)
{
    for (int stops = 0; stops < 2; stops++) {
        Yard yard = yard_on_a_floor("..............Q\n..............-\n\n\n"
                                    "@......................................E\n");
        hold_until(yard, BUTTON_RIGHT, EVENT_THROW);
        assert_int_equal(hold_counting(yard, stops ? 0 : BUTTON_RIGHT, 80, EVENT_DEATH), !stops);
        table_close(yard.table);
    }
}

TEST(a_hunter_that_is_beaten_stays_gone_after_a_lost_life)
{
    Yard yard = yard_on_a_floor("@..R.....^^^...E\n");
    hold_until(yard, BUTTON_B, EVENT_STOMP);
    hold_until(yard, BUTTON_RIGHT, EVENT_DEATH);
    assert_int_equal(hold_counting(yard, 0, 300, EVENT_NOTICE), 0);
    table_close(yard.table);
}
