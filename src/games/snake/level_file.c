// Reads a level file: a version line, a few settings, and a map. See docs/games/snake.md.
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/game.h"
#include "engine/level_file.h"
#include "games/snake/level.h"

enum { LEVEL_VERSION = 2, STANDARD_APPLES = 10 };

const char *const snake_theme_names[] = {"garden",  "desert",   "frost", "temple",
                                         "volcano", "twilight", NULL};

static const char ground_marks[] = " .#~*";       // by Ground
static const char feature_marks[] = ".:_12=+o-|"; // by Feature
static const char start_marks[] = ">v<^";         // by Direction
static const char portal_marks[] = "abcd";

typedef struct {
    Reader reader;
    Level *level;
    LevelPicture map;
    int indent; // that all rows of the map share
} Draft;

static bool read_map(void *context, Reader *reader)
{
    Draft *draft = context;
    const LevelPicture *map = &draft->map;
    if (!level_picture_read(&draft->map, reader))
        return false;
    for (int row = 0; row < map->rows; row++) {
        size_t known = strspn(map->text[row], " .#~*>vV<^abcdABCD:_12=+oO-|");
        if (map->text[row][known])
            return reader_fail(
                level_picture_at(map, reader, row),
                "%s in column %zu is not one of # . ~ * < > ^ v A B C D : _ 1 2 = + o - | or a "
                "space",
                utf8_describe(&map->text[row][known], (char[CHARACTER_NAME_SIZE]){0}), known + 1);
        draft->indent = min(draft->indent, (int)strspn(map->text[row], " "));
    }
    draft->level->area = (Rect){(GRID_COLS - map->cols - draft->indent) / 2,
                                (GRID_ROWS - map->rows) / 2, map->cols, map->rows};
    return true;
}

static const char *place_start(Level *level, Start start)
{
    if (level->start_count == MAX_SNAKES)
        return "a map has two starts at most";
    level->starts[level->start_count++] = start;
    if (level->start_count == 2 && tile_col(start.tile) < tile_col(level->starts[0].tile)) {
        level->starts[1] = level->starts[0];
        level->starts[0] = start;
    }
    return NULL;
}

static const char *place_portal(int ends[2], int tile)
{
    if (tile == NO_TILE)
        return "a portal cannot stand in this corner";
    if (ends[1] != NO_TILE)
        return "a portal's letter appears a third time";
    ends[ends[0] != NO_TILE] = tile;
    return NULL;
}

// Gives the cause if the mark cannot go there.
static const char *place_mark(Level *level, int tile, char mark)
{
    const char *found = strchr(ground_marks, mark);
    if (found) {
        level->ground[tile] = (uint8_t)(found - ground_marks);
        return NULL;
    }
    found = strchr(feature_marks, tolower(mark));
    if (found) {
        level->ground[tile] = FLOOR;
        level->features[tile] = (uint8_t)(found - feature_marks);
        return NULL;
    }
    found = strchr(start_marks, tolower(mark));
    level->ground[tile] = found ? FLOOR : PORTAL;
    if (found)
        return place_start(level, (Start){tile, (Direction)(found - start_marks)});
    return place_portal(level->portals[tolower(mark) - portal_marks[0]], tile);
}

static Flaw place_marks(const Draft *draft)
{
    Level *level = draft->level;
    for (int row = 0; row < level->area.height; row++) {
        for (int col = draft->indent; draft->map.text[row][col]; col++) {
            int tile = tile_at(level->area.x + col, level->area.y + row);
            const char *cause = place_mark(level, tile, draft->map.text[row][col]);
            if (cause)
                return (Flaw){cause, tile};
        }
    }
    for (int pair = 0; pair < MAX_PORTAL_PAIRS; pair++)
        if (level->portals[pair][0] != NO_TILE && level->portals[pair][1] == NO_TILE)
            return (Flaw){"the portal has no twin with the same letter", level->portals[pair][0]};
    return (Flaw){0};
}

static bool build_map(Draft *draft)
{
    Level *level = draft->level;
    Flaw flaw = place_marks(draft);
    if (!flaw.cause && level->start_count == 0)
        return reader_fail(level_picture_at(&draft->map, &draft->reader, -1),
                           "the map has no start: one of < > ^ v");
    if (!flaw.cause)
        flaw = snake_level_survey(level);
    if (flaw.cause)
        return reader_fail(
            level_picture_at(&draft->map, &draft->reader, tile_row(flaw.tile) - level->area.y),
            "column %d: %s", tile_col(flaw.tile) - level->area.x + 1, flaw.cause);
    level->area.x += draft->indent; // until now it has matched the file's columns
    level->area.width -= draft->indent;
    return true;
}

const void *snake_level_read(TextFile file, Arena *arena, Problems *problems)
{
    static const LevelSection sections[] = {{"map", read_map, false}, {0}};
    Level *level = arena_allocate(arena, 1, sizeof *level);
    *level = (Level){.name = "Untitled", .apples = STANDARD_APPLES};
    const LevelKey keys[] = {
        {"name", "the name", level->name, .most_characters = LEVEL_NAME_COLS},
        {"theme", "the theme", &level->theme, .names = snake_theme_names},
        {"apples", "apples", &level->apples, .low = 1, .high = MAX_LEVEL_APPLES},
        {"fleeing", "fleeing", &level->apples_flee, .names = off_on_names},
        {0},
    };
    Draft draft = {.level = level,
                   .map = {.most_cols = GRID_COLS, .most_rows = GRID_ROWS},
                   .indent = GRID_COLS};
    reader_open(&draft.reader, file, problems);
    bool sound =
        level_file_read(&draft.reader, (LevelFormat){LEVEL_VERSION, keys, sections}, &draft) &&
        build_map(&draft);
    return sound ? level : NULL;
}
