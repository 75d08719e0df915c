// A flood through the open tiles. All it knows of gravity is that climbing needs a foothold.
#include "games/jumper/guide.h"

#include <stdlib.h>
#include <string.h>

enum { UNREACHED = UINT16_MAX, CLIMB_COLS = 2, CLIMB_ROWS = 5, SPRING_ROWS = 9 };

static int index_of(const Level *level, int col, int row)
{
    return clamp(row, 0, level->rows - 1) * level->cols + clamp(col, 0, level->cols - 1);
}

static bool is_barrier(const Play *play, Tile tile)
{
    return tile.kind == KIND_GROUND || (tile.kind == KIND_DOOR && !prize_is_gone(play, tile.slot));
}

// The hero is two tiles tall.
static bool has_room(const Play *play, int col, int row)
{
    return !is_barrier(play, level_tile(play->level, col, row)) &&
           !is_barrier(play, level_tile(play->level, col, row - 1));
}

static void mark_climbable(Guide *guide, Rect tiles)
{
    const Level *level = guide->level;
    tiles = rect_intersection(tiles, (Rect){0, 0, level->cols, level->rows});
    for (int row = tiles.y; row < tiles.y + tiles.height && tiles.width > 0; row++)
        memset(&guide->climbable[row * level->cols + tiles.x], true, (size_t)tiles.width);
}

static Rect above(Rect tiles, int rows)
{
    return (Rect){tiles.x - CLIMB_COLS, tiles.y - rows, tiles.width + 2 * CLIMB_COLS,
                  tiles.height + rows};
}

static void find_footholds(Guide *guide)
{
    const Level *level = guide->level;
    memset(guide->climbable, false, sizeof guide->climbable);
    for (int i = level->cols; i < level->cols * level->rows; i++) {
        Kind kind = level->tiles[i].kind;
        bool holds =
            kind_can_block(kind) || kind == KIND_LEDGE || kind == KIND_SPRING || kind == KIND_GEM;
        if (holds && !kind_can_block(level->tiles[i - level->cols].kind))
            mark_climbable(guide, above((Rect){i % level->cols, i / level->cols, 1, 1},
                                        kind == KIND_SPRING ? SPRING_ROWS : CLIMB_ROWS));
    }
    for (const Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++) {
        Point from = mover->from, to = mover->to;
        Rect path = {min(from.x, to.x), min(from.y, to.y), abs(to.x - from.x) + 1,
                     abs(to.y - from.y) + 1};
        if (mover->kind == KIND_PLATFORM || mover->kind == KIND_BAT)
            mark_climbable(guide, above(tiles_under(path), CLIMB_ROWS));
    }
}

// Whether the flood from everything of one kind reaches the hero.
static bool flood(Guide *guide, const Play *play, Kind goal)
{
    static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Level *level = play->level;
    int count = 0;
    for (int i = 0; i < level->cols * level->rows; i++) {
        Tile tile = level->tiles[i];
        bool wanted = tile.kind == goal && (goal == KIND_EXIT || !prize_is_gone(play, tile.slot));
        guide->steps[i] = wanted ? 0 : UNREACHED;
        if (wanted)
            guide->queue[count++] = (uint16_t)i;
    }
    for (int next = 0; next < count; next++) {
        int from = guide->queue[next];
        for (int way = 0; way < COUNT(ways); way++) {
            int col = from % level->cols + ways[way].x, row = from / level->cols + ways[way].y;
            int to = index_of(level, col, row);
            // The flood runs backwards: where it goes down, the hero goes up.
            if (guide->steps[to] == UNREACHED && (ways[way].y <= 0 || guide->climbable[from]) &&
                has_room(play, col, row)) {
                guide->steps[to] = (uint16_t)(guide->steps[from] + 1);
                guide->queue[count++] = (uint16_t)to;
            }
        }
    }
    Point at = play->hero.at;
    return guide->steps[index_of(level, tile_of(at.x), tile_of(at.y - 1))] != UNREACHED;
}

void jumper_guide_survey(Guide *guide, const Play *play)
{
    if (guide->level != play->level) {
        guide->level = play->level;
        find_footholds(guide);
    }
    guide->errand = errands_done(play);
    if (!flood(guide, play, KIND_EXIT))
        flood(guide, play, keys_held(play) > 0 ? KIND_DOOR : KIND_KEY);
}

// By way of the best neighbouring tile, so that the answer changes smoothly within a tile.
int jumper_guide_distance(const Guide *guide, Point feet)
{
    int best = UNREACHED * TILE;
    for (int i = 0; i < 9; i++) {
        int col = tile_of(feet.x) + i % 3 - 1, row = tile_of(feet.y - 1) + i / 3 - 1;
        Point foot = tile_foot(col, row);
        best = min(best, guide->steps[index_of(guide->level, col, row)] * TILE +
                             abs(foot.x - feet.x) + abs(foot.y - feet.y));
    }
    return best;
}
