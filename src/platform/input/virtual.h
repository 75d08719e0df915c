// The pads and keyboard that a screen program sees in place of the panel.
#pragma once

#include "engine/program.h"

typedef struct VirtualControls VirtualControls;

VirtualControls *virtual_open(bool with_keyboard);      // NULL with errno set
void virtual_close(VirtualControls *controls);          // NULL is allowed
bool virtual_is_ready(const VirtualControls *controls); // udev has given them to the program's user
// Only with `may_type` do the program's keys go down too.
void virtual_hold(VirtualControls *controls, const Program *program, const Buttons held[PLAYERS],
                  bool may_type);

int virtual_key_code(Keystroke stroke); // 0 if a US keyboard has no such key
