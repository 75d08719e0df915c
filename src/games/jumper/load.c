// Gathers the art, the built-in levels with their routes, and the owner's levels.
#include <string.h>

#include "base/text.h"
#include "games/jumper/jumper.h"

static Route find_route(Loader *loader, const char *level_path)
{
    char name[128] = "";
    text_append(name, sizeof name, "src/games/jumper/routes%s", strrchr(level_path, '/'));
    const TextFile *file = asset_find(name);
    return file ? jumper_route_read(*file, &loader->arena, loader->problems) : (Route){0};
}

static Campaign read_campaign(Loader *loader, TextFiles files, bool built_in)
{
    Stage *stages = arena_allocate(&loader->arena, (size_t)files.count, sizeof *stages);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        TextFile file = files.files[i];
        if (count == MAX_OWN_LEVELS) {
            problems_add(loader->problems, file.name, 0, "only the first %d levels are played",
                         MAX_OWN_LEVELS);
            break;
        }
        const Level *level = jumper_level_read(file, &loader->arena, loader->problems);
        if (level)
            stages[count++] = (Stage){level, built_in ? find_route(loader, file.name) : (Route){0}};
    }
    return (Campaign){stages, count};
}

const void *jumper_load(Loader *loader)
{
    Content *content = arena_allocate(&loader->arena, 1, sizeof *content);
    jumper_art_load(&content->art, loader);
    content->campaigns[MODE_ADVENTURE] =
        read_campaign(loader, assets_under("src/games/jumper/levels/"), true);
    content->campaigns[MODE_CUSTOM] = read_campaign(loader, loader->own_levels, false);
    content->ending = jumper_level_read(loader_file(loader, "src/games/jumper/art/ending.txt"),
                                        &loader->arena, loader->problems);
    return content;
}
