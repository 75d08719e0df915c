// /dev/fbN: one buffer, always on show.
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/fb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/display/modes.h"
#include "platform/storage/files.h"

enum { FRAMEBUFFERS = 8, NAMED = 3 };

typedef struct {
    Display display;
    int number, fd;
    DisplayChoice choice;
    struct fb_var_screeninfo mode;
    void *memory;
    size_t size;
} Fbdev;

static int free_buffer(Display *display)
{
    (void)display;
    return 0;
}

static bool file_starts_with(const char *path, const char *prefix)
{
    char *text = file_read_text(path, MEBIBYTE);
    bool starts = text && text_starts_with(text, prefix);
    free(text);
    return starts;
}

// A card's stand-in for fbdev goes on working when its screen is unplugged.
static bool is_unplugged(int number)
{
    glob_t found = {0};
    glob(FORMAT("/sys/class/graphics/fb%d/device/drm/card*/card*/status", number), 0, NULL, &found);
    bool unplugged = found.gl_pathc > 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        unplugged &= strstr(found.gl_pathv[i], "Writeback") ||
                     file_starts_with(found.gl_pathv[i], "disconnected");
    globfree(&found);
    return unplugged;
}

// An SPI panel was put there on purpose; the firmware's framebuffer is there in any case.
static int merit(int number, const DisplayChoice *choice)
{
    if (access(FORMAT("/dev/fb%d", number), F_OK) != 0 || is_unplugged(number))
        return 0;
    if (text_ends_with(choice->connector, FORMAT("fb%d", number)))
        return NAMED;
    return 1 + file_starts_with(FORMAT("/sys/class/graphics/fb%d/name", number), "fb_");
}

static int find_best(const DisplayChoice *choice)
{
    int best = 0;
    for (int number = 1; number < FRAMEBUFFERS; number++)
        best = merit(number, choice) > merit(best, choice) ? number : best;
    return best;
}

bool fbdev_is_chosen(const DisplayChoice *choice)
{
    return merit(find_best(choice), choice) == NAMED;
}

// Once DRM evicts the framebuffer, its descriptor answers ENODEV.
static bool is_alive(Display *display)
{
    const Fbdev *fbdev = (Fbdev *)display;
    struct fb_var_screeninfo now;
    return ioctl(fbdev->fd, FBIOGET_VSCREENINFO, &now) == 0 && now.xres == fbdev->mode.xres &&
           now.yres == fbdev->mode.yres && now.bits_per_pixel == fbdev->mode.bits_per_pixel;
}

static bool is_current(Display *display)
{
    const Fbdev *fbdev = (Fbdev *)display;
    return is_alive(display) && !is_unplugged(fbdev->number) &&
           find_best(&fbdev->choice) == fbdev->number;
}

static bool show(Display *display, int buffer)
{
    (void)buffer;
    display->shown_at = clock_now();
    return is_alive(display);
}

static void set_power(Display *display, bool on)
{
    ioctl(((Fbdev *)display)->fd, FBIOBLANK, on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN);
}

static void close_fbdev(Display *display)
{
    Fbdev *fbdev = (Fbdev *)display;
    if (fbdev->memory)
        munmap(fbdev->memory, fbdev->size);
    if (fbdev->fd >= 0)
        close(fbdev->fd);
    free(fbdev);
}

static Channel channel(struct fb_bitfield field)
{
    return (Channel){(int)field.offset, (int)field.length};
}

// A driver that claims direct colour shows nothing sensible until it is given plain ramps.
static void load_ramps(const Fbdev *fbdev)
{
    uint16_t ramps[3][256];
    const struct fb_bitfield fields[] = {fbdev->mode.red, fbdev->mode.green, fbdev->mode.blue};
    for (int colour = 0; colour < 3; colour++)
        for (int level = 0, top = (1 << fields[colour].length) - 1; level < 256; level++)
            ramps[colour][level] = (uint16_t)(min(level, top) * 0xffff / max(1, top));
    ioctl(fbdev->fd, FBIOPUTCMAP,
          &(struct fb_cmap){0, 1U << min(8, (int)fbdev->mode.green.length), ramps[0], ramps[1],
                            ramps[2], NULL});
}

static const char *map(Fbdev *fbdev)
{
    struct fb_var_screeninfo *mode = &fbdev->mode;
    struct fb_fix_screeninfo fixed;
    fbdev->fd = open(FORMAT("/dev/fb%d", fbdev->number), O_RDWR | O_CLOEXEC);
    if (fbdev->fd < 0 || ioctl(fbdev->fd, FBIOGET_VSCREENINFO, mode) != 0)
        return strerror(errno);

    // Setting the mode again makes DRM's stand-in for fbdev show itself. Refusals do no harm.
    struct fb_var_screeninfo wanted = *mode;
    wanted.xoffset = wanted.yoffset = 0;
    wanted.bits_per_pixel = mode->bits_per_pixel < 16 ? 16 : mode->bits_per_pixel;
    wanted.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    ioctl(fbdev->fd, FBIOPUT_VSCREENINFO, &wanted);
    if (ioctl(fbdev->fd, FBIOGET_VSCREENINFO, mode) != 0 ||
        ioctl(fbdev->fd, FBIOGET_FSCREENINFO, &fixed) != 0)
        return strerror(errno);

    int bytes = (int)mode->bits_per_pixel / 8;
    size_t start =
        (size_t)mode->yoffset * fixed.line_length + (size_t)mode->xoffset * (size_t)bytes;
    if (bytes < 2 || bytes > 4 || fixed.type != FB_TYPE_PACKED_PIXELS || mode->green.length > 16)
        return "it is not in colour of 16, 24 or 32 bits";
    if (fixed.line_length < mode->xres * (unsigned)bytes ||
        start + (size_t)fixed.line_length * mode->yres > fixed.smem_len)
        return "its memory is smaller than its picture";
    if (fixed.visual == FB_VISUAL_DIRECTCOLOR)
        load_ramps(fbdev);

    fbdev->size = fixed.smem_len;
    void *memory = mmap(NULL, fbdev->size, PROT_READ | PROT_WRITE, MAP_SHARED, fbdev->fd, 0);
    if (memory == MAP_FAILED)
        return strerror(errno);
    fbdev->memory = memory;
    PixelFormat format = {bytes, channel(mode->red), channel(mode->green), channel(mode->blue)};
    fbdev->display.buffers[0] = (Surface){(uint8_t *)memory + start, (int)mode->xres,
                                          (int)mode->yres, (int)fixed.line_length, format};
    return NULL;
}

Display *fbdev_open(const DisplayChoice *choice, char *cause, size_t size)
{
    static const DisplayOperations operations = {.free_buffer = free_buffer,
                                                 .show = show,
                                                 .is_current = is_current,
                                                 .set_power = set_power,
                                                 .close = close_fbdev};
    Fbdev *fbdev = allocate(1, sizeof *fbdev);
    Display *display = &fbdev->display;
    *fbdev = (Fbdev){.number = find_best(choice), .fd = -1, .choice = *choice};
    const char *error = is_unplugged(fbdev->number) ? "its screen is unplugged" : map(fbdev);
    if (error) {
        snprintf(cause, size, "/dev/fb%d: %s", fbdev->number, error);
        close_fbdev(display);
        return NULL;
    }
    const Surface *surface = &display->buffers[0];
    display->operations = &operations;
    display->provisional = !fbdev_is_chosen(choice);
    display->is_as_chosen = true;
    display->fd = -1;
    display->pixel_width =
        mode_pixel_width(&(Mode){.width = surface->width, .height = surface->height});
    snprintf(display->name, sizeof display->name, "/dev/fb%d %dx%d, %u bits", fbdev->number,
             surface->width, surface->height, fbdev->mode.bits_per_pixel);
    set_power(display, true);
    return display;
}
