// The colours of all that is written or boxed, in the shell and the games alike.
#pragma once

#include "canvas/colour.h"

typedef struct {
    Colour night, panel;        // behind text
    Colour faint, soft, bright; // text, from the least important
    Colour gold;                // the accent, whatever its hue
    Colour alarm;
    Colour warning;  // behind white text
    bool is_rainbow; // the title is, and not in shades of gold
} Theme;

extern const Theme *const theme;        // the one in use
extern const char *const theme_names[]; // ends with NULL

// A name; or up to three "#rrggbb" between commas, for the ground, the accent and the text. Those
// are darkened or lightened until all text can be read. False if it is neither.
bool theme_parse(const char *text, Theme *out);
void theme_use(const char *text); // that theme_parse takes

// Swings slowly between two colours: prompts pulse, and never flash.
Colour colour_pulse(unsigned clock, Colour low, Colour high);
