#include "games/jumper/art.h"

#include "base/text.h"

static void load_scenery(SceneryArt *art, Scenery scenery, Loader *loader)
{
    char name[64] = "";
    text_append(name, sizeof name, "src/games/jumper/art/%s.txt", jumper_scenery_names[scenery]);
    const Sheet *sheet = sheet_load(loader, name);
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

void jumper_art_load(Art *art, Loader *loader)
{
    static const char *const poses[POSE_COUNT] = {"stand", "run",    "jump", "fall",
                                                  "dash",  "squash", "hurt"};
    const Sheet *sheet = sheet_load(loader, "src/games/jumper/art/actors.txt");
    art->standard = sheet_palette(sheet, "standard");
    art->colour_blind = sheet_palette(sheet, "colour_blind");
    art->ears = sheet_animation(sheet, "ears");
    art->furled_flag = sheet_sprite(sheet, "furled_flag");
    art->home = sheet_sprite(sheet, "home");
    art->banner = banner_font_load(loader);
    for (int pose = 0; pose < POSE_COUNT; pose++)
        art->poses[pose] = sheet_animation(sheet, poses[pose]);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (sheet_has(sheet, jumper_kind_names[kind]))
            art->things[kind] = sheet_animation(sheet, jumper_kind_names[kind]);
    for (Scenery scenery = 0; scenery < SCENERY_COUNT; scenery++)
        load_scenery(&art->sceneries[scenery], scenery, loader);
}
