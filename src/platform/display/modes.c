#include "platform/display/modes.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/layout.h"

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

// A tube is 4:3 however many pixels it is sent. The rest of these sizes are those of its modes,
// "super" ones included, and of no flat panel.
int mode_pixel_width(const Mode *mode)
{
    bool standard_width = mode->width == 704 || mode->width % 720 == 0 || mode->width >= 2560;
    bool is_tube = mode->television ||
                   (mode->height <= 288 && mode->width >= 2 * mode->height + 64) ||
                   (mode->height <= 576 && (mode->interlaced || standard_width));
    return is_tube ? SQUARE_PIXELS * 4 * mode->height / (3 * mode->width) : SQUARE_PIXELS;
}

// Each test outweighs all those after it.
static int64_t merit(const Mode *mode, const Mode *native, const DisplayChoice *choice)
{
    int pixels = mode->width * mode->height, off_sixty = abs(mode->millihertz - SIXTY);
    const bool tests[] = {
        mode_is_chosen(mode, choice),
        mode->from_command_line,
        mode->television &&
            mode->preferred, // the others are for another standard, or half the lines
        !mode->interlaced,
        off_sixty <= 1500,
        off_sixty <= 16000,
        pixels <= MOST_PIXELS,
        !native || abs(mode->width * native->height * 100 / max(1, mode->height * native->width) -
                       100) <= 2,
        !native || (mode->width <= native->width && mode->height <= native->height),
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

void modes_describe(const Mode *modes, const int *order, int count, char *out, size_t size)
{
    *out = '\0';
    for (int i = 0; i < count; i++) {
        const Mode *mode = &modes[order[i]];
        const char *word =
            FORMAT(" %dx%d@%d ", mode->width, mode->height, (mode->millihertz + 500) / 1000);
        if (!strstr(FORMAT(" %s", out), word) && strlen(out) + strlen(word) <= size)
            text_append(out, size, "%s", word + 1);
    }
}
