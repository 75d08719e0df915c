#include "games/dino/course.h"

#include <string.h>

// Whatever moves of itself has settled by here, ahead of any runner.
enum { SETTLED_X = PIXELS(64), HANGING_HEIGHT = PIXELS(24) };

static const Pace running[DIFFICULTY_COUNT] = {
    {6000, 10000, 1, 64, 28, 480}, {6000, 13000, 1, 50, 24, 240}, {8000, 15000, 2, 40, 24, 120}};
static const int classic_speeds[DIFFICULTY_COUNT] = {6600, 7760, 11640};

Course course_start(int mode, Difficulty difficulty)
{
    bool classic = mode == MODE_CLASSIC;
    Pace pace = classic ? (Pace){classic_speeds[difficulty], .top = classic_speeds[difficulty]}
                        : running[difficulty];
    return (Course){classic, pace, .speed = pace.start};
}

// At this scale an obstacle gives as much warning as in the browser: 1.4 s at first, then 0.65 s.
int course_step(const Course *course)
{
    return course->speed * 33 / 1000;
}

int course_least_gap(const Course *course)
{
    const Pace *pace = &course->pace;
    return lerp(pace->first_gap, pace->last_gap, (int)(course->ticks / TICKS_PER_SECOND),
                pace->tightening_seconds);
}

void course_tick(Course *course)
{
    course->ticks++;
    course->speed = min(course->speed + course->pace.gain, course->pace.top);
    for (int i = 0; i < course->obstacle_count; i++)
        course->obstacles[i].x -= course_step(course);
    const Obstacle *first = course->obstacles;
    if (course->obstacle_count > 0 && obstacle_end(first) + max(0, first->gem) < 0)
        memmove(course->obstacles, first + 1, (size_t)--course->obstacle_count * sizeof *first);
}

const Sprite *obstacle_sprite(const Obstacle *obstacle, int index)
{
    Animation looks = obstacle->shapes->of[obstacle->kind];
    switch (obstacle->kind) {
    case SMALL:
    case TALL:
        return animation_frame(looks, obstacle->look + index);
    case SWAMP: // two banks, with a snout and a back between them
        return animation_frame(looks, index == obstacle->count - 1 ? looks.count - 1
                                                                   : min(index, looks.count - 2));
    default:
        return animation_frame(looks, floor_div(obstacle->x, PIXELS(14)));
    }
}

Point obstacle_place(const Obstacle *obstacle)
{
    static const int pixels[OBSTACLE_KINDS] = {
        [LOW_BIRD] = 1,  [MIDDLE_BIRD] = 11, [HIGH_BIRD] = 23,
        [SKY_BIRD] = 50, [ARCH] = 12,        [SWAMP] = -4};
    int x = obstacle->x, away = max(0, x - SETTLED_X);
    switch (obstacle->kind) {
    case TUMBLEWEED:
        return (Point){x, sine(away / PIXELS(1) % 48 * FULL_TURN / 96) * min(away / 4, PIXELS(16)) /
                              SINE_ONE};
    case SNOWBALL:
        return (Point){x + away / 2, 0};
    case METEOR:
        return (Point){x - away / 4, away * 3 / 4};
    case STALACTITE: // every other one stays up, and must not be jumped
        return (Point){x, obstacle->look % 2
                              ? HANGING_HEIGHT
                              : ease_out(0, HANGING_HEIGHT, away - PIXELS(12), PIXELS(48))};
    default:
        return (Point){x, PIXELS(pixels[obstacle->kind])};
    }
}

int obstacle_end(const Obstacle *obstacle)
{
    return obstacle->x + obstacle->count * PIXELS(obstacle_sprite(obstacle, 0)->width);
}

Point obstacle_gem(const Obstacle *obstacle)
{
    return (Point){(obstacle->x + obstacle_end(obstacle)) / 2 + obstacle->gem, GEM_HEIGHT};
}
