// make-device NAME PHYS BUS VENDOR PRODUCT SPEC...: create an input device through uinput, print
// its sysfs name, then send it the "TYPE CODE VALUE" lines of standard input. Type -1 waits VALUE
// ms. A SPEC is kCODE (key), rCODE (relative axis), pCODE (property) or
// aCODE:MIN:MAX:START:FLAT:FUZZ.
#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CONTROL(fd, request, argument)        \
    do {                                      \
        if (ioctl(fd, request, argument) < 0) \
            err(1, #request);                 \
    } while (0)

static void declare(int fd, const char *spec)
{
    int code = atoi(spec + 1);
    struct uinput_abs_setup axis = {.code = (__u16)code};
    struct input_absinfo *range = &axis.absinfo;

    switch (spec[0]) {
    case 'k':
        CONTROL(fd, UI_SET_EVBIT, EV_KEY);
        CONTROL(fd, UI_SET_KEYBIT, code);
        break;
    case 'r':
        CONTROL(fd, UI_SET_EVBIT, EV_REL);
        CONTROL(fd, UI_SET_RELBIT, code);
        break;
    case 'p':
        CONTROL(fd, UI_SET_PROPBIT, code);
        break;
    default:
        if (sscanf(spec, "a%*d:%d:%d:%d:%d:%d", &range->minimum, &range->maximum, &range->value,
                   &range->flat, &range->fuzz) != 5)
            errx(2, "bad spec %s", spec);
        CONTROL(fd, UI_SET_EVBIT, EV_ABS);
        CONTROL(fd, UI_ABS_SETUP, &axis);
    }
}

int main(int argc, char **argv)
{
    if (argc < 6)
        errx(2, "usage: make-device NAME PHYS BUS VENDOR PRODUCT SPEC...");
    int fd = open("/dev/uinput", O_WRONLY);
    if (fd < 0)
        err(1, "/dev/uinput");

    struct uinput_setup setup = {.id = {.bustype = (__u16)strtol(argv[3], NULL, 0),
                                        .vendor = (__u16)strtol(argv[4], NULL, 0),
                                        .product = (__u16)strtol(argv[5], NULL, 0)}};
    snprintf(setup.name, sizeof setup.name, "%s", argv[1]);
    for (int i = 6; i < argc; i++)
        declare(fd, argv[i]);
    CONTROL(fd, UI_SET_PHYS, argv[2]);
    CONTROL(fd, UI_DEV_SETUP, &setup);
    CONTROL(fd, UI_DEV_CREATE, 0);
    char sysname[64];
    CONTROL(fd, UI_GET_SYSNAME(sizeof sysname), sysname);
    puts(sysname);
    fflush(stdout);

    // Reports with no wait between them go in one write, which an emulator seldom interrupts.
    struct input_event reports[512];
    size_t count = 0;
    for (int type, code, value; scanf("%d %d %d", &type, &code, &value) == 3;) {
        if (type >= 0) {
            reports[count++] =
                (struct input_event){.type = (__u16)type, .code = (__u16)code, .value = value};
            reports[count++] = (struct input_event){.type = EV_SYN};
        }
        if (getchar() == ' ' && type >= 0 && count < sizeof reports / sizeof *reports)
            continue;
        if (count > 0 && write(fd, reports, count * sizeof *reports) < 0)
            err(1, "write");
        count = 0;
        usleep(type < 0 ? (unsigned)value * 1000 : 0);
    }
}
