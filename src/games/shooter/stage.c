// Reads a stage file, and refuses one that could not be flown.
#include "games/shooter/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"

const char *const shooter_scenery_names[] = {"harbour", "caves", "forge", NULL};
const char *const shooter_enemy_names[] = {"drone",   "dart",   "swooper", "gunship", "mine",
                                           "cruiser", "hopper", "turret",  "rocket",  NULL};
const char *const shooter_prize_names[] = {"none",      "spread", "laser", "shield",
                                           "companion", "bomb",   "life",  NULL};
static const char *const boss_names[] = {"angler", "hydra", "overseer", NULL};
static const char *const formation_names[] = {"line", "wall", "wedge", "pincer", "scatter", NULL};

enum { MAX_ROUGHNESS = 6, BUMP_PIXELS = 6 };

typedef struct {
    Reader reader;
    char *rest; // of the line
    Stage *stage;
    int roughness;
} Parser;

typedef struct {
    int col, heights[SIDE_COUNT];
} Point;

static bool read_number(Parser *parser, const char *what, int low, int high, int *value)
{
    const char *word = text_word(&parser->rest);
    return text_to_int(word, low, high, value) ||
           reader_fail(&parser->reader, "%s is a number from %d to %d, not '%s'", what, low, high,
                       word);
}

static bool read_name(Parser *parser, const char *what, const char *const *names, int *index)
{
    const char *word = text_word(&parser->rest);
    *index = text_index(names, word);
    if (*index >= 0)
        return true;
    char choices[PROBLEM_SIZE] = "";
    for (int i = 0; names[i]; i++)
        text_append(choices, sizeof choices, "%s%s", i ? ", " : "", names[i]);
    return reader_fail(&parser->reader, "%s is one of %s, not '%s'", what, choices, word);
}

static bool read_line_end(Parser *parser)
{
    const char *word = text_word(&parser->rest);
    return !*word || reader_fail(&parser->reader, "'%s' is one word too many", word);
}

static bool read_key(Parser *parser, const char *key)
{
    bool found = reader_next(&parser->reader);
    parser->rest = parser->reader.line;
    parser->reader.line_number = max(1, parser->reader.line_number);
    return (found && text_same(text_word(&parser->rest), key)) ||
           reader_fail(&parser->reader, "expected a line that begins '%s'", key);
}

static bool read_title(Parser *parser)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 !?-+.:'&";
    const char *title = text_trim(parser->rest);
    if (!*title || strlen(title) > MAX_TITLE_LENGTH || title[strspn(title, letters)])
        return reader_fail(&parser->reader, "a title has 1 to %d letters, digits or !?-+.:'&",
                           MAX_TITLE_LENGTH);
    text_copy(parser->stage->title, sizeof parser->stage->title, title);
    return true;
}

static bool read_head(Parser *parser)
{
    static const char *const versions[] = {"1", NULL};
    int version = 0, scenery = 0, boss = 0;
    bool whole = read_key(parser, "version") &&
                 read_name(parser, "the version", versions, &version) && read_line_end(parser) &&
                 read_key(parser, "title") && read_title(parser) && read_key(parser, "scenery") &&
                 read_name(parser, "the scenery", shooter_scenery_names, &scenery) &&
                 read_line_end(parser) && read_key(parser, "boss") &&
                 read_name(parser, "the boss", boss_names, &boss) && read_line_end(parser) &&
                 read_key(parser, "roughness") &&
                 read_number(parser, "the roughness", 0, MAX_ROUGHNESS, &parser->roughness) &&
                 read_line_end(parser);
    parser->stage->scenery = (SceneryKind)max(0, scenery);
    parser->stage->boss = (BossKind)max(0, boss);
    return whole;
}

static bool read_heading(Parser *parser, const char *name)
{
    const char *heading = reader_next(&parser->reader) ? reader_heading(&parser->reader) : NULL;
    return (heading && text_same(heading, name)) ||
           reader_fail(&parser->reader, "expected [%s]", name);
}

static bool next_row(Parser *parser)
{
    parser->rest = parser->reader.line;
    return reader_next_in_section(&parser->reader);
}

// Roughness only wears rock away, so it never narrows a gap.
static int wear(int roughness, Side side, int pixel)
{
    int bump = pixel / BUMP_PIXELS;
    uint32_t depths = (uint32_t)roughness + 1;
    return lerp((int)(random_at(bump, (int)side) % depths),
                (int)(random_at(bump + 1, (int)side) % depths), pixel % BUMP_PIXELS, BUMP_PIXELS);
}

static void lay_land(Parser *parser, const Point *from, const Point *to)
{
    for (Side side = FLOOR; side < SIDE_COUNT; side++) {
        for (int pixel = 2 * from->col; pixel < 2 * to->col; pixel++) {
            int height = lerp(from->heights[side], to->heights[side], pixel - 2 * from->col,
                              2 * (to->col - from->col));
            parser->stage->heights[side][pixel] =
                (uint8_t)max(0, height - wear(parser->roughness, side, pixel));
        }
    }
    parser->stage->cols = to->col;
}

static bool read_point(Parser *parser, const Point *last, Point *point)
{
    const int highest = FIELD_PIXELS - LAND_MIN_GAP;
    Reader *reader = &parser->reader;
    if (!read_number(parser, "a column", 0, LAND_MAX_COLS, &point->col) ||
        !read_number(parser, "the floor", 0, highest, &point->heights[FLOOR]) ||
        !read_number(parser, "the ceiling", 0, highest, &point->heights[CEILING]) ||
        !read_line_end(parser))
        return false;
    if (point->heights[FLOOR] + point->heights[CEILING] > highest)
        return reader_fail(reader, "floor and ceiling leave a gap of under %d", LAND_MIN_GAP);
    if (!last)
        return point->col == 0 || reader_fail(reader, "the land begins at column 0");
    if (point->col <= last->col)
        return reader_fail(reader, "column %d does not come after %d", point->col, last->col);
    for (Side side = FLOOR; side < SIDE_COUNT; side++)
        if (abs(point->heights[side] - last->heights[side]) >
            LAND_MAX_SLOPE * (point->col - last->col))
            return reader_fail(reader, "the slope is steeper than %d a column", LAND_MAX_SLOPE);
    return true;
}

static bool read_land(Parser *parser)
{
    const Stage *stage = parser->stage;
    Point last = {0}, point = {0};
    for (bool first = true; next_row(parser); first = false, last = point) {
        if (!read_point(parser, first ? NULL : &last, &point))
            return false;
        lay_land(parser, &last, &point);
    }
    if (stage->cols < LAND_MIN_COLS)
        return reader_fail(&parser->reader, "the land ends before column %d", LAND_MIN_COLS);
    Gap arena = stage_gap(stage, COLS(stage->cols - STAGE_COLS), COLS(stage->cols));
    if (max(arena.top - FIELD_TOP, FIELD_BOTTOM - arena.bottom) > PIXELS(ARENA_MAX_HEIGHT))
        return reader_fail(&parser->reader, "the boss needs the last %d columns no higher than %d",
                           STAGE_COLS, ARENA_MAX_HEIGHT);
    return true;
}

static bool read_wave(Parser *parser, int earliest, Wave *wave)
{
    int kind = 0, formation = 0, prize = NO_PRIZE;
    if (!read_number(parser, "this wave's column", earliest, parser->stage->cols - STAGE_COLS,
                     &wave->col) ||
        !read_number(parser, "a row", 1, STAGE_ROWS - 2, &wave->row) ||
        !read_number(parser, "a count", 1, MAX_WAVE_SIZE, &wave->count) ||
        !read_name(parser, "an enemy", shooter_enemy_names, &kind) ||
        !read_name(parser, "a formation", formation_names, &formation) ||
        (*parser->rest && !read_name(parser, "a prize", shooter_prize_names, &prize)))
        return false;
    wave->kind = (EnemyKind)kind;
    wave->formation = (Formation)formation;
    wave->prize = (Prize)prize;
    return read_line_end(parser);
}

static bool read_waves(Parser *parser)
{
    Stage *stage = parser->stage;
    for (int earliest = STAGE_COLS; next_row(parser); stage->wave_count++) {
        if (stage->wave_count == MAX_WAVES)
            return reader_fail(&parser->reader, "a stage has at most %d waves", MAX_WAVES);
        if (!read_wave(parser, earliest, &stage->waves[stage->wave_count]))
            return false;
        earliest = stage->waves[stage->wave_count].col;
    }
    return !reader_next(&parser->reader) ||
           reader_fail(&parser->reader, "no section comes after [waves]");
}

bool shooter_stage_read(Stage *stage, TextFile file, Problems *problems)
{
    Parser parser = {.stage = memset(stage, 0, sizeof *stage)};
    reader_open(&parser.reader, file, problems);
    return read_head(&parser) && read_heading(&parser, "land") && read_land(&parser) &&
           read_heading(&parser, "waves") && read_waves(&parser) && !parser.reader.failed;
}
