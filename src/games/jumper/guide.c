// A flood through the open tiles. All it knows of gravity is that climbing needs a foothold,
// and that the way is longer where there is none.
#include "games/jumper/guide.h"

#include <stdlib.h>
#include <string.h>

enum { UNREACHED = UINT16_MAX, CLIMB_COLS = 2, CLIMB_ROWS = 5, SPRING_ROWS = 9, FLIGHT_STEPS = 3 };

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
    Tile feet = level_tile(play->level, col, row), head = level_tile(play->level, col, row - 1);
    return !is_barrier(play, feet) && !is_barrier(play, head) && feet.kind != KIND_SPIKES;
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
        bool holds = kind_can_block(kind) || kind == KIND_LEDGE || kind == KIND_SPRING ||
                     kind == KIND_GEM || level->tiles[i].air == KIND_UPDRAFT;
        Kind over = level->tiles[i - level->cols].kind;
        if (holds && !kind_can_block(over) && over != KIND_SPIKES)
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

static uint32_t kind_bit(Kind kind)
{
    return 1U << kind;
}

// Queues a tile's new neighbours, and gives the count of all that have been queued.
static int spread(Guide *guide, const Play *play, int from, int count)
{
    static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Level *level = play->level;
    for (int way = 0; way < COUNT(ways); way++) {
        int col = from % level->cols + ways[way].x, row = from / level->cols + ways[way].y;
        int to = index_of(level, col, row);
        // The flood runs backwards: where it goes down, the hero goes up.
        if (guide->steps[to] == UNREACHED && (ways[way].y <= 0 || guide->climbable[from]) &&
            has_room(play, col, row)) {
            int steps = guide->steps[from] + (guide->climbable[to] ? 1 : FLIGHT_STEPS);
            guide->steps[to] = (uint16_t)min(steps, UNREACHED - 1);
            guide->queue[count++ % GUIDE_TILES] = (uint16_t)to;
        }
    }
    return count;
}

// Whether the flood from everything of those kinds reaches the hero.
static bool flood(Guide *guide, const Play *play, uint32_t goals)
{
    const Level *level = play->level;
    int count = 0;
    for (int i = 0; i < level->cols * level->rows; i++) {
        Tile tile = level->tiles[i];
        bool wanted = goals & kind_bit(tile.kind) &&
                      (tile.kind == KIND_EXIT || !prize_is_gone(play, tile.slot));
        guide->steps[i] = wanted ? 0 : UNREACHED;
        if (wanted)
            guide->queue[count++] = (uint16_t)i;
    }
    // A tile goes round the queue again until the flood has come as far as its steps.
    for (int next = 0, steps = 0; next < count; steps++) {
        for (int end = count; next < end; next++) {
            int from = guide->queue[next % GUIDE_TILES];
            if (guide->steps[from] > steps)
                guide->queue[count++ % GUIDE_TILES] = (uint16_t)from;
            else
                count = spread(guide, play, from, count);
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
    uint32_t locks = kind_bit(keys_held(play) > 0 ? KIND_DOOR : KIND_KEY);
    bool hungry = guide->wants_carrot && play->carrots < play->level->counts[KIND_CARROT];
    if (!flood(guide, play, kind_bit(hungry ? KIND_CARROT : KIND_EXIT)))
        flood(guide, play, locks);
}

// To its head when it is dazed. Until then the middle of the arena is as good as anywhere.
static int distance_in_a_fight(const Play *play)
{
    const Lair *lair = &play->level->boss;
    Point feet = play->hero.at, boss = play->boss.at;
    if (play->boss.act == ACT_DAZED)
        return abs(boss.x - feet.x) / 2 + 2 * max(0, feet.y - boss.y);
    return STAGE_WIDTH + abs((lair->left + lair->right) / 2 - feet.x) / 8;
}

// By way of the best neighbouring tile, so that the answer changes smoothly within a tile.
int jumper_guide_distance(const Guide *guide, const Play *play)
{
    if (play->boss.fighting)
        return distance_in_a_fight(play) - STAGE_WIDTH * 2;
    Point feet = play->hero.at;
    int best = UNREACHED * TILE;
    for (int i = 0; i < 9; i++) {
        int col = tile_of(feet.x) + i % 3 - 1, row = tile_of(feet.y - 1) + i / 3 - 1;
        Point foot = tile_foot(col, row);
        best = min(best, guide->steps[index_of(guide->level, col, row)] * TILE +
                             abs(foot.x - feet.x) + abs(foot.y - feet.y));
    }
    return best;
}

void jumper_guide_discourage(Guide *guide, Point feet)
{
    const int side = 5;
    for (int i = 0; i < side * side; i++) {
        uint16_t *steps =
            &guide->steps[index_of(guide->level, tile_of(feet.x) + i % side - side / 2,
                                   tile_of(feet.y - 1) + i / side - side / 2)];
        *steps = (uint16_t)min(*steps + 1, UNREACHED);
    }
}
