// The settings, in the terms of the devices that they are for.
#pragma once

#include "platform/display/display.h"
#include "platform/input/seating.h"
#include "shell/data/settings.h"

DisplayWish display_wish(const Settings *settings);
InputSettings input_settings(const Settings *settings);
