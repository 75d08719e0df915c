#include "games/dino/runner.h"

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
    GRAZE_TICKS = 2,
};

const Sprite *runner_sprite(const Runner *runner, const Course *course)
{
    if (runner->air_ticks > 0)
        return runner->poses->jump;
    Animation legs = runner->ducking ? runner->poses->duck : runner->poses->run;
    return animation_frame(legs, (int)(course->ticks % 16) * legs.count / 16);
}

static Cues move_classic(Runner *runner, Pad pad)
{
    if (runner->air_ticks == 0 && !((pad.held | pad.pressed) & JUMP_BUTTONS))
        return 0;
    int ticks = ++runner->air_ticks;
    runner->height = 4 * CLASSIC_JUMP_HEIGHT * ticks * (CLASSIC_JUMP_TICKS - ticks) /
                     (CLASSIC_JUMP_TICKS * CLASSIC_JUMP_TICKS);
    runner->air_ticks %= CLASSIC_JUMP_TICKS;
    return ticks == 1 ? CUE(CUE_JUMP) : 0;
}

static Cues fly(Runner *runner, Pad pad)
{
    bool diving = pad.held & DUCK_BUTTONS && !(pad.held & JUMP_BUTTONS && runner->rise > 0);
    if (++runner->air_ticks > TAP_TICKS && !(pad.held & JUMP_BUTTONS))
        runner->rise = min(runner->rise, TAP_SPEED);
    runner->rise = diving ? min(runner->rise, 0) - FAST_FALL * GRAVITY : runner->rise - GRAVITY;
    runner->height += runner->rise;
    if (runner->height > 0)
        return 0;
    runner->height = runner->rise = runner->air_ticks = 0;
    return CUE(CUE_LAND);
}

Cues runner_move(Runner *runner, const Course *course, Pad pad)
{
    if (course->classic)
        return move_classic(runner, pad);
    Cues cues = 0;
    runner->jump_wanted =
        pad.pressed & JUMP_BUTTONS ? JUMP_BUFFER_TICKS : max(0, runner->jump_wanted - 1);
    if (runner->air_ticks == 0 && runner->jump_wanted > 0) {
        runner->jump_wanted = 0;
        runner->rise = JUMP_SPEED;
        cues = CUE(CUE_JUMP);
    }
    if (cues || runner->air_ticks > 0)
        cues |= fly(runner, pad);

    bool ducking = runner->air_ticks == 0 && pad.held & DUCK_BUTTONS;
    if (ducking && !runner->ducking)
        cues |= CUE(CUE_DUCK);
    runner->ducking = ducking;
    return cues;
}

bool runner_is_past(const Runner *runner, const Obstacle *obstacle)
{
    return obstacle_end(obstacle) < runner->x;
}

static int nearest_pixel(int position)
{
    return floor_div(position + PIXELS(1) / 2, PIXELS(1));
}

static bool touches(const Runner *runner, const Sprite *body, const Obstacle *obstacle, int lead)
{
    if (obstacle->x > runner->x + lead + PIXELS(body->width))
        return false;
    Point place = obstacle_place(obstacle);
    for (int i = 0; i < obstacle->count; i++) {
        const Sprite *sprite = obstacle_sprite(obstacle, i);
        int dx = nearest_pixel(place.x - runner->x - lead) + i * sprite->width;
        int dy = nearest_pixel(runner->height - place.y) + body->height - sprite->height;
        if (sprites_touch(body, sprite, dx, dy))
            return true;
    }
    return false;
}

const Obstacle *runner_hit(const Runner *runner, const Course *course)
{
    const Sprite *body = runner_sprite(runner, course);
    for (int i = 0; i < course->obstacle_count; i++)
        if (touches(runner, body, &course->obstacles[i], 0))
            return &course->obstacles[i];
    return NULL;
}

bool runner_grazes(const Runner *runner, const Course *course, const Obstacle *obstacle)
{
    const Sprite *body = runner_sprite(runner, course);
    int lead = GRAZE_TICKS * course_step(course);
    return touches(runner, body, obstacle, lead) || touches(runner, body, obstacle, -lead);
}

bool runner_reaches_gem(const Runner *runner, const Course *course, const Obstacle *obstacle)
{
    const Sprite *body = runner_sprite(runner, course);
    Point gem = obstacle_gem(obstacle);
    return obstacle->gem && rect_overlaps((Rect){runner->x, runner->height, PIXELS(body->width),
                                                 PIXELS(body->height)},
                                          (Rect){gem.x, gem.y, 1, 1});
}
