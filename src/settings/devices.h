// The settings, in the terms of the devices that they are for.
#pragma once

#include "platform/display/display.h"
#include "platform/input/seating.h"
#include "render/layout.h"
#include "settings/settings.h"

DisplayChoice display_choice(const Settings *settings);
ScreenOptions screen_options(const Settings *settings);
InputSettings input_settings(const Settings *settings);
