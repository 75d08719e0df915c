#include "ui/popups.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "ui/label.h"

enum { POPUP_TICKS = 45, RISE = PIXELS(6) };

void popups_add(Popups *popups, Point at, const char *format, ...)
{
    Popup *popup = &popups->items[popups->next];
    *popup = (Popup){.at = at, .ticks_left = POPUP_TICKS};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(popup->text, sizeof popup->text, format, arguments);
    va_end(arguments);
    popups->next = (popups->next + 1) % MAX_POPUPS;
}

void popups_tick(Popups *popups)
{
    for (int i = 0; i < MAX_POPUPS; i++)
        popups->items[i].ticks_left = max(0, popups->items[i].ticks_left - 1);
}

void popups_draw(const Popups *popups, Rect bounds, Frame *frame)
{
    for (const Popup *popup = popups->items; popup < popups->items + MAX_POPUPS; popup++) {
        if (popup->ticks_left == 0)
            continue;
        int width = COLS(utf8_columns(popup->text));
        int x = clamp(popup->at.x - width / 2, bounds.x, bounds.x + bounds.width - width);
        int y = popup->at.y - ease_out(0, RISE, POPUP_TICKS - popup->ticks_left, POPUP_TICKS);
        label_shadowed(frame, x, max(y, bounds.y),
                       colour_mix(RGB(0xffd850), WHITE, popup->ticks_left, POPUP_TICKS),
                       popup->text);
    }
}
