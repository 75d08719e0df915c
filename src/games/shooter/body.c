#include "games/shooter/body.h"

#include <stdlib.h>

typedef struct {
    int64_t from, to;
} Span;

// The part of the tick for which a gap, which `move` has brought to `gap`, was within `reach`.
static Span span_within(int gap, int move, int reach)
{
    if (move == 0)
        return abs(gap) <= reach ? (Span){0, WHOLE_TICK} : (Span){NEVER, 0};
    int64_t ahead = (move - gap) * sign(move);
    return (Span){(ahead - reach) * WHOLE_TICK / abs(move),
                  (ahead + reach) * WHOLE_TICK / abs(move)};
}

static bool passed_within(int gap, int move, int reach)
{
    return min(gap, gap - move) <= reach && max(gap, gap - move) >= -reach;
}

int body_contact(const Body *a, const Body *b)
{
    int reach_x = a->half_width + b->half_width, reach_y = a->half_height + b->half_height;
    if (!passed_within(a->x - b->x, a->dx - b->dx, reach_x) ||
        !passed_within(a->y - b->y, a->dy - b->dy, reach_y))
        return NEVER;
    Span x = span_within(a->x - b->x, a->dx - b->dx, reach_x);
    Span y = span_within(a->y - b->y, a->dy - b->dy, reach_y);
    if (x.from > y.to || y.from > x.to)
        return NEVER;
    int64_t first = x.from > y.from ? x.from : y.from;
    return first < 0 ? 0 : (int)first;
}

int body_bearing(const Body *from, const Body *to)
{
    int x = to->x - from->x, y = to->y - from->y;
    int heading = y >= 0 ? SOUTH : NORTH;
    for (int step = FULL_TURN / 8; step > 0; step /= 2)
        heading += step * sign(y * cosine(heading) - x * sine(heading));
    return heading;
}
