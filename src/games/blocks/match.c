// A game from start to end: the rounds, and the garbage that passes between the sides.
#include "games/blocks/blocks.h"

enum { COMPUTER_STREAM = 0xc0, BOT_STREAM = 0xb0 };

static void enter_phase(Blocks *blocks, MatchPhase phase)
{
    blocks->phase = phase;
    blocks->phase_ticks = 0;
}

static Rules chosen_rules(const GameSetup *setup)
{
    return (Rules){
        .difficulty = setup->difficulty,
        .items = setup->options[OPTION_ITEMS],
        .garbage = setup->options[OPTION_GARBAGE] && setup->mode != MODE_MARATHON,
        .modern = setup->options[OPTION_RULES] == RULES_MODERN,
        .shift_delay = setup->options[OPTION_SHIFT_DELAY],
        .shift_repeat = setup->options[OPTION_SHIFT_REPEAT],
    };
}

static void start_round(Blocks *blocks)
{
    const GameSetup *setup = &blocks->setup;
    blocks->round++;
    blocks->earlier_lines += blocks->sides[0].lines;
    for (int seat = 0; seat < blocks->side_count; seat++) {
        Side *side = &blocks->sides[seat];
        uint32_t score = side->score;
        side_start(side, chosen_rules(setup), setup->options[OPTION_LEVEL + seat], setup->seed,
                   blocks->round);
        side->score = score;
        // The count-in is one long pause, so that auto-shift can charge in it.
        side->pause = READY_TICKS;
        blocks_effects_start(&blocks->effects[seat], setup->seed + (uint32_t)seat);
    }
    enter_phase(blocks, MATCH_READY);
}

void blocks_start(void *state, const GameSetup *setup)
{
    Blocks *blocks = state;
    blocks->setup = *setup;
    blocks->side_count = setup->mode == MODE_MARATHON ? 1 : PLAYERS;
    blocks->computer = computer_start((Strength)setup->options[OPTION_STRENGTH],
                                      random_seeded(setup->seed, COMPUTER_STREAM));
    start_round(blocks);
}

// If both are buried on one tick, the round counts for both, so that every match ends.
static Cues end_round(Blocks *blocks)
{
    if (blocks->side_count == 1) {
        enter_phase(blocks, MATCH_OVER);
        return 0;
    }
    for (int seat = 0; seat < PLAYERS; seat++)
        blocks->wins[seat] += blocks->sides[!seat].phase == SIDE_BURIED;
    bool over = max(blocks->wins[0], blocks->wins[1]) == ROUNDS_TO_WIN;
    enter_phase(blocks, over ? MATCH_OVER : MATCH_RESULT);
    return CUE(over ? CUE_WIN : CUE_ROUND);
}

// Both sides move before either receives anything, so that neither seat has the edge.
static void play(Blocks *blocks, const Pad pads[PLAYERS], Cues cues[PLAYERS])
{
    bool against_computer = blocks->setup.mode == MODE_CPU;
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

static Cues advance(Blocks *blocks, Cues cues)
{
    int ticks = blocks->phase_ticks = blocks->phase_ticks % LONG_AGO + 1;
    if (cues & CUE(CUE_TOP_OUT))
        return end_round(blocks);
    if (blocks->phase == MATCH_RESULT && ticks == RESULT_TICKS)
        start_round(blocks);
    if (blocks->phase != MATCH_READY)
        return run_tide(blocks);
    if (ticks == READY_TICKS) {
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
    Cues heard = cues[0] | (blocks->setup.mode == MODE_CPU ? cues[1] & ~handling : cues[1]);
    return heard | advance(blocks, heard);
}

bool blocks_has_won(const Blocks *blocks, int seat)
{
    if (blocks->side_count == 1 || blocks->phase <= MATCH_PLAYING)
        return false;
    return blocks->phase == MATCH_OVER ? blocks->wins[seat] > blocks->wins[!seat]
                                       : blocks->sides[seat].phase != SIDE_BURIED;
}

GameStatus blocks_status(const void *state)
{
    const Blocks *blocks = state;
    bool over = blocks->phase == MATCH_OVER;
    GameStatus status = {.counts_lines = true,
                         .lines = blocks->earlier_lines + blocks->sides[0].lines};
    for (int seat = 0; seat < blocks->side_count; seat++) {
        bool won = over && blocks_has_won(blocks, seat);
        status.seats[seat] = (SeatStatus){
            .state = won    ? SEAT_WON
                     : over ? SEAT_OVER
                            : SEAT_PLAYING,
            .score = blocks->sides[seat].score,
            .computer = seat == 1 && blocks->setup.mode == MODE_CPU,
        };
        if (won)
            status.winner = seat + 1;
    }
    if (over && blocks->side_count == PLAYERS)
        status.verdict = game_match_verdict(&blocks->setup, &status);
    return status;
}

Buttons blocks_bot(void *memory, const void *state, int seat)
{
    const Blocks *blocks = state;
    Computer *computer = memory;
    if (!computer->skill)
        *computer =
            computer_start(MASTER, random_seeded(blocks->setup.seed, BOT_STREAM + (uint32_t)seat));
    return blocks->phase <= MATCH_PLAYING ? computer_play(computer, &blocks->sides[seat]) : 0;
}
