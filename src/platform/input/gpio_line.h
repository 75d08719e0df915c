// One GPIO line with a switch to ground, through libgpiod 1 or 2, whichever the system has.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "platform/system/clock.h"

#define GPIO_CONSUMER "cellcade"

typedef struct GpioLine GpioLine;

bool gpio_chip_label(const char *chip, char *out, size_t size); // false with errno set
// NULL with errno set, and the name of whatever has the line in `user`.
GpioLine *gpio_line_open(const char *chip, unsigned offset, char *user, size_t size);
void gpio_line_close(GpioLine *line);
int gpio_line_fd(const GpioLine *line);
bool gpio_line_read(GpioLine *line, bool *closed, Nanoseconds *time); // once that is readable
