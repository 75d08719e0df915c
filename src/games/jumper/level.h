// A level as its file describes it. Play never changes it.
#pragma once

#include "base/memory.h"
#include "base/reader.h"
#include "base/utf8.h"
#include "canvas/frame.h"

enum {
    TILE = PIXELS(8),
    PLATFORM_WIDTH = 3 * TILE,
    LEVEL_MAX_COLS = 400,
    LEVEL_MAX_ROWS = 64,
    LEVEL_NAME_COLS = 24,
    SIGN_COLS = 36,
    MAX_PRIZES = 512, // things that go for good
    MAX_TIMERS = 96,  // things that go and come back
    MAX_MOVERS = 64,
    MAX_HUNTERS = 32,
    MAX_FLAGS = 16,
    MAX_SIGNS = 16,
    MAX_TRAVEL = 32, // tiles
};

typedef enum {
    KIND_AIR,
    KIND_INDOORS, // this and the winds are sorts of air; their tiles are KIND_AIR
    KIND_UPDRAFT,
    KIND_WIND_LEFT,
    KIND_WIND_RIGHT,
    KIND_GROUND,
    KIND_LEDGE,
    KIND_SPIKES,
    KIND_ROOF_SPIKES,
    KIND_SPRING,
    KIND_CRUMBLE,
    KIND_GEM,
    KIND_COIN,
    KIND_CARROT,
    KIND_KEY,
    KIND_DOOR,
    KIND_CRATE,
    KIND_AMBER, // each dash swaps which of these two is solid
    KIND_AZURE,
    KIND_TICK, // and the clock swaps these
    KIND_TOCK,
    KIND_START,
    KIND_FLAG,
    KIND_EXIT,
    KIND_SIGN,
    // The rest are not among the tiles. First come the movers,
    KIND_BEETLE,
    KIND_HEDGEHOG,
    KIND_PLATFORM,
    KIND_BAT,
    KIND_SAW,
    // then the hunters, which notice the hero,
    KIND_BOAR,
    KIND_SPIDER,
    KIND_WASP,
    KIND_SQUIRREL,
    // and the bosses.
    KIND_TUSK,
    KIND_GLUTTON,
    KIND_CUCKOO,
    KIND_OWL,
    KIND_COUNT,
} Kind;

typedef enum { CAMERA_FORWARD, CAMERA_LIMITED, CAMERA_FREE, CAMERA_SCROLLING } CameraRule;
typedef enum {
    SCENERY_HILLS,
    SCENERY_CAVES,
    SCENERY_KEEP,
    SCENERY_SKY,
    SCENERY_MOON,
    SCENERY_COUNT
} Scenery;
typedef enum { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHT_COUNT } Light;

extern const char *const jumper_kind_names[];
extern const char *const jumper_scenery_names[];
extern const char *const jumper_light_names[];

typedef struct {
    uint8_t kind;
    uint8_t air;   // the sort that it stands in
    uint16_t slot; // its number among the prizes or the timers, if it is one
} Tile;

// It goes to and fro for ever, so the level's clock alone says where it is.
typedef struct {
    Kind kind;
    Point from, to; // of the middle of its foot; for a platform, of its top
    int period, phase;
    int prize, timer;
} Mover;

// Where a hunter or a boss waits.
typedef struct {
    Kind kind;
    Point home;
    int left, right; // as far as a boar or a boss goes
    int floor;       // as far down as a spider or a boss goes
    int prize;
} Lair;

typedef struct {
    Point foot;
    int reach; // how far above its foot a passing hero raises it
} Flag;

typedef struct {
    Point foot;
    const char *text;
} Sign;

typedef struct {
    const char *path;
    char name[LEVEL_NAME_COLS * UTF8_MAX + 1];
    CameraRule camera;
    Scenery scenery;
    Light light;
    int seconds, par; // the second is the time for a gold medal
    int speed;        // of a scrolling camera, in tiles a second
    int secret;       // it is played only by one who has every carrot before it
    int cols, rows;
    Tile *tiles;
    int prize_count, timer_count, mover_count, hunter_count, flag_count, sign_count;
    int counts[KIND_COUNT];
    Mover movers[MAX_MOVERS];
    Lair lairs[MAX_HUNTERS];
    Lair boss;                 // KIND_AIR if there is none
    Flag flags[1 + MAX_FLAGS]; // the first is the start
    Sign signs[MAX_SIGNS];
    Point exit;
} Level;

const void *jumper_level_read(TextFile text, Arena *arena, Problems *problems); // a LevelReader

// The sides are walls. Ground at the top or the bottom edge goes on for ever.
static inline Tile level_tile(const Level *level, int col, int row)
{
    if (col < 0 || col >= level->cols)
        return (Tile){.kind = KIND_GROUND};
    int inside = clamp(row, 0, level->rows - 1);
    Tile tile = level->tiles[inside * level->cols + col];
    return inside == row || tile.kind == KIND_GROUND ? tile : (Tile){.kind = KIND_AIR};
}

static inline int tile_of(int position)
{
    return floor_div(position, TILE);
}

static inline Point tile_foot(int col, int row)
{
    return (Point){col * TILE + TILE / 2, (row + 1) * TILE};
}

static inline Rect box_on(Point foot, int width, int height)
{
    return (Rect){foot.x - width / 2, foot.y - height, width, height};
}

// The columns and rows that a box touches.
static inline Rect tiles_under(Rect box)
{
    int col = tile_of(box.x), row = tile_of(box.y);
    return (Rect){col, row, tile_of(box.x + box.width - 1) - col + 1,
                  tile_of(box.y + box.height - 1) - row + 1};
}

static inline bool kind_swaps(Kind kind)
{
    return kind >= KIND_AMBER && kind <= KIND_TOCK;
}

static inline bool kind_can_block(Kind kind)
{
    return kind == KIND_GROUND || kind == KIND_CRUMBLE || kind == KIND_DOOR || kind == KIND_CRATE ||
           kind_swaps(kind);
}

// Whether there is a floor under that tile that never gives way.
static inline bool level_has_floor(const Level *level, int col, int row)
{
    Kind below = level_tile(level, col, row + 1).kind;
    return below == KIND_GROUND || below == KIND_LEDGE;
}

Point jumper_mover_at(const Mover *mover, int clock);
// Sets the period and the phase from the path, which passes `start` when the clock is 0.
void jumper_mover_schedule(Mover *mover, Point start);
