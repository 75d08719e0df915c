// --watch-input: prints controls as the cabinet would see them.
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "platform/input/inputs.h"
#include "platform/input/router.h"
#include "platform/system/hotplug.h"
#include "platform/system/signals.h"
#include "settings/devices.h"

static void print_control(void *context, Target target, bool down, Nanoseconds time)
{
    (void)time;
    Press press;
    if (router_route(context, target, down, 0, &press))
        printf("p%d %c%s\n", press.player + 1, down ? '+' : '-', control_names[press.control]);
}

static void mention_unmapped(void *context, const RawPress *press)
{
    (void)context;
    if (press->down && !press->mapped && isatty(STDERR_FILENO))
        log_message("%s of '%s' is not mapped", press->name, press->device_name);
}

int run_watch_input(Cabinet *cabinet)
{
    Router router = {0};
    InputSettings settings = input_settings(&cabinet->data.settings);
    problems_print(&cabinet->data.problems, stderr);
    setvbuf(stdout, NULL, _IOLBF, 0);
    Hotplug *hotplug = hotplug_open();
    Inputs *inputs = inputs_open(&cabinet->profiles, &settings, false,
                                 (InputListener){&router, print_control, mention_unmapped});

    InputStatus status = inputs_status(inputs);
    bool locked_out = status.devices == 0 && status.forbidden > 0;
    if (locked_out)
        log_message("/dev/input: permission denied; join the group 'input', or use sudo");
    else if (status.devices == 0)
        log_message("no input device yet; waiting for one");

    while (!locked_out && !(signals_take() & SIGNAL_QUIT) && !ferror(stdout)) {
        struct pollfd fds[] = {{.fd = inputs_fd(inputs), .events = POLLIN},
                               {.fd = hotplug_fd(hotplug), .events = POLLIN}};
        Nanoseconds now = clock_now(),
                    wait = later(0, earlier(inputs_deadline(inputs), now + SECOND) - now);
        bool idle = poll(fds, COUNT(fds), (int)(wait / MILLISECOND) + 1) == 0 && wait == SECOND;
        inputs_read(inputs, clock_now());
        if (hotplug_read(hotplug) & HOTPLUG_INPUT || idle)
            inputs_rescan(inputs);
    }
    inputs_close(inputs);
    hotplug_close(hotplug);
    return locked_out ? EXIT_BAD_FILE : EXIT_SUCCESS;
}
