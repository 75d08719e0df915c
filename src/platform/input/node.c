#include "platform/input/node.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "platform/input/pins.h"

enum { ON_PERCENT = 50, OFF_PERCENT = 35 };

struct Node {
    Pins *pins; // or else:
    int fd;
    struct libevdev *evdev;
    // An axis starts centred whatever it reads: one that has not reported yet reads full left.
    int directions[ABS_CNT];
};

int axis_direction(int value, int minimum, int maximum, int previous)
{
    int64_t range = (int64_t)maximum - minimum, offset = 2 * (int64_t)value - maximum - minimum;
    int side = offset < 0 ? -1 : 1;
    return range > 0 && offset * side * 100 > range * (side == previous ? OFF_PERCENT : ON_PERCENT)
               ? side
               : 0;
}

// The number of its inputN, which only ever rises; event numbers are reused.
static int creation_order(const char *path)
{
    char link[PATH_MAX] = "", target[PATH_MAX] = "";
    text_append(link, sizeof link, "/sys/class/input/%s/device", strrchr(path, '/') + 1);
    const char *name = readlink(link, target, sizeof target - 1) > 0 ? strrchr(target, 't') : NULL;
    int order = 0;
    return name && text_to_int(name + 1, 0, INT_MAX, &order) ? order : 0;
}

// A trigger rests at its minimum, so that end is no switch.
static bool is_trigger(const struct libevdev *evdev, unsigned axis)
{
    bool usual_place = axis == ABS_Z || axis == ABS_RZ || axis == ABS_GAS || axis == ABS_BRAKE;
    return usual_place && libevdev_has_event_code(evdev, EV_KEY, BTN_MODE) &&
           libevdev_get_abs_minimum(evdev, axis) == 0 &&
           libevdev_get_event_value(evdev, EV_ABS, axis) == 0;
}

static void describe(const struct libevdev *evdev, const char *path, Device *device)
{
    *device = (Device){
        .bus = libevdev_get_id_bustype(evdev),
        .vendor = libevdev_get_id_vendor(evdev),
        .product = libevdev_get_id_product(evdev),
        .version = libevdev_get_id_version(evdev),
        .order = creation_order(path),
        .is_sensor = libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER),
        .is_pointer = libevdev_has_property(evdev, INPUT_PROP_POINTER) ||
                      libevdev_has_property(evdev, INPUT_PROP_DIRECT) ||
                      libevdev_has_event_code(evdev, EV_KEY, BTN_TOUCH),
    };
    const char *phys = libevdev_get_phys(evdev), *serial = libevdev_get_uniq(evdev);
    text_copy(device->path, sizeof device->path, path);
    utf8_copy_printable(device->name, sizeof device->name, libevdev_get_name(evdev));
    utf8_copy_printable(device->phys, sizeof device->phys, phys ? phys : "");
    utf8_copy_printable(device->serial, sizeof device->serial, serial ? serial : "");
    for (unsigned key = 0; key < KEY_CNT; key++)
        device->has[key] = libevdev_has_event_code(evdev, EV_KEY, key);
    for (unsigned axis = 0; axis < ABS_MT_SLOT; axis++) {
        bool has = libevdev_has_event_code(evdev, EV_ABS, axis);
        device->has[axis_source((int)axis, true)] = has;
        device->has[axis_source((int)axis, false)] = has && !is_trigger(evdev, axis);
    }
}

Node *node_open(const char *path, Device *device)
{
    Node *node = allocate(1, sizeof *node);
    node->fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    int error = node->fd < 0 ? errno : 0;
    for (struct input_event stale[16]; !error && read(node->fd, stale, sizeof stale) > 0;)
        continue;
    error = error ? error : -libevdev_new_from_fd(node->fd, &node->evdev);
    if (error) {
        node_close(node);
        errno = error;
        return NULL;
    }
    libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
    describe(node->evdev, path, device);
    return node;
}

Node *node_of_pins(Pins *pins)
{
    Node *node = allocate(1, sizeof *node);
    *node = (Node){pins, .fd = -1};
    return node;
}

void node_close(Node *node)
{
    if (!node)
        return;
    if (node->pins)
        pins_close(node->pins);
    libevdev_free(node->evdev);
    if (node->fd >= 0)
        close(node->fd);
    free(node);
}

int node_fd(const Node *node)
{
    return node->pins ? pins_fd(node->pins) : node->fd;
}

void node_grab(Node *node, bool grab)
{
    if (node->evdev)
        libevdev_grab(node->evdev, grab ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB);
}

static void report(Node *node, const struct input_event *event, NodeListener listener,
                   void *context)
{
    const int repeat = 2;
    Nanoseconds time =
        (Nanoseconds)event->input_event_sec * SECOND + (Nanoseconds)event->input_event_usec * 1000;
    if (event->type == EV_KEY && event->code < KEY_CNT && event->value != repeat)
        listener(context, event->code, event->value != 0, time);
    if (event->type != EV_ABS || event->code >= ABS_CNT)
        return;

    int before = node->directions[event->code];
    int now = axis_direction(event->value, libevdev_get_abs_minimum(node->evdev, event->code),
                             libevdev_get_abs_maximum(node->evdev, event->code), before);
    node->directions[event->code] = now;
    if (before != now && before != 0)
        listener(context, axis_source(event->code, before > 0), false, time);
    if (before != now && now != 0)
        listener(context, axis_source(event->code, now > 0), true, time);
}

// After SYN_DROPPED, libevdev gives the net changes that were missed, until it runs out of them.
bool node_read(Node *node, NodeListener listener, void *context)
{
    if (node->pins)
        return pins_read(node->pins, listener, context);
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(node->evdev, mode, &event);
        if (status >= 0)
            report(node, &event, listener, context);
        else if (status != -EAGAIN || mode == LIBEVDEV_READ_FLAG_NORMAL)
            return status == -EAGAIN || status == -EINTR;
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}
