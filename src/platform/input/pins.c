#include "platform/input/pins.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/input/gpio_line.h"

enum { MOST_EDGES = 1000 }; // in one read, so that a floating wire cannot hold up the frame

struct Pins {
    int epoll;
    GpioLine *lines[PIN_COUNT];
};

// Its number varies with the model and the kernel, but not its label.
static bool find_header(char *chip, size_t size, char fault[PIN_FAULT_SIZE])
{
    glob_t chips = {0};
    glob("/dev/gpiochip*", 0, NULL, &chips);
    text_copy(fault, PIN_FAULT_SIZE, "this machine has no Pi's GPIO header");
    *chip = '\0';
    for (size_t i = 0; i < chips.gl_pathc && !*chip; i++) {
        char label[64];
        if (!gpio_chip_label(chips.gl_pathv[i], label, sizeof label))
            snprintf(fault, PIN_FAULT_SIZE, "%s: %s", chips.gl_pathv[i], strerror(errno));
        else if (text_starts_with(label, "pinctrl-bcm2") || text_same(label, "pinctrl-rp1"))
            text_copy(chip, size, chips.gl_pathv[i]);
    }
    globfree(&chips);
    return *chip != '\0';
}

Pins *pins_open(uint32_t wanted, Device *device, char fault[PIN_FAULT_SIZE])
{
    char chip[64];
    if (!find_header(chip, sizeof chip, fault))
        return NULL;
    Pins *pins = allocate(1, sizeof *pins);
    pins->epoll = epoll_create1(EPOLL_CLOEXEC);
    *device = (Device){.path = PINS_PATH, .name = "GPIO pins", .bus = BUS_HOST};
    *fault = '\0';
    for (unsigned pin = 0; pin < PIN_COUNT; pin++) {
        char user[40] = "";
        if (!(wanted >> pin & 1))
            continue;
        GpioLine *line = pins->lines[pin] = gpio_line_open(chip, pin, user, sizeof user);
        bool is_ours = line || text_same(user, GPIO_CONSUMER); // the doctor runs beside the service
        device->has[FIRST_PIN + pin] = is_ours;
        if (line)
            epoll_ctl(pins->epoll, EPOLL_CTL_ADD, gpio_line_fd(line),
                      &(struct epoll_event){EPOLLIN, {.u32 = pin}});
        else if (!is_ours)
            snprintf(fault, PIN_FAULT_SIZE, *user ? "GPIO%u is in use by %s" : "GPIO%u: %s", pin,
                     *user ? user : strerror(errno));
    }
    return pins;
}

void pins_close(Pins *pins)
{
    for (int pin = 0; pin < PIN_COUNT; pin++)
        if (pins->lines[pin])
            gpio_line_close(pins->lines[pin]);
    close(pins->epoll);
    free(pins);
}

int pins_fd(const Pins *pins)
{
    return pins->epoll;
}

bool pins_read(Pins *pins, NodeListener listener, void *context)
{
    struct epoll_event ready;
    for (int edges = 0; edges < MOST_EDGES && epoll_wait(pins->epoll, &ready, 1, 0) == 1; edges++) {
        bool closed;
        Nanoseconds time;
        if (!gpio_line_read(pins->lines[ready.data.u32], &closed, &time))
            return false;
        listener(context, FIRST_PIN + (int)ready.data.u32, closed, time);
    }
    return true;
}
