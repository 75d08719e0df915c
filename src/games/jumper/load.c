// Gathers the art, the built-in levels with their routes, and the owner's levels.
#include <string.h>

#include "base/text.h"
#include "games/jumper/jumper.h"
#include "games/jumper/traps.h"

static void load_scenery(SceneryArt *art, Scenery scenery, Loader *loader)
{
    const Sheet *sheet =
        sheet_load(loader, FORMAT("src/games/jumper/art/%s.txt", jumper_scenery_names[scenery]));
    *art = (SceneryArt){
        .top = sheet_animation(sheet, "top"),
        .side = sheet_animation(sheet, "side"),
        .under = sheet_animation(sheet, "under"),
        .corner = sheet_animation(sheet, "corner"),
        .ledge = sheet_animation(sheet, "ledge"),
        .depths = sheet_animation(sheet, "depths"),
        .plant = sheet_animation(sheet, "plant"),
        .landmark = sheet_animation(sheet, "landmark"),
        .alcove = sheet_animation(sheet, "alcove"),
        .hanging = sheet_animation(sheet, "hanging"),
    };
    if (sheet_has(sheet, "cloud"))
        art->cloud = sheet_animation(sheet, "cloud");
    for (int light = 0; light < LIGHT_COUNT; light++)
        art->palettes[light] = sheet_palette(sheet, jumper_light_names[light]);
    for (int depth = 0; depth < RIDGE_COUNT; depth++)
        art->ridges[depth] = jumper_shape_ridge(scenery, depth, art->palettes[0], &loader->arena);
}

static void load_art(Art *art, Loader *loader)
{
    static const char *const poses[POSE_COUNT] = {"stand", "run",    "jump", "fall",
                                                  "dash",  "squash", "hurt"};
    static const char *const shots[SHOT_BOLT] = {"acorn", "rock", "cog", "feather"};
    const Sheet *sheet = sheet_load(loader, "src/games/jumper/art/actors.txt");
    art->standard = sheet_palette(sheet, "standard");
    art->colour_blind = sheet_palette(sheet, "colour_blind");
    art->ears = sheet_animation(sheet, "ears");
    art->furled_flag = sheet_sprite(sheet, "furled_flag");
    art->home = sheet_sprite(sheet, "home");
    for (int pose = 0; pose < POSE_COUNT; pose++)
        art->poses[pose] = sheet_animation(sheet, poses[pose]);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (sheet_has(sheet, jumper_kind_names[kind]))
            art->things[kind] = sheet_animation(sheet, jumper_kind_names[kind]);
    for (int shot = 0; shot < SHOT_BOLT; shot++)
        art->shots[shot] = sheet_animation(sheet, shots[shot]);
    art->medal = sheet_sprite(sheet, "medal");
    art->balloon = sheet_sprite(sheet, "balloon");
    art->feast = sheet_sprite(sheet, "feast");
    const Sheet *bosses = sheet_load(loader, "src/games/jumper/art/bosses.txt");
    for (int kind = KIND_TUSK; kind < KIND_COUNT; kind++)
        art->things[kind] = sheet_animation(bosses, jumper_kind_names[kind]);
    art->jaw = sheet_sprite(bosses, "jaw");
    for (Scenery scenery = 0; scenery < SCENERY_COUNT; scenery++)
        load_scenery(&art->sceneries[scenery], scenery, loader);
}

static Route find_route(Loader *loader, const Level *level)
{
    const TextFile *file =
        asset_find(FORMAT("src/games/jumper/routes%s", strrchr(level->path, '/')));
    return file ? jumper_route_read(*file, &loader->arena, loader->problems) : (Route){0};
}

static Campaign make_campaign(Loader *loader, Levels levels)
{
    Stage *stages = arena_allocate(&loader->arena, (size_t)levels.count, sizeof *stages);
    for (int i = 0; i < levels.count; i++) {
        stages[i].level = levels.levels[i];
        if (levels.source == LEVELS_BUILT_IN)
            stages[i].route = find_route(loader, stages[i].level);
    }
    return (Campaign){stages, levels.count, levels.source};
}

// A trap is no mistake: such a level has always loaded, and holding down gets him out.
static void warn_of_traps(const Campaign *campaign, Problems *problems)
{
    const int most_warnings = 5;
    int warned = 0;
    for (int i = 0; i < campaign->count; i++) {
        const Level *level = campaign->stages[i].level;
        if (warned == most_warnings) {
            problems_remark(problems, level->path,
                            "not searched for traps, nor are those after it");
            return;
        }
        Traps traps = jumper_find_traps(level, TRAP_EFFORT, 0);
        if (traps.count > 0 || !traps.complete) {
            problems_remark(problems, level->path,
                            jumper_describe_traps(traps, (char[FORMAT_SIZE]){0}));
            warned++;
        }
    }
}

const void *jumper_load(Loader *loader)
{
    Content *content = arena_allocate(&loader->arena, 1, sizeof *content);
    load_art(&content->art, loader);
    LevelShelf shelf = levels_load(loader, "src/games/jumper/levels/", jumper_level_read);
    content->campaigns[MODE_ADVENTURE] = make_campaign(loader, shelf.built_in);
    content->campaigns[MODE_CUSTOM] =
        make_campaign(loader, levels_join(loader, shelf.own, shelf.dropped));
    content->campaigns[MODE_TRIAL] = content->campaigns[MODE_ADVENTURE];
    content->campaigns[MODE_RACE] = content->campaigns[MODE_ADVENTURE];
    if (loader->thorough)
        warn_of_traps(&content->campaigns[MODE_CUSTOM], loader->problems);
    content->ending = jumper_level_read(loader_file(loader, "src/games/jumper/art/ending.txt"),
                                        &loader->arena, loader->problems);
    return content;
}
