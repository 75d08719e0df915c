#include "games/snake/content.h"

#include "base/text.h"
#include "canvas/sheet.h"

static void cut_stamps(Loader *loader, const Sheet *sheet, const char *name, Stamp *stamps,
                       int count)
{
    Animation animation = sheet_animation(sheet, name);
    for (int i = 0; i < count; i++)
        stamps[i] = snake_stamp_cut(&loader->arena, animation_frame(animation, i));
}

static void load_actors(Loader *loader, SnakeContent *content)
{
    static const char *const skins[2][MAX_SNAKES] = {{"first", "second"},
                                                     {"safe_first", "safe_second"}};
    const Sheet *sheet = sheet_load(loader, "src/games/snake/art/actors.txt");
    for (int safe = 0; safe < 2; safe++)
        for (int i = 0; i < MAX_SNAKES; i++)
            content->skins[safe][i] = sheet_palette(sheet, skins[safe][i]);
    content->crashed_skin = sheet_palette(sheet, "crashed");
    content->winning_skin = sheet_palette(sheet, "winning");
    cut_stamps(loader, sheet, "face", content->faces, FACE_COUNT);
    cut_stamps(loader, sheet, "tongue", &content->tongue, 1);
    cut_stamps(loader, sheet, "apple", &content->apple, 1);
    cut_stamps(loader, sheet, "fruit", content->fruits, FRUIT_KINDS);
    cut_stamps(loader, sheet, "portal", content->portal, PORTAL_FRAMES);
}

static void load_themes(Loader *loader, SnakeContent *content)
{
    const Sheet *sheet = sheet_load(loader, "src/games/snake/art/themes.txt");
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        const char *name = snake_theme_names[theme];
        char tree[32] = "", plants[32] = "";
        text_append(tree, sizeof tree, "%s_tree", name);
        text_append(plants, sizeof plants, "%s_plants", name);
        ThemeArt *art = &content->themes[theme];
        art->palette = sheet_palette(sheet, name);
        cut_stamps(loader, sheet, tree, &art->tree, 1);
        cut_stamps(loader, sheet, plants, art->plants, PLANT_KINDS);
    }
}

// Sorts the files into mazes, which have one start, and arenas, which have two.
// A kind that the files lack is left as it was.
static void load_levels(Loader *loader, TextFiles files, LevelSource source, SnakeContent *content)
{
    Level *mazes = arena_allocate(&loader->arena, (size_t)files.count, sizeof *mazes);
    Level *arenas = arena_allocate(&loader->arena, (size_t)files.count, sizeof *arenas);
    int maze_count = 0, arena_count = 0;
    for (int i = 0; i < files.count; i++) {
        Level level;
        if (!snake_level_read(&level, files.files[i], loader->problems))
            continue;
        if (level.start_count == 1)
            mazes[maze_count++] = level;
        else
            arenas[arena_count++] = level;
    }
    if (maze_count > 0)
        content->mazes = (Levels){mazes, maze_count, source};
    if (arena_count > 0)
        content->arenas = (Levels){arenas, arena_count, source};
}

const void *snake_load(Loader *loader)
{
    // The bot's cycle meets the snake's start only if the rows are a multiple of four.
    static const Point box_sizes[BOARD_COUNT] = {{20, 12}, {32, 16}, {38, 20}};
    SnakeContent *content = arena_allocate(&loader->arena, 1, sizeof *content);
    for (int board = 0; board < BOARD_COUNT; board++)
        snake_level_box(&content->boxes[board], box_sizes[board].x, box_sizes[board].y);
    load_levels(loader, assets_under("src/games/snake/levels/"), LEVELS_BUILT_IN, content);
    load_levels(loader, loader->own_levels, LEVELS_OWN, content);
    load_actors(loader, content);
    load_themes(loader, content);
    content->banner = banner_font_load(loader);
    return content;
}
