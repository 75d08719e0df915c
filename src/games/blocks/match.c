// A game from start to end: the rounds, and the garbage that passes between the sides.
#include "games/blocks/blocks.h"

enum { COMPUTER_STREAM = 0xc0, BOT_STREAM = 0xb0 };

static void enter_phase(Blocks *blocks, MatchPhase phase)
{
    blocks->phase = phase;
    blocks->phase_ticks = 0;
}

static bool is_against_the_clock(const GameSetup *setup)
{
    return setup->mode == MODE_SPRINT || setup->mode == MODE_ULTRA;
}

int blocks_ready_ticks(const Blocks *blocks)
{
    return blocks_rival(blocks) ? INTRODUCTION_TICKS : READY_TICKS;
}

static Rules chosen_rules(const GameSetup *setup)
{
    return (Rules){
        .difficulty = setup->difficulty,
        .items = setup->mode == MODE_LADDER ||
                 (setup->options[OPTION_ITEMS] && !is_against_the_clock(setup)),
        .garbage =
            setup->mode == MODE_LADDER || (setup->options[OPTION_GARBAGE] &&
                                           (setup->mode == MODE_VERSUS || setup->mode == MODE_CPU)),
        .modern = setup->options[OPTION_RULES] == RULES_MODERN,
        .shift_delay = setup->options[OPTION_SHIFT_DELAY],
        .shift_repeat = setup->options[OPTION_SHIFT_REPEAT],
    };
}

static void start_round(Blocks *blocks)
{
    const GameSetup *setup = &blocks->setup;
    const Rival *rival = blocks_rival(blocks);
    blocks->round++;
    blocks->played_ticks = 0;
    blocks->earlier_lines += blocks->sides[0].lines;
    for (int seat = 0; seat < blocks->side_count; seat++) {
        Side *side = &blocks->sides[seat];
        uint32_t score = side->score;
        int level = rival                         ? 1 + blocks->rung
                    : is_against_the_clock(setup) ? 1
                                                  : setup->options[OPTION_LEVEL + seat];
        side_start(side, chosen_rules(setup), level, setup->seed, blocks->round);
        side->score = score;
        // The count-in is one long pause, so that auto-shift can charge in it.
        side->pause = blocks_ready_ticks(blocks);
        blocks_effects_start(&blocks->effects[seat], setup->seed + (uint32_t)seat);
    }
    if (rival) {
        blocks->computer.skill = rival_skill(rival, setup->difficulty);
        blocks->sides[1].rules.cheap_items = rival->cheap_items;
        blocks->sides[1].score = 0;
    }
    enter_phase(blocks, MATCH_READY);
}

void blocks_start(void *state, const GameSetup *setup)
{
    Blocks *blocks = state;
    blocks->setup = *setup;
    blocks->side_count = setup->mode == MODE_MARATHON || is_against_the_clock(setup) ? 1 : PLAYERS;
    blocks->computer = computer_start(*planner_skill((Strength)setup->options[OPTION_STRENGTH]),
                                      random_seeded(setup->seed, COMPUTER_STREAM));
    start_round(blocks);
}

// A beaten player meets the same rival again.
void blocks_join(void *state, int seat)
{
    Blocks *blocks = state;
    blocks->sides[seat].score = 0;
    start_round(blocks);
}

// On the ladder a rival takes one round, and a draw will not do.
static Cues end_bout(Blocks *blocks)
{
    bool won = blocks->sides[0].phase != SIDE_BURIED;
    if (won)
        side_add_points(&blocks->sides[0], RIVAL_POINTS * (blocks->rung + 1));
    enter_phase(blocks, won ? MATCH_RESULT : MATCH_OVER);
    return won ? CUE(CUE_ROUND) : 0;
}

// If both are buried on one tick, the round counts for both, so that every match ends.
static Cues end_round(Blocks *blocks)
{
    if (blocks->side_count == 1) {
        enter_phase(blocks, MATCH_OVER);
        return 0;
    }
    if (blocks_rival(blocks))
        return end_bout(blocks);
    for (int seat = 0; seat < PLAYERS; seat++)
        blocks->wins[seat] += blocks->sides[!seat].phase == SIDE_BURIED;
    bool over = max(blocks->wins[0], blocks->wins[1]) == ROUNDS_TO_WIN;
    enter_phase(blocks, over ? MATCH_OVER : MATCH_RESULT);
    return CUE(over ? CUE_WIN : CUE_ROUND);
}

// Both sides move before either receives anything, so that neither seat has the edge.
static void play(Blocks *blocks, const Pad pads[PLAYERS], Cues cues[PLAYERS])
{
    bool against_computer = blocks_has_computer(blocks);
    if (against_computer)
        blocks->computer_pad =
            pad_after(blocks->computer_pad, computer_play(&blocks->computer, &blocks->sides[1]));
    for (int seat = 0; seat < blocks->side_count; seat++)
        cues[seat] = side_tick(&blocks->sides[seat],
                               seat == 1 && against_computer ? blocks->computer_pad : pads[seat]);
    for (int seat = 0; seat < blocks->side_count; seat++)
        if (cues[seat] & CUE(CUE_ATTACK))
            side_receive(&blocks->sides[!seat], blocks->sides[seat].report.sent);
}

int blocks_ticks_of_tide(const Blocks *blocks)
{
    bool tidal = blocks->phase == MATCH_PLAYING && blocks->sides[0].rules.garbage;
    return tidal ? blocks->phase_ticks - TIDE_TICKS : -1;
}

static Cues run_tide(Blocks *blocks)
{
    int ticks = blocks_ticks_of_tide(blocks);
    if (ticks < 0 || ticks % WAVE_TICKS != 0)
        return 0;
    for (int seat = 0; seat < PLAYERS; seat++)
        side_receive(&blocks->sides[seat], 1 + ticks / WAVE_TICKS / WAVES_OF_A_SIZE);
    return CUE(CUE_TIDE);
}

static Cues run_clock(Blocks *blocks)
{
    int mode = blocks->setup.mode,
        left = ULTRA_TICKS - (blocks->played_ticks = min(blocks->played_ticks + 1, LONG_AGO));
    if ((mode == MODE_SPRINT && blocks->sides[0].lines >= SPRINT_LINES) ||
        (mode == MODE_ULTRA && left == 0)) {
        enter_phase(blocks, MATCH_OVER);
        return CUE(CUE_WIN);
    }
    bool counts_down =
        mode == MODE_ULTRA && left <= 10 * TICKS_PER_SECOND && left % TICKS_PER_SECOND == 0;
    return counts_down ? CUE(CUE_LAST_SECONDS) : run_tide(blocks);
}

static Cues follow_result(Blocks *blocks)
{
    if (blocks_rival(blocks) && ++blocks->rung == RIVALS) {
        enter_phase(blocks, MATCH_ENDING);
        return CUE(CUE_WIN);
    }
    start_round(blocks);
    return 0;
}

static Cues advance(Blocks *blocks, Cues cues)
{
    int ticks = blocks->phase_ticks = blocks->phase_ticks % LONG_AGO + 1;
    if (cues & CUE(CUE_TOP_OUT))
        return end_round(blocks);
    if (blocks->phase == MATCH_PLAYING)
        return run_clock(blocks);
    if (blocks->phase == MATCH_RESULT && ticks == RESULT_TICKS)
        return follow_result(blocks);
    if (blocks->phase == MATCH_ENDING && ticks == ENDING_TICKS)
        blocks->phase = MATCH_OVER; // its scene goes on
    if (blocks->phase != MATCH_READY)
        return 0;
    if (ticks == blocks_ready_ticks(blocks)) {
        enter_phase(blocks, MATCH_PLAYING);
        return CUE(CUE_GO);
    }
    return ticks == 1 ? CUE(CUE_READY) : 0;
}

Cues blocks_tick(void *state, const Pad pads[PLAYERS])
{
    const Cues handling = CUE(CUE_SHIFT) | CUE(CUE_TURN) | CUE(CUE_TOUCH) | CUE(CUE_HOLD);
    Blocks *blocks = state;
    Cues cues[PLAYERS] = {0};
    blocks->clock++;
    if (blocks->phase <= MATCH_PLAYING)
        play(blocks, pads, cues);
    for (int seat = 0; seat < blocks->side_count; seat++) {
        blocks_effects_tick(&blocks->effects[seat], &blocks->sides[seat], cues[seat]);
        if (blocks_has_won(blocks, seat))
            blocks_effects_celebrate(&blocks->effects[seat], blocks->phase_ticks);
    }
    // The computer's hand is silent, so that the player hears their own.
    Cues heard = cues[0] | (blocks_has_computer(blocks) ? cues[1] & ~handling : cues[1]);
    return heard | advance(blocks, heard);
}

bool blocks_has_won(const Blocks *blocks, int seat)
{
    if (blocks->phase <= MATCH_PLAYING)
        return false;
    if (blocks_rival(blocks))
        return (blocks->sides[0].phase == SIDE_BURIED) == (seat == 1);
    return blocks->phase == MATCH_OVER && blocks->side_count == PLAYERS
               ? blocks->wins[seat] > blocks->wins[!seat]
               : blocks->sides[seat].phase != SIDE_BURIED;
}

static const char *choose_verdict(const Blocks *blocks, const GameStatus *status)
{
    static const char *const triumphs[] = {[MODE_LADDER] = N_("CHAMPION!"),
                                           [MODE_SPRINT] = N_("FINISH!"),
                                           [MODE_ULTRA] = N_("TIME UP!")};
    if (blocks->setup.mode == MODE_VERSUS || blocks->setup.mode == MODE_CPU)
        return game_match_verdict(&blocks->setup, status);
    return status->seats[0].state == SEAT_WON ? triumphs[blocks->setup.mode] : NULL;
}

static Music choose_music(const Blocks *blocks)
{
    const Side *side = &blocks->sides[0];
    bool danger =
        side->in_danger || (blocks->setup.mode == MODE_VERSUS && blocks->sides[1].in_danger);
    int haste = min(side_level(side) - 1, 20) + (danger ? 20 : 0);
    if (blocks->phase >= MATCH_ENDING)
        return (Music){.tune = blocks->phase == MATCH_ENDING ? TUNE_DAWN : TUNE_RESULT};
    if (blocks_ticks_of_tide(blocks) >= 0)
        return (Music){TUNE_TIDE, haste};
    if (is_against_the_clock(&blocks->setup))
        return (Music){TUNE_RUSH, haste + 15 * (blocks->setup.mode == MODE_SPRINT
                                                    ? side->lines >= SPRINT_LINES - 10
                                                    : blocks->played_ticks > ULTRA_TICKS * 5 / 6)};
    int stage = blocks->side_count == 1 ? (side_level(side) - 1) / 5
                : blocks_rival(blocks)  ? blocks->rung
                                        : blocks->round - 1;
    return (Music){blocks->rung == RIVALS - 1 ? TUNE_ADMIRAL
                   : stage % 2                ? TUNE_DAWN
                                              : TUNE_MAIN,
                   haste};
}

GameStatus blocks_status(const void *state)
{
    const Blocks *blocks = state;
    bool over = blocks->phase == MATCH_OVER;
    GameStatus status = {.counts_lines = true,
                         .lines = blocks->earlier_lines + blocks->sides[0].lines,
                         .stage = blocks_rival(blocks) ? min(blocks->rung + 1, RIVALS) : 0,
                         .music = choose_music(blocks)};
    for (int seat = 0; seat < blocks->side_count; seat++) {
        bool won = over && blocks_has_won(blocks, seat);
        status.seats[seat] = (SeatStatus){
            .state = won    ? SEAT_WON
                     : over ? SEAT_OVER
                            : SEAT_PLAYING,
            .score = blocks->setup.mode != MODE_SPRINT ? blocks->sides[seat].score
                     : won                             ? hundredths_in(blocks->played_ticks)
                                                       : 0,
            .computer = seat == 1 && blocks_has_computer(blocks),
            .open = seat == 0 && over && !won && blocks_rival(blocks),
        };
        if (won && blocks->side_count == PLAYERS)
            status.winner = seat + 1;
    }
    if (over)
        status.verdict = choose_verdict(blocks, &status);
    return status;
}

Buttons blocks_bot(void *memory, const void *state, int seat)
{
    const Blocks *blocks = state;
    Computer *computer = memory;
    if (computer->skill.press_ticks == 0)
        *computer = computer_start(*planner_skill(MASTER),
                                   random_seeded(blocks->setup.seed, BOT_STREAM + (uint32_t)seat));
    return blocks->phase <= MATCH_PLAYING ? computer_play(computer, &blocks->sides[seat]) : 0;
}
