// Messages to standard error, which is the journal under systemd.
#pragma once

#define PRINTF_LIKE(format_index) \
    __attribute__((format(printf, (format_index), (format_index) + 1)))

PRINTF_LIKE(1) void log_message(const char *format, ...);

// Keeps messages back while the terminal shows the game, and prints them on release.
void log_hold(void);
void log_release(void);
