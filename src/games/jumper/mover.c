// The paths of platforms and foes.
#include <stdlib.h>

#include "games/jumper/level.h"

enum { WALK_SPEED = 36, GLIDE_SPEED = 56, PERIOD_STEP = 60, WHOLE_WAY = 1 << 14 };

static bool walks(const Mover *mover)
{
    return mover->kind == KIND_BEETLE || mover->kind == KIND_HEDGEHOG;
}

void jumper_mover_schedule(Mover *mover, Point start)
{
    int length = abs(mover->to.x - mover->from.x) + abs(mover->to.y - mover->from.y);
    if (walks(mover)) {
        // It sets off leftwards, to meet the hero.
        mover->period = 2 * max(1, length / WALK_SPEED);
        mover->phase = mover->period - (start.x - mover->from.x) / WALK_SPEED;
    } else {
        // Whole seconds, so that neighbours keep in step.
        mover->period = (2 * length / GLIDE_SPEED / PERIOD_STEP + 1) * PERIOD_STEP;
    }
}

Point jumper_mover_at(const Mover *mover, int clock)
{
    int time = wrap(clock + mover->phase, mover->period), half = mover->period / 2;
    int way = min(time, mover->period - time) * WHOLE_WAY / half;
    if (!walks(mover)) // it slows to a stop at each end
        way = way * way / WHOLE_WAY * (3 * WHOLE_WAY - 2 * way) / WHOLE_WAY;
    return (Point){mover->from.x + (mover->to.x - mover->from.x) * way / WHOLE_WAY,
                   mover->from.y + (mover->to.y - mover->from.y) * way / WHOLE_WAY};
}
