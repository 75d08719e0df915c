#include "games/blocks/well.h"

#include <string.h>

bool well_is_solid(const Well *well, int x, int y)
{
    return x < 0 || x >= WELL_COLS || y < 0 || y >= WELL_ROWS || well->tiles[y][x] != NOTHING;
}

void well_set(Well *well, int x, int y, Kind kind)
{
    well->tiles[y][x] = (uint8_t)kind;
    well->rows[y] = (uint16_t)((well->rows[y] & ~(1U << x)) | (unsigned)(kind != NOTHING) << x);
}

int well_height(const Well *well)
{
    int height = WELL_ROWS;
    while (height > 0 && well->rows[height - 1] == 0)
        height--;
    return height;
}

RowSet well_full_rows(const Well *well)
{
    RowSet full = 0;
    for (int y = 0; y < WELL_ROWS; y++)
        if (well->rows[y] == FULL_ROW)
            full |= 1U << y;
    return full;
}

static void copy_row(Well *well, int to, int from)
{
    well->rows[to] = well->rows[from];
    memmove(well->tiles[to], well->tiles[from], WELL_COLS);
}

void well_remove_rows(Well *well, RowSet rows)
{
    if (rows == 0)
        return;
    int kept = 0;
    for (int y = 0; y < WELL_ROWS; y++)
        if (!(rows >> y & 1))
            copy_row(well, kept++, y);
    for (int y = kept; y < WELL_ROWS; y++) {
        well->rows[y] = 0;
        memset(well->tiles[y], NOTHING, WELL_COLS);
    }
}

void well_raise(Well *well, int rows, int gap)
{
    for (int y = WELL_ROWS - 1; y >= rows; y--)
        copy_row(well, y, y - rows);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < WELL_COLS; x++)
            well_set(well, x, y, x == gap ? NOTHING : GARBAGE);
}
