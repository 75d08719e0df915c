// Describes the cards and the framebuffer without touching what they show.
#pragma once

#include <stdio.h>

#include "platform/display/display.h"

typedef struct {
    int cards, forbidden, screens;
    bool has_framebuffer, choice_is_there;
    char connector[32]; // the one that would be used
} DisplaySurvey;

DisplaySurvey survey_displays(const DisplayChoice *choice, FILE *stream);
