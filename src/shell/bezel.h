// Decorates the screen that the stage leaves spare.
#pragma once

#include "shell/screen.h"

void bezel_draw(const Shell *shell, Frame *frame);
