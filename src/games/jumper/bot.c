// Follows a level's route where it has one. Elsewhere it improvises: each tick it tries a few
// plans on a copy of the level, and keeps whichever ends safely nearest to its errand.
#include "games/jumper/jumper.h"

enum {
    LOOK_AHEAD = 40, // ticks; a plan that is in the air by then is followed until it lands
    LONGEST_LOOK = 130,
    SECOND_MOVE = 24, // ticks after the jump
    SHORT_HOLD = 6,
    FULL_HOLD = 22,
    RUN_UP = 12,
    PATIENCE = 4 * TICKS_PER_SECOND,
    GAMBLE_TICKS = 60,
    DASH_GAP = 17,
    IDEAS_A_TICK = 3,
    FATAL = INT32_MAX / 2,
    ERRAND_WORTH = 1000 * TILE,
    TICK_COST = RUN_SPEED / 4,
    WORTH_A_CHANGE = TILE / 2,
};

// Each is tried both ways.
static const Plan ideas[] = {
    {.way = 1},
    {.way = 0},
    {.way = 1, .hold = SHORT_HOLD},
    {.way = 1, .hold = FULL_HOLD},
    {.way = 1, .hold = FULL_HOLD, .second = BUTTON_A},
    {.way = 1, .hold = FULL_HOLD, .second = BUTTON_B},
    {.way = 1, .hold = FULL_HOLD, .second = BUTTON_A | BUTTON_B},
    {.way = 0, .hold = FULL_HOLD, .second = BUTTON_A},
    {.way = 1, .wait = RUN_UP, .hold = FULL_HOLD},
    {.way = 1, .wait = RUN_UP, .hold = FULL_HOLD, .second = BUTTON_A | BUTTON_B},
    {.way = 1, .wait = -SECOND_MOVE, .second = BUTTON_B},
};

static Buttons plan_buttons(Plan plan, int age)
{
    int jump = age - plan.wait, second = jump - SECOND_MOVE;
    int dash = second - (plan.second & BUTTON_A ? SECOND_MOVE : 0);
    Buttons held = plan.way > 0 ? BUTTON_RIGHT : plan.way < 0 ? BUTTON_LEFT : 0;
    if ((jump >= 0 && jump < plan.hold) ||
        (plan.second & BUTTON_A && second >= 0 && second < SECOND_MOVE))
        held |= BUTTON_A;
    if (plan.second & BUTTON_B && (dash == 0 || dash == DASH_GAP))
        held |= BUTTON_B;
    return held;
}

static int cost_of(const JumperBot *bot, const Play *now, Plan plan, int age)
{
    Play play = *now;
    Pad pad = bot->pad;
    Events events = {0};
    int tick = 0;
    for (; tick < LONGEST_LOOK && (tick < LOOK_AHEAD || !play.hero.grounded); tick++) {
        pad = pad_after(pad, plan_buttons(plan, age + tick));
        jumper_play_tick(&play, pad, &events);
        if (play.outcome == OUTCOME_CLEARED || errands_done(&play) > errands_done(now))
            return tick - ERRAND_WORTH;
        if (play.outcome != OUTCOME_NONE || events.cues & CUE(EVENT_RESCUE))
            return FATAL - tick;
        if (events.cues & (CUE(EVENT_SPRING) | CUE(EVENT_STOMP) | CUE(EVENT_GEM)) &&
            tick >= LOOK_AHEAD / 2)
            break; // with every move in hand again, that is as good as landing
    }
    return jumper_guide_distance(&bot->guide, play.hero.at) + tick * TICK_COST;
}

static Plan next_idea(JumperBot *bot)
{
    bot->idea = (bot->idea + 1) % (2 * COUNT(ideas));
    Plan idea = ideas[bot->idea / 2];
    idea.way *= bot->idea % 2 ? -1 : 1;
    return idea;
}

static void reconsider(JumperBot *bot, const Play *play)
{
    int best = cost_of(bot, play, bot->plan, bot->plan_age) - WORTH_A_CHANGE;
    for (int i = 0; i < IDEAS_A_TICK; i++) {
        Plan idea = next_idea(bot);
        int cost = cost_of(bot, play, idea, 0);
        if (cost < best) {
            best = cost;
            bot->plan = idea;
            bot->plan_age = 0;
        }
    }
}

// When caution gets it no nearer, it gambles on a plan: better to fall than to stand for ever.
static Buttons improvise(JumperBot *bot, const Play *play)
{
    bool new_errand = bot->guide.level != play->level || bot->guide.errand != errands_done(play);
    if (new_errand)
        jumper_guide_survey(&bot->guide, play);
    int distance = jumper_guide_distance(&bot->guide, play->hero.at);
    if (new_errand || play->clock == 0 || distance < bot->nearest) {
        bot->nearest = distance;
        bot->stalled = 0;
    }
    int mood = bot->stalled++ % (PATIENCE + GAMBLE_TICKS);
    if (mood < PATIENCE) {
        reconsider(bot, play);
    } else if (mood == PATIENCE) {
        bot->plan = next_idea(bot);
        bot->plan_age = 0;
    }
    return plan_buttons(bot->plan, bot->plan_age++);
}

Buttons jumper_bot(void *memory, const void *state, int seat)
{
    JumperBot *bot = memory;
    const Jumper *jumper = state;
    Buttons held = 0;
    if (seat == 0 && jumper->phase == PHASE_PLAYING) {
        Route route = jumper->campaign->stages[jumper->stage].route;
        if (jumper->ticks == 0)
            bot->followed = 0;
        bool on_route = bot->followed == jumper->ticks && bot->followed < route.ticks;
        held = on_route ? route.held[bot->followed++] : improvise(bot, &jumper->play);
    }
    bot->pad = pad_after(bot->pad, held);
    return held;
}
