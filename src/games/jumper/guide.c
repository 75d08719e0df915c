// A flood through the open tiles. It knows nothing of gravity.
#include "games/jumper/guide.h"

#include <stdlib.h>

enum { UNREACHED = UINT16_MAX };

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
            if (guide->steps[to] == UNREACHED && has_room(play, col, row)) {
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
    guide->level = play->level;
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
