#include "platform/input/router.h"

bool router_route(Router *router, Target target, bool down, int keyboard_player, Press *press)
{
    int player = target.player;
    if (target.extra) {
        int *count = &router->extras[player][target.extra];
        bool *as_extra = &router->as_extra[player][target.extra];
        if (down && *count == 0)
            *as_extra = router->for_program;
        *count += down ? 1 : -1;
        target.control = *as_extra ? target.extra : target.control;
    }
    if (target.shared) {
        int *count = &router->shared[player][target.control],
            *lent_to = &router->lent_to[player][target.control];
        if (down && *count == 0)
            *lent_to = keyboard_player < 0 ? player : keyboard_player;
        *count += down ? 1 : -1;
        player = *lent_to;
    }
    int *count = &router->switches[player][target.control];
    *count += down ? 1 : -1;
    *press = (Press){player, (Control)target.control, down};
    return *count == down;
}
