// Sets up wells from pictures, and drives one side by hand.
#pragma once

#include "games/blocks/blocks.h"
#include "support/table.h"
#include "support/testing.h"

static const Rules plain_rules = {NORMAL, false, true, true, 9, .shift_repeat = 2};

// Rows of ten from the top down, each ending in a space. '#' is a tile.
static inline Well well_from(const char *picture)
{
    Well well = {0};
    int rows = (int)strlen(picture) / (WELL_COLS + 1);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < WELL_COLS; x++)
            if (picture[(rows - 1 - y) * (WELL_COLS + 1) + x] == '#')
                well_set(&well, x, y, GARBAGE);
    return well;
}

// Valid until the next call.
static inline const char *picture_of(const Well *well)
{
    static char picture[WELL_ROWS * (WELL_COLS + 1) + 1];
    char *end = picture;
    for (int y = well_height(well) - 1; y >= 0; y--) {
        for (int x = 0; x < WELL_COLS; x++)
            *end++ = well_is_solid(well, x, y) ? '#' : '.';
        *end++ = ' ';
    }
    *end = '\0';
    return picture;
}

#define assert_well(well, picture) assert_string_equal(picture_of(well), picture)

typedef struct {
    Side side;
    Pad pad;
    Cues cues; // all so far
} Rig;

static inline void hold_for(Rig *rig, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        rig->pad = pad_after(rig->pad, held);
        rig->cues |= side_tick(&rig->side, rig->pad);
    }
}

static inline void tap(Rig *rig, Buttons buttons)
{
    hold_for(rig, buttons, 1);
    hold_for(rig, 0, 1);
}

static inline bool heard(const Rig *rig, int cue)
{
    return rig->cues & CUE(cue);
}

// Returns the ticks that it took.
static inline int hold_until(Rig *rig, Buttons held, int cue)
{
    int ticks = 0;
    for (rig->cues = 0; !heard(rig, cue); ticks++) {
        assert_true(ticks < 10000);
        hold_for(rig, held, 1);
    }
    return ticks;
}

static inline void wait_for_entry(Rig *rig, Kind kind)
{
    rig->side.dealer.next[0] = kind;
    while (rig->side.phase == SIDE_WAITING)
        hold_for(rig, 0, 1);
}

// With a piece of this kind just entered.
static inline Rig rig_with(Rules rules, int level, const char *picture, Kind kind)
{
    Rig rig = {0};
    side_start(&rig.side, rules, level, 1, 1);
    rig.side.well = well_from(picture);
    wait_for_entry(&rig, kind);
    return rig;
}

// Taps sideways until the piece's left edge is in this column, or it can go no further.
static inline void steer_to(Rig *rig, int col)
{
    for (int i = 0; i < WELL_COLS; i++) {
        int x = piece_bounds(rig->side.flight.piece).x;
        if (x != col)
            tap(rig, x > col ? BUTTON_LEFT : BUTTON_RIGHT);
    }
}
