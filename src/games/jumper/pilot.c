// Every few ticks it imagines its plan on a copy of the level, then a few random leaps from some
// point along that, and keeps whichever ends nearest to its errand. A plan that would be fatal with
// its presses a little early or late is worth less. It only plans to leap from what is on the
// screen.
#include "games/jumper/pilot.h"

#include <string.h>

enum {
    THINK_EVERY = 3,
    IDEAS = 8,
    IDEAS_IN_DANGER = 20,
    LOOK_AHEAD = 50, // ticks of plan that are enough
    OVERRUN = 60,    // for which it follows a plan past its end, to find footing
    REST_TICKS = 26, // for which it must be safe to stand there
    SLIP = 3,
    PATIENCE = 3 * TICKS_PER_SECOND,
    DESPAIR = 20 * TICKS_PER_SECOND,
    // Costs are in positions still to go.
    FATAL = INT32_MAX / 2,
    ERRAND_WORTH = 1000 * TILE,
    TICK_COST = RUN_SPEED / 5,
    JUMP_COST = TILE / 3,
    DASH_COST = 3 * TILE,
    UNREST_COST = 4 * TILE,
    RISK_COST = 5 * TILE,
};

// The level as it might be, some ticks from now.
typedef struct {
    Play play;
    Pad pad;
    int tick, fuss;
    bool lost, footing;
} Future;

// How many ticks late each hand is.
typedef struct {
    int stick, buttons;
} Slip;

static bool is_over(const Future *future)
{
    return future->lost || future->play.outcome == OUTCOME_CLEARED;
}

static void imagine(const Pilot *pilot, Future *future, Buttons held)
{
    Events events;
    events.cues = 0;
    events.count = MAX_EVENTS; // only the cues are wanted
    future->pad = pad_after(future->pad, held);
    jumper_play_tick(&future->play, future->pad, &events);
    future->tick++;
    future->fuss += events.cues & (CUE(EVENT_JUMP) | CUE(EVENT_AIR_JUMP)) ? JUMP_COST : 0;
    future->fuss += events.cues & CUE(EVENT_DASH) ? DASH_COST / (pilot->hasty ? 3 : 1) : 0;
    future->lost = events.cues & (CUE(EVENT_DEATH) | CUE(EVENT_RESCUE) | CUE(EVENT_RECALL));
    future->footing = has_footing(&future->play, events.cues);
}

// Before the plan, the controls are as they are now. Past its end, they stay as it left them.
static Buttons held_at(const Pilot *pilot, const Plan *plan, int tick)
{
    if (plan->ticks == 0)
        return pilot->pad.held & BUTTON_A;
    return tick < 0 ? pilot->pad.held : plan->held[min(tick, plan->ticks - 1)];
}

// As far as the footing that it was meant to end on, or the next.
static void follow(const Pilot *pilot, Future *future, const Plan *plan, Slip slip)
{
    int last = min(plan->ticks + OVERRUN, PLAN_TICKS);
    int due = plan->ticks - (slip.stick || slip.buttons ? 3 * SLIP : 0);
    while (!is_over(future) && future->tick < last && !(future->footing && future->tick >= due))
        imagine(pilot, future,
                (held_at(pilot, plan, future->tick - slip.stick) & STICK_BUTTONS) |
                    (held_at(pilot, plan, future->tick - slip.buttons) & (BUTTON_A | BUTTON_B)));
}

// It spends the future in seeing whether he could let go of the stick there.
static bool can_rest(const Pilot *pilot, Future *future)
{
    Buttons held = future->pad.held & BUTTON_A;
    for (int tick = 0;
         tick < OVERRUN && !is_over(future) && (tick < REST_TICKS || !future->play.hero.grounded);
         tick++)
        imagine(pilot, future, held);
    return !future->lost;
}

// The least that a plan with that end could cost.
static int cost_of_end(const Pilot *pilot, const Future *future)
{
    const Play *play = &future->play;
    if (future->lost || (!future->footing && play->outcome != OUTCOME_CLEARED))
        return FATAL - future->tick;
    int errands = errands_done(play) - pilot->guide.errand + (play->outcome == OUTCOME_CLEARED);
    if (errands > 0)
        return future->tick * TICK_COST - errands * ERRAND_WORTH;
    return jumper_guide_distance(&pilot->guide, play) + future->fuss +
           max(future->tick, LOOK_AHEAD) * TICK_COST;
}

// The longer it has got nowhere, the bolder it is.
static int cost_of_risk(const Pilot *pilot, const Future *now, const Plan *plan, bool restful,
                        int most)
{
    static const Slip slips[] = {{0, SLIP}, {0, -SLIP}, {SLIP, 1}, {-SLIP, -1}};
    int cost = 0;
    for (int i = 0; i < COUNT(slips) && cost < most; i++) {
        Future future = *now;
        follow(pilot, &future, plan, slips[i]);
        while (restful && future.tick < plan->ticks && !is_over(&future))
            imagine(pilot, &future, held_at(pilot, plan, future.tick - slips[i].stick));
        if (future.lost || (restful && !can_rest(pilot, &future)))
            cost += RISK_COST * PATIENCE / (PATIENCE + pilot->stalled);
    }
    return cost;
}

// The dear parts are only worked out for a plan that might still beat `best`.
static int cost_of(const Pilot *pilot, const Future *now, const Plan *plan, Future *end, int best)
{
    int cost = cost_of_end(pilot, end);
    if (cost >= best || cost > FATAL / 2)
        return cost;
    bool restful = can_rest(pilot, end);
    if (!restful)
        cost += UNREST_COST * (now->play.boss.fighting ? 4 : 1);
    return cost + cost_of_risk(pilot, now, plan, restful, best - cost);
}

// Ends the plan with a leap from that future.
static void add_leap(Pilot *pilot, Plan *plan, Future *future)
{
    Leap leap = jumper_leap_at_random(&pilot->random, pilot->way);
    leap.keep *= (future->pad.held & BUTTON_A) != 0 && !future->play.hero.grounded;
    for (int tick = 0; future->tick < PLAN_TICKS && tick < LONGEST_LEAP && !is_over(future) &&
                       (tick < leap.least || !future->footing);
         tick++) {
        Buttons held = jumper_leap_buttons(&leap, tick);
        plan->held[future->tick] = (uint8_t)held;
        imagine(pilot, future, held);
    }
    plan->ticks = future->tick;
}

// Where along the plan to try something else: now, at its end, or in between.
static int choose_fork(Pilot *pilot, const Future *end)
{
    int roll = random_below(&pilot->random, 100);
    if (end->lost)
        return roll < 50 ? 0 : random_below(&pilot->random, max(1, end->tick - 2 * SLIP));
    if (roll < 55 && (end->tick < LOOK_AHEAD || !end->play.hero.grounded))
        return end->tick;
    return roll % 2 ? 0 : random_below(&pilot->random, end->tick + 1);
}

static bool is_on_screen(const Play *now, Point at)
{
    return at.x >= now->camera.at.x && at.x <= now->camera.at.x + STAGE_WIDTH;
}

static void think(Pilot *pilot, const Play *play)
{
    const Future now = {*play, pilot->pad, .footing = play->hero.grounded};
    Future end = now, fork = now;
    Plan old = pilot->plan;
    follow(pilot, &end, &old, (Slip){0});
    for (int tick = old.ticks; tick < end.tick; tick++)
        old.held[tick] = (uint8_t)held_at(pilot, &pilot->plan, tick);
    old.ticks = end.tick;
    pilot->plan = old;

    int fork_tick = choose_fork(pilot, &end);
    while (fork.tick < fork_tick && !is_over(&fork) && is_on_screen(play, fork.play.hero.at))
        imagine(pilot, &fork, old.held[fork.tick]);
    int ideas = end.lost ? IDEAS_IN_DANGER : IDEAS;
    int best = cost_of(pilot, &now, &old, &end, FATAL);
    for (int i = 0; i < ideas; i++) {
        Plan plan = old;
        end = fork;
        add_leap(pilot, &plan, &end);
        int cost = cost_of(pilot, &now, &plan, &end, best);
        if (cost < best) {
            best = cost;
            pilot->plan = plan;
        }
    }
}

static int way_to_errand(const Pilot *pilot, const Play *play)
{
    Play left = *play, right = *play;
    left.hero.at.x -= TILE;
    right.hero.at.x += TILE;
    return jumper_guide_distance(&pilot->guide, &left) <
                   jumper_guide_distance(&pilot->guide, &right)
               ? -1
               : 1;
}

static void take_bearings(Pilot *pilot, const Play *play)
{
    Guide *guide = &pilot->guide;
    bool afresh =
        guide->level != play->level || guide->errand != errands_done(play) || play->clock == 0;
    if (afresh)
        jumper_guide_survey(guide, play);
    int distance = jumper_guide_distance(guide, play);
    if (afresh || distance < pilot->nearest || play->boss.fighting) {
        pilot->nearest = distance;
        pilot->stalled = 0;
    }
    if (++pilot->stalled > PATIENCE && pilot->stalled % 20 == 0)
        jumper_guide_discourage(guide, play->hero.at);
    if (play->clock == 0)
        pilot->plan.ticks = 0;
}

Buttons jumper_pilot_steer(Pilot *pilot, const Play *play)
{
    Plan *plan = &pilot->plan;
    take_bearings(pilot, play);
    if (pilot->stalled > DESPAIR && play->hero.grounded &&
        pilot->stalled % DESPAIR < 2 * RECALL_TICKS) {
        plan->ticks = 0;
        return BUTTON_DOWN;
    }
    if (play->clock % THINK_EVERY == pilot->beat || plan->ticks == 0) {
        pilot->way = way_to_errand(pilot, play);
        think(pilot, play);
    }
    if (plan->ticks == 0)
        return 0;
    Buttons held = plan->held[0];
    memmove(plan->held, plan->held + 1, (size_t)--plan->ticks);
    return held;
}
