#include "games/shooter/content.h"

#include "base/text.h"

#define FOLDER "src/games/shooter/"

static void load_actors(ShooterContent *content, Loader *loader)
{
    const Sheet *sheet = sheet_load(loader, FOLDER "art/actors.txt");
    content->ship = sheet_animation(sheet, "ship");
    content->flame = sheet_animation(sheet, "flame");
    content->companion = sheet_animation(sheet, "companion");
    content->bolt = sheet_animation(sheet, "bolt");
    content->pellet = sheet_animation(sheet, "pellet");
    content->enemy_shot = sheet_animation(sheet, "enemy_shot");
    content->capsule = sheet_animation(sheet, "capsule");
    content->medal = sheet_animation(sheet, "medal");
    content->moon = sheet_animation(sheet, "moon");
    content->small_blast = sheet_animation(sheet, "small_blast");
    content->large_blast = sheet_animation(sheet, "large_blast");
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        content->enemies[kind] = sheet_animation(sheet, shooter_enemy_names[kind]);
    content->gold = sheet_palette(sheet, "gold");
    content->palettes[false][0] = sheet_palette(sheet, "left");
    content->palettes[false][1] = sheet_palette(sheet, "right");
    content->palettes[true][0] = sheet_palette(sheet, "left_safe");
    content->palettes[true][1] = sheet_palette(sheet, "right_safe");
}

static void load_bosses(ShooterContent *content, Loader *loader)
{
    const Sheet *sheet = sheet_load(loader, FOLDER "art/bosses.txt");
    content->enraged = sheet_palette(sheet, "enraged");
    for (int kind = 0; kind < BOSS_COUNT; kind++)
        for (int i = 0; shooter_bosses[kind].parts[i].sprite; i++)
            content->parts[kind][i] = sheet_animation(sheet, shooter_bosses[kind].parts[i].sprite);
}

static const Sheet *load_scenery(Scenery *scenery, const SceneryDesign *design, const char *name,
                                 Loader *loader)
{
    const Sheet *sheet = sheet_load(loader, FORMAT(FOLDER "art/%s.txt", name));
    scenery->design = design;
    scenery->palette = sheet_palette(sheet, "scenery");
    scenery->props[FLOOR] = sheet_animation(sheet, "standing");
    if (design != &shooter_warship)
        scenery->props[CEILING] = sheet_animation(sheet, "hanging");
    for (const StripDesign *strip = design->strips; strip->sprite; strip++)
        scenery->strips[scenery->strip_count++] = sheet_animation(sheet, strip->sprite);
    return sheet;
}

static void load_sceneries(ShooterContent *content, Loader *loader)
{
    for (SceneryKind kind = HARBOUR; kind < SCENERY_COUNT; kind++) {
        const Sheet *sheet = load_scenery(&content->sceneries[kind], &shooter_sceneries[kind],
                                          shooter_scenery_names[kind], loader);
        if (kind == HARBOUR) {
            content->dawn = content->sceneries[kind];
            content->dawn.palette = sheet_palette(sheet, "dawn");
        }
    }
    const Sheet *sheet = load_scenery(&content->warship, &shooter_warship, "warship", loader);
    content->engines = sheet_animation(sheet, "engines");
}

const void *shooter_load(Loader *loader)
{
    ShooterContent *content = arena_allocate(&loader->arena, 1, sizeof *content);
    load_actors(content, loader);
    load_bosses(content, loader);
    load_sceneries(content, loader);
    LevelShelf shelf = levels_load(loader, FOLDER "stages/", shooter_stage_read);
    content->stages = levels_choose(loader, shelf, NULL);
    content->custom_stages = shelf.dropped;
    return content;
}
