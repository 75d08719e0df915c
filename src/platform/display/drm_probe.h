// Finds the screen among the cards. Their numbers change between boots, and some have no outputs.
#pragma once

#include <xf86drmMode.h>

#include "platform/display/modes.h"

typedef struct {
    int fd;
    char card[32], name[32];
    drmModeConnector *connector;
    uint32_t crtc;
} DrmOutput;

// The chosen connector if it has a screen, or else the first that has. The caller closes it.
bool drm_find_output(const DisplayChoice *choice, DrmOutput *output, char *cause, size_t size);
void drm_close_output(DrmOutput *output);
bool drm_better_output_exists(const DrmOutput *current, const DisplayChoice *choice);

bool drm_has_screen(const drmModeConnector *connector);
void drm_connector_name(const drmModeConnector *connector, char *out, size_t size);
Mode drm_describe_mode(const drmModeConnector *connector, const drmModeModeInfo *mode);
// The indexes of its modes, best first, for the caller to free.
int *drm_rank_modes(const drmModeConnector *connector, const DisplayChoice *choice);
void drm_list_modes(const drmModeConnector *connector, char *out, size_t size);
