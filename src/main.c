#include "app/devices.h"
#include "cli/program.h"
#include "platform/system/signals.h"

int main(int count, char **words)
{
    signals_catch(devices_restore);
    return program_main(count, words);
}
