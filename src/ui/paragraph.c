#include "ui/paragraph.h"

#include "base/utf8.h"

// In bytes. A line ends at a space or, as Chinese and Japanese have none, after a wide character.
static int line_length(const char *text, int cols)
{
    int fits = utf8_fit(text, cols), length = 0;
    for (const char *next = text; next < text + fits;)
        if (character_columns(utf8_next(&next)) == 2 || *next == ' ' || !*next)
            length = (int)(next - text);
    return length > 0 ? length : fits;
}

int paragraph(Frame *frame, Slot slot, int rows, Colour ink, const char *text)
{
    int taken = 1;
    for (int length; taken < rows && text[length = line_length(text, slot.cols)]; taken++) {
        label(frame, slot, ink, FORMAT("%.*s", length, text));
        text += length + (text[length] == ' ');
        slot.row++;
    }
    label(frame, slot, ink, text);
    return taken;
}
