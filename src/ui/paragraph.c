#include "ui/paragraph.h"

#include <string.h>

#include "base/utf8.h"

// Marks that Chinese and Japanese never begin a line with.
static bool clings(const char *text)
{
    char character[UTF8_MAX + 1] = "";
    utf8_encode(utf8_next(&text), character);
    return *character && strstr("。、，．：；！？）」』ーっゃゅょッャュョ", character);
}

// In bytes. A line ends at a space or, as Chinese and Japanese have none, after a wide character.
// Two spaces part one phrase from the next, and are the better place.
static int line_length(const char *text, int cols)
{
    int fits = utf8_fit(text, cols), word = 0, phrase = 0;
    if (!text[fits])
        return fits;
    for (const char *next = text; next < text + fits;) {
        bool wide = character_columns(utf8_next(&next)) == 2;
        if (next[-1] != ' ' && (*next == ' ' || (wide && !clings(next))))
            word = (int)(next - text);
        if (next[-1] != ' ' && next[0] == ' ' && next[1] == ' ')
            phrase = word;
    }
    return phrase > 0 ? phrase : word > 0 ? word : fits;
}

static const char *next_line(const char *text, int length)
{
    return text + length + strspn(text + length, " ");
}

int paragraph_rows(int cols, const char *text)
{
    int rows = 1;
    for (int length; (length = line_length(text, cols)) > 0 && *(text = next_line(text, length));)
        rows++;
    return rows;
}

int paragraph(Frame *frame, Slot slot, int rows, Colour ink, const char *text)
{
    int taken = 1;
    for (int length; taken < rows && text[length = line_length(text, slot.cols)]; taken++) {
        label(frame, slot, ink, FORMAT("%.*s", length, text));
        text = next_line(text, length);
        slot.row++;
    }
    label(frame, slot, ink, text);
    return taken;
}
