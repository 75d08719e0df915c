// Replays a level's stored route where it has one, whatever the seed. Elsewhere, in a race, or once
// it has left the route, it plays by sight.
#include "games/jumper/jumper.h"

static Buttons race(Pilot *pilot, const Jumper *jumper, int seat)
{
    Play play = jumper->play;
    if (jumper->race.racers[seat].carried) {
        pilot->plan.ticks = pilot->stalled = 0;
        return 0;
    }
    if (seat == 1)
        swap_heroes(&play);
    if (pilot->random.state == 0)
        pilot->random = random_seeded(jumper->setup.seed, (uint32_t)seat);
    // Whoever is behind hurries.
    pilot->hasty =
        play.rival.at.x > play.hero.at.x + 4 * TILE || seat == jumper->race.course % PLAYERS;
    pilot->beat = seat;
    return jumper_pilot_steer(pilot, &play);
}

static Buttons run_alone(JumperBot *bot, const Jumper *jumper)
{
    Route route = jumper->campaign->stages[jumper->stage].route;
    if (jumper->ticks == 0)
        bot->followed = 0;
    if (!bot->by_sight && bot->followed == jumper->ticks && bot->followed < route.ticks)
        return route.held[bot->followed++];
    bot->pilot.hasty = jumper->setup.mode == MODE_TRIAL;
    return jumper_pilot_steer(&bot->pilot, &jumper->play);
}

Buttons jumper_bot(void *memory, const void *state, int seat)
{
    JumperBot *bot = memory;
    const Jumper *jumper = state;
    Buttons held = 0;
    if (jumper->phase == PHASE_PLAYING && jumper->setup.mode == MODE_RACE)
        held = race(&bot->pilot, jumper, seat);
    else if (jumper->phase == PHASE_PLAYING && seat == 0)
        held = run_alone(bot, jumper);
    bot->pilot.pad = pad_after(bot->pilot.pad, held);
    return held;
}
