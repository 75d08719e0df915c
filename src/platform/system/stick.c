#include "platform/system/stick.h"

#include <unistd.h>

#include "platform/system/systemd.h"

#define MOUNT_UNIT "media-cellcade.mount"

bool stick_is_present(void)
{
    return access("/dev/cellcade-stick", F_OK) == 0;
}

const char *stick_mount(char *cause, size_t size)
{
    return systemd_start(MOUNT_UNIT, cause, size) ? "/media/cellcade" : NULL;
}

void stick_unmount(void)
{
    systemd_stop(MOUNT_UNIT);
}
