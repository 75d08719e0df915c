// Plays on from every flag of every level. It is too slow for make test: make jumper-check runs it.
#include "yard.h"

enum { MOST_TRIES = 10 };

// The level as it is when its route comes nearest to a flag, with the hero put back at that flag.
static Play respawned_at(Stage stage, int flag)
{
    Play play, nearest;
    jumper_play_start(&play, stage.level, NORMAL);
    nearest = play;
    Point foot = stage.level->flags[flag].foot;
    Pad pad = {0};
    for (int tick = 0, least = INT32_MAX; tick < stage.route.ticks; tick++) {
        pad = pad_after(pad, stage.route.held[tick]);
        jumper_play_tick(&play, pad, &(Events){0});
        int distance = abs(play.hero.at.x - foot.x) + abs(play.hero.at.y - foot.y);
        if (distance < least) {
            least = distance;
            nearest = play;
        }
    }
    nearest.flag = flag;
    jumper_play_respawn(&nearest);
    return nearest;
}

// Where the screen or a boss hunts him, he only needs time to get his bearings.
static bool is_safe(Play play)
{
    bool hunted = play.level->camera == CAMERA_SCROLLING || play.level->boss.kind != KIND_AIR;
    for (int tick = 0; tick < (hunted ? 2 : 10) * TICKS_PER_SECOND; tick++)
        jumper_play_tick(&play, (Pad){0}, &(Events){0});
    return play.outcome == OUTCOME_NONE;
}

// Each try is one life, within the level's time.
static bool leads_on(const Play *start)
{
    static Pilot pilot;
    for (uint32_t try = 0; try < MOST_TRIES; try++) {
        Play play = *start;
        pilot = (Pilot){.random = random_seeded(try, 0)};
        while (play.outcome == OUTCOME_NONE &&
               play.clock < play.level->seconds * TICKS_PER_SECOND) {
            pilot.pad = pad_after(pilot.pad, jumper_pilot_steer(&pilot, &play));
            jumper_play_tick(&play, pilot.pad, &(Events){0});
        }
        if (play.outcome == OUTCOME_CLEARED)
            return true;
    }
    return false;
}

TEST(every_flag_is_safe_to_stand_at_and_leads_to_the_exit_in_time)
{
    Yard yard = yard_at_stage(0);
    const Campaign *campaign = yard.jumper->campaign;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count;
         stage++) {
        for (int flag = 0; flag < stage->level->flag_count; flag++) {
            Play play = respawned_at(*stage, flag);
            if (!is_safe(play))
                fail_msg("flag %d of '%s' is not safe", flag, stage->level->name);
            if (flag > 0 && !leads_on(&play)) // the route shows that the start does
                fail_msg("flag %d of '%s' is a dead end", flag, stage->level->name);
        }
    }
    table_close(yard.table);
}
