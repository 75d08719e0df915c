#include "games/blocks/computer.h"

#include "games/blocks/moves.h"

Computer computer_start(Skill skill, Random random)
{
    return (Computer){.skill = skill, .planner.random = random};
}

static void think_again(Computer *computer, int wait)
{
    planner_restart(&computer->planner);
    computer->task = TASK_THINK;
    computer->wait = wait;
}

// It dawdles less over a piece that is falling fast.
static int reaction_ticks(const Computer *computer, const Side *side)
{
    const Flight *flight = &side->flight;
    if (flight->shots < item_shots(flight->piece.kind))
        return 0;
    int usual = computer->skill.reaction_ticks;
    return clamp(3 * ONE_ROW / side_gravity(side, flight->piece.kind), usual / 3, usual);
}

static Buttons tap(Computer *computer, const Side *side, Buttons button)
{
    computer->wait = planner_press_ticks(&computer->skill, side) - 1;
    return button;
}

static Buttons finish(Computer *computer, const Side *side)
{
    if (computer->plan.shots > 0)
        return tap(computer, side, BUTTON_A);
    return side->rules.modern ? tap(computer, side, BUTTON_UP) : BUTTON_DOWN;
}

// The way is found afresh before each press, so it allows for wherever gravity has put the piece.
static Buttons steer(Computer *computer, const Side *side)
{
    static const Buttons buttons[] = {[MOVE_CLOCKWISE] = BUTTON_A,
                                      [MOVE_ANTICLOCKWISE] = BUTTON_B,
                                      [MOVE_LEFT] = BUTTON_LEFT,
                                      [MOVE_RIGHT] = BUTTON_RIGHT};
    const Flight *flight = &side->flight;
    if (computer->plan.hold) {
        computer->plan.hold = false;
        computer->task = TASK_SWAP;
        return tap(computer, side, BUTTON_C);
    }
    if (moves_same_place(piece_landed(&side->well, flight->piece), computer->plan.goal))
        return finish(computer, side);

    int fall = planner_fall_per_press(&computer->skill, side, flight->piece.kind);
    Move move =
        moves_towards(&side->well, flight->piece, flight->fallen, fall, computer->plan.goal);
    if (move == MOVE_NONE) {
        think_again(computer, 0);
        return 0;
    }
    if (move != MOVE_SINK)
        return tap(computer, side, buttons[move]);
    computer->task = TASK_SINK;
    return BUTTON_DOWN;
}

Buttons computer_play(Computer *computer, const Side *side)
{
    if (side->phase != SIDE_STEERING || side->pause > 0) {
        computer->situation = side->situation - 1;
        computer->task = TASK_THINK;
        return 0;
    }
    if (computer->situation != side->situation) {
        computer->situation = side->situation;
        if (computer->task == TASK_SWAP)
            computer->task = TASK_STEER;
        else
            think_again(computer, max(computer->wait, reaction_ticks(computer, side)));
    }
    if (computer->wait > 0) {
        computer->wait--;
        return 0;
    }
    if (computer->task == TASK_THINK) {
        if (planner_step(&computer->planner, &computer->skill, side, &computer->plan))
            computer->task = TASK_STEER;
        return 0;
    }
    if (computer->task == TASK_SINK && !piece_rests(&side->well, side->flight.piece))
        return BUTTON_DOWN;
    computer->task = TASK_STEER;
    return steer(computer, side);
}
