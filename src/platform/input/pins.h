// Switches wired to the Pi's header. Only the pins that the INI names are touched.
#pragma once

#include "platform/input/device.h"
#include "platform/input/node.h"

#define PINS_PATH "GPIO"

enum { PIN_FAULT_SIZE = 120 };

typedef struct Pins Pins;

// Bit N of `wanted` is GPIO N. A pin that cannot be had spoils only itself, and is named in
// `fault`. NULL if the header itself cannot be had.
Pins *pins_open(uint32_t wanted, Device *device, char fault[PIN_FAULT_SIZE]);
void pins_close(Pins *pins);
int pins_fd(const Pins *pins);
bool pins_read(Pins *pins, NodeListener listener, void *context); // false if they are gone
