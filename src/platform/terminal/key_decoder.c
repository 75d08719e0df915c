#include "platform/terminal/key_decoder.h"

#include <ctype.h>
#include <linux/input-event-codes.h>
#include <string.h>

#include "base/text.h"

enum {
    ESCAPE = 27,
    KITTY_REPEAT = 2,
    KITTY_RELEASE = 3,
    KITTY_CONTROL = 4,
    KITTY_TELLS_EVENTS = 2,
    KITTY_KEYPAD_ENTER = 57414
};

static int key_of_character(int character)
{
    // In the order of their key codes, from KEY_ESC; '\1' fills the places of modifiers.
    static const char keys[] =
        "\033"
        "1234567890-=\177\tqwertyuiop[]\r\1asdfghjkl;'`\1\\zxcvbnm,./\1\1\1 ";
    if (character == '\n' || character == KITTY_KEYPAD_ENTER)
        return KEY_ENTER;
    const char *found = character > 1 && character < 128 ? strchr(keys, tolower(character)) : NULL;
    return found ? KEY_ESC + (int)(found - keys) : 0;
}

static int key_of_sequence(char final, int number)
{
    static const char finals[] = "ABCDQ";
    static const int keys[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT, KEY_F2};
    const char *found = strchr(finals, final);
    if (found)
        return keys[found - finals];
    return final == 'u' ? key_of_character(number) : final == '~' && number == 12 ? KEY_F2 : 0;
}

static int next_number(char **rest, int otherwise)
{
    const char *field = text_field(rest, ':');
    int number;
    return field && text_to_int(field, 0, INT32_MAX, &number) ? number : otherwise;
}

// "KEY:ALTERNATES;MODIFIERS:EVENT", any part of which may be missing.
static Typed read_sequence(KeyDecoder *decoder, char *rest, char final)
{
    if (*rest == '?') {
        rest++;
        decoder->tells_releases |= final == 'u' && next_number(&rest, 0) & KITTY_TELLS_EVENTS;
        return (Typed){0};
    }
    if (final == 'O' && !*rest)
        return (Typed){.kind = TYPED_FOCUS_LOST};

    char *keys = text_field(&rest, ';'), *details = text_field(&rest, ';');
    int key = key_of_sequence(final, next_number(&keys, 1));
    int modifiers = next_number(&details, 1) - 1;
    int event = next_number(&details, 1);
    if (modifiers > 0 && modifiers & KITTY_CONTROL && event != KITTY_RELEASE &&
        (key == KEY_C || key == KEY_Z))
        return (Typed){.kind = key == KEY_C ? TYPED_INTERRUPT : TYPED_SUSPEND};
    if (!key || (event == KITTY_REPEAT && decoder->tells_releases))
        return (Typed){0};
    return (Typed){event == KITTY_RELEASE    ? TYPED_UP
                   : decoder->tells_releases ? TYPED_DOWN
                                             : TYPED_STROKE,
                   key};
}

static Typed stroke(int key)
{
    return (Typed){key ? TYPED_STROKE : TYPED_NOTHING, key};
}

Typed key_decoder_flush(KeyDecoder *decoder)
{
    bool lone_escape = decoder->length == 1;
    decoder->length = 0;
    return stroke(lone_escape ? KEY_ESC : 0);
}

Typed key_decoder_feed(KeyDecoder *decoder, uint8_t byte)
{
    if (byte == ESCAPE) {
        Typed before = key_decoder_flush(decoder);
        decoder->length = 1;
        return before;
    }
    if (decoder->length == 0)
        return stroke(key_of_character(byte));
    if (decoder->length == 1) {
        decoder->length = byte == '[' || byte == 'O' ? 2 : 0;
        return decoder->length ? (Typed){0} : stroke(key_of_character(byte)); // Alt and a key
    }

    // The Linux console begins its function keys with a second bracket.
    char *parameters = decoder->sequence + 2;
    bool is_final = byte >= '@' && byte <= '~' && !(byte == '[' && decoder->length == 2);
    if (!is_final) {
        if (decoder->length < (int)sizeof decoder->sequence - 1)
            decoder->sequence[decoder->length++] = (char)byte;
        return (Typed){0};
    }
    decoder->sequence[decoder->length] = '\0';
    decoder->length = 0;
    return *parameters == '[' ? stroke(byte == 'B' ? KEY_F2 : 0)
                              : read_sequence(decoder, parameters, (char)byte);
}
