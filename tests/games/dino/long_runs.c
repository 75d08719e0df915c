#include "games/dino/dino.h"
#include "support/table.h"
#include "support/testing.h"

enum { TEN_MINUTES = 600 * TICKS_PER_SECOND, FAIR_WINDOW = 8, LATEST_START = 400 };

static void play_like_a_person(Table *table, int ticks)
{
    int changes[TICKS_PER_SECOND] = {0}, last_second = 0;
    table_start(table);
    while (table->ticks < ticks) {
        table_bot_tick(table);
        if (table_has_ended(table))
            fail_msg("seed %u crashed at tick %d", table->setup.seed, table->ticks);
        int *slot = &changes[table->ticks % TICKS_PER_SECOND];
        last_second -= *slot;
        last_second += *slot = __builtin_popcount(table->pads[0].pressed | table->pads[0].released);
        assert_between(last_second, 0, 10);
    }
}

TEST(the_bot_survives_ten_minutes_on_200_seeds)
{
    Table *table = table_open(&dino_game, "arcade", 0);
    for (table->setup.seed = 1; table->setup.seed <= 200; table->setup.seed++)
        play_like_a_person(table, TEN_MINUTES);
    table_close(table);
}

TEST(the_bot_survives_every_mode_and_difficulty)
{
    Table *table = table_open(&dino_game, "arcade", 3);
    for (table->setup.mode = 0; table->setup.mode < dino_game.mode_count; table->setup.mode++)
        for (table->setup.difficulty = EASY; table->setup.difficulty <= HARD;
             table->setup.difficulty++)
            play_like_a_person(table, TEN_MINUTES);
    table_close(table);
}

// With a full jump at tick `start`, or ducking all the way: the tick on which the runner stands
// beyond the obstacle, or 0 for a crash.
static int attempt(Course course, int start)
{
    bool jumps = course.obstacles[0].kind < MIDDLE_BIRD;
    Pad pad = {0};
    for (int tick = 0; !course.crashed; tick++) {
        if (course.air_ticks == 0 && (course.obstacle_count == 0 ||
                                      obstacle_end(course.shapes, course.obstacles) < RUNNER_X))
            return tick;
        pad = pad_after(pad, tick < start ? 0 : jumps ? BUTTON_A : BUTTON_DOWN);
        course_tick(&course, pad);
    }
    return 0;
}

// Ticks are counted from when the obstacle comes on the stage.
typedef struct {
    int latest_start;  // at which a fair window to act still remains
    int latest_finish; // of any way past, less the time that the obstacle takes to come on
} Timing;

static Timing time_obstacle(Course course, Obstacle obstacle)
{
    course.obstacles[course.obstacle_count++] = obstacle;
    int passing = (obstacle_end(course.shapes, &obstacle) - obstacle.x) / course_step(&course) + 1;
    Timing timing = {-1, 0};
    for (int start = 0, run = 0; start < STAGE_WIDTH / course_step(&course); start++) {
        int finish = attempt(course, start);
        run = finish ? run + 1 : 0;
        if (run >= FAIR_WINDOW) {
            timing.latest_start = start - FAIR_WINDOW + 1;
            timing.latest_finish = finish - passing;
        }
    }
    return timing;
}

// By induction: however late the runner clears one obstacle, it stands on the ground in time to
// have a fair window for any other. So every sequence can be cleared.
static void check_every_pair(Course course)
{
    Timing worst = {LATEST_START, 0};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        for (int count = 1; count <= spawner_largest_group(kind, course.speed); count++) {
            for (int look = 0; look < 6; look++) {
                Timing timing = time_obstacle(course, (Obstacle){kind, look, count, STAGE_WIDTH});
                if (timing.latest_start < 0)
                    fail_msg("no fair window for %d of kind %d at %d", count, kind, course.speed);
                worst.latest_start = min(worst.latest_start, timing.latest_start);
                worst.latest_finish = max(worst.latest_finish, timing.latest_finish);
            }
        }
    }
    assert_between(worst.latest_finish, 0, course.pace.least_gap + worst.latest_start);
}

TEST(every_sequence_of_obstacles_can_be_cleared)
{
    Table *table = table_open(&dino_game, "arcade", 1);
    const DinoArt *art = table->setup.content;
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty++) {
        Course course = course_start(&art->shapes[MODE_ARCADE], MODE_ARCADE, difficulty);
        for (; course.speed <= course.pace.top; course.speed += 100)
            check_every_pair(course);

        course = course_start(&art->shapes[MODE_CLASSIC], MODE_CLASSIC, difficulty);
        for (int look = 0; look < course.shapes->tall_cactus.count; look++)
            assert_between(
                time_obstacle(course, (Obstacle){TALL_CACTUS, look, 1, STAGE_WIDTH}).latest_start,
                10, LATEST_START);
    }
    table_close(table);
}
