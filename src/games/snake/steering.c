#include "games/snake/steering.h"

#include <string.h>

Buttons snake_button(Direction direction)
{
    static const Buttons buttons[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};
    return buttons[direction];
}

// Only a push to one side of the way the snake will by then be going is a turn.
static bool queue_turn(Steering *steering, Direction heading, Buttons buttons)
{
    Direction last = steering->count > 0 ? steering->turns[steering->count - 1] : heading;
    bool left = buttons & snake_button(turned(last, -1));
    bool right = buttons & snake_button(turned(last, 1));
    if (left == right || steering->count == MAX_TURNS)
        return false;
    steering->turns[steering->count++] = turned(last, right ? 1 : -1);
    return true;
}

bool snake_steer(Steering *steering, Direction heading, Pad pad)
{
    bool moved = (pad.pressed | pad.released) & STICK_BUTTONS;
    steering->steady_ticks = moved ? 0 : min(steering->steady_ticks + 1, SETTLE_TICKS + 1);

    if (queue_turn(steering, heading, pad.pressed)) {
        // Two keystrokes within a tick are two turns, but a held diagonal is only one.
        queue_turn(steering, heading, pad.pressed & ~pad.held);
        return true;
    }
    // A stick that rolls out of a diagonal presses nothing new, yet points a new way.
    bool straight = (buttons_x(pad.held) == 0) != (buttons_y(pad.held) == 0);
    return steering->steady_ticks == SETTLE_TICKS && straight &&
           queue_turn(steering, heading, pad.held);
}

Direction snake_next_heading(const Steering *steering, Direction heading)
{
    return steering->count > 0 ? steering->turns[0] : heading;
}

void snake_drop_turn(Steering *steering)
{
    if (steering->count > 0)
        memmove(steering->turns, steering->turns + 1,
                (size_t)--steering->count * sizeof *steering->turns);
}
