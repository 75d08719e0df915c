#include "ui/popups.h"

#include "base/text.h"
#include "base/utf8.h"

enum { POPUP_TICKS = 45, RISE = PIXELS(6) };

static void add(Popups *popups, Popup popup)
{
    popups->items[popups->next] = popup;
    popups->next = (popups->next + 1) % MAX_POPUPS;
}

void popups_say(Popups *popups, Point at, const char *message)
{
    add(popups, (Popup){at, POPUP_TICKS, .message = message});
}

void popups_score(Popups *popups, Point at, int points)
{
    add(popups, (Popup){at, POPUP_TICKS, .points = points});
}

void popups_tick(Popups *popups)
{
    for (int i = 0; i < MAX_POPUPS; i++)
        popups->items[i].ticks_left = max(0, popups->items[i].ticks_left - 1);
}

// A terminal must round the text and its shadow to the same cells, so there the shadow falls short.
static void draw_shadowed(Frame *frame, int x, int y, Colour ink, const char *text)
{
    const int drop = PIXELS(1) / 4;
    const Layer *layer = frame_top(frame);
    int right = COLS(1) - 1 - wrap(layer->x + x + COLS(1) / 2, COLS(1));
    int below = ROWS(1) - 1 - wrap(layer->y + y + ROWS(1) / 2, ROWS(1));
    frame_text(frame, x + min(drop, right), y + min(drop, below), BLACK, NO_COLOUR, text);
    frame_text(frame, x, y, ink, NO_COLOUR, text);
}

// Newest first, since one that would be printed across a newer one is left out.
void popups_draw(const Popups *popups, Rect bounds, Frame *frame)
{
    Rect places[MAX_POPUPS] = {0};
    for (int age = 0; age < MAX_POPUPS; age++) {
        const Popup *popup = &popups->items[wrap(popups->next - 1 - age, MAX_POPUPS)];
        if (popup->ticks_left == 0)
            continue;
        const char *text = popup->message ? _(popup->message) : FORMAT("+%d", popup->points);
        int width = COLS(utf8_columns(text));
        int x = clamp(popup->at.x - width / 2, bounds.x, bounds.x + bounds.width - width);
        int y = popup->at.y - ease_out(0, RISE, POPUP_TICKS - popup->ticks_left, POPUP_TICKS);
        places[age] = (Rect){x, max(y, bounds.y), width, ROWS(1)};
        bool hidden = false;
        for (int newer = 0; newer < age; newer++)
            hidden |= rect_overlaps(places[newer], places[age]);
        if (!hidden)
            draw_shadowed(frame, x, places[age].y,
                          colour_mix(RGB(0xffd850), WHITE, popup->ticks_left, POPUP_TICKS), text);
    }
}
