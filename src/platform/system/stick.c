#include "platform/system/stick.h"

#include <sys/stat.h>

#include "platform/system/systemd.h"

#define MOUNT_UNIT "media-cellcade.mount"

// The sandbox refuses even access() on a disk.
bool stick_is_present(void)
{
    return stat("/dev/cellcade-stick", &(struct stat){0}) == 0;
}

const char *stick_mount(char *cause, size_t size)
{
    return systemd_start(MOUNT_UNIT, cause, size) ? STICK_FOLDER : NULL;
}

void stick_unmount(void)
{
    systemd_stop(MOUNT_UNIT);
}
