#include "ui/messages.h"

#include "ui/language/phrasebook.h"

// Each thread's own, so that an errand's stays English.
static _Thread_local const Phrasebook *in_use;

const char *message_plural(const char *one, const char *many, unsigned count)
{
    const char *translation = phrasebook_find(in_use, one, count);
    return translation ? translation : count == 1 ? one : many;
}

const char *message(const char *english)
{
    return english ? message_plural(english, english, 1) : NULL;
}

void messages_use(const Phrasebook *book)
{
    in_use = book;
}
