// Two heroes in one level. Whoever falls, or is left off the screen, gives the other a point and is
// carried up to him by a balloon.
#include "games/jumper/jumper.h"

enum {
    SCORE_A_POINT = 1000,
    LEAST_CARRIED_TICKS = 45,
    BALLOON_SPEED = 520, // faster than any dash
    BALLOON_HEIGHT = PIXELS(14),
    DROP_GRACE_TICKS = 40,
    FOOTHOLD_TILES = 3, // of safe floor ahead
};

// Stages with no door and no boss.
static const int courses[DIFFICULTY_COUNT][COURSES] = {
    [EASY] = {0, 3, 15},
    [NORMAL] = {3, 5, 16},
    [HARD] = {1, 8, 18},
};

static Hero *hero_of(Play *play, int seat)
{
    return seat == 0 ? &play->hero : &play->rival;
}

// The loser so far starts a little ahead, so that each can see himself.
void jumper_race_enter_course(Jumper *jumper, int course)
{
    Race *race = &jumper->race;
    Play *play = &jumper->play;
    jumper_enter_stage(jumper, courses[jumper->setup.difficulty][course]);
    play->difficulty = HARD; // no flags, and no bubbles
    play->bubbles = 0;
    play->racing = true;
    play->rival = play->hero;
    race->course = course;
    race->foothold = play->hero.at;
    int lead = race->racers[0].points - race->racers[1].points;
    hero_of(play, lead != 0 ? lead > 0 : (int)((jumper->setup.seed + (unsigned)course) % 2))
        ->at.x += TILE;
    for (int seat = 0; seat < PLAYERS; seat++) {
        race->racers[seat].carried = 0;
        race->racers[seat].finished = false;
    }
}

static int leader_of(const Jumper *jumper)
{
    const Racer *racers = jumper->race.racers;
    if (!racers[0].carried != !racers[1].carried)
        return racers[0].carried > 0;
    return jumper->play.rival.at.x > jumper->play.hero.at.x;
}

static void award(Jumper *jumper, int seat, int points, Events *events)
{
    jumper->race.racers[seat].points += points;
    jumper->race.scorer = seat;
    event_add(events, EVENT_POINT, hero_of(&jumper->play, seat)->at);
}

static void lose_point(Jumper *jumper, int seat, Events *events)
{
    Hero *hero = hero_of(&jumper->play, seat);
    *hero = (Hero){hero->at, .facing = 1, .riding = NOT_RIDING};
    jumper->race.racers[seat].carried = 1;
    award(jumper, !seat, 1, events);
}

static void run(Jumper *jumper, int seat, Pad pad, Events *events)
{
    Play *play = &jumper->play;
    Racer *racer = &jumper->race.racers[seat];
    int points = play->points;
    if (seat == 1)
        swap_heroes(play);
    jumper_take_turn(play, pad, events);
    if (seat == 1)
        swap_heroes(play);
    racer->loot += play->points - points;
    racer->finished = play->outcome == OUTCOME_CLEARED;
    bool left =
        hero_of(play, seat)->at.x < play->camera.at.x - HERO_WIDTH && seat != leader_of(jumper);
    if (left)
        event_add(events, EVENT_RECALL, hero_of(play, seat)->at);
    if (!racer->finished && (left || play->outcome != OUTCOME_NONE))
        lose_point(jumper, seat, events);
    play->outcome = OUTCOME_NONE;
}

static bool is_foothold(const Level *level, const Hero *hero)
{
    int col = tile_of(hero->at.x), row = tile_of(hero->at.y - 1);
    bool safe = hero->grounded && hero->riding == NOT_RIDING;
    for (int i = 0; i < FOOTHOLD_TILES && safe; i++)
        safe = level_has_floor(level, col + i, row) &&
               level_tile(level, col + i, row).kind != KIND_SPIKES;
    return safe;
}

// He is set down beside the leader when that is safe. If both are lost, it is where it last was.
static void carry(Jumper *jumper, int seat, Events *events)
{
    Play *play = &jumper->play;
    Race *race = &jumper->race;
    Hero *hero = hero_of(play, seat);
    const Hero *other = hero_of(play, !seat);
    bool both = race->racers[!seat].carried > 0;
    Point goal = both ? race->foothold : other->at;
    hero->at = (Point){approach(hero->at.x, goal.x, both ? BALLOON_SPEED / 2 : BALLOON_SPEED),
                       approach(hero->at.y, goal.y - BALLOON_HEIGHT, BALLOON_SPEED / 2)};
    if (++race->racers[seat].carried < LEAST_CARRIED_TICKS ||
        abs(hero->at.x - race->foothold.x) > TILE / 2 ||
        abs(hero->at.y - race->foothold.y) > 2 * BALLOON_HEIGHT)
        return;
    hero->at = race->foothold;
    hero->grace = DROP_GRACE_TICKS;
    hero_refill(hero);
    race->racers[seat].carried = 0;
    event_add(events, EVENT_RESPAWN, hero->at);
}

// A rival's head is as good as a bat.
static void bounce_off_rival(Hero *hero, Hero *rival, Events *events)
{
    int gap = rival->at.y - hero->at.y;
    if (hero->dy <= max(0, rival->dy) || gap < HERO_HEIGHT * 2 / 3 || gap > HERO_HEIGHT ||
        abs(rival->at.x - hero->at.x) > HERO_WIDTH)
        return;
    hero_refill(hero);
    jumper_hero_launch(hero, STOMP_SPEED, false);
    rival->dx /= 4;
    event_add(events, EVENT_BOUNCE, hero->at);
}

static void follow_leader(Jumper *jumper)
{
    Play *play = &jumper->play;
    int leader = leader_of(jumper);
    if (leader == 1)
        swap_heroes(play);
    if (!jumper->race.racers[leader].carried && is_foothold(play->level, &play->hero))
        jumper->race.foothold = play->hero.at;
    jumper_camera_tick(play);
    if (leader == 1)
        swap_heroes(play);
}

static void tick_course(Jumper *jumper, const Pad pads[PLAYERS], Events *events)
{
    Play *play = &jumper->play;
    Racer *racers = jumper->race.racers;
    jumper_world_tick(play, events);
    for (int turn = 0; turn < PLAYERS; turn++) {
        int seat = (turn + play->clock) % PLAYERS; // neither always gets to a coin first
        if (racers[seat].carried)
            carry(jumper, seat, events);
        else
            run(jumper, seat, pads[seat], events);
    }
    for (int seat = 0; seat < PLAYERS && !racers[0].carried && !racers[1].carried; seat++)
        bounce_off_rival(hero_of(play, seat), hero_of(play, !seat), events);
    follow_leader(jumper);

    if (jumper->ticks == play->level->seconds * TICKS_PER_SECOND) {
        racers[leader_of(jumper)].finished = true;
        event_add(events, EVENT_TIME_UP, hero_of(play, leader_of(jumper))->at);
    }
    for (int seat = 0; seat < PLAYERS; seat++) {
        if (racers[seat].finished) {
            award(jumper, seat, FINISH_POINTS, events);
            set_phase(jumper, PHASE_CLEARED);
        }
    }
}

void jumper_race_tick(Jumper *jumper, const Pad pads[PLAYERS], Events *events)
{
    if (jumper->phase == PHASE_PLAYING)
        tick_course(jumper, pads, events);
    else if (jumper->phase_ticks == CLEARED_TICKS && jumper->race.course + 1 < COURSES)
        jumper_race_enter_course(jumper, jumper->race.course + 1);
}

GameStatus jumper_race_status(const Jumper *jumper)
{
    const Racer *racers = jumper->race.racers;
    GameStatus status = {.stage = jumper->race.course + 1};
    bool over = jumper->phase == PHASE_CLEARED && jumper->phase_ticks >= CLEARED_TICKS;
    for (int seat = 0; seat < PLAYERS; seat++) {
        bool won = over && racers[seat].points > racers[!seat].points;
        status.seats[seat].state = won ? SEAT_WON : over ? SEAT_OVER : SEAT_PLAYING;
        status.seats[seat].score =
            (uint32_t)(racers[seat].points * SCORE_A_POINT + racers[seat].loot);
        status.winner = won ? seat + 1 : status.winner;
    }
    if (over)
        status.verdict = game_match_verdict(&jumper->setup, &status);
    return status;
}
