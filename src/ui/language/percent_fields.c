#include "ui/language/percent_fields.h"

#include <string.h>

#include "base/maths.h"

enum { MOST_FIELDS = 9 };

typedef struct {
    struct {
        const char *text; // after its % and any number
        size_t length;
    } items[MOST_FIELDS];
    int plain, numbered;
    bool has_stray; // a % that begins no field, as in "50%": it can be no format
} Fields;

static bool read_fields(const char *text, Fields *fields)
{
    while ((text = strchr(text, '%'))) {
        if (*++text == '%') {
            text++;
            continue;
        }
        bool numbered = *text >= '1' && *text <= '9' && text[1] == '$';
        int place = numbered ? *text - '1' : fields->plain;
        text += numbered ? 2 : 0;
        size_t length = strspn(text, "-+#.0123456789lhz");
        if (!text[length] || !strchr("diuxcs", text[length])) {
            fields->has_stray = true;
            continue;
        }
        if (place == MOST_FIELDS || fields->items[place].text)
            return false;
        fields->items[place].text = text;
        fields->items[place].length = length + 1;
        (*(numbered ? &fields->numbered : &fields->plain))++;
    }
    return fields->plain == 0 || fields->numbered == 0;
}

bool percent_fields_match(const char *original, const char *translation)
{
    Fields wanted = {0}, found = {0};
    if (!read_fields(original, &wanted) || !read_fields(translation, &found) ||
        (found.has_stray && !wanted.has_stray))
        return false;
    for (int i = 0; i < MOST_FIELDS; i++) {
        size_t length = wanted.items[i].length;
        if (found.items[i].length != length ||
            (length > 0 && memcmp(wanted.items[i].text, found.items[i].text, length) != 0))
            return false;
    }
    return true;
}
