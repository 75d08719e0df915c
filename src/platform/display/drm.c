// Two dumb buffers on a DRM card, shown in turn by page flips.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

#include "base/memory.h"
#include "platform/display/drm_probe.h"

#define FLIP_TIMEOUT (500 * MILLISECOND)

typedef struct {
    uint32_t handle, framebuffer;
    size_t size;
} DumbBuffer;

typedef struct {
    Display display;
    DrmOutput output;
    DisplayChoice choice;
    drmModeModeInfo mode, best_mode; // they differ if the card refused the best
    DumbBuffer dumb[2];
    int front;
    Nanoseconds flip_asked_at; // 0 when none is pending
} Drm;

static bool create_buffer(Drm *drm, int index)
{
    int fd = drm->output.fd;
    DumbBuffer *dumb = &drm->dumb[index];
    struct drm_mode_create_dumb create = {
        .width = drm->mode.hdisplay, .height = drm->mode.vdisplay, .bpp = 32};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &create) != 0)
        return false;
    *dumb = (DumbBuffer){.handle = create.handle, .size = (size_t)create.size};
    struct drm_mode_map_dumb map = {.handle = create.handle};
    if (drmModeAddFB(fd, create.width, create.height, 24, 32, create.pitch, create.handle,
                     &dumb->framebuffer) != 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
        return false;
    void *pixels =
        mmap(NULL, dumb->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    if (pixels == MAP_FAILED)
        return false;
    drm->display.buffers[index] =
        (Surface){pixels, (int)create.width, (int)create.height, (int)create.pitch, XRGB8888};
    return true;
}

static void destroy_buffers(Drm *drm)
{
    for (int i = 0; i < 2; i++) {
        if (drm->display.buffers[i].pixels)
            munmap(drm->display.buffers[i].pixels, drm->dumb[i].size);
        if (drm->dumb[i].framebuffer)
            drmModeRmFB(drm->output.fd, drm->dumb[i].framebuffer);
        if (drm->dumb[i].handle)
            drmIoctl(drm->output.fd, DRM_IOCTL_MODE_DESTROY_DUMB,
                     &(struct drm_mode_destroy_dumb){drm->dumb[i].handle});
        drm->display.buffers[i] = (Surface){0};
        drm->dumb[i] = (DumbBuffer){0};
    }
}

static bool set_mode(Drm *drm, int buffer)
{
    DrmOutput *output = &drm->output;
    drm->front = buffer;
    return drmModeSetCrtc(output->fd, output->crtc, drm->dumb[buffer].framebuffer, 0, 0,
                          &output->connector->connector_id, 1, &drm->mode) == 0;
}

static int free_buffer(Display *display)
{
    Drm *drm = (Drm *)display;
    if (drm->flip_asked_at && clock_now() - drm->flip_asked_at < FLIP_TIMEOUT)
        return -1;
    drm->flip_asked_at = 0;
    return 1 - drm->front;
}

// A card that refuses the flip, or has lost one, may still take a whole mode set.
static bool show(Display *display, int buffer)
{
    Drm *drm = (Drm *)display;
    if (drmModePageFlip(drm->output.fd, drm->output.crtc, drm->dumb[buffer].framebuffer,
                        DRM_MODE_PAGE_FLIP_EVENT, drm) != 0)
        return set_mode(drm, buffer);
    drm->front = buffer;
    drm->flip_asked_at = clock_now();
    return true;
}

static void note_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
                      void *context)
{
    (void)fd, (void)sequence;
    Drm *drm = context;
    drm->flip_asked_at = 0;
    drm->display.shown_at = seconds * SECOND + (Nanoseconds)microseconds * 1000;
}

static void read_events(Display *display)
{
    drmHandleEvent(display->fd, &(drmEventContext){.version = 2, .page_flip_handler = note_flip});
}

static bool last_blank(Display *display, Nanoseconds *time)
{
    uint64_t sequence, stamp = 0;
    bool known =
        drmCrtcGetSequence(display->fd, ((Drm *)display)->output.crtc, &sequence, &stamp) == 0 &&
        stamp != 0;
    *time = (Nanoseconds)stamp;
    return known;
}

// Stale if the screen has gone, another has taken its place, or the chosen one has come.
static bool is_current(Display *display)
{
    Drm *drm = (Drm *)display;
    drmModeConnector *connector =
        drmModeGetConnector(display->fd, drm->output.connector->connector_id);
    bool current = drm_has_screen(connector);
    if (current) {
        int *order = drm_rank_modes(connector, &drm->choice);
        current = memcmp(&connector->modes[order[0]], &drm->best_mode, sizeof drm->best_mode) == 0;
        free(order);
    }
    drmModeFreeConnector(connector);
    return current && !drm_better_output_exists(&drm->output, &drm->choice);
}

// The id of a connector's property, or 0; and its value.
static uint32_t find_property(const Drm *drm, const char *name, uint64_t *value)
{
    const drmModeConnector *connector = drm->output.connector;
    uint32_t id = 0;
    for (int i = 0; i < connector->count_props && !id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(drm->output.fd, connector->props[i]);
        id = property && strcmp(property->name, name) == 0 ? property->prop_id : 0;
        *value = connector->prop_values[i];
        drmModeFreeProperty(property);
    }
    return id;
}

static void set_power(Display *display, bool on)
{
    const Drm *drm = (Drm *)display;
    drmModeConnectorSetProperty(display->fd, drm->output.connector->connector_id,
                                find_property(drm, "DPMS", &(uint64_t){0}),
                                on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
}

static int mounted_rotation(const Drm *drm)
{
    static const int degrees[] = {0, 180, 270, 90}; // normal, upside down, left up, right up
    uint64_t value = 0;
    return find_property(drm, "panel orientation", &value) && value < COUNT(degrees)
               ? degrees[value]
               : 0;
}

// vc4 latches a flip as the blank starts, but stamps it with the blank's end.
static Nanoseconds latch_lead(const Drm *drm, Nanoseconds period)
{
    drmVersion *driver = drmGetVersion(drm->output.fd);
    bool early = driver && strcmp(driver->name, "vc4") == 0 && drm->mode.vtotal > 0;
    drmFreeVersion(driver);
    return early ? period * (drm->mode.vtotal - drm->mode.vdisplay) / drm->mode.vtotal : 0;
}

// The card stays open, so that the last frame shows until the borrower has its own.
static bool lend(Display *display, bool lent)
{
    Drm *drm = (Drm *)display;
    return lent ? drmDropMaster(display->fd) == 0
                : drmSetMaster(display->fd) == 0 && set_mode(drm, drm->front);
}

// The kernel gives the screen back to the console when the card's last user closes it.
static void close_drm(Display *display)
{
    Drm *drm = (Drm *)display;
    destroy_buffers(drm);
    drm_close_output(&drm->output);
    free(drm);
}

static bool try_modes(Drm *drm)
{
    const drmModeConnector *connector = drm->output.connector;
    int *order = drm_rank_modes(connector, &drm->choice);
    drm->best_mode = connector->modes[order[0]];
    bool set = false;
    for (int i = 0; i < connector->count_modes && !set; i++) {
        destroy_buffers(drm);
        drm->mode = connector->modes[order[i]];
        set = create_buffer(drm, 0) && create_buffer(drm, 1) && set_mode(drm, 0);
    }
    int error = errno;
    free(order);
    errno = error;
    return set;
}

Display *drm_open(const DisplayChoice *choice, char *cause, size_t size)
{
    static const DisplayOperations operations = {free_buffer, show,      read_events, last_blank,
                                                 is_current,  set_power, lend,        close_drm};
    Drm *drm = allocate(1, sizeof *drm);
    drm->choice = *choice;
    if (!drm_find_output(choice, &drm->output, cause, size)) {
        free(drm);
        return NULL;
    }
    // Only a fresh open makes an unprivileged process master, so the card is not kept meanwhile.
    bool master = drmIsMaster(drm->output.fd);
    if (!master || !try_modes(drm)) {
        snprintf(cause, size, "%s: %s", drm->output.card,
                 master ? strerror(errno) : "another program has the screen");
        close_drm(&drm->display);
        return NULL;
    }

    Display *display = &drm->display;
    Mode mode = drm_describe_mode(drm->output.connector, &drm->mode);
    display->operations = &operations;
    display->fd = drm->output.fd;
    display->pixel_width = mode_pixel_width(&mode);
    display->rotation = mounted_rotation(drm);
    display->period = mode.millihertz > 0 ? 1000 * SECOND / mode.millihertz : 0;
    display->latch_lead = latch_lead(drm, display->period);
    drm_list_modes(drm->output.connector, display->modes, sizeof display->modes);
    display->is_as_chosen = choice_is_met(choice, drm->output.name, &mode);
    snprintf(display->connector, sizeof display->connector, "%s", drm->output.name);
    snprintf(display->name, sizeof display->name, "%s %s %dx%d@%d", drm->output.card,
             drm->output.name, mode.width, mode.height, (mode.millihertz + 500) / 1000);
    return display;
}
