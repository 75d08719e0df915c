// Cameras, flags, lives, the clock and the score.
#include "yard.h"

static const char road[] =
    "..@..o.o.C..........................................................................E\n"
    "#####################################################################################\n";
static const char trap[] = "@.o.F..o..^^^^..E\n#################\n";

// Runs right for a few screens, then back as far as he can. Gives the furthest x.
static int go_and_return(Yard yard)
{
    table_hold(yard.table, BUTTON_RIGHT, 400);
    table_hold(yard.table, 0, 90);
    int furthest = yard.hero->at.x;
    table_hold(yard.table, BUTTON_LEFT, 600);
    return furthest;
}

TEST(forward_only_never_scrolls_back_and_its_edge_is_a_wall)
{
    Yard yard = yard_open("camera forward", road);
    for (int tick = 0, before = 0; tick < 900; tick++) {
        table_tick(yard.table, tick < 400 ? BUTTON_RIGHT : BUTTON_LEFT | (tick & BUTTON_B), 0);
        assert_true(yard.play->camera.at.x >= before);
        before = yard.play->camera.at.x;
    }
    assert_true(yard.play->camera.at.x > 2 * STAGE_WIDTH);
    assert_int_equal(hero_box(yard.hero->at).x, yard.play->camera.at.x);
    table_close(yard.table);
}

TEST(limited_return_is_fourteen_tiles)
{
    Yard yard = yard_open("camera limited", road);
    int furthest = go_and_return(yard);
    assert_int_equal(furthest - yard.hero->at.x, 14 * TILE);
    assert_true(yard.play->camera.at.x < hero_box(yard.hero->at).x);
    table_close(yard.table);
}

TEST(free_return_reaches_the_start_and_what_was_collected_stays_gone)
{
    Yard yard = yard_open("camera free", road);
    go_and_return(yard);
    assert_int_equal(hero_box(yard.hero->at).x, 0);
    assert_between(yard.play->camera.at.x, 0, PIXELS(1) / 8);
    table_hold(yard.table, BUTTON_RIGHT, 200);
    assert_int_equal(yard.jumper->coins, 2);
    assert_int_equal(yard.jumper->lives, 4);
    assert_int_equal(yard.jumper->score, 520);
    table_close(yard.table);
}

TEST(a_scrolling_screen_goes_at_its_speed_and_its_storm_costs_a_life)
{
    Yard yard = yard_open("camera scrolling\nspeed 3", road);
    table_hold(yard.table, BUTTON_RIGHT, 55);
    table_hold(yard.table, 0, 145);
    int before = yard.play->camera.at.x;
    table_hold(yard.table, 0, TICKS_PER_SECOND);
    assert_between(yard.play->camera.at.x - before, 3 * TILE - PIXELS(1), 3 * TILE);
    hold_until(yard, 0, EVENT_DEATH);
    assert_between(yard.hero->at.x - yard.play->camera.at.x, 0, STORM_WIDTH);
    table_close(yard.table);
}

TEST(a_scrolling_screen_keeps_up_with_a_runner)
{
    Yard yard = yard_open("camera scrolling\nspeed 1", road);
    for (int tick = 0; tick < 400; tick++) {
        table_tick(yard.table, BUTTON_RIGHT, 0);
        assert_true(yard.play->camera.at.x + STAGE_WIDTH - yard.hero->at.x > 7 * TILE);
    }
    table_close(yard.table);
}

TEST(the_view_looks_ahead_and_holds_steady_at_a_run)
{
    Yard yard = yard_open("camera free", road);
    table_hold(yard.table, BUTTON_RIGHT, 200);
    Point camera = yard.play->camera.at;
    int place = yard.hero->at.x - camera.x;
    assert_between(place, STAGE_WIDTH / 3, STAGE_WIDTH * 2 / 5);
    for (int tick = 0; tick < 120; tick++) {
        table_tick(yard.table, BUTTON_RIGHT | (tick % 60 < 30 ? BUTTON_A : 0), 0);
        assert_int_equal(yard.hero->at.x - yard.play->camera.at.x, place);
        assert_int_equal(yard.play->camera.at.y, camera.y);
    }
    table_close(yard.table);
}

TEST(he_is_back_at_the_flag_within_a_second_and_coins_stay_gone)
{
    Yard yard = yard_open("", trap);
    hold_until(yard, BUTTON_RIGHT, EVENT_DEATH);
    assert_int_equal(hold_until(yard, 0, EVENT_RESPAWN), 37);
    assert_int_equal(yard.hero->at.x, tile_foot(4, 0).x);
    hold_until(yard, BUTTON_RIGHT, EVENT_DEATH);
    assert_int_equal(yard.jumper->coins, 2);
    assert_int_equal(yard.jumper->lives, 1);
    table_close(yard.table);
}

TEST(a_beaten_player_continues_from_the_flag_with_no_score)
{
    Yard yard = yard_open("", trap);
    assert_int_equal(hold_counting(yard, BUTTON_RIGHT, 900, EVENT_DEATH), 3);
    SeatStatus seat = table_status(yard.table).seats[0];
    assert_true(seat.state == SEAT_OVER && seat.open && seat.score == 20);
    jumper_game.join(yard.jumper, 0);
    seat = table_status(yard.table).seats[0];
    assert_true(seat.state == SEAT_PLAYING && seat.score == 0 && yard.jumper->lives == 3);
    assert_int_equal(yard.hero->at.x, tile_foot(4, 0).x);
    table_close(yard.table);
}

TEST(holding_down_undoes_the_camera_and_costs_no_life)
{
    Yard yard = yard_open("camera forward", road);
    go_and_return(yard);
    assert_contains(frame_as_text(table_draw(yard.table)), "HOLD ↓ TO GO BACK");
    assert_int_equal(hold_until(yard, BUTTON_DOWN, EVENT_RECALL), 90);
    hold_until(yard, 0, EVENT_RESPAWN);
    assert_int_equal(yard.play->camera.limit, 0);
    assert_int_equal(yard.jumper->lives, 4);
    table_close(yard.table);
}

TEST(a_flag_past_a_missed_key_is_raised_only_where_return_is_free)
{
    static const char *const cameras[] = {"camera forward", "camera limited", "camera free"};
    for (int rule = 0; rule < COUNT(cameras); rule++) {
        Yard yard = yard_open(cameras[rule], "..K\n\n\n@....F..D..E\n############\n");
        assert_int_equal(hold_counting(yard, BUTTON_RIGHT, 90, EVENT_FLAG), rule == CAMERA_FREE);
        table_close(yard.table);
    }
}

TEST(time_runs_out_by_difficulty_and_the_next_life_has_it_all_again)
{
    static const int seconds[DIFFICULTY_COUNT] = {40, 20, 15};
    Yard yard = yard_open("camera free\ntime 20", road);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        yard.table->setup.difficulty = difficulty;
        table_start(yard.table);
        int lives = yard.jumper->lives, limit = seconds[difficulty] * TICKS_PER_SECOND;
        assert_int_equal(hold_until(yard, 0, EVENT_TIME_UP), limit);
        assert_int_equal(yard.jumper->lives, lives - 1);
        assert_int_equal(hold_until(yard, 0, EVENT_TIME_UP), LOST_TICKS + limit);
    }
    table_close(yard.table);
}

TEST(time_never_runs_out_under_the_other_cameras)
{
    Yard yard = yard_open("camera limited\ntime 10", road);
    assert_int_equal(hold_counting(yard, 0, 700, EVENT_DEATH), 0);
    table_close(yard.table);
}

TEST(easy_has_three_bubbles_and_hard_has_no_flags)
{
    Yard yard = yard_open("", "@.F..........E\n####.........#\n");
    yard.table->setup.difficulty = EASY;
    table_start(yard.table);
    assert_int_equal(yard.jumper->lives, 5);
    hold_until(yard, BUTTON_RIGHT, EVENT_RESCUE);
    assert_int_equal(hold_counting(yard, 0, 600, EVENT_RESCUE), 2);
    assert_int_equal(yard.jumper->lives, 4);

    yard.table->setup.difficulty = HARD;
    table_start(yard.table);
    hold_until(yard, BUTTON_RIGHT, EVENT_DEATH);
    hold_until(yard, 0, EVENT_RESPAWN);
    assert_int_equal(yard.hero->at.x, tile_foot(0, 0).x);
    table_close(yard.table);
}

TEST(spare_seconds_and_lives_are_paid_before_the_game_is_won)
{
    const int level_bonus = 29 * 20 + 1000; // with a gold medal
    Yard yard = yard_open("time 30", "@.........E\n###########\n");
    hold_until(yard, BUTTON_RIGHT, EVENT_ENDING);
    assert_int_equal(yard.jumper->score, level_bonus);
    table_hold(yard.table, 0, ENDING_TICKS - 1);
    assert_false(table_has_ended(yard.table));
    table_tick(yard.table, 0, 0);
    assert_int_equal(table_status(yard.table).seats[0].state, SEAT_WON);
    assert_int_equal(yard.jumper->score, level_bonus + 3 * 500);
    table_hold(yard.table, 0, 600);
    assert_int_equal(table_status(yard.table).seats[0].score, level_bonus + 3 * 500);
    table_close(yard.table);
}

TEST(the_hundredth_coin_is_a_life)
{
    Yard yard = yard_open("", trap);
    yard.jumper->coins = 99;
    hold_until(yard, BUTTON_RIGHT, EVENT_COIN);
    assert_int_equal(yard.jumper->lives, 4);
    table_close(yard.table);
}

TEST(each_world_opens_with_its_rule_in_real_text)
{
    static const char *const rules[] = {"FORWARD ONLY", "LIMITED RETURN", "FREE RETURN",
                                        "NO WAITING"};
    Table *table = table_open(&jumper_game, "adventure", 1);
    for (int world = 0; world < COUNT(rules); world++) {
        jumper_enter_stage(table->state, world * LEVELS_PER_WORLD);
        table_hold(table, 0, 30);
        const char *text = frame_as_text(table_draw(table));
        assert_contains(text, rules[world]);
        assert_contains(text, "SCORE 000000");
        assert_contains(text, "★ 0:00");
        assert_int_equal(strstr(text, "TIME ") != NULL, world == CAMERA_FREE);
    }
    table_close(table);
}

TEST(a_levels_time_earns_its_medal_and_both_are_shown)
{
    static const struct {
        int seconds, points;
        const char *words;
    } runs[] = {{10, 1000, "0:10.00   GOLD"},
                {15, 500, "0:15.00   SILVER"},
                {25, 200, "0:25.00   BRONZE"},
                {26, 0, "BRONZE AT 0:25.00"}};
    Yard yard = yard_open("time 10\npar 10", "@.E\n###\n");
    int run = hold_until(yard, BUTTON_RIGHT, EVENT_EXIT);
    for (int i = 0; i < COUNT(runs); i++) {
        table_start(yard.table);
        table_hold(yard.table, 0, runs[i].seconds * TICKS_PER_SECOND - run);
        hold_until(yard, BUTTON_RIGHT, EVENT_EXIT);
        table_hold(yard.table, 0, CLEARED_TICKS * 2 / 3);
        assert_contains(frame_as_text(table_draw(yard.table)), runs[i].words);
        assert_int_equal(yard.jumper->score, runs[i].points);
    }
    table_close(yard.table);
}

TEST(only_every_carrot_opens_a_secret_level)
{
    const TextFile files[] = {
        {"1.txt", "version 2\n[picture]\nC\n\n@....E\n######"},
        {"2.txt", "version 2\n[picture]\n@.C..E\n######"},
        {"3.txt", "version 2\nsecret on\n[picture]\n@....E\n######"},
    };
    for (int jumps = 0; jumps < 2; jumps++) {
        Yard yard = yard_of_files(files, COUNT(files));
        table_hold(yard.table, jumps ? BUTTON_A : 0, 60);
        hold_until(yard, BUTTON_RIGHT, EVENT_ENDING);
        assert_int_equal(table_status(yard.table).stage, 2 + jumps);
        table_hold(yard.table, 0, ENDING_TICKS / 2);
        assert_contains(frame_as_text(table_draw(yard.table)), jumps ? "CARROTS 2" : "CARROTS 1");
        table_close(yard.table);
    }
}

TEST(only_the_adventure_calls_a_secret_level_its_last)
{
    Yard yard = yard_at_stage(OPEN_LEVELS);
    table_hold(yard.table, 0, TICKS_PER_SECOND);
    assert_contains(frame_as_text(table_draw(yard.table)), "One level is left");
    table_close(yard.table);

    const TextFile files[] = {
        {"1.txt", "version 2\ncamera forward\n[picture]\n@.C..E\n######"},
        {"2.txt", "version 2\ncamera free\nsecret on\n[picture]\n@....E\n######"},
        {"3.txt", "version 2\n[picture]\n@....E\n######"},
    };
    yard = yard_of_files(files, COUNT(files));
    jumper_enter_stage(yard.jumper, 1);
    table_hold(yard.table, 0, TICKS_PER_SECOND);
    assert_contains(frame_as_text(table_draw(yard.table)), "FREE RETURN");
    table_close(yard.table);
}

TEST(music_follows_the_scenery_the_clock_and_the_result)
{
    Yard yard = yard_open("camera free\nscenery keep\ntime 12", road);
    Music music = table_status(yard.table).music;
    assert_true(music.tune == SCENERY_KEEP && music.haste == 0);
    hold_until(yard, 0, EVENT_HURRY);
    assert_true(table_status(yard.table).music.haste > 0);
    while (!table_has_ended(yard.table))
        table_tick(yard.table, 0, 0);
    assert_int_equal(table_status(yard.table).music.tune, TUNE_RESULT);
    table_close(yard.table);
}
