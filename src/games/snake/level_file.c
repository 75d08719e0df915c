// Reads a level file: a version line, a few settings, and a map. See docs/games/snake.md.
#include <ctype.h>
#include <string.h>

#include "base/fields.h"
#include "base/text.h"
#include "games/snake/level.h"

enum { LEVEL_VERSION = 1, STANDARD_APPLES = 10 };

const char *const snake_theme_names[] = {"garden",  "desert",   "frost", "temple",
                                         "volcano", "twilight", NULL};

static const char ground_marks[] = " .#~*"; // by Ground
static const char start_marks[] = ">v<^";   // by Direction
static const char portal_marks[] = "abcd";

typedef struct {
    Reader reader;
    Level *level;
    int heading_line;
    int indent;           // that all rows of the map share
    int lines[GRID_ROWS]; // where in the file each row of the map is
    char rows[GRID_ROWS][GRID_COLS + 1];
} Draft;

static bool read_setting(Level *level, Reader *reader)
{
    char *rest = reader->line;
    const char *key = field_key(&rest);
    const char *value = field_value(rest);
    if (text_same(key, "name"))
        return field_words(reader, "the name", value, LEVEL_NAME_COLS, level->name);
    if (text_same(key, "apples"))
        return field_number(reader, "apples", value, 1, MAX_LEVEL_APPLES, &level->apples);
    if (!text_same(key, "theme"))
        return reader_fail(reader, "expected name, theme, apples or [map], not '%.20s'", key);
    int theme = GARDEN;
    bool known = field_choice(reader, "the theme", value, snake_theme_names, &theme);
    level->theme = (Theme)theme;
    return known;
}

static bool read_settings(Level *level, Reader *reader)
{
    while (field_next_line(reader)) {
        const char *heading = reader_heading(reader);
        if (heading)
            return text_same(heading, "map") ||
                   reader_fail(reader, "expected [map], not [%.20s]", heading);
        if (!read_setting(level, reader))
            return false;
    }
    return reader_fail(reader, "the file ends before its [map]");
}

static bool read_rows(Draft *draft)
{
    Reader *reader = &draft->reader;
    Rect *area = &draft->level->area;
    draft->heading_line = reader->line_number;
    while (reader_next(reader)) {
        field_cut_comment(reader->line, ";");
        int width = (int)strspn(reader->line, " .#~*>vV<^abcdABCD");
        if (reader->line[width])
            return reader_fail(reader, "column %d is not one of # . ~ * < > ^ v A B C D or a space",
                               width + 1);
        if (width > GRID_COLS)
            return reader_fail(reader, "the map is wider than %d tiles", GRID_COLS);
        if (area->height == GRID_ROWS)
            return reader_fail(reader, "the map is taller than %d tiles", GRID_ROWS);
        memcpy(draft->rows[area->height], reader->line, (size_t)width);
        draft->lines[area->height++] = reader->line_number;
        area->width = max(area->width, width);
        draft->indent = min(draft->indent, (int)strspn(reader->line, " "));
    }
    area->x = (GRID_COLS - area->width - draft->indent) / 2;
    area->y = (GRID_ROWS - area->height) / 2;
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
        for (int col = draft->indent; draft->rows[row][col]; col++) {
            int tile = tile_at(level->area.x + col, level->area.y + row);
            const char *cause = place_mark(level, tile, draft->rows[row][col]);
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
    if (!flaw.cause && level->start_count == 0) {
        draft->reader.line_number = draft->heading_line;
        return reader_fail(&draft->reader, "the map has no start: one of < > ^ v");
    }
    if (!flaw.cause)
        flaw = snake_level_survey(level);
    if (!flaw.cause)
        return true;
    draft->reader.line_number = draft->lines[tile_row(flaw.tile) - level->area.y];
    return reader_fail(&draft->reader, "column %d: %s", tile_col(flaw.tile) - level->area.x + 1,
                       flaw.cause);
}

bool snake_level_read(Level *level, TextFile file, Problems *problems)
{
    *level = (Level){.name = "Untitled", .apples = STANDARD_APPLES};
    Draft draft = {.level = level, .indent = GRID_COLS};
    reader_open(&draft.reader, file, problems);
    return field_version_line(&draft.reader, LEVEL_VERSION) &&
           read_settings(level, &draft.reader) && read_rows(&draft) && !draft.reader.failed &&
           build_map(&draft);
}
