#include "canvas/colour.h"

#include <stdlib.h>
#include <string.h>

bool colour_parse(const char *hex, Colour *colour)
{
    if (strlen(hex) != 6 || strspn(hex, "0123456789abcdefABCDEF") != 6)
        return false;
    *colour = RGB((uint32_t)strtoul(hex, NULL, 16));
    return true;
}
