#include "platform/system/hotplug.h"

#include <libudev.h>
#include <string.h>
#include <sys/stat.h>

#include "base/maths.h"

static const struct {
    const char *name;
    unsigned kind;
} subsystems[] = {{"input", HOTPLUG_INPUT},
                  {"drm", HOTPLUG_DISPLAY},
                  {"graphics", HOTPLUG_DISPLAY},
                  {"sound", HOTPLUG_SOUND}};

Hotplug *hotplug_open(void)
{
    struct udev *udev = udev_new();
    Hotplug *hotplug = udev ? udev_monitor_new_from_netlink(udev, "udev") : NULL;
    if (!hotplug) {
        udev_unref(udev);
        return NULL;
    }
    for (int i = 0; i < COUNT(subsystems); i++)
        udev_monitor_filter_add_match_subsystem_devtype(hotplug, subsystems[i].name, NULL);
    if (udev_monitor_enable_receiving(hotplug) >= 0)
        return hotplug;
    hotplug_close(hotplug);
    return NULL;
}

void hotplug_close(Hotplug *hotplug)
{
    if (!hotplug)
        return;
    struct udev *udev = udev_monitor_get_udev(hotplug);
    udev_monitor_unref(hotplug);
    udev_unref(udev);
}

int hotplug_fd(Hotplug *hotplug)
{
    return hotplug ? udev_monitor_get_fd(hotplug) : -1;
}

unsigned hotplug_read(Hotplug *hotplug)
{
    unsigned kinds = 0;
    for (struct udev_device *device; hotplug && (device = udev_monitor_receive_device(hotplug));) {
        const char *subsystem = udev_device_get_subsystem(device);
        for (int i = 0; i < COUNT(subsystems) && subsystem; i++)
            kinds |= strcmp(subsystem, subsystems[i].name) == 0 ? subsystems[i].kind : 0;
        udev_device_unref(device);
    }
    return kinds;
}

bool hotplug_has_set_up(const char *node)
{
    struct stat file;
    struct udev *udev = udev_new();
    struct udev_device *device = udev && stat(node, &file) == 0
                                     ? udev_device_new_from_devnum(udev, 'c', file.st_rdev)
                                     : NULL;
    bool done = device && udev_device_get_is_initialized(device) > 0;
    udev_device_unref(device);
    udev_unref(udev);
    return done;
}
