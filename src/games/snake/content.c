#include "games/snake/content.h"

#include "base/text.h"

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
    content->faces = sheet_animation(sheet, "face");
    content->tongue = sheet_sprite(sheet, "tongue");
    content->apple = sheet_sprite(sheet, "apple");
    content->fruits = sheet_animation(sheet, "fruit");
    content->hedgehog = sheet_animation(sheet, "hedgehog");
    content->flame = sheet_animation(sheet, "flame");
    content->gate = sheet_animation(sheet, "gate");
    content->lever = sheet_animation(sheet, "lever");
    content->wings = sheet_animation(sheet, "wings");
    content->portal = sheet_animation(sheet, "portal");
}

static void load_themes(Loader *loader, SnakeContent *content)
{
    const Sheet *sheet = sheet_load(loader, "src/games/snake/art/themes.txt");
    for (int i = 0; i < THEME_COUNT; i++) {
        const char *name = snake_theme_names[i];
        content->themes[i] =
            (ThemeArt){sheet_palette(sheet, name), sheet_sprite(sheet, FORMAT("%s_tree", name)),
                       sheet_animation(sheet, FORMAT("%s_plants", name))};
    }
}

static bool is_maze(const void *level)
{
    return ((const Level *)level)->start_count == 1;
}

static bool is_arena(const void *level)
{
    return !is_maze(level);
}

const void *snake_load(Loader *loader)
{
    // The bot's cycle meets the snake's start only if the rows are a multiple of four.
    static const Point box_sizes[BOARD_COUNT] = {{20, 12}, {32, 16}, {38, 20}};
    SnakeContent *content = arena_allocate(&loader->arena, 1, sizeof *content);
    for (int board = 0; board < BOARD_COUNT; board++)
        snake_level_box(&content->boxes[board], box_sizes[board].x, box_sizes[board].y);
    LevelShelf shelf = levels_load(loader, "src/games/snake/levels/", snake_level_read);
    content->mazes = levels_choose(loader, shelf, is_maze);
    content->arenas = levels_choose(loader, shelf, is_arena);
    content->custom_mazes = levels_select(loader, shelf.dropped, is_maze);
    content->custom_arenas = levels_select(loader, shelf.dropped, is_arena);
    load_actors(loader, content);
    load_themes(loader, content);
    return content;
}
