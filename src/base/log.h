// Messages to standard error, which is the journal under systemd.
#pragma once

#include <stdio.h>

#define PRINTF_LIKE(format_index) \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

PRINTF_LIKE(1) void log_message(const char *format, ...);

void log_print_recent(FILE *stream); // the service may not read the journal

// Keeps messages back while the terminal shows the game, and prints them on release.
void log_hold(void);
void log_release(void);
