// Tries each way past the next obstacle on a copy of the course, and takes the most forgiving.
#include "games/dino/dino.h"

enum { SHORTEST_PRESS = 6, FULL_PRESS = 18, ROOMY_WINDOW = 10, DUCK_LEAD = 14 };

typedef struct {
    int first, count;
} Window;

static Buttons plan_buttons(DinoPlan plan, int tick)
{
    return tick >= plan.wait && tick < plan.wait + plan.hold ? plan.buttons : 0;
}

static bool is_behind(const Course *course)
{
    return course->obstacle_count == 0 ||
           obstacle_end(course->shapes, &course->obstacles[0]) < RUNNER_X;
}

// Ticks until the runner stands beyond the obstacle, or 0 if the plan crashes.
static int rehearse(Course course, DinoPlan plan)
{
    Pad pad = {0};
    for (int tick = 0; !course.crashed; tick++) {
        if (is_behind(&course) && course.air_ticks == 0)
            return tick;
        pad = pad_after(pad, plan_buttons(plan, tick));
        course_tick(&course, pad);
    }
    return 0;
}

static Window jump_window(Course course, int hold)
{
    Window window = {0};
    for (int wait = 0; !course.crashed && !is_behind(&course); wait++) {
        bool in_reach =
            course.obstacles[0].x - RUNNER_X < CLASSIC_JUMP_TICKS * course_step(&course);
        if (in_reach && rehearse(course, (DinoPlan){0, hold, BUTTON_A}) > 0) {
            if (window.count++ == 0)
                window.first = wait;
        } else if (window.count > 0) {
            break;
        }
        course_tick(&course, (Pad){0});
    }
    return window;
}

static DinoPlan choose_plan(const Course *course)
{
    if (is_behind(course) || rehearse(*course, (DinoPlan){0}) > 0)
        return (DinoPlan){0};

    int passing =
        (obstacle_end(course->shapes, &course->obstacles[0]) - RUNNER_X) / course_step(course);
    int arriving = (course->obstacles[0].x - RUNNER_X - PIXELS(runner_sprite(course)->width)) /
                   course_step(course);
    DinoPlan duck = {.wait = max(0, arriving - DUCK_LEAD), .buttons = BUTTON_DOWN};
    duck.hold = passing + 1 - duck.wait;
    if (!course->classic && rehearse(*course, duck) > 0)
        return duck;

    int hold = SHORTEST_PRESS;
    Window window = jump_window(*course, hold);
    if (window.count < ROOMY_WINDOW)
        window = jump_window(*course, hold = FULL_PRESS);
    return (DinoPlan){window.first + window.count / 2, hold, BUTTON_A};
}

Buttons dino_bot(void *memory, const void *state, int seat)
{
    (void)seat;
    DinoBot *bot = memory;
    if (bot->busy == 0) {
        Course ahead = ((const Dino *)state)->course;
        if (ahead.obstacle_count > 1 && is_behind(&ahead))
            ahead.obstacles[0] = ahead.obstacles[1];
        ahead.obstacle_count = min(ahead.obstacle_count, 1);
        bot->plan = choose_plan(&ahead);
        bot->busy = max(1, rehearse(ahead, bot->plan));
    }
    bot->busy--;
    Buttons held = plan_buttons(bot->plan, 0);
    bot->plan.wait--;
    return held;
}
