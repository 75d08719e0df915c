#include "platform/display/drm_probe.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

// Composite cannot tell, and says "unknown".
bool drm_has_screen(const drmModeConnector *connector)
{
    return connector && connector->connection != DRM_MODE_DISCONNECTED &&
           connector->count_modes > 0 && connector->connector_type != DRM_MODE_CONNECTOR_WRITEBACK;
}

void drm_connector_name(const drmModeConnector *connector, char *out, size_t size)
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(out, size, "%s-%u", type ? type : "Unknown", connector->connector_type_id);
}

Mode drm_describe_mode(const drmModeConnector *connector, const drmModeModeInfo *mode)
{
    uint32_t type = connector->connector_type;
    bool interlaced = mode->flags & DRM_MODE_FLAG_INTERLACE;
    int64_t dots =
        (int64_t)mode->htotal * mode->vtotal * (mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1);
    int millihertz =
        dots > 0 ? (int)((int64_t)mode->clock * 1000000 * (interlaced ? 2 : 1) / dots) : 0;
    return (Mode){mode->hdisplay,
                  mode->vdisplay,
                  millihertz,
                  interlaced,
                  mode->type & DRM_MODE_TYPE_PREFERRED,
                  mode->type & DRM_MODE_TYPE_USERDEF,
                  type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
                      type == DRM_MODE_CONNECTOR_TV};
}

static Mode *describe_modes(const drmModeConnector *connector)
{
    Mode *modes = allocate((size_t)connector->count_modes, sizeof *modes);
    for (int i = 0; i < connector->count_modes; i++)
        modes[i] = drm_describe_mode(connector, &connector->modes[i]);
    return modes;
}

int *drm_rank_modes(const drmModeConnector *connector, const DisplayChoice *choice)
{
    Mode *modes = describe_modes(connector);
    int *order = allocate((size_t)connector->count_modes, sizeof *order);
    modes_rank(modes, connector->count_modes, choice, order);
    free(modes);
    return order;
}

void drm_list_modes(const drmModeConnector *connector, char *out, size_t size)
{
    Mode *modes = describe_modes(connector);
    int *order = drm_rank_modes(connector, &(DisplayChoice){0});
    modes_describe(modes, order, connector->count_modes, out, size);
    free(order);
    free(modes);
}

static uint32_t find_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
    uint32_t crtc = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[i]);
        if (encoder && encoder->encoder_id == connector->encoder_id && encoder->crtc_id)
            crtc = encoder->crtc_id;
        for (int slot = 0; encoder && slot < resources->count_crtcs && !crtc; slot++)
            crtc = encoder->possible_crtcs >> slot & 1 ? resources->crtcs[slot] : 0;
        drmModeFreeEncoder(encoder);
    }
    return crtc;
}

static int merit(const DrmOutput *output, const DisplayChoice *choice)
{
    if (!drm_has_screen(output->connector) || !output->crtc)
        return 0;
    return 1 + (output->connector->connection == DRM_MODE_CONNECTED) +
           2 * text_same(output->name, choice->connector);
}

void drm_close_output(DrmOutput *output)
{
    drmModeFreeConnector(output->connector);
    if (output->fd >= 0)
        close(output->fd);
    *output = (DrmOutput){.fd = -1};
}

// Replaces `best` with any better output of this card.
static void probe_card(int fd, const char *path, const DisplayChoice *choice, DrmOutput *best)
{
    drmModeRes *resources = drmModeGetResources(fd);
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        DrmOutput output = {.fd = -1,
                            .connector = drmModeGetConnector(fd, resources->connectors[i])};
        if (output.connector) {
            drm_connector_name(output.connector, output.name, sizeof output.name);
            output.crtc = find_crtc(fd, resources, output.connector);
        }
        if (merit(&output, choice) <= merit(best, choice)) {
            drm_close_output(&output);
            continue;
        }
        drm_close_output(best);
        *best = output;
        best->fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
        text_copy(best->card, sizeof best->card, path);
    }
    drmModeFreeResources(resources);
}

bool drm_find_output(const DisplayChoice *choice, DrmOutput *output, char *cause, size_t size)
{
    glob_t cards = {0};
    glob("/dev/dri/card*", 0, NULL, &cards);
    *output = (DrmOutput){.fd = -1};
    text_copy(cause, size,
              cards.gl_pathc ? "no card in /dev/dri has a screen connected"
                             : "there is no card in /dev/dri");
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        int fd = open(cards.gl_pathv[i], O_RDWR | O_CLOEXEC | O_NONBLOCK);
        if (fd < 0) {
            snprintf(cause, size, "%s: %s", cards.gl_pathv[i], strerror(errno));
            continue;
        }
        probe_card(fd, cards.gl_pathv[i], choice, output);
        close(fd);
    }
    globfree(&cards);
    return output->connector != NULL;
}

bool drm_better_output_exists(const DrmOutput *current, const DisplayChoice *choice)
{
    DrmOutput best = {.fd = -1};
    char cause[256];
    // Only a master's question makes the kernel look again, so our own card is asked as ourselves.
    probe_card(current->fd, current->card, choice, &best);
    bool better = merit(&best, choice) > merit(current, choice);
    drm_close_output(&best);
    better |= drm_find_output(choice, &best, cause, sizeof cause) &&
              merit(&best, choice) > merit(current, choice);
    drm_close_output(&best);
    return better;
}
