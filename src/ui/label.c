#include "ui/label.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

void label_at(Frame *frame, int x, int y, Colour ink, Colour paper, const char *text)
{
    int previous_x = x;
    while (*text) {
        uint32_t character = utf8_next(&text);
        int columns = character_columns(character);
        if (columns == 0) {
            frame_glyph(frame, previous_x, y, character, ink, NO_COLOUR);
            continue;
        }
        bool between_words =
            character == ' ' && x > previous_x && *text && *text != ' ' && text[-2] != ' ';
        frame_glyph(frame, x, y, between_words ? GLYPH_WORD_SPACE : character, ink, paper);
        previous_x = x;
        x += COLS(columns);
    }
}

void label_shadowed(Frame *frame, int x, int y, Colour ink, const char *text)
{
    // A terminal must round both to the same cells, so there the shadow falls short.
    const int drop = PIXELS(1) / 4;
    const Layer *layer = &frame->layers[frame->layer_count - 1];
    int right = COLS(1) - 1 - wrap(layer->x + x + COLS(1) / 2, COLS(1));
    int below = ROWS(1) - 1 - wrap(layer->y + y + ROWS(1) / 2, ROWS(1));
    label_at(frame, x + min(drop, right), y + min(drop, below), BLACK, NO_COLOUR, text);
    label_at(frame, x, y, ink, NO_COLOUR, text);
}

// `halves_before` is how many halves of the text lie to the left of `col`.
__attribute__((format(printf, 6, 0))) static void label_aligned(Frame *frame, int col, int row,
                                                                Colour ink, int halves_before,
                                                                const char *format,
                                                                va_list arguments)
{
    char text[STAGE_COLS * UTF8_MAX + 1];
    vsnprintf(text, sizeof text, format, arguments);
    label_at(frame, COLS(col - utf8_columns(text) * halves_before / 2), ROWS(row), ink, NO_COLOUR,
             text);
}

#define DEFINE_LABEL(name, halves_before)                                          \
    void name(Frame *frame, int col, int row, Colour ink, const char *format, ...) \
    {                                                                              \
        va_list arguments;                                                         \
        va_start(arguments, format);                                               \
        label_aligned(frame, col, row, ink, halves_before, format, arguments);     \
        va_end(arguments);                                                         \
    }

DEFINE_LABEL(label, 0)
DEFINE_LABEL(label_centred, 1)
DEFINE_LABEL(label_right, 2)
