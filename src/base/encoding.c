#include "base/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

// Without a byte-order mark, UTF-16 shows in the zero half of each Latin character.
static const char *utf16_name(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return NULL;
}

// `unit` is how much to skip where the input is not in the encoding.
static size_t convert(const char *encoding, size_t unit, const void *bytes, size_t size, char *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        memcpy(out, bytes, size);
        return size;
    }
    char *in = (char *)bytes, *end = out;
    size_t room = size * 3;
    while (iconv(converter, &in, &size, &end, &room) == (size_t)-1 && size >= unit) {
        in += unit;
        size -= unit;
        *end++ = '?';
        room--;
    }
    iconv_close(converter);
    return (size_t)(end - out);
}

// A stray zero byte would hide the rest of the file.
static void terminate(char *text, size_t size)
{
    for (char *zero = text; (zero = memchr(zero, 0, size - (size_t)(zero - text)));)
        *zero = '?';
    text[size] = '\0';
}

static void tidy(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        uint32_t character = utf8_next(&in);
        if (character == '\r') {
            in += *in == '\n';
            *out++ = '\n';
        } else if (character_is_space(character)) {
            *out++ = ' ';
        } else if (character != 0xfeff && character != 0x200b && character != 0x1a) {
            while (start < in)
                *out++ = *start++;
        }
    }
    *out = '\0';
}

char *encoding_normalise(const void *bytes, size_t size, bool *is_windows_1252)
{
    *is_windows_1252 = false;
    char *text = allocate(size * 3 + 1, 1);
    const char *utf16 = utf16_name(bytes, size);
    if (utf16) {
        terminate(text, convert(utf16, 2, bytes, size, text));
    } else {
        memcpy(text, bytes, size);
        terminate(text, size);
        *is_windows_1252 = !utf8_is_valid(text) && strncmp(text, "\xef\xbb\xbf", 3) != 0;
        if (*is_windows_1252)
            terminate(text, convert("WINDOWS-1252", 1, bytes, size, text));
    }
    tidy(text);
    return reallocate(text, strlen(text) + 1, 1);
}
