// Keeps a picture on whatever screen there is, as screens come and go.
#pragma once

#include "app/cabinet.h"
#include "platform/display/display.h"
#include "render/painter.h"

typedef struct {
    Cabinet *cabinet;
    Display *display;     // NULL while there is no screen
    DisplayChoice choice; // what it was opened for
    char trial_mode[32];  // while not empty, it stands in for the setting
    unsigned pictures;    // counts mode sets and wakings, after which HDMI sound must start again
    Painter *painter;
    Layout layout;
    bool stale; // the prepared frame is not yet on its way to the screen
    bool asleep;
    bool lent;       // to an outside program: nothing is drawn, and no screen is looked for
    char cause[256]; // why there is none
    char last_logged[256];
} Video;

// Opens the best screen, if that is not the one that it has. True if it has one.
bool video_probe(Video *video);
bool video_is_as_wanted(const Video *video); // false once another mode or connector is chosen
void video_close(Video *video);
void video_lend(Video *video, bool lent);

void video_apply_settings(Video *video);
void video_draw(Video *video);
bool video_present(Video *video); // true if it sent a new frame
void video_set_asleep(Video *video, bool asleep);
