// Reads a stage file, and refuses one that could not be flown.
#include "games/shooter/stage.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/text.h"
#include "engine/level_file.h"

const char *const shooter_scenery_names[] = {"harbour", "caves", "forge", NULL};
const char *const shooter_enemy_names[] = {"drone",   "dart",   "swooper", "gunship", "mine",
                                           "cruiser", "hopper", "turret",  "rocket",  NULL};
static const char *const prize_names[] = {"none",      "spread", "laser", "shield",
                                          "companion", "bomb",   "life",  NULL};
static const char *const boss_names[] = {"angler", "hydra", "overseer", NULL};
static const char *const formation_names[] = {"line", "wall", "wedge", "pincer", "scatter", NULL};

enum { STAGE_VERSION = 1, MAX_ROUGHNESS = 6, BUMP_PIXELS = 6 };

typedef struct {
    Reader reader;
    char *rest; // of the line
    Stage *stage;
    int roughness;
} Parser;

typedef struct {
    int col, heights[SIDE_COUNT];
} Bend;

static bool read_number(Parser *parser, const char *what, int low, int high, int *value)
{
    return field_number(&parser->reader, what, text_word(&parser->rest), low, high, value);
}

static bool read_name(Parser *parser, const char *what, const char *const *names, int *index)
{
    return field_choice(&parser->reader, what, text_word(&parser->rest), names, index);
}

static bool read_line_end(Parser *parser)
{
    const char *word = text_word(&parser->rest);
    return !*word || reader_fail(&parser->reader, "'%s' is one word too many", word);
}

// Roughness only wears rock away, so it never narrows a gap.
static int wear(int roughness, Side side, int pixel)
{
    int bump = pixel / BUMP_PIXELS;
    uint32_t depths = (uint32_t)roughness + 1;
    return lerp((int)(random_at(bump, (int)side) % depths),
                (int)(random_at(bump + 1, (int)side) % depths), pixel % BUMP_PIXELS, BUMP_PIXELS);
}

static void lay_land(Parser *parser, const Bend *from, const Bend *to)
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

static bool read_bend(Parser *parser, const Bend *last, Bend *bend)
{
    const int highest = FIELD_PIXELS - LAND_MIN_GAP;
    Reader *reader = &parser->reader;
    if (!read_number(parser, "a column", 0, LAND_MAX_COLS, &bend->col) ||
        !read_number(parser, "the floor", 0, highest, &bend->heights[FLOOR]) ||
        !read_number(parser, "the ceiling", 0, highest, &bend->heights[CEILING]) ||
        !read_line_end(parser))
        return false;
    if (bend->heights[FLOOR] + bend->heights[CEILING] > highest)
        return reader_fail(reader, "floor and ceiling leave a gap of under %d", LAND_MIN_GAP);
    if (!last)
        return bend->col == 0 || reader_fail(reader, "the land begins at column 0");
    if (bend->col <= last->col)
        return reader_fail(reader, "column %d does not come after %d", bend->col, last->col);
    for (Side side = FLOOR; side < SIDE_COUNT; side++)
        if (abs(bend->heights[side] - last->heights[side]) >
            LAND_MAX_SLOPE * (bend->col - last->col))
            return reader_fail(reader, "the slope is steeper than %d a column", LAND_MAX_SLOPE);
    return true;
}

static bool read_land(void *draft, Reader *reader)
{
    Parser *parser = draft;
    const Stage *stage = parser->stage;
    Bend last = {0}, bend = {0};
    for (bool first = true; (parser->rest = level_next_row(reader)); first = false, last = bend) {
        if (!read_bend(parser, first ? NULL : &last, &bend))
            return false;
        lay_land(parser, &last, &bend);
    }
    if (stage->cols < LAND_MIN_COLS)
        return reader_fail(reader, "the land ends before column %d", LAND_MIN_COLS);
    Gap arena = stage_gap(stage, COLS(stage->cols - STAGE_COLS), COLS(stage->cols));
    if (max(arena.top - FIELD_TOP, FIELD_BOTTOM - arena.bottom) > PIXELS(ARENA_MAX_HEIGHT))
        return reader_fail(reader, "the boss needs the last %d columns no higher than %d",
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
        (*parser->rest && !read_name(parser, "a prize", prize_names, &prize)))
        return false;
    wave->kind = (EnemyKind)kind;
    wave->formation = (Formation)formation;
    wave->prize = (Prize)prize;
    return read_line_end(parser);
}

static bool read_waves(void *draft, Reader *reader)
{
    Parser *parser = draft;
    Stage *stage = parser->stage;
    for (int earliest = STAGE_COLS; (parser->rest = level_next_row(reader)); stage->wave_count++) {
        if (stage->wave_count == MAX_WAVES)
            return reader_fail(reader, "a stage has at most %d waves", MAX_WAVES);
        if (!read_wave(parser, earliest, &stage->waves[stage->wave_count]))
            return false;
        earliest = stage->waves[stage->wave_count].col;
    }
    return true;
}

const void *shooter_stage_read(TextFile file, Arena *arena, Problems *problems)
{
    static const LevelSection sections[] = {
        {"land", read_land, false}, {"waves", read_waves, false}, {0}};
    Stage *stage = arena_allocate(arena, 1, sizeof *stage);
    Parser parser = {.stage = stage};
    const LevelKey keys[] = {
        {"title", "the title", stage->title, .most_characters = MAX_TITLE_LENGTH},
        {"scenery", "the scenery", &stage->scenery, .names = shooter_scenery_names},
        {"boss", "the boss", &stage->boss, .names = boss_names},
        {"roughness", "the roughness", &parser.roughness, .high = MAX_ROUGHNESS},
        {0},
    };
    text_copy(stage->title, sizeof stage->title, "Untitled");
    reader_open(&parser.reader, file, problems);
    LevelFormat format = {STAGE_VERSION, keys, sections};
    return level_file_read(&parser.reader, format, &parser) ? stage : NULL;
}
