// The rules that players choose, and the tables of speed, score and attack.
#pragma once

#include "engine/game.h"
#include "games/blocks/piece.h"

enum {
    ONE_ROW = 1 << 16, // gravity is in these parts of a row, each tick
    TOP_GRAVITY = WELL_DEPTH * ONE_ROW,
    LINES_PER_LEVEL = 10,
    TOP_LEVEL = 99,
    QUAD = 4,
};

typedef struct {
    Difficulty difficulty;
    bool items, garbage;
    bool modern;                   // with hold, ghost and hard drop
    int shift_delay, shift_repeat; // in ticks
    bool cheap_items;              // they take half the charge
} Rules;

// What difficulty means.
typedef struct {
    int gravity_percent;
    int lock_ticks;
    int garbage_ticks; // how long garbage shows before it may land
    int item_price;    // in charge, before the level adds to it
} Pace;

const Pace *rules_pace(const Rules *rules);
int rules_item_price(const Rules *rules, int level);
int rules_gravity(const Rules *rules, int level);

// What one clear hands on to the next.
typedef struct {
    int clears;     // by consecutive pieces
    bool difficult; // the last was a quad or a T-spin
} Streak;

typedef struct {
    int lines;
    Spin spin;
    bool all_clear, back_to_back;
    int combo;  // 0 for the first clear of a streak
    int points; // at level 1
    int attack; // rows of garbage
    int charge; // towards an item
} Award;

// For a piece that has locked, whether or not it cleared lines.
Award streak_award(Streak *streak, int lines, Spin spin, bool all_clear);
