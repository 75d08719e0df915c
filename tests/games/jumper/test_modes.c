// The time trial and the race.
#include "support/arcade.h"
#include "support/scratch.h"
#include "yard.h"

// Past its countdown.
static Yard yard_in(const char *mode, int level)
{
    Table *table = table_open(&jumper_game, mode, 1);
    table->setup.options[OPTION_TRIAL_LEVEL] = level;
    table_start(table);
    Jumper *jumper = table->state;
    Yard yard = {table, jumper, &jumper->play, &jumper->play.hero};
    assert_int_equal(hold_until(yard, BUTTON_RIGHT, EVENT_GO), READY_TICKS);
    assert_int_equal(yard.play->clock, 0);
    return yard;
}

TEST(a_trial_is_the_chosen_level_and_its_score_is_its_time)
{
    Yard yard = yard_in("trial", 6);
    GameStatus status = table_bot_play(yard.table, 9000);
    assert_int_equal(status.stage, 7);
    assert_int_equal(status.seats[0].state, SEAT_WON);
    assert_int_equal(status.seats[0].score,
                     yard.jumper->campaign->stages[6].route.ticks * 100 / 60);
    assert_string_equal(status.verdict, "GOLD!");
    table_close(yard.table);
}

TEST(falls_cost_a_trial_only_time_and_one_that_is_never_finished_has_no_score)
{
    Yard yard = yard_in("trial", 15);
    int limit = 2 * yard.play->level->seconds * TICKS_PER_SECOND;
    table_hold(yard.table, 0, limit - 1);
    assert_true(yard.jumper->falls > MOST_LIVES && !table_has_ended(yard.table));
    table_hold(yard.table, 0, LOST_TICKS + 1);
    SeatStatus seat = table_status(yard.table).seats[0];
    assert_true(seat.state == SEAT_OVER && seat.score == 0 && !seat.open);
    table_close(yard.table);
}

TEST(each_level_has_its_own_table_and_its_best_run_is_raced_as_a_ghost)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = jumper:trial\n[jumper]\ntrial_level = 1-2");
    arcade_play(cabinet, "a 5 a");
    arcade_let_bot_play(cabinet, 1100);
    arcade_wait_for(cabinet, "initials");
    arcade_play(cabinet, "70 start 70");
    cabinet = arcade_restart(cabinet, NULL);
    assert_contains(scratch_read("state/scores.txt"),
                    "jumper:trial normal,trial_level=1-2,rank=time");
    arcade_play(cabinet, "a 5 down down right a 400");
    assert_contains(arcade_text(cabinet), "GHOST 0:1");
    assert_contains(arcade_text(cabinet), "▶\n"); // it has run off the screen
    cabinet_close(cabinet);
}

static Racer *racer(Yard yard, int seat)
{
    return &yard.jumper->race.racers[seat];
}

TEST(whoever_is_left_behind_loses_a_point_and_is_carried_up)
{
    for (int leader = 0; leader < PLAYERS; leader++) {
        Yard yard = yard_in("race", 0);
        Hero *ahead = leader ? &yard.play->rival : yard.hero;
        const Hero *behind = hero_in_seat(yard.play, !leader);
        ahead->at = tile_foot(36, 14);
        hold_until(yard, 0, EVENT_POINT);
        assert_true(racer(yard, !leader)->carried);
        hold_until(yard, 0, EVENT_RESPAWN);
        assert_true(behind->at.x == ahead->at.x && behind->at.y == ahead->at.y);
        assert_int_equal(racer(yard, leader)->points, 1);
        assert_int_equal(racer(yard, !leader)->points, 0);
        table_close(yard.table);
    }
}

TEST(when_both_fall_each_gains_a_point_and_they_go_on_from_safe_ground)
{
    Yard yard = yard_in("race", 0);
    table_hold(yard.table, 0, 5);
    yard.hero->at.y = yard.play->rival.at.y = (yard.play->level->rows + 1) * TILE;
    yard.hero->at.x = yard.play->rival.at.x = tile_foot(145, 0).x;
    table_hold(yard.table, 0, 15 * TICKS_PER_SECOND);
    for (int seat = 0; seat < PLAYERS; seat++) {
        assert_int_equal(racer(yard, seat)->points, 1);
        assert_true(!racer(yard, seat)->carried && hero_in_seat(yard.play, seat)->grounded);
    }
    table_close(yard.table);
}

TEST(a_rivals_head_is_a_springboard)
{
    Yard yard = yard_in("race", 0);
    yard.hero->at = (Point){yard.play->rival.at.x, yard.play->rival.at.y - 4 * TILE};
    hold_until(yard, 0, EVENT_BOUNCE);
    assert_true(yard.hero->dy < 0);
    table_close(yard.table);
}

TEST(the_first_to_each_exit_gains_two_points_and_the_most_points_win)
{
    Yard yard = yard_in("race", 0);
    for (int course = 0; course < COURSES; course++) {
        (course == 0 ? yard.hero : &yard.play->rival)->at = yard.play->level->exit;
        hold_until(yard, 0, EVENT_EXIT);
        table_hold(yard.table, 0, CLEARED_TICKS + READY_TICKS);
    }
    GameStatus status = table_status(yard.table);
    assert_int_equal(status.winner, 2);
    assert_true(status.seats[0].state == SEAT_OVER && status.seats[0].score == 2000);
    assert_true(status.seats[1].state == SEAT_WON && status.seats[1].score == 4000);
    table_close(yard.table);
}

static int actor_cells(Yard yard)
{
    const Frame *frame = table_draw(yard.table);
    int count = 0;
    for (int i = 0; i < frame->layer_count; i++)
        count += frame->layers[i].role == LAYER_ACTORS ? frame->layers[i].cell_count : 0;
    return count;
}

TEST(a_races_winner_vanishes_into_the_exit_but_not_when_time_is_up)
{
    for (int timed_out = 0; timed_out < 2; timed_out++) {
        Yard yard = yard_in("race", 0);
        if (timed_out)
            yard.jumper->ticks = yard.play->level->seconds * TICKS_PER_SECOND - 2;
        while (yard.jumper->phase == PHASE_PLAYING)
            table_bot_tick(yard.table);
        assert_true(yard.table->cues & CUE(timed_out ? EVENT_TIME_UP : EVENT_EXIT));
        table_hold(yard.table, 0, CLEARED_TICKS - 1);
        int as_winner = actor_cells(yard);
        racer(yard, 0)->finished = racer(yard, 1)->finished = false;
        assert_int_equal(as_winner == actor_cells(yard), timed_out);
        table_close(yard.table);
    }
}

TEST(a_race_that_nobody_runs_still_ends)
{
    Yard yard = yard_in("race", 0);
    table_hold(yard.table, 0, 6 * 60 * TICKS_PER_SECOND);
    assert_true(table_has_ended(yard.table));
    table_close(yard.table);
}
