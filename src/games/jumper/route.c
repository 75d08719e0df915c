#include "games/jumper/route.h"

#include <string.h>

#include "base/text.h"

Route jumper_route_read(TextFile file, Arena *arena, Problems *problems)
{
    uint8_t held[MAX_ROUTE_TICKS];
    int total = 0;
    Reader reader;
    reader_open(&reader, file, problems);
    while (!reader.failed && reader_next(&reader)) {
        char *rest = reader.line;
        int ticks = 0;
        if (!text_to_int(text_word(&rest), 1, MAX_ROUTE_TICKS - total, &ticks))
            reader_fail(&reader, "expected a number of ticks, up to %d in all", MAX_ROUTE_TICKS);
        Buttons buttons = 0;
        for (const char *word = text_word(&rest); *word; word = text_word(&rest)) {
            int control = text_index(control_names, word);
            if (control < 0 || control > CONTROL_B)
                reader_fail(&reader, "'%s' is not one of the game's controls", word);
            else
                buttons |= 1U << control;
        }
        memset(held + total, (int)buttons, (size_t)ticks);
        total += ticks;
    }
    if (reader.failed)
        return (Route){0};
    return (Route){memcpy(arena_allocate(arena, (size_t)total, 1), held, (size_t)total), total};
}
