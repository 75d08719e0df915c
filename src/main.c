#include "app/app.h"
#include "app/live.h"
#include "platform/system/signals.h"

int main(int count, char **words)
{
    signals_catch(live_restore_devices);
    return app_main(count, words);
}
