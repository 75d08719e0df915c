// From level to level: lives, the clock, the score and the ending.
#include "games/jumper/jumper.h"

enum {
    TALLY_FROM = 30,
    TALLY_TICKS = 50,
    HOME_DISTANCE = 5 * TILE, // he stops this far from the door, among his family
    FIREWORK_EVERY = 26,
    EASY_EXTRA_LIVES = 2,
};

static int time_limit(const Jumper *jumper)
{
    static const int quarters[DIFFICULTY_COUNT] = {[EASY] = 8, [NORMAL] = 4, [HARD] = 3};
    return jumper->play.level->seconds * TICKS_PER_SECOND * quarters[jumper->setup.difficulty] / 4;
}

static void set_phase(Jumper *jumper, Phase phase)
{
    jumper->phase = phase;
    jumper->phase_ticks = 0;
}

static void begin_level(Jumper *jumper, const Level *level, Phase phase)
{
    jumper_play_start(&jumper->play, level, jumper->setup.difficulty);
    jumper_effects_start(&jumper->effects, &jumper->play, jumper->setup.seed);
    jumper->ticks = 0;
    jumper->time_left = time_limit(jumper);
    set_phase(jumper, phase);
}

void jumper_enter_stage(Jumper *jumper, int stage)
{
    jumper->stage = stage;
    begin_level(jumper, jumper->campaign->stages[stage].level, PHASE_PLAYING);
}

static void grant_lives(Jumper *jumper)
{
    int extra = jumper->setup.difficulty == EASY ? EASY_EXTRA_LIVES : 0;
    jumper->lives = clamp(jumper->setup.lives + extra, 1, MAX_LIVES);
}

void jumper_start(void *state, const GameSetup *setup)
{
    Jumper *jumper = state;
    jumper->setup = *setup;
    jumper->content = setup->content;
    jumper->campaign = &jumper->content->campaigns[setup->mode];
    grant_lives(jumper);
    jumper_enter_stage(jumper, 0);
}

bool jumper_opens_world(const Jumper *jumper)
{
    return jumper->stage == 0 ||
           jumper->campaign->stages[jumper->stage - 1].level->camera != jumper->play.level->camera;
}

// Going back to the flag by choice costs no life, so it wins no time.
static void respawn(Jumper *jumper)
{
    if (jumper->play.outcome == OUTCOME_DEAD)
        jumper->time_left = time_limit(jumper);
    jumper_play_respawn(&jumper->play);
    jumper_effects_start(&jumper->effects, &jumper->play, jumper->setup.seed);
    set_phase(jumper, PHASE_PLAYING);
}

void jumper_join(void *state, int seat)
{
    Jumper *jumper = state;
    if (seat != 0 || jumper->phase != PHASE_OVER)
        return;
    jumper->score = 0;
    grant_lives(jumper);
    respawn(jumper);
}

static void run_clock(Jumper *jumper, Events *events)
{
    Play *play = &jumper->play;
    if (play->level->camera != CAMERA_FREE || play->outcome != OUTCOME_NONE)
        return;
    if (--jumper->time_left == 0) {
        play->outcome = OUTCOME_DEAD;
        event_add(events, EVENT_TIME_UP, play->hero.at);
        event_add(events, EVENT_DEATH, play->hero.at);
    } else if (jumper->time_left <= HURRY_SECONDS * TICKS_PER_SECOND &&
               jumper->time_left % TICKS_PER_SECOND == 0) {
        event_add(events, EVENT_HURRY, play->hero.at);
    }
}

static void play_and_score(Jumper *jumper, Pad pad, Events *events)
{
    Play *play = &jumper->play;
    int points = play->points, coins = play->coins, carrots = play->carrots;
    int purses = jumper->coins / COINS_FOR_A_LIFE;
    jumper_play_tick(play, pad, events);
    jumper->score += (uint32_t)(play->points - points);
    jumper->coins += play->coins - coins;
    jumper->carrots += play->carrots - carrots;
    int lives = play->carrots - carrots + jumper->coins / COINS_FOR_A_LIFE - purses;
    if (lives > 0) {
        jumper->lives = min(jumper->lives + lives, MAX_LIVES);
        event_add(events, EVENT_EXTRA_LIFE, play->hero.at);
    }
}

static void tick_playing(Jumper *jumper, Pad pad, Events *events)
{
    const Play *play = &jumper->play;
    if (jumper->setup.options[OPTION_UP_JUMPS]) {
        pad.held |= pad.held & BUTTON_UP ? BUTTON_A : 0;
        pad.pressed |= pad.pressed & BUTTON_UP ? BUTTON_A : 0;
    }
    if (jumper->phase_ticks == 1)
        event_add(events,
                  jumper->ticks == 1 && jumper_opens_world(jumper) ? EVENT_WORLD : EVENT_RESPAWN,
                  play->hero.at);
    play_and_score(jumper, pad, events);
    run_clock(jumper, events);

    if (play->outcome == OUTCOME_CLEARED) {
        int spare = play->level->seconds - jumper->ticks / TICKS_PER_SECOND;
        jumper->bonus = max(0, spare) * POINTS_PER_SECOND;
        set_phase(jumper, PHASE_CLEARED);
    } else if (play->outcome != OUTCOME_NONE) {
        jumper->lives -= play->outcome == OUTCOME_DEAD;
        jumper->falls += play->outcome == OUTCOME_DEAD;
        set_phase(jumper, PHASE_LOST);
    }
}

// Pays the bonus bit by bit, starting at tick `from` of the phase.
static void tally(Jumper *jumper, int from, Events *events)
{
    int tick = jumper->phase_ticks - from;
    int due =
        lerp(0, jumper->bonus, tick, TALLY_TICKS) - lerp(0, jumper->bonus, tick - 1, TALLY_TICKS);
    jumper->score += (uint32_t)due;
    if (due > 0 && tick % 4 == 1)
        event_add(events, EVENT_TALLY, jumper->play.hero.at);
}

static void tick_cleared(Jumper *jumper, Events *events)
{
    tally(jumper, TALLY_FROM, events);
    if (jumper->phase_ticks < CLEARED_TICKS)
        return;
    if (jumper->stage + 1 < jumper->campaign->count) {
        jumper_enter_stage(jumper, jumper->stage + 1);
        return;
    }
    jumper->bonus = jumper->lives * POINTS_PER_LIFE;
    begin_level(jumper, jumper->content->ending, PHASE_ENDING);
    event_add(events, EVENT_ENDING, jumper->play.hero.at);
}

// He runs home by himself, and jumps for joy.
static void tick_ending(Jumper *jumper, Events *events)
{
    Play *play = &jumper->play;
    int ticks = jumper->phase_ticks;
    bool home = play->hero.at.x >= play->level->exit.x - HOME_DISTANCE;
    Pad pad = {.held = home ? 0 : BUTTON_RIGHT};
    if (home && ticks % TICKS_PER_SECOND == 0 && ticks < ENDING_TICKS)
        pad.pressed = BUTTON_A;
    jumper_play_tick(play, pad, events);
    tally(jumper, ENDING_TICKS / 2, events);
    if (home && ticks % FIREWORK_EVERY == 0) {
        uint32_t luck = random_at(ticks, 0);
        event_add(events, EVENT_FIREWORK,
                  (Point){play->camera.at.x + PIXELS(10 + (int)(luck % 140)),
                          play->camera.at.y + PIXELS(10 + (int)(luck / 140 % 30))});
    }
}

Cues jumper_tick(void *state, const Pad pads[PLAYERS])
{
    Jumper *jumper = state;
    Events events = {0};
    jumper->ticks++;
    jumper->phase_ticks++;
    if (jumper->phase == PHASE_PLAYING)
        tick_playing(jumper, pads[0], &events);
    else if (jumper->phase == PHASE_CLEARED)
        tick_cleared(jumper, &events);
    else if (jumper->phase == PHASE_ENDING)
        tick_ending(jumper, &events);
    else if (jumper->phase == PHASE_LOST && jumper->phase_ticks == LOST_TICKS && jumper->lives > 0)
        respawn(jumper);
    else if (jumper->phase == PHASE_LOST && jumper->phase_ticks == LOST_TICKS)
        set_phase(jumper, PHASE_OVER);
    jumper_effects_tick(&jumper->effects, &jumper->play, &events);
    // Fireworks go on under the result, but in silence.
    return jumper_status(jumper).seats[0].state == SEAT_WON ? 0 : events.cues;
}

GameStatus jumper_status(const void *state)
{
    const Jumper *jumper = state;
    GameStatus status = {.seats[0] = {.state = SEAT_PLAYING, .score = jumper->score},
                         .stage = jumper->stage + 1};
    if (jumper->phase == PHASE_OVER) {
        status.seats[0].state = SEAT_OVER;
        status.seats[0].open = true;
    } else if (jumper->phase == PHASE_ENDING && jumper->phase_ticks >= ENDING_TICKS) {
        status.seats[0].state = SEAT_WON;
        status.verdict = N_("HOME AT LAST");
    }
    status.music.tune = game_has_ended(&status) ? TUNE_RESULT : TUNE_MAIN;
    return status;
}
