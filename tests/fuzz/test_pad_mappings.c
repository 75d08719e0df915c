#include <stdlib.h>

#include "platform/input/sdl_mapping.h"
#include "support/fuzzing.h"

FUZZ_TEXT("tests/samples/*/gamecontrollerdb.txt", 2000)
{
    Device device = {.name = "Pad", .bus = BUS_USB, .vendor = 0x1234, .product = 0x5678};
    for (Source source = BTN_TRIGGER; source < SOURCE_COUNT; source++)
        device.has[source] = source < BTN_DIGI || source_is_axis(source);
    char *lines = sdl_mappings_read(file, problems);
    Bindings bindings = {0};
    sdl_mappings_find(lines, &device, &bindings);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        for (int i = 0; i < bindings.controls[0][control].count; i++)
            require(device.has[bindings.controls[0][control].sources[i]]);
    free(lines);
}
