#include "platform/system/console.h"

#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t taken;
static int keyboard_mode = K_UNICODE;

bool console_take(void)
{
    int mode;
    if (taken || ioctl(STDIN_FILENO, KDGKBMODE, &mode) != 0)
        return taken;
    keyboard_mode = mode == K_OFF ? K_UNICODE : mode;
    taken = 1;
    ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS);
    return ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) == 0;
}

bool console_is_muted(void)
{
    int mode;
    struct vt_stat consoles;
    unsigned device;
    return taken && ioctl(STDIN_FILENO, KDGKBMODE, &mode) == 0 && mode == K_OFF &&
           ioctl(STDIN_FILENO, VT_GETSTATE, &consoles) == 0 &&
           ioctl(STDIN_FILENO, TIOCGDEV, &device) == 0 && minor(device) == consoles.v_active;
}

void console_reset(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    ioctl(STDIN_FILENO, KDSKBMODE, keyboard_mode);
    ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
}

void console_restore(void)
{
    if (taken)
        console_reset();
    taken = 0;
}
