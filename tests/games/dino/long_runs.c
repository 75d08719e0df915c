#include "games/dino/dino.h"
#include "support/table.h"
#include "support/testing.h"

enum { TEN_MINUTES = 600 * TICKS_PER_SECOND, FAIR_WINDOW = 5 };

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

TEST(the_bot_survives_ten_minutes_on_40_seeds)
{
    Table *table = table_open(&dino_game, "arcade", 0);
    for (table->setup.seed = 1; table->setup.seed <= 40; table->setup.seed++)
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

// A tap, a full jump, either with a dive, a duck, or nothing; begun at tick `start`.
enum { MOVES = 6, NEVER = 1000 };

static Buttons move_buttons(int move, int tick, int dive_at)
{
    static const int holds[MOVES] = {5, 18, 5, 18, 0, 0};
    bool ducks = move == 4 || (move / 2 == 1 && tick >= dive_at);
    return tick < 0 ? 0 : ducks ? BUTTON_DOWN : tick < holds[move] ? BUTTON_A : 0;
}

// The tick on which the runner is on the ground beyond all the obstacles, or 0 for a crash.
static int attempt(Course course, Runner runner, int move, int start)
{
    int step = course_step(&course), over = (obstacle_end(course.obstacles) - runner.x) / step;
    int past = (obstacle_end(&course.obstacles[course.obstacle_count - 1]) - runner.x) / step + 1;
    Pad pad = {0};
    int tick = 0;
    for (; tick < past || runner.air_ticks > 0; tick++) {
        pad = pad_after(pad, move_buttons(move, tick - start, over - 1 - start));
        course_tick(&course);
        runner_move(&runner, &course, pad);
        if (runner_hit(&runner, &course))
            return 0;
    }
    return tick;
}

// Of the ways past that leave a fair window. Ticks count from when the obstacles are placed.
static int soonest_finish(Course course, Runner runner, int not_before)
{
    int soonest = NEVER;
    int arrival = (course.obstacles[0].x - runner.x) / course_step(&course);
    for (int move = 0; move < MOVES; move++) {
        for (int start = not_before, run = 0; start < arrival + 4; start++) {
            int finish = attempt(course, runner, move, start);
            run = finish ? run + 1 : 0;
            if (run >= FAIR_WINDOW)
                soonest = min(soonest, finish);
        }
    }
    return soonest;
}

// By induction. The runner is free LEAD ticks before any obstacle reaches it, and from there has a
// fair window that leaves it free as long before the next.
static void check_figure(Course course, Runner runner, int passing)
{
    enum { LEAD = 9 };
    int step = course_step(&course), nose = runner.x + PIXELS(runner.poses->jump->width);
    int arrival = (course.obstacles[0].x - nose) / step,
        next = arrival + passing + course_least_gap(&course);
    if (course.obstacle_count == 2 && !course.obstacles[1].joined)
        next = (course.obstacles[--course.obstacle_count].x - nose) / step;
    int finish = soonest_finish(course, runner, arrival - LEAD);
    if (finish > next - LEAD)
        fail_msg("%d of kind %d at speed %d leave it %d ticks late", course.obstacles[0].count,
                 course.obstacles[0].kind, course.speed, finish - next + LEAD);
}

TEST(every_sequence_of_obstacles_can_be_cleared)
{
    Table *table = table_open(&dino_game, "arcade", 1);
    const DinoArt *art = table->setup.content;
    Random random = random_seeded(1, 0);
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty++) {
        Course course = course_start(MODE_ARCADE, difficulty);
        while (course.ticks < 11 * 60 * TICKS_PER_SECOND) {
            for (int tick = 0; tick < (course.speed < course.pace.top ? 150 : 900); tick++)
                course_tick(&course);
            for (int i = 0; i < 2 * FIGURES; i++) {
                Course placed = course;
                if (!figure_is_due(i % FIGURES, &course))
                    continue;
                int passing =
                    figure_place(i % FIGURES, &placed,
                                 &art->landscapes[course_landscape(&course)].shapes, &random);
                placed.pace.top = placed.speed;
                check_figure(placed, (Runner){&art->poses, .x = RUNNER_X}, passing);
            }
        }
    }
    table_close(table);
}
