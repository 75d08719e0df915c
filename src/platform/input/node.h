// An open event node, read through libevdev; or the GPIO pins, in the place of one.
#pragma once

#include "platform/input/device.h"
#include "platform/system/clock.h"

struct Pins;
typedef struct Node Node;
typedef void (*NodeListener)(void *context, Source source, bool on, Nanoseconds time);

Node *node_open(const char *path, Device *device); // NULL with errno set
Node *node_of_pins(struct Pins *pins);             // which it takes over
void node_close(Node *node);
int node_fd(const Node *node);
void node_grab(Node *node, bool grab); // so that nothing else hears it

// Tells the listener all that has happened. False if the device is gone.
bool node_read(Node *node, NodeListener listener, void *context);

// -1, 0 or 1: on at half travel, and off again only well inside that.
int axis_direction(int value, int minimum, int maximum, int previous);
