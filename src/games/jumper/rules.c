// From level to level: lives, the clock, medals, the score and the ending; and the time trial.
#include "games/jumper/jumper.h"

enum {
    TALLY_FROM = 50,
    TALLY_TICKS = 50,
    HOME_DISTANCE = 5 * TILE, // he stops this far from the door, among his family
    FIREWORK_EVERY = 26,
    EASY_EXTRA_LIVES = 2,
    TRIAL_TIMES = 2, // the level's time, after which a trial is given up
    HURRY_HASTE = 25,
    HASTE_A_HIT = 5,
};

static int time_limit(const Jumper *jumper)
{
    static const int quarters[DIFFICULTY_COUNT] = {[EASY] = 8, [NORMAL] = 4, [HARD] = 3};
    return jumper->play.level->seconds * TICKS_PER_SECOND * quarters[jumper->setup.difficulty] / 4;
}

int jumper_medal_seconds(const Level *level, Medal medal)
{
    static const int halves[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = 5, [MEDAL_SILVER] = 3, [MEDAL_GOLD] = 2};
    return level->par * halves[medal] / 2;
}

static int medal_points(Medal medal)
{
    static const int points[MEDAL_COUNT] = {0, 200, 500, 1000};
    return points[medal];
}

Medal jumper_medal_for(const Level *level, int ticks)
{
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && whole_seconds(ticks) > jumper_medal_seconds(level, medal))
        medal--;
    return medal;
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
    begin_level(jumper, jumper->campaign->stages[stage].level,
                has_lives(jumper) ? PHASE_PLAYING : PHASE_READY);
}

static void grant_lives(Jumper *jumper)
{
    int extra = jumper->setup.difficulty == EASY ? EASY_EXTRA_LIVES : 0;
    jumper->lives = max(jumper->setup.lives + extra, 1);
}

void jumper_start(void *state, const GameSetup *setup)
{
    Jumper *jumper = state;
    jumper->setup = *setup;
    jumper->content = setup->content;
    jumper->campaign = &jumper->content->campaigns[setup->mode];
    grant_lives(jumper);
    if (setup->mode == MODE_RACE)
        jumper_race_enter_course(jumper, 0);
    else if (setup->mode == MODE_TRIAL)
        jumper_enter_stage(jumper, clamp(setup->options[OPTION_TRIAL_LEVEL], 0, OPEN_LEVELS - 1));
    else
        jumper_enter_stage(jumper, 0);
}

bool jumper_opens_world(const Jumper *jumper)
{
    return has_lives(jumper) &&
           (jumper->stage == 0 || jumper->campaign->stages[jumper->stage - 1].level->camera !=
                                      jumper->play.level->camera);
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
    if (seat != 0 || jumper->phase != PHASE_OVER || !has_lives(jumper))
        return;
    jumper->score = 0;
    grant_lives(jumper);
    respawn(jumper);
}

static void run_clock(Jumper *jumper, Events *events)
{
    Play *play = &jumper->play;
    if (play->level->camera != CAMERA_FREE || play->outcome != OUTCOME_NONE || !has_lives(jumper))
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
    if (lives > 0 && jumper->lives < MOST_EARNED_LIVES && has_lives(jumper)) {
        jumper->lives = min(jumper->lives + lives, MOST_EARNED_LIVES);
        event_add(events, EVENT_EXTRA_LIFE, play->hero.at);
    }
}

static void clear_level(Jumper *jumper)
{
    const Play *play = &jumper->play;
    int spare = max(0, play->level->seconds - jumper->ticks / TICKS_PER_SECOND);
    jumper->medal = jumper_medal_for(play->level, jumper->ticks);
    jumper->bonus = spare * POINTS_PER_SECOND + medal_points(jumper->medal);
    jumper->carrots_missed += play->level->counts[KIND_CARROT] - play->carrots;
    if (jumper->stage < COUNT(jumper->trophies))
        jumper->trophies[jumper->stage] = (Trophy){jumper->medal, play->carrots > 0};
    set_phase(jumper, PHASE_CLEARED);
}

static void tick_playing(Jumper *jumper, Pad pad, Events *events)
{
    const Play *play = &jumper->play;
    if (jumper->phase_ticks == 1)
        event_add(events,
                  jumper->ticks == 1 && jumper_opens_world(jumper) ? EVENT_WORLD : EVENT_RESPAWN,
                  play->hero.at);
    play_and_score(jumper, pad, events);
    run_clock(jumper, events);

    if (play->outcome == OUTCOME_CLEARED) {
        clear_level(jumper);
    } else if (play->outcome != OUTCOME_NONE) {
        jumper->lives -= play->outcome == OUTCOME_DEAD && has_lives(jumper);
        jumper->falls += play->outcome == OUTCOME_DEAD;
        set_phase(jumper, PHASE_LOST);
    } else if (!has_lives(jumper) &&
               jumper->ticks >= TRIAL_TIMES * play->level->seconds * TICKS_PER_SECOND) {
        event_add(events, EVENT_TIME_UP, play->hero.at);
        set_phase(jumper, PHASE_OVER);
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

// The campaign's count, if none is left.
static int next_stage(const Jumper *jumper)
{
    int stage = jumper->stage + 1;
    while (stage < jumper->campaign->count && jumper->campaign->stages[stage].level->secret &&
           jumper->carrots_missed > 0)
        stage++;
    return stage;
}

static void tick_cleared(Jumper *jumper, Events *events)
{
    if (jumper->phase_ticks == MEDAL_TICKS && jumper->medal != MEDAL_NONE)
        event_add(events, EVENT_MEDAL, jumper->play.hero.at);
    if (!has_lives(jumper))
        return;
    tally(jumper, TALLY_FROM, events);
    if (jumper->phase_ticks < CLEARED_TICKS)
        return;
    if (next_stage(jumper) < jumper->campaign->count) {
        jumper_enter_stage(jumper, next_stage(jumper));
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

static void tick_ready(Jumper *jumper, Events *events)
{
    if (jumper->phase_ticks == READY_TICKS) {
        event_add(events, EVENT_GO, jumper->play.hero.at);
        set_phase(jumper, PHASE_PLAYING);
    } else if (jumper->phase_ticks % (READY_TICKS / 3) == 1) {
        event_add(events, EVENT_READY, jumper->play.hero.at);
    }
}

static Pad with_up_as_jump(const Jumper *jumper, Pad pad)
{
    if (jumper->setup.options[OPTION_UP_JUMPS]) {
        pad.held |= pad.held & BUTTON_UP ? BUTTON_A : 0;
        pad.pressed |= pad.pressed & BUTTON_UP ? BUTTON_A : 0;
    }
    return pad;
}

Cues jumper_tick(void *state, const Pad pads[PLAYERS])
{
    Jumper *jumper = state;
    const Pad read[PLAYERS] = {with_up_as_jump(jumper, pads[0]), with_up_as_jump(jumper, pads[1])};
    Events events = {0};
    jumper->age++;
    jumper->ticks += jumper->phase == PHASE_PLAYING || jumper->phase == PHASE_LOST;
    jumper->phase_ticks++;
    if (jumper->phase == PHASE_READY)
        tick_ready(jumper, &events);
    else if (jumper->setup.mode == MODE_RACE)
        jumper_race_tick(jumper, read, &events);
    else if (jumper->phase == PHASE_PLAYING)
        tick_playing(jumper, read[0], &events);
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
    return jumper->phase == PHASE_ENDING && jumper->phase_ticks >= ENDING_TICKS ? 0 : events.cues;
}

static GameStatus trial_status(const Jumper *jumper)
{
    static const char *const verdicts[MEDAL_COUNT] = {N_("FINISHED"), N_("BRONZE!"), N_("SILVER!"),
                                                      N_("GOLD!")};
    GameStatus status = {.seats[0].state = SEAT_PLAYING, .stage = jumper->stage + 1};
    if (jumper->phase == PHASE_CLEARED) {
        status.seats[0].score = hundredths_in(jumper->ticks);
        status.seats[0].state = jumper->phase_ticks < TRIAL_CLEARED_TICKS ? SEAT_PLAYING : SEAT_WON;
        status.verdict = verdicts[jumper->medal];
    } else if (jumper->phase == PHASE_OVER) {
        status.seats[0].state = SEAT_OVER;
        status.verdict = N_("TIME UP");
    }
    return status;
}

static GameStatus adventure_status(const Jumper *jumper)
{
    GameStatus status = {.seats[0] = {.state = SEAT_PLAYING, .score = jumper->score},
                         .stage = jumper->stage + 1};
    if (jumper->phase == PHASE_OVER) {
        status.seats[0].state = SEAT_OVER;
        status.seats[0].open = true;
    } else if (jumper->phase == PHASE_ENDING && jumper->phase_ticks >= ENDING_TICKS) {
        status.seats[0].state = SEAT_WON;
        status.verdict = N_("HOME AT LAST");
    }
    return status;
}

static Music music_of(const Jumper *jumper)
{
    const Play *play = &jumper->play;
    if (jumper->phase == PHASE_ENDING)
        return (Music){TUNE_ENDING, 0};
    if (play->boss.act != ACT_SLEEP && play->boss.act != ACT_BEATEN)
        return (Music){TUNE_BOSS, play->boss.hits * HASTE_A_HIT};
    bool late =
        jumper->time_left <= HURRY_SECONDS * TICKS_PER_SECOND && jumper->phase == PHASE_PLAYING;
    return (Music){(int)play->level->scenery,
                   late && play->level->camera == CAMERA_FREE ? HURRY_HASTE : 0};
}

GameStatus jumper_status(const void *state)
{
    const Jumper *jumper = state;
    GameStatus status = has_lives(jumper)                 ? adventure_status(jumper)
                        : jumper->setup.mode == MODE_RACE ? jumper_race_status(jumper)
                                                          : trial_status(jumper);
    status.music = game_has_ended(&status) ? (Music){TUNE_RESULT, 0} : music_of(jumper);
    return status;
}
