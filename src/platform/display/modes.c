#include "platform/display/modes.h"

#include <stdlib.h>

#include "base/text.h"

enum { MOST_PIXELS = 1920 * 1080, SIXTY = 60000 };

static bool mode_is_chosen(const Mode *mode, const DisplayChoice *choice)
{
    return mode->width == choice->width && mode->height == choice->height &&
           (choice->rate == 0 || abs(mode->millihertz - choice->rate * 1000) < 600);
}

bool choice_is_met(const DisplayChoice *choice, const char *connector, const Mode *mode)
{
    return (text_same(choice->connector, "auto") || text_same(choice->connector, connector)) &&
           (choice->width == 0 || mode_is_chosen(mode, choice));
}

// Television modes fill a 4:3 picture with pixels that are not square.
int mode_pixel_aspect(const Mode *mode)
{
    bool standard_lines =
        mode->height == 480 || mode->height == 576 || mode->height == 240 || mode->height == 288;
    return mode->width == 720 && standard_lines ? 400 * mode->height / (3 * mode->width) : 100;
}

// Each test outweighs all those after it.
static int64_t merit(const Mode *mode, const Mode *native, const DisplayChoice *choice)
{
    int pixels = mode->width * mode->height, off_sixty = abs(mode->millihertz - SIXTY);
    const bool tests[] = {
        mode_is_chosen(mode, choice),
        !mode->interlaced,
        off_sixty <= 1500,
        off_sixty <= 16000,
        pixels <= MOST_PIXELS,
        !native || (mode->width <= native->width && mode->height <= native->height),
        !native || abs(mode->width * native->height * 100 / max(1, mode->height * native->width) -
                       100) <= 2,
    };
    int64_t merit = 0;
    for (int i = 0; i < COUNT(tests); i++)
        merit = merit * 2 + tests[i];
    int size = pixels <= MOST_PIXELS ? pixels : max(0, MOST_PIXELS - pixels / 32);
    return ((merit << 22) + size) * (1 << 20) - min(off_sixty, (1 << 20) - 1);
}

void modes_rank(const Mode *modes, int count, const DisplayChoice *choice, int *order)
{
    const Mode *native = NULL;
    for (int i = count - 1; i >= 0; i--)
        native = modes[i].preferred ? &modes[i] : native;
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 &&
               merit(&modes[order[place - 1]], native, choice) < merit(&modes[i], native, choice);
             place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}
