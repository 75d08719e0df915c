#include "ui/messages.h"

#include <stddef.h>

static Translator translate;

void messages_translate_by(Translator translator)
{
    translate = translator;
}

const char *message(const char *english)
{
    const char *translated = translate && *english ? translate(english, NULL, 1) : NULL;
    return translated ? translated : english;
}

const char *message_plural(const char *one, const char *many, unsigned count)
{
    const char *translated = translate ? translate(one, many, count) : NULL;
    return translated ? translated : count == 1 ? one : many;
}
