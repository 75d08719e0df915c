#include "app/sticks.h"

static Control turned_back(Control direction, int turns)
{
    static const Control before[DIRECTIONS] = {[CONTROL_UP] = CONTROL_LEFT,
                                               [CONTROL_LEFT] = CONTROL_DOWN,
                                               [CONTROL_DOWN] = CONTROL_RIGHT,
                                               [CONTROL_RIGHT] = CONTROL_UP};
    while (turns-- > 0)
        direction = before[direction];
    return direction;
}

Press sticks_turn(Sticks *sticks, Press press, int turns)
{
    if (press.control > CONTROL_RIGHT)
        return press;
    bool *held = &sticks->held[press.player][press.control];
    Control *means = &sticks->means[press.player][press.control];
    if (!*held)
        *means = turned_back(press.control, press.down ? turns : 0);
    *held = press.down;
    return (Press){press.player, *means, press.down};
}

bool sticks_lag(const Sticks *sticks, int player, Control direction, int turns)
{
    return sticks->held[player][direction] &&
           sticks->means[player][direction] != turned_back(direction, turns);
}
