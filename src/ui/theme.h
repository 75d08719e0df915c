// The colours of all that is written or boxed, in the shell and the games alike.
#pragma once

#include "canvas/colour.h"

typedef struct {
    Colour night, panel;        // behind text
    Colour faint, soft, bright; // text, from the least important
    Colour gold, alarm;
    Colour warning; // behind white text
} Theme;

extern const Theme *theme;

// Swings slowly between two colours: prompts pulse, and never flash.
Colour colour_pulse(unsigned clock, Colour low, Colour high);
