#include "platform/display/survey.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/fb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/text.h"
#include "platform/display/drm_probe.h"

enum { MODES_SHOWN = 6 };

static void survey_connector(const drmModeConnector *connector, const DisplayChoice *choice,
                             DisplaySurvey *survey, FILE *stream)
{
    char name[32];
    drm_connector_name(connector, name, sizeof name);
    if (!drm_has_screen(connector)) {
        fprintf(stream, "    %s: no screen\n", name);
        return;
    }
    int *order = drm_rank_modes(connector, choice);
    fprintf(stream, "    %s: %d modes, best first:", name, connector->count_modes);
    for (int i = 0; i < min(connector->count_modes, MODES_SHOWN); i++) {
        Mode mode = drm_describe_mode(connector, &connector->modes[order[i]]);
        fprintf(stream, " %dx%d%s@%d", mode.width, mode.height, mode.interlaced ? "i" : "",
                (mode.millihertz + 500) / 1000);
    }
    fputc('\n', stream);

    Mode best = drm_describe_mode(connector, &connector->modes[order[0]]);
    survey->choice_is_there |= choice_is_met(choice, name, &best);
    if (survey->screens++ == 0 || text_same(name, choice->connector))
        text_copy(survey->connector, sizeof survey->connector, name);
    free(order);
}

static int open_or_explain(const char *path, DisplaySurvey *survey, FILE *stream)
{
    int fd = open(path, O_RDWR | O_CLOEXEC);
    survey->forbidden += fd < 0 && errno == EACCES;
    if (fd < 0)
        fprintf(stream, "  %s: %s\n", path, strerror(errno));
    return fd;
}

static void survey_card(const char *path, const DisplayChoice *choice, DisplaySurvey *survey,
                        FILE *stream)
{
    int fd = open_or_explain(path, survey, stream);
    if (fd < 0)
        return;
    drmVersion *version = drmGetVersion(fd);
    drmModeRes *resources = drmModeGetResources(fd);
    fprintf(stream, "  %s: %s%s\n", path, version ? version->name : "unknown driver",
            !resources        ? ", which has no outputs"
            : drmIsMaster(fd) ? ""
                              : ", in use");
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(fd, resources->connectors[i]);
        if (connector)
            survey_connector(connector, choice, survey, stream);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    drmFreeVersion(version);
    close(fd);
}

static void survey_framebuffer(const char *path, const DisplayChoice *choice, DisplaySurvey *survey,
                               FILE *stream)
{
    struct fb_var_screeninfo mode;
    int fd = open_or_explain(path, survey, stream);
    if (fd < 0)
        return;
    if (ioctl(fd, FBIOGET_VSCREENINFO, &mode) == 0) {
        fprintf(stream, "  %s: %ux%u, %u bits\n", path, mode.xres, mode.yres, mode.bits_per_pixel);
        survey->has_framebuffer = true;
        survey->choice_is_there |= fbdev_is_chosen(choice);
    }
    close(fd);
}

DisplaySurvey survey_displays(const DisplayChoice *choice, FILE *stream)
{
    DisplaySurvey survey = {0};
    glob_t cards = {0};
    glob("/dev/dri/card*", 0, NULL, &cards);
    survey.cards = (int)cards.gl_pathc;
    for (int i = 0; i < survey.cards; i++)
        survey_card(cards.gl_pathv[i], choice, &survey, stream);
    globfree(&cards);

    glob_t framebuffers = {0};
    glob("/dev/fb[0-9]*", 0, NULL, &framebuffers);
    for (size_t i = 0; i < framebuffers.gl_pathc; i++)
        survey_framebuffer(framebuffers.gl_pathv[i], choice, &survey, stream);
    globfree(&framebuffers);
    return survey;
}
