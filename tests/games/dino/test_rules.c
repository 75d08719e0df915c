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
    const Runner *body = &((Dino *)table->state)->seats[0].body;
    Jump jump = {0};
    do {
        table_tick(table, jump.ticks++ < held_ticks ? BUTTON_A : afterwards, 0);
        jump.pixels = max(jump.pixels, body->height / PIXELS(1));
    } while (body->air_ticks > 0);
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

static Obstacle *place(Table *table, ObstacleKind kind, int x)
{
    Dino *dino = table->state;
    const Shapes *shapes = dino->course.classic
                               ? &dino->art->text_shapes
                               : &dino->art->landscapes[max(0, (int)kind - TUMBLEWEED)].shapes;
    Obstacle *obstacle = &dino->course.obstacles[dino->course.obstacle_count++];
    *obstacle = (Obstacle){kind, 0, 1, x, .shapes = shapes};
    return obstacle;
}

static bool survives(ObstacleKind kind, int speed, Buttons held)
{
    Table *table = open_desert("arcade");
    Course *course = &((Dino *)table->state)->course;
    course->speed = course->pace.top = speed;
    place(table, kind, STAGE_WIDTH);
    table_hold(table, held, 150);
    bool alive = !table_has_ended(table);
    table_close(table);
    return alive;
}

TEST(each_kind_of_obstacle_asks_for_its_own_move_at_any_speed)
{
    for (int speed = 6000; speed <= 15000; speed += 1500) {
        for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
            assert_int_equal(survives(kind, speed, 0), kind == HIGH_BIRD || kind == SKY_BIRD);
            assert_int_equal(survives(kind, speed, BUTTON_DOWN),
                             kind >= MIDDLE_BIRD && kind <= ARCH);
        }
    }
}

TEST(collision_follows_shapes_not_boxes)
{
    Table *table = open_desert("classic");
    Course *course = &((Dino *)table->state)->course;
    course->pace.top = 0;
    // The shortest cactus stands under the dinosaur's chin, inside its box.
    place(table, TALL, RUNNER_X + COLS(11));
    table_hold(table, 0, 20);
    assert_false(table_has_ended(table));
    course->obstacles[0].x -= COLS(3);
    table_hold(table, 0, 1);
    assert_true(table_has_ended(table));
    table_close(table);
}

TEST(standing_still_loses_in_every_mode)
{
    for (int mode = 0; mode < dino_game.mode_count; mode++) {
        Table *table = table_open(&dino_game, dino_game.modes[mode].id, 5);
        table_hold(table, 0, 20 * TICKS_PER_SECOND);
        GameStatus status = table_status(table);
        assert_true(game_has_ended(&status));
        table_hold(table, 0, 100);
        assert_int_equal(table_status(table).seats[0].score, status.seats[0].score);
        table_close(table);
    }
}

TEST(classic_scores_a_point_a_tick_and_crosses_its_eye)
{
    Table *table = table_open(&dino_game, "classic", 1);
    table->view.best = 5;
    table_hold(table, 0, 42);
    assert_contains(frame_as_text(table_draw(table)), "BEST 00005   SCORE 00042");
    assert_null(strchr(frame_as_text(table_draw(table)), 'x'));
    table_hold(table, 0, 200);
    assert_contains(frame_as_text(table_draw(table)), "x");
    assert_contains(frame_as_text(table_draw(table)),
                    FORMAT("BEST %05u", table_status(table).seats[0].score));
    assert_contains(frame_as_text(table_draw(table)), "--------------------");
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

TEST(a_run_begins_with_small_cacti_and_meets_every_obstacle_and_tune)
{
    Table *table = table_open(&dino_game, "arcade", 1);
    const Course *course = &((Dino *)table->state)->course;
    unsigned seen = 0, heard = 0;
    while (table->ticks < LANDSCAPES * LANDSCAPE_TICKS) {
        table_bot_tick(table);
        for (int i = 0; i < course->obstacle_count; i++)
            seen |= 1U << course->obstacles[i].kind;
        assert_true(table->ticks >= 10 * TICKS_PER_SECOND || seen <= 1U << SMALL);
        heard |= 1U << table_status(table).music.tune;
        assert_true(!(table->cues & CUE(CUE_NIGHT)) || dino_darkness(course) == 0);
        assert_int_equal(table_status(table).music.tune == TUNE_NIGHT,
                         table->ticks > NIGHTFALL && table->ticks < LANDSCAPE_TICKS);
    }
    assert_int_equal(seen, (1 << OBSTACLE_KINDS) - 1);
    assert_int_equal(heard, (1 << TUNE_RESULT) - 1);
    assert_int_equal(course->speed, 13000);
    assert_true(course_least_gap(course) > course->pace.last_gap);
    table_close(table);
}

// Returns the feats, or -1 for a crash.
static int jump_at(ObstacleKind kind, int wait, int gem)
{
    Table *table = open_desert("arcade");
    place(table, kind, PIXELS(100))->gem = gem;
    table_hold(table, 0, wait);
    table_hold(table, BUTTON_A, 90 - wait);
    int feats = table_has_ended(table) ? -1 : ((Dino *)table->state)->seats[0].feats;
    table_close(table);
    return feats;
}

TEST(only_the_ends_of_a_jumps_window_are_near_misses_and_no_jump_clears_an_arch)
{
    char outcomes[61] = "";
    for (int wait = 0; wait < 60; wait++) {
        outcomes[wait] = "x.!"[1 + jump_at(SMALL, wait, 0)];
        assert_int_equal(jump_at(ARCH, wait, 0), -1);
    }
    assert_contains(outcomes, "x!!......");
    assert_contains(outcomes, "......!!x");
}

TEST(feats_raise_the_multiplier_and_it_slips_without_them)
{
    Table *table = table_open(&dino_game, "arcade", 1);
    Dino *dino = table->state;
    table_bot_play(table, 25 * TICKS_PER_SECOND);
    assert_int_equal(dino_multiplier(dino->seats), MOST_MULTIPLIER);
    dino->spawner.wait = INT32_MAX;
    dino->course.obstacle_count = 0;
    table_hold(table, 0, NERVE_TICKS + 20);
    assert_int_equal(dino_multiplier(dino->seats), MOST_MULTIPLIER - 1);
    table_hold(table, 0, 4 * NERVE_TICKS);
    assert_int_equal(dino_multiplier(dino->seats), 1);
    table_close(table);
}

TEST(a_race_goes_on_until_the_last_runner_leads)
{
    Table *table = table_open(&dino_game, "race", 1);
    Dino *dino = table->state;
    dino->seats[0].merit = 100000000;
    while (!table_has_ended(table))
        table_tick(table, 0, dino_bot(table->bots[1], dino, 1));
    GameStatus status = table_status(table);
    assert_int_equal(dino->seats[0].lives, 0);
    assert_int_equal(status.winner, 2);
    assert_between(status.seats[1].score - status.seats[0].score, 1, 100);
    assert_string_equal(status.verdict, "2P WINS!");
    table_close(table);
}
