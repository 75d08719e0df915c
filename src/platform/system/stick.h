// The operator's USB stick. udev names it and systemd mounts it, so that we need no privilege.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define STICK_FOLDER "/media/cellcade"

bool stick_is_present(void);
const char *stick_mount(char *cause, size_t size); // returns its folder, or NULL
void stick_unmount(void);                          // then it may be pulled out
