#include "app/video.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "settings/devices.h"

// The service looks again every few seconds, and must not fill the journal meanwhile.
static void log_once(Video *video, const char *prefix, const char *message)
{
    if (video->cabinet->options.service && strcmp(message, video->last_logged) != 0)
        log_message("%s%s", prefix, message);
    text_copy(video->last_logged, sizeof video->last_logged, message);
}

void video_close(Video *video)
{
    if (video->display && video->asleep)
        video->display->operations->set_power(video->display, true);
    if (video->display)
        video->display->operations->close(video->display);
    painter_free(video->painter);
    video->display = NULL;
    video->painter = NULL;
    video->stale = video->asleep = false;
}

void video_lend(Video *video, bool lent)
{
    Display *display = video->display;
    video_set_asleep(video, false);
    video->lent = lent;
    video->stale = false;
    video->pictures++;
    if (display && display->operations->lend && !display->operations->lend(display, lent))
        video_close(video);
}

void video_apply_settings(Video *video)
{
    if (!video->display)
        return;
    const Surface *surface = &video->display->buffers[0];
    ScreenOptions options =
        screen_options(&video->cabinet->data.settings, video->display->rotation);
    video->layout =
        layout_fit(surface->width, surface->height, video->display->pixel_width, options);
    painter_free(video->painter);
    video->painter = painter_new(video->cabinet->fonts, video->layout);
    video->stale = false;
}

static void adopt(Video *video, Display *display)
{
    if (!display)
        return;
    video_close(video);
    video->display = display;
    video->pictures++;
    log_once(video, "showing on ", display->name);
    if (!display->is_as_chosen)
        log_message("the connector or mode in the INI is not there; using %s", display->name);
}

static DisplayChoice choose(const Video *video)
{
    DisplayChoice choice = display_choice(&video->cabinet->data.settings);
    if (*video->trial_mode)
        display_choose_mode(&choice, video->trial_mode);
    return choice;
}

bool video_is_as_wanted(const Video *video)
{
    DisplayChoice choice = choose(video);
    return memcmp(&choice, &video->choice, sizeof choice) == 0;
}

bool video_probe(Video *video)
{
    DisplayKind kind = video->cabinet->options.display;
    if (video->lent)
        return true;
    if (video->display &&
        !(video_is_as_wanted(video) && video->display->operations->is_current(video->display)))
        video_close(video);

    char drm_cause[120] = "", fbdev_cause[120] = "";
    const DisplayChoice *choice = &video->choice;
    video->choice = choose(video);
    if (kind != DISPLAY_DRM && (!video->display || !video->display->is_as_chosen) &&
        fbdev_is_chosen(choice))
        adopt(video, fbdev_open(choice, fbdev_cause, sizeof fbdev_cause));
    if (kind != DISPLAY_FBDEV && (!video->display || video->display->provisional))
        adopt(video, drm_open(choice, drm_cause, sizeof drm_cause));
    if (kind != DISPLAY_DRM && !video->display)
        adopt(video, fbdev_open(choice, fbdev_cause, sizeof fbdev_cause));
    if (!video->display) {
        snprintf(video->cause, sizeof video->cause, "%s%s%s", drm_cause,
                 kind == DISPLAY_AUTO ? "; " : "", fbdev_cause);
        log_once(video, "waiting for a screen: ", video->cause);
    }
    return video->display != NULL;
}

void video_draw(Video *video)
{
    if (video->display && !video->painter)
        video_apply_settings(video);
    if (video->display)
        video->stale |=
            painter_prepare(video->painter, cabinet_draw(video->cabinet, &video->layout));
}

bool video_present(Video *video)
{
    Display *display = video->display;
    int buffer = video->stale ? display->operations->free_buffer(display) : -1;
    if (buffer < 0)
        return false;
    painter_paint(video->painter, &display->buffers[buffer], buffer);
    video->stale = false;
    if (display->operations->show(display, buffer))
        return true;
    video_close(video);
    return false;
}

void video_set_asleep(Video *video, bool asleep)
{
    if (video->display && video->asleep != asleep) {
        video->display->operations->set_power(video->display, !asleep);
        video->asleep = asleep;
        video->pictures += !asleep;
    }
}
