// Keeps the dashboard up with the machine.
#pragma once

#include "app/devices.h"

void readings_take(Devices *devices); // about once a second
