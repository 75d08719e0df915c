#include "games/blocks/judge.h"

enum {
    LANDING_HEIGHT = -1263,
    ERODED_CELLS = 660,
    ROW_TRANSITIONS = -922,
    COLUMN_TRANSITIONS = -1977,
    HOLES = -1308,
    SHAFTS = -1049,
    HOLE_DEPTH = -161,
    ROWS_WITH_HOLES = -2404,
};

enum { LEFT_WALL = 1, RIGHT_WALL = 1 << (WELL_COLS - 1), EMPTY_ROW_TRANSITIONS = 2 };

// Up to twelve bits. Without special compiler flags, the builtin is a slower library call.
static int ones(unsigned bits)
{
    static const uint8_t in_six[64] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                       1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                       1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                       2, 3, 3, 4, 3, 4, 4, 5, 3, 4, 4, 5, 4, 5, 5, 6};
    return in_six[bits & 63] + in_six[bits >> 6];
}

Placement judge_place(Well *well, Piece piece)
{
    Rect bounds = piece_bounds(piece);
    RowSet full = 0;
    int lines = 0, eroded = 0;
    uint16_t before[PIECE_BOX];
    for (int i = 0; i < bounds.height; i++)
        before[i] = well->rows[bounds.y + i];
    piece_stamp(well, piece);
    for (int i = 0; i < bounds.height; i++) {
        if (well->rows[bounds.y + i] == FULL_ROW) {
            full |= 1U << (bounds.y + i);
            lines++;
            eroded += WELL_COLS - ones(before[i]);
        }
    }
    well_remove_rows(well, full);
    return (Placement){lines, LANDING_HEIGHT * (2 * bounds.y + bounds.height - 1) / 2,
                       ERODED_CELLS * lines * eroded};
}

static void measure_shafts(const Well *well, int height, Features *features)
{
    int by_column[WELL_COLS] = {0};
    for (int y = 0; y < height; y++) {
        unsigned row = well->rows[y];
        for (unsigned walled = ~row & (row << 1 | LEFT_WALL) & (row >> 1 | RIGHT_WALL) & FULL_ROW;
             walled; walled &= walled - 1) {
            int x = __builtin_ctz(walled), floor = y;
            while (floor > 0 && !(well->rows[floor - 1] >> x & 1))
                floor--;
            by_column[x] += y - floor + 1;
            features->shafts += y - floor + 1;
            features->deepest_shaft = max(features->deepest_shaft, by_column[x]);
        }
    }
}

Features judge_features(const Well *well)
{
    int height = well_height(well);
    Features features = {.row_transitions = (WELL_ROWS - height) * EMPTY_ROW_TRANSITIONS};
    unsigned above = 0, covered = 0, over_gap = 0;
    for (int y = height - 1; y >= 0; y--) {
        unsigned row = well->rows[y], holes = covered & ~row;
        features.row_transitions += ones((row << 1 | LEFT_WALL) ^ (row | RIGHT_WALL << 1));
        features.column_transitions += ones(row ^ above);
        features.holes += ones(holes);
        features.rows_with_holes += holes != 0;
        covered |= row;
        above = row;
    }
    features.column_transitions += ones(above ^ FULL_ROW);
    for (int y = 0; y < height && features.holes > 0; y++) {
        features.hole_depth += ones(well->rows[y] & over_gap);
        over_gap |= ~(unsigned)well->rows[y];
    }
    measure_shafts(well, height, &features);
    return features;
}

int judge_value(Features features)
{
    return ROW_TRANSITIONS * features.row_transitions +
           COLUMN_TRANSITIONS * features.column_transitions + HOLES * features.holes +
           SHAFTS * features.shafts + HOLE_DEPTH * features.hole_depth +
           ROWS_WITH_HOLES * features.rows_with_holes;
}

int judge_ready_rows(const Well *well)
{
    unsigned covered = 0;
    int ready = 0;
    for (int y = well_height(well) - 1; y >= 0 && covered != FULL_ROW; y--) {
        covered |= well->rows[y];
        ready += covered == well->rows[y] && ones(covered) == WELL_COLS - 1;
    }
    return ready;
}

// From below: a row with one gap, a row with three over it, and a lip over one end of those.
bool judge_has_spin_slot(const Well *well)
{
    unsigned covered = 0;
    for (int y = well_height(well) - 1; y >= 2; y--) {
        covered |= well->rows[y];
        unsigned stem = FULL_ROW ^ well->rows[y - 2], bar = FULL_ROW ^ well->rows[y - 1];
        unsigned lip = covered & bar;
        if (ones(stem) == 1 && stem != LEFT_WALL && bar == (stem << 1 | stem | stem >> 1) &&
            (lip == stem << 1 || lip == stem >> 1) && lip & well->rows[y])
            return true;
    }
    return false;
}
