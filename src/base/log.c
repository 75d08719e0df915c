#include "base/log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

static bool holding;
static char held[4096], recent[16384];

static void remember(const char *message)
{
    size_t spare = sizeof recent / 4;
    if (strlen(recent) + spare > sizeof recent)
        text_copy(recent, sizeof recent, strchrnul(recent + spare, '\n'));
    text_append(recent, sizeof recent, "%s\n", message);
}

void log_message(const char *format, ...)
{
    char message[1024], printable[sizeof message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    utf8_copy_printable(printable, sizeof printable, message);

    flockfile(stderr); // the sound thread logs too
    remember(printable);
    if (holding)
        text_append(held, sizeof held, "cellcade: %s\n", printable);
    else
        fprintf(stderr, "cellcade: %s\n", printable);
    funlockfile(stderr);
}

void log_print_recent(FILE *stream)
{
    flockfile(stderr);
    fputs(recent, stream);
    funlockfile(stderr);
}

void log_hold(void)
{
    flockfile(stderr);
    holding = true;
    funlockfile(stderr);
}

void log_release(void)
{
    flockfile(stderr);
    fputs(held, stderr);
    held[0] = '\0';
    holding = false;
    funlockfile(stderr);
}
