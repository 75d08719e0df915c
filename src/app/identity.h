// What makes a cabinet its owner's own: its language, colours and logo.
#pragma once

#include "app/cabinet.h"

void identity_load(Cabinet *cabinet); // mistakes go to its problems
// Before each frame, as the settings or the screen may have changed. NULL is a terminal's layout.
void identity_apply(Cabinet *cabinet, const Layout *layout);
