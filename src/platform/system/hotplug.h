// udev's news of devices coming and going.
#pragma once

#include <stdbool.h>

enum { HOTPLUG_INPUT = 1, HOTPLUG_DISPLAY = 2, HOTPLUG_SOUND = 4 };

typedef struct udev_monitor Hotplug;

Hotplug *hotplug_open(void); // NULL without udev, which the others accept
void hotplug_close(Hotplug *hotplug);
int hotplug_fd(Hotplug *hotplug);
unsigned hotplug_read(Hotplug *hotplug);   // the kinds of device that changed
bool hotplug_has_set_up(const char *node); // udev has run its rules on it
