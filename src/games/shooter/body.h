// Moving boxes, and when they meet.
#pragma once

#include "canvas/frame.h"

enum { WHOLE_TICK = 4096, NEVER = WHOLE_TICK + 1 };
enum { EAST = 0, SOUTH = FULL_TURN / 4, WEST = FULL_TURN / 2, NORTH = FULL_TURN * 3 / 4 };

typedef struct {
    int x, y;   // the middle, on the stage
    int dx, dy; // its move in the last tick
    int half_width, half_height;
} Body;

static inline void body_move(Body *body)
{
    body->x += body->dx;
    body->y += body->dy;
}

static inline void body_move_to(Body *body, int x, int y)
{
    body->dx = x - body->x;
    body->dy = y - body->y;
    body_move(body);
}

static inline void body_head(Body *body, int heading, int speed)
{
    body->dx = cosine(heading) * speed / SINE_ONE;
    body->dy = sine(heading) * speed / SINE_ONE;
}

static inline Rect body_rect(const Body *body)
{
    return (Rect){body->x - body->half_width, body->y - body->half_height, 2 * body->half_width,
                  2 * body->half_height};
}

static inline Body body_of_rect(Rect area)
{
    return (Body){area.x + area.width / 2, area.y + area.height / 2, .half_width = area.width / 2,
                  .half_height = area.height / 2};
}

static inline bool body_within(const Body *a, const Body *b, int distance)
{
    int64_t x = a->x - b->x, y = a->y - b->y;
    return x * x + y * y < (int64_t)distance * distance;
}

// How far into the last tick the two first touched, out of WHOLE_TICK, or NEVER. It follows both
// along their moves, so no speed carries one through the other.
int body_contact(const Body *a, const Body *b);
int body_bearing(const Body *from, const Body *to);
