#include "games/dino/dino.h"
#include "support/table.h"
#include "support/testing.h"

typedef struct {
    int ticks, pixels;
} Jump;

// A table on which nothing comes.
static Table *open_desert(const char *mode)
{
    Table *table = table_open(&dino_game, mode, 1);
    ((Dino *)table->state)->spawner.wait = INT32_MAX;
    return table;
}

static Jump measure_jump(const char *mode, int held_ticks, Buttons afterwards)
{
    Table *table = open_desert(mode);
    const Course *course = &((Dino *)table->state)->course;
    Jump jump = {0};
    do {
        table_tick(table, jump.ticks++ < held_ticks ? BUTTON_A : afterwards, 0);
        jump.pixels = max(jump.pixels, course->height / PIXELS(1));
    } while (course->air_ticks > 0);
    table_close(table);
    return jump;
}

TEST(a_classic_jump_is_always_fifty_ticks)
{
    assert_int_equal(measure_jump("classic", 1, 0).ticks, 50);
    assert_int_equal(measure_jump("classic", 50, 0).ticks, 50);
    assert_int_equal(measure_jump("classic", 1, BUTTON_DOWN).ticks, 50);
    assert_int_equal(measure_jump("classic", 1, 0).pixels, 44);
}

TEST(a_held_jump_is_higher_than_a_tap)
{
    assert_int_equal(measure_jump("arcade", 99, 0).ticks, 35);
    assert_int_equal(measure_jump("arcade", 99, 0).pixels, 35);
    assert_int_equal(measure_jump("arcade", 1, 0).pixels, 24);
}

TEST(down_in_the_air_falls_fast)
{
    assert_int_equal(measure_jump("arcade", 18, BUTTON_DOWN).ticks, 18 + 10);
}

TEST(a_jump_pressed_just_before_landing_happens)
{
    Table *table = open_desert("arcade");
    table_hold(table, BUTTON_A, 30);
    table_hold(table, 0, 2);
    table_hold(table, BUTTON_A, 4);
    assert_true(table->cues & CUE(CUE_JUMP));
    table_close(table);
}

static bool survives(ObstacleKind kind, int speed, Buttons held)
{
    Table *table = open_desert("arcade");
    Course *course = &((Dino *)table->state)->course;
    course->speed = course->pace.top = speed;
    course->obstacles[course->obstacle_count++] = (Obstacle){kind, 0, 1, STAGE_WIDTH};
    table_hold(table, held, 150);
    bool alive = !table_has_ended(table);
    table_close(table);
    return alive;
}

TEST(each_height_of_bird_asks_for_its_own_move_at_any_speed)
{
    for (int speed = 6000; speed <= 15000; speed += 1500) {
        for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
            assert_int_equal(survives(kind, speed, 0), kind == HIGH_BIRD);
            assert_int_equal(survives(kind, speed, BUTTON_DOWN), kind >= MIDDLE_BIRD);
        }
    }
}

TEST(collision_follows_shapes_not_boxes)
{
    Table *table = open_desert("classic");
    Course *course = &((Dino *)table->state)->course;
    course->pace.top = 0;
    // The shortest cactus stands under the dinosaur's chin, inside its box.
    course->obstacles[course->obstacle_count++] =
        (Obstacle){TALL_CACTUS, 0, 1, RUNNER_X + COLS(11)};
    table_hold(table, 0, 20);
    assert_false(table_has_ended(table));
    course->obstacles[0].x -= COLS(3);
    table_hold(table, 0, 1);
    assert_true(table_has_ended(table));
    table_close(table);
}

TEST(standing_still_loses_in_both_modes)
{
    for (int mode = 0; mode < dino_game.mode_count; mode++) {
        Table *table = table_open(&dino_game, dino_game.modes[mode].id, 5);
        table_hold(table, 0, 5 * TICKS_PER_SECOND);
        GameStatus status = table_status(table);
        assert_int_equal(status.seats[0].state, SEAT_OVER);
        table_hold(table, 0, 100);
        assert_int_equal(table_status(table).seats[0].score, status.seats[0].score);
        table_close(table);
    }
}

TEST(classic_scores_a_point_a_tick_and_crosses_its_eye)
{
    Table *table = table_open(&dino_game, "classic", 1);
    table->view.best = 500;
    table_hold(table, 0, 42);
    assert_contains(frame_as_text(table_draw(table)), "BEST 00500   SCORE 00042");
    assert_null(strchr(frame_as_text(table_draw(table)), 'x'));
    table_hold(table, 0, 200);
    assert_contains(frame_as_text(table_draw(table)), "x");
    table_close(table);
}

TEST(classic_shows_seven_cacti_one_at_a_time)
{
    Table *table = table_open(&dino_game, "classic", 1);
    const Course *course = &((Dino *)table->state)->course;
    unsigned seen = 0;
    while (table->ticks < 8000) {
        table_bot_tick(table);
        assert_between(course->obstacle_count, 0, 1);
        seen |= 1U << course->obstacles[0].look;
    }
    assert_false(table_has_ended(table));
    assert_int_equal(seen, 0x7f);
    table_close(table);
}

TEST(a_run_has_every_obstacle_a_chime_each_hundred_and_nights)
{
    Table *table = table_open(&dino_game, "arcade", 1);
    const Dino *dino = table->state;
    unsigned seen = 0, chimes = 0, nights = 0;
    while (table->ticks < 9000) {
        table_bot_tick(table);
        assert_true(table->ticks >= 3 * TICKS_PER_SECOND || dino->course.obstacle_count == 0);
        seen |= 1U << dino->course.obstacles[0].kind;
        chimes += !!(table->cues & CUE(CUE_CHIME));
        nights += !!(table->cues & CUE(CUE_NIGHT));
    }
    assert_int_equal(seen, (1 << OBSTACLE_KINDS) - 1);
    assert_int_equal(chimes, dino->score / 100);
    assert_int_equal(nights, 3);
    assert_int_equal(dino->course.speed, 13000);
    table_close(table);
}
