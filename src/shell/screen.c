#include "shell/screen.h"

#include <stdlib.h>

void *screen_new(const ScreenType *type, size_t size)
{
    Screen *screen = allocate(1, size);
    screen->type = type;
    return screen;
}

Screen *screen_over(Screen *screen, Screen *below)
{
    Screen *lowest = screen;
    while (lowest->below)
        lowest = lowest->below;
    lowest->below = below;
    return screen;
}

static Screen *pop(Screen *top)
{
    Screen *below = top->below;
    free(top);
    return below;
}

Screen *screen_follow(Screen *top, Transition transition, const ShellInput *input,
                      ShellOutput *output)
{
    if (transition.move == GO_NOWHERE)
        return top;
    if (transition.move != GO_PUSH)
        top = pop(top);
    while (transition.move == GO_HOME && !top->type->is_home)
        top = pop(top);
    if (transition.screen)
        top = screen_over(transition.screen, top);
    top->ticks = 0;
    if (top->type->enter)
        top->type->enter(top, input, output);
    return top;
}

Screen *screen_unwind(Screen *top)
{
    while (top->below)
        top = pop(top);
    return top;
}
