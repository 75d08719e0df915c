#include "platform/input/gpio_line.h"

#include <errno.h>
#include <gpiod.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

#if GPIOD_MAJOR >= 2

struct GpioLine {
    struct gpiod_line_request *request;
    struct gpiod_edge_event_buffer *events;
};

bool gpio_chip_label(const char *chip, char *out, size_t size)
{
    struct gpiod_chip *opened = gpiod_chip_open(chip);
    if (!opened)
        return false;
    struct gpiod_chip_info *info = gpiod_chip_get_info(opened);
    text_copy(out, size, info ? gpiod_chip_info_get_label(info) : "");
    gpiod_chip_info_free(info);
    gpiod_chip_close(opened);
    return true;
}

static struct gpiod_line_request *request_line(struct gpiod_chip *chip, unsigned offset)
{
    struct gpiod_line_settings *settings = gpiod_line_settings_new();
    struct gpiod_line_config *lines = gpiod_line_config_new();
    struct gpiod_request_config *config = gpiod_request_config_new();
    struct gpiod_line_request *request = NULL;
    if (settings && lines && config) {
        gpiod_line_settings_set_direction(settings, GPIOD_LINE_DIRECTION_INPUT);
        gpiod_line_settings_set_edge_detection(settings, GPIOD_LINE_EDGE_BOTH);
        gpiod_line_settings_set_bias(settings, GPIOD_LINE_BIAS_PULL_UP);
        gpiod_line_settings_set_active_low(settings, true);
        gpiod_line_config_add_line_settings(lines, &offset, 1, settings);
        gpiod_request_config_set_consumer(config, GPIO_CONSUMER);
        request = gpiod_chip_request_lines(chip, config, lines);
    }
    gpiod_request_config_free(config);
    gpiod_line_config_free(lines);
    gpiod_line_settings_free(settings);
    return request;
}

GpioLine *gpio_line_open(const char *chip, unsigned offset, char *user, size_t size)
{
    struct gpiod_chip *opened = gpiod_chip_open(chip);
    if (!opened)
        return NULL;
    struct gpiod_line_info *info = gpiod_chip_get_line_info(opened, offset);
    text_copy(user, size,
              info && gpiod_line_info_get_consumer(info) ? gpiod_line_info_get_consumer(info) : "");
    gpiod_line_info_free(info);
    struct gpiod_line_request *request = request_line(opened, offset);
    int error = errno;
    gpiod_chip_close(opened);
    errno = error;
    if (!request)
        return NULL;
    GpioLine *line = allocate(1, sizeof *line);
    *line = (GpioLine){request, gpiod_edge_event_buffer_new(1)};
    return line;
}

void gpio_line_close(GpioLine *line)
{
    gpiod_edge_event_buffer_free(line->events);
    gpiod_line_request_release(line->request);
    free(line);
}

int gpio_line_fd(const GpioLine *line)
{
    return gpiod_line_request_get_fd(line->request);
}

bool gpio_line_read(GpioLine *line, bool *closed, Nanoseconds *time)
{
    if (gpiod_line_request_read_edge_events(line->request, line->events, 1) != 1)
        return false;
    struct gpiod_edge_event *event = gpiod_edge_event_buffer_get_event(line->events, 0);
    *closed = gpiod_edge_event_get_event_type(event) == GPIOD_EDGE_EVENT_RISING_EDGE;
    *time = (Nanoseconds)gpiod_edge_event_get_timestamp_ns(event);
    return true;
}

#else

struct GpioLine {
    struct gpiod_chip *chip;
    struct gpiod_line *line;
};

bool gpio_chip_label(const char *chip, char *out, size_t size)
{
    struct gpiod_chip *opened = gpiod_chip_open(chip);
    if (!opened)
        return false;
    text_copy(out, size, gpiod_chip_label(opened));
    gpiod_chip_close(opened);
    return true;
}

GpioLine *gpio_line_open(const char *chip, unsigned offset, char *user, size_t size)
{
    const int flags = GPIOD_LINE_REQUEST_FLAG_ACTIVE_LOW | GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP;
    struct gpiod_chip *opened = gpiod_chip_open(chip);
    if (!opened)
        return NULL;
    struct gpiod_line *found = gpiod_chip_get_line(opened, offset);
    text_copy(user, size, found && gpiod_line_consumer(found) ? gpiod_line_consumer(found) : "");
    if (!found || gpiod_line_request_both_edges_events_flags(found, GPIO_CONSUMER, flags) != 0) {
        int error = errno;
        gpiod_chip_close(opened);
        errno = error;
        return NULL;
    }
    GpioLine *line = allocate(1, sizeof *line);
    *line = (GpioLine){opened, found};
    return line;
}

void gpio_line_close(GpioLine *line)
{
    gpiod_chip_close(line->chip);
    free(line);
}

int gpio_line_fd(const GpioLine *line)
{
    return gpiod_line_event_get_fd(line->line);
}

bool gpio_line_read(GpioLine *line, bool *closed, Nanoseconds *time)
{
    struct gpiod_line_event event;
    if (gpiod_line_event_read(line->line, &event) != 0)
        return false;
    *closed = event.event_type == GPIOD_LINE_EVENT_RISING_EDGE;
    *time = event.ts.tv_sec * SECOND + event.ts.tv_nsec;
    return true;
}

#endif
