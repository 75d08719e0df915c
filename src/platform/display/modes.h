// Which of a screen's modes suits a 60 Hz game that a small processor must paint.
#pragma once

#include "platform/display/display.h"

typedef struct {
    int width, height, millihertz;
    bool interlaced, preferred;
    bool from_command_line; // the kernel's "video="
    bool television;        // composite or S-Video
} Mode;

// Fills `order` with the indexes of the modes, best first.
void modes_rank(const Mode *modes, int count, const DisplayChoice *choice, int *order);
bool choice_is_met(const DisplayChoice *choice, const char *connector, const Mode *mode);
int mode_pixel_width(const Mode *mode); // as layout_fit takes it
// As the INI spells them, with a space after each: as many as fit, in this order.
void modes_describe(const Mode *modes, const int *order, int count, char *out, size_t size);
