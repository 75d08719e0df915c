#include "games/dino/course.h"

#include <string.h>

enum {
    JUMP_SPEED = 540, // with GRAVITY, 36 pixels high and 35 ticks long
    GRAVITY = 30,
    TAP_TICKS = 5, // every jump rises freely for this long
    TAP_SPEED = 240,
    FAST_FALL = 3,
    JUMP_BUFFER_TICKS = 6,
    CLASSIC_JUMP_HEIGHT = ROWS(11),
    JUMP_BUTTONS = BUTTON_A | BUTTON_UP,
    DUCK_BUTTONS = BUTTON_B | BUTTON_DOWN,
};

// Every gap outlasts a whole jump, so the runner can meet each obstacle from the ground.
static const Pace paces[][DIFFICULTY_COUNT] = {
    [MODE_ARCADE] = {{6000, 8800, 1, 60, 100}, {6000, 13000, 1, 43, 66}, {8000, 15000, 2, 43, 54}},
    [MODE_CLASSIC] = {{6600, 6600, 0, 0, 0}, {7760, 7760, 0, 0, 0}, {11640, 11640, 0, 0, 0}},
};

Course course_start(const Shapes *shapes, int mode, Difficulty difficulty)
{
    Pace pace = paces[mode][difficulty];
    return (Course){
        .shapes = shapes, .classic = mode == MODE_CLASSIC, .pace = pace, .speed = pace.start};
}

// At this scale an obstacle gives as much warning as in the browser: 1.4 s at first, then 0.65 s.
int course_step(const Course *course)
{
    return course->speed * 33 / 1000;
}

const Sprite *runner_sprite(const Course *course)
{
    const Shapes *shapes = course->shapes;
    if (course->air_ticks > 0)
        return shapes->jump;
    Animation legs = course->ducking ? shapes->duck : shapes->run;
    return animation_frame(legs, (int)(course->stride % 16) * legs.count / 16);
}

const Sprite *obstacle_sprite(const Shapes *shapes, const Obstacle *obstacle, int index)
{
    if (obstacle->kind >= LOW_BIRD)
        return animation_frame(shapes->bird, floor_div(obstacle->x, PIXELS(14)));
    return animation_frame(obstacle->kind == SMALL_CACTUS ? shapes->small_cactus
                                                          : shapes->tall_cactus,
                           obstacle->look + index);
}

int obstacle_height(const Obstacle *obstacle)
{
    static const int pixels[OBSTACLE_KINDS] = {
        [LOW_BIRD] = 1, [MIDDLE_BIRD] = 11, [HIGH_BIRD] = 23};
    return PIXELS(pixels[obstacle->kind]);
}

int obstacle_end(const Shapes *shapes, const Obstacle *obstacle)
{
    return obstacle->x + obstacle->count * PIXELS(obstacle_sprite(shapes, obstacle, 0)->width);
}

static Cues move_classic(Course *course, Pad pad)
{
    if (course->air_ticks == 0 && !((pad.held | pad.pressed) & JUMP_BUTTONS))
        return 0;
    int ticks = ++course->air_ticks;
    course->height = 4 * CLASSIC_JUMP_HEIGHT * ticks * (CLASSIC_JUMP_TICKS - ticks) /
                     (CLASSIC_JUMP_TICKS * CLASSIC_JUMP_TICKS);
    course->air_ticks %= CLASSIC_JUMP_TICKS;
    return ticks == 1 ? CUE(CUE_JUMP) : 0;
}

static Cues fly(Course *course, Pad pad)
{
    bool diving = pad.held & DUCK_BUTTONS && !(pad.held & JUMP_BUTTONS && course->rise > 0);
    if (++course->air_ticks > TAP_TICKS && !(pad.held & JUMP_BUTTONS))
        course->rise = min(course->rise, TAP_SPEED);
    course->rise = diving ? min(course->rise, 0) - FAST_FALL * GRAVITY : course->rise - GRAVITY;
    course->height += course->rise;
    if (course->height > 0)
        return 0;
    course->height = course->rise = course->air_ticks = 0;
    return CUE(CUE_LAND);
}

static Cues move_arcade(Course *course, Pad pad)
{
    Cues cues = 0;
    course->jump_wanted =
        pad.pressed & JUMP_BUTTONS ? JUMP_BUFFER_TICKS : max(0, course->jump_wanted - 1);
    if (course->air_ticks == 0 && course->jump_wanted > 0) {
        course->jump_wanted = 0;
        course->rise = JUMP_SPEED;
        cues = CUE(CUE_JUMP);
    }
    if (cues || course->air_ticks > 0)
        cues |= fly(course, pad);

    bool ducking = course->air_ticks == 0 && pad.held & DUCK_BUTTONS;
    if (ducking && !course->ducking)
        cues |= CUE(CUE_DUCK);
    course->ducking = ducking;
    return cues;
}

static int nearest_pixel(int position)
{
    return floor_div(position + PIXELS(1) / 2, PIXELS(1));
}

static bool hits(const Course *course, const Obstacle *obstacle)
{
    const Sprite *runner = runner_sprite(course);
    if (obstacle->x > RUNNER_X + PIXELS(runner->width))
        return false;
    for (int i = 0; i < obstacle->count; i++) {
        const Sprite *sprite = obstacle_sprite(course->shapes, obstacle, i);
        int dx = nearest_pixel(obstacle->x - RUNNER_X) + i * sprite->width;
        int dy = nearest_pixel(course->height - obstacle_height(obstacle)) + runner->height -
                 sprite->height;
        if (sprites_touch(runner, sprite, dx, dy))
            return true;
    }
    return false;
}

Cues course_tick(Course *course, Pad pad)
{
    course->stride++;
    course->speed = min(course->speed + course->pace.gain, course->pace.top);
    Cues cues = course->classic ? move_classic(course, pad) : move_arcade(course, pad);

    for (int i = 0; i < course->obstacle_count; i++) {
        course->obstacles[i].x -= course_step(course);
        course->crashed |= hits(course, &course->obstacles[i]);
    }
    if (course->obstacle_count > 0 && obstacle_end(course->shapes, &course->obstacles[0]) < 0)
        memmove(course->obstacles, course->obstacles + 1,
                (size_t)--course->obstacle_count * sizeof(Obstacle));
    return course->crashed ? CUE(CUE_CRASH) : cues;
}
