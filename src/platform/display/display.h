// A screen of pixels: DRM or fbdev.
#pragma once

#include "platform/system/clock.h"
#include "render/surface.h"

typedef struct {
    char connector[32];      // "HDMI-A-1", "fb1" or "auto"
    int width, height, rate; // 0 for any
} DisplayChoice;

typedef struct Display Display;

typedef struct {
    // The buffer to paint, or -1 while the last one is still on its way to the screen.
    int (*free_buffer)(Display *display);
    bool (*show)(Display *display, int buffer);              // false if the screen is lost
    void (*read_events)(Display *display);                   // this and the next are NULL for fbdev
    bool (*last_blank)(Display *display, Nanoseconds *time); // false if it has no vertical blank
    bool (*is_current)(Display *display); // false if a hot-plug has made it stale
    void (*set_power)(Display *display, bool on);
    // Optional: lets another program have the screen, or takes it back. False if that fails.
    bool (*lend)(Display *display, bool lent);
    void (*close)(Display *display);
} DisplayOperations;

struct Display {
    const DisplayOperations *operations;
    char name[128], connector[32];
    bool is_as_chosen;
    bool provisional; // DRM may yet come and take over
    int fd;           // readable when read_events has work; or -1
    Surface buffers[2];
    char modes[512];        // those that it has, as modes_describe gives them
    int pixel_width;        // as layout_fit takes it
    int rotation;           // degrees clockwise, for a panel that says how it is mounted
    Nanoseconds latch_lead; // a flip must come this long before the time that its blank is given
    Nanoseconds period;     // of a refresh; 0 if unknown
    Nanoseconds shown_at;   // when the last flip completed
};

// Both return NULL and explain in `cause` if there is no such screen now.
Display *drm_open(const DisplayChoice *choice, char *cause, size_t size);
Display *fbdev_open(const DisplayChoice *choice, char *cause, size_t size);
bool fbdev_is_chosen(const DisplayChoice *choice); // it names one, which is there
