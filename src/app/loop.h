// Runs a cabinet in real time: it waits, reads the controls, ticks, draws and shows.
#pragma once

#include "app/devices.h"

// With the devices resumed. True if it was told to quit from the menu.
bool loop_run(Cabinet *cabinet, Devices *devices);
