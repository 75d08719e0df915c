// The computer's judgement: chooses what to do with the piece in play, a step at a time.
#pragma once

#include "games/blocks/side.h"

enum { MAX_SHORTLIST = 8 };

typedef enum { ROOKIE, CASUAL, SHARP, EXPERT, MASTER, STRENGTH_COUNT } Strength;

typedef struct {
    int reaction_ticks, press_ticks; // before it thinks about a piece, and between presses
    int misjudgement;                // the most by which it misreads a placement's value
    int shortlist;                   // placements that it tries with the next piece as well
    int building_height;             // below this it saves lines for big clears
    bool holds, spins;
} Skill;

typedef struct {
    Piece goal;
    bool hold; // first
    int shots; // to fire over the goal
    int value;
} Plan;

typedef struct {
    Random random;
    int step;
    bool building;
    int count;
    Plan plans[MAX_SHORTLIST]; // best first, before any look ahead
} Planner;

const Skill *planner_skill(Strength strength);
int planner_press_ticks(const Skill *skill, const Side *side);
int planner_fall_per_press(const Skill *skill, const Side *side, Kind kind);

void planner_restart(Planner *planner);
// Makes at most one search of one piece's moves. True once `plan` holds the choice.
bool planner_step(Planner *planner, const Skill *skill, const Side *side, Plan *plan);
