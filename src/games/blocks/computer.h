// The computer as a player: it sees one side, and answers with a stick and buttons.
#pragma once

#include "games/blocks/planner.h"

typedef enum { TASK_THINK, TASK_STEER, TASK_SINK, TASK_SWAP } Task;

typedef struct {
    Skill skill;
    Planner planner;
    Plan plan;
    Task task;
    int wait;
    unsigned situation; // of the side, when the plan was begun
} Computer;

Computer computer_start(Skill skill, Random random);
// What it holds for the next tick. Each call makes at most one search of a piece's moves.
Buttons computer_play(Computer *computer, const Side *side);
