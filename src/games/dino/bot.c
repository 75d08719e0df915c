// Tries each way past the next obstacle on a copy of the course. It takes the most forgiving, or
// else the one that wins the most feats.
#include "games/dino/dino.h"

enum {
    TAP = 5,
    FULL_PRESS = 18,
    ROOMY_WINDOW = 10,
    DUCK_LEAD = 12,
    TAKE_OFF_LEAD = 9,
    DARING_MARGIN = 1
};

// The runner, and only those obstacles that its next move must clear.
typedef struct {
    Course course;
    Runner body;
    int arrival, passing; // of the first, and of the last
    int deadline;         // to be standing again for what follows
} Outlook;

typedef struct {
    int ticks; // until the runner stands beyond them, or 0 for a crash
    int feats;
} Outcome;

typedef struct {
    DinoPlan middle, boldest;
    int count, feats;
} JumpWindow;

static Buttons plan_buttons(DinoPlan plan, int tick)
{
    return (tick >= plan.wait && tick < plan.wait + plan.jump_ticks ? BUTTON_A : 0) |
           (tick >= plan.duck_from && tick < plan.duck_until ? BUTTON_DOWN : 0);
}

static int ticks_to_meet(const Outlook *outlook, int x)
{
    return (x - outlook->body.x - PIXELS(outlook->body.poses->jump->width)) /
           course_step(&outlook->course);
}

// It sees no further than a player does, and expects the worst beyond.
static Outlook look_ahead(const Course *course, const Runner *body)
{
    Outlook outlook = {*course, *body, .deadline = INT32_MAX};
    Course *near = &outlook.course;
    near->obstacle_count = 0;
    for (const Obstacle *next = course->obstacles;
         next < course->obstacles + course->obstacle_count && next->x < STAGE_WIDTH; next++) {
        if (runner_is_past(body, next))
            continue;
        if (near->obstacle_count > 0 && !next->joined) {
            outlook.deadline = ticks_to_meet(&outlook, next->x) - TAKE_OFF_LEAD;
            break;
        }
        near->obstacles[near->obstacle_count++] = *next;
        outlook.passing = (obstacle_end(next) - body->x) / course_step(course) + 1;
        if (!course->classic)
            outlook.deadline =
                max(ticks_to_meet(&outlook, STAGE_WIDTH),
                    ticks_to_meet(&outlook, obstacle_end(next)) + course->pace.last_gap) -
                TAKE_OFF_LEAD;
    }
    outlook.arrival = ticks_to_meet(&outlook, near->obstacles[0].x);
    return outlook;
}

static Outcome rehearse(Outlook outlook, DinoPlan plan)
{
    Pad pad = {0};
    bool grazed = false, gem = false;
    int tick = 0;
    for (; tick < outlook.passing || outlook.body.air_ticks > 0; tick++) {
        pad = pad_after(pad, plan_buttons(plan, tick));
        course_tick(&outlook.course);
        runner_move(&outlook.body, &outlook.course, pad);
        if (runner_hit(&outlook.body, &outlook.course))
            return (Outcome){0};
        if (outlook.course.obstacle_count > 0) {
            grazed =
                grazed || runner_grazes(&outlook.body, &outlook.course, outlook.course.obstacles);
            gem =
                gem || runner_reaches_gem(&outlook.body, &outlook.course, outlook.course.obstacles);
        }
    }
    return (Outcome){max(1, tick), grazed + gem};
}

static JumpWindow jump_window(const Outlook *outlook, int jump_ticks, bool dives)
{
    int over = (obstacle_end(outlook->course.obstacles) - outlook->body.x - PIXELS(4)) /
               course_step(&outlook->course);
    DinoPlan plan = {0, jump_ticks, over, dives ? max(outlook->passing + 1, over + 8) : 0};
    JumpWindow window = {plan, plan, .count = 0};
    enum { EARLIEST = 36, LATEST = 8 }; // ticks before and after it arrives
    int first = 0, feats[EARLIEST + LATEST + 1];
    for (plan.wait = max(0, outlook->arrival - EARLIEST); plan.wait <= outlook->arrival + LATEST;
         plan.wait++) {
        Outcome outcome = rehearse(*outlook, plan);
        if (outcome.ticks > 0 && outcome.ticks <= outlook->deadline) {
            first = window.count ? first : plan.wait;
            feats[window.count++] = outcome.feats;
        } else if (window.count > 0) {
            break;
        }
    }
    window.middle.wait = first + window.count / 2;
    for (int i = DARING_MARGIN; i < window.count - DARING_MARGIN; i++) {
        if (feats[i] > window.feats || (feats[i] == window.feats && i < window.count / 2)) {
            window.feats = feats[i];
            window.boldest.wait = first + i;
        }
    }
    return window;
}

static JumpWindow best_window(const DinoBot *bot, const Outlook *outlook)
{
    bool wants_gem = !bot->careful && outlook->course.obstacles[0].gem;
    JumpWindow best = {0};
    for (int way = 0;
         way < (bot->one_button || outlook->course.classic ? 2 : 3) && best.count < ROOMY_WINDOW;
         way++) {
        JumpWindow window = jump_window(outlook, way == wants_gem ? TAP : FULL_PRESS, way == 2);
        best = window.count > best.count ? window : best;
    }
    return best;
}

static DinoPlan choose_plan(const DinoBot *bot, Outlook outlook)
{
    if (rehearse(outlook, (DinoPlan){0}).ticks > 0)
        return (DinoPlan){0};
    DinoPlan duck = {.duck_from = max(0, outlook.arrival - DUCK_LEAD),
                     .duck_until = outlook.passing + 3};
    if (!bot->one_button && !outlook.course.classic && rehearse(outlook, duck).ticks > 0)
        return duck;
    JumpWindow window = best_window(bot, &outlook);
    if (window.count == 0) {
        outlook.deadline = INT32_MAX;
        window = best_window(bot, &outlook);
    }
    return bot->careful || outlook.course.classic || window.feats == 0 ? window.middle
                                                                       : window.boldest;
}

Buttons dino_bot(void *memory, const void *state, int seat)
{
    DinoBot *bot = memory;
    const Dino *dino = state;
    const Runner *body = &dino->seats[seat].body;
    if (bot->tick >= bot->busy && body->air_ticks == 0) {
        Outlook outlook = look_ahead(&dino->course, body);
        bool is_near =
            outlook.course.obstacle_count > 0 && outlook.arrival < (dino->course.classic ? 40 : 26);
        bot->plan = is_near ? choose_plan(bot, outlook) : (DinoPlan){0};
        bot->tick = 0;
        bot->busy = is_near ? outlook.passing : 0;
    }
    return plan_buttons(bot->plan, bot->tick++);
}
