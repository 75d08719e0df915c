#include "games/blocks/garbage.h"

#include <string.h>

void garbage_queue(Garbage *garbage, int rows, int wait)
{
    int gap = random_below(&garbage->random, WELL_COLS);
    for (int i = 0; i < rows && garbage->count < MAX_QUEUED; i++)
        garbage->rows[garbage->count++] = (GarbageRow){gap, wait};
}

void garbage_tick(Garbage *garbage)
{
    for (int i = 0; i < garbage->count; i++)
        garbage->rows[i].wait = max(0, garbage->rows[i].wait - 1);
}

static void forget_oldest(Garbage *garbage, int rows)
{
    garbage->count -= rows;
    memmove(garbage->rows, garbage->rows + rows, (size_t)garbage->count * sizeof *garbage->rows);
}

int garbage_cancel(Garbage *garbage, int attack)
{
    int cancelled = min(attack, garbage->count);
    forget_oldest(garbage, cancelled);
    return attack - cancelled;
}

int garbage_due(const Garbage *garbage)
{
    int due = 0;
    while (due < garbage->count && garbage->rows[due].wait == 0)
        due++;
    return due;
}

int garbage_land(Garbage *garbage, Well *well)
{
    int rows = min(garbage_due(garbage), MAX_RISE);
    for (int i = 0; i < rows; i++)
        well_raise(well, 1, garbage->rows[i].gap);
    forget_oldest(garbage, rows);
    return rows;
}
