#include "ui/theme.h"

static const Theme standard = {
    .night = RGB(0x0a0a20),
    .panel = RGB(0x14143a),
    .faint = RGB(0x484880),
    .soft = RGB(0x9c9cd0),
    .bright = RGB(0xf0f0ff),
    .gold = RGB(0xffd040),
    .alarm = RGB(0xff6058),
    .warning = RGB(0xc02838),
};

const Theme *theme = &standard;

Colour colour_pulse(unsigned clock, Colour low, Colour high)
{
    return colour_mix(low, high, sine((int)(clock % 64) * 4) + SINE_ONE, 2 * SINE_ONE);
}
