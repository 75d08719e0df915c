// The settings, in the terms of the devices that they are for.
#pragma once

#include "platform/display/display.h"
#include "platform/input/seating.h"
#include "render/layout.h"
#include "settings/settings.h"

DisplayChoice display_choice(const Settings *settings);
void display_choose_mode(DisplayChoice *choice, const char *mode); // as the INI spells it
// `mounted_rotation` is what the screen itself asks for.
ScreenOptions screen_options(const Settings *settings, int mounted_rotation);
InputSettings input_settings(const Settings *settings);
