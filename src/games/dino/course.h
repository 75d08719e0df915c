// The ground that rushes by, and what stands on it. With a runner, it is all that decides a crash,
// and small enough for the bot to copy and play forward. Heights are measured up from the ground.
#pragma once

#include "canvas/sheet.h"
#include "engine/game.h"

enum { MODE_ARCADE, MODE_CLASSIC, MODE_RACE };

typedef enum { DESERT, JUNGLE, GLACIER, VOLCANO, CAVERN, LANDSCAPES } LandscapeId;

enum {
    GROUND_Y = ROWS(19),
    MAX_OBSTACLES = 10,
    LANDSCAPE_TICKS = 30 * TICKS_PER_SECOND,
    GEM_HEIGHT = PIXELS(50),
};

typedef enum {
    SMALL,
    TALL,
    LOW_BIRD,
    MIDDLE_BIRD,
    HIGH_BIRD,
    SKY_BIRD, // only a full jump reaches it
    ARCH,
    TUMBLEWEED, // from here, each landscape's own
    SWAMP,
    SNOWBALL,
    METEOR,
    STALACTITE,
    OBSTACLE_KINDS
} ObstacleKind;

// What each kind looks like in one landscape.
typedef struct {
    Animation of[OBSTACLE_KINDS];
} Shapes;

typedef struct {
    ObstacleKind kind;
    int look;  // which picture; in a group, each takes the next
    int count; // side by side
    int x;
    const Shapes *shapes;
    bool joined; // one move must clear both it and the one before
    int gem;     // how far beyond its middle one hangs; 0 for none
} Obstacle;

// Speeds count 1/1000 of the browser game's pixels a tick, so that its figures carry over.
typedef struct {
    int start, top, gain;
    int first_gap, last_gap; // the fewest ticks between one obstacle's end and the next one's start
    int tightening_seconds;  // from the one to the other
} Pace;

typedef struct {
    bool classic;
    Pace pace;
    int speed;
    unsigned ticks;
    int obstacle_count;
    Obstacle obstacles[MAX_OBSTACLES]; // nearest first
} Course;

Course course_start(int mode, Difficulty difficulty);
void course_tick(Course *course);
int course_step(const Course *course); // positions a tick
int course_least_gap(const Course *course);

static inline LandscapeId course_landscape(const Course *course)
{
    return course->ticks / LANDSCAPE_TICKS % LANDSCAPES;
}
static inline int course_landscape_ticks(const Course *course)
{
    return (int)(course->ticks % LANDSCAPE_TICKS);
}

const Sprite *obstacle_sprite(const Obstacle *obstacle, int index);
Point obstacle_place(const Obstacle *obstacle); // its left edge and its underside
int obstacle_end(const Obstacle *obstacle);
Point obstacle_gem(const Obstacle *obstacle); // its middle
