#include "app/live.h"
#include "cli/command.h"
#include "platform/system/signals.h"

int main(int count, char **words)
{
    signals_catch(live_restore_devices);
    return command_main(count, words);
}
