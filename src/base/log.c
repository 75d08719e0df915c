#include "base/log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"

static bool holding;
static char held[4096];

void log_message(const char *format, ...)
{
    char message[1024], printable[sizeof message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    utf8_copy_printable(printable, sizeof printable, message);

    flockfile(stderr); // the sound thread logs too
    if (holding)
        text_append(held, sizeof held, "cellcade: %s\n", printable);
    else
        fprintf(stderr, "cellcade: %s\n", printable);
    funlockfile(stderr);
}

void log_hold(void)
{
    holding = true;
}

void log_release(void)
{
    fputs(held, stderr);
    held[0] = '\0';
    holding = false;
}
