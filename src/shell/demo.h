// The bot's game behind the menu and the attract mode.
#pragma once

#include "shell/screen.h"

void demo_start(Shell *shell, int game, int mode);
void demo_draw(const Shell *shell, Frame *frame);
