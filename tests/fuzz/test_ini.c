#include <stdlib.h>

#include "platform/input/profile.h"
#include "settings/config.h"
#include "support/catalogue.h"
#include "support/fuzzing.h"

FUZZ_TEXT("tests/samples/*/*.ini", 600)
{
    Profiles profiles = profiles_load((TextFiles){&file, 1}, problems);
    profiles_free(&profiles);
    Settings settings = settings_new(usual_catalogue()), again = settings_new(usual_catalogue());
    config_parse(&settings, file, problems);

    // Whatever was read, what is printed of it reads back to the same numbers.
    char *printed = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&printed, &size);
    config_print(&settings, stream);
    fclose(stream);
    config_parse(&again, (TextFile){file.name, printed}, problems);
    for (int i = 0; i < settings.count; i++)
        require(settings.items[i].number == again.items[i].number);
    free(printed);
    settings_free(&settings);
    settings_free(&again);
}
