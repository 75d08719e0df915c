#include "engine/levels.h"

static Levels with_room(Loader *loader, int count)
{
    return (Levels){arena_allocate(&loader->arena, (size_t)count, sizeof(void *)), 0,
                    LEVELS_MISSING};
}

static void add(Levels *levels, const void *level, LevelSource source)
{
    levels->levels[levels->count++] = level;
    levels->source = source;
}

static Levels read_all(Loader *loader, TextFiles files, LevelSource source, LevelReader read)
{
    Levels levels = with_room(loader, files.count);
    for (int i = 0; i < files.count; i++) {
        const void *level = read(files.files[i], &loader->arena, loader->problems);
        if (level)
            add(&levels, level, source);
    }
    return levels;
}

LevelShelf levels_load(Loader *loader, const char *built_in_folder, LevelReader read)
{
    Levels built_in = read_all(loader, assets_under(built_in_folder), LEVELS_BUILT_IN, read);
    Levels own = read_all(loader, loader->own_levels, LEVELS_OWN, read);
    return (LevelShelf){built_in, own, read_all(loader, loader->dropped_levels, LEVELS_OWN, read)};
}

Levels levels_select(Loader *loader, Levels all, bool (*suit)(const void *level))
{
    Levels chosen = with_room(loader, all.count);
    for (int i = 0; i < all.count; i++)
        if (!suit || suit(all.levels[i]))
            add(&chosen, all.levels[i], all.source);
    return chosen;
}

Levels levels_join(Loader *loader, Levels first, Levels second)
{
    Levels both = with_room(loader, first.count + second.count);
    for (int i = 0; i < first.count + second.count; i++)
        add(&both, i < first.count ? first.levels[i] : second.levels[i - first.count], LEVELS_OWN);
    return both;
}

Levels levels_choose(Loader *loader, LevelShelf shelf, bool (*suit)(const void *level))
{
    Levels own = levels_select(loader, shelf.own, suit);
    return own.count > 0 ? own : levels_select(loader, shelf.built_in, suit);
}
