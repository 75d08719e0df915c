// Reads a stage file, and refuses one that could not be flown.
#include "games/shooter/stage.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/text.h"
#include "engine/game.h"
#include "engine/level_file.h"

const char *const shooter_scenery_names[] = {"harbour", "caves", "storm", "forge", "hive", NULL};
static const char *const boss_names[] = {"angler", "hydra", "roc", "overseer", "queen", NULL};
static const char *const formation_names[] = {"line", "wall", "wedge", "pincer", "scatter",
                                              "rise", "fall", "plug",  NULL};
// The prizes, and then the one other word that may end a wave.
static const char *const extra_names[] = {"none", "spread", "laser", "shield", "companion",
                                          "bomb", "life",   "armed", NULL};
// The set pieces, and then the mid-bosses.
static const char *const leg_names[] = {"cruise",  "blackout", "eruption", "warship",
                                        "presses", "rush",     "crane",    "borer",
                                        "aces",    "gyro",     "larva",    NULL};

enum {
    STAGE_VERSION = 2,
    MAX_ROUGHNESS = 6,
    BUMP_PIXELS = 6,
    LEAST_PRESSURE = 50,
    MOST_PRESSURE = 200,
    SHORTEST_LEG = 20,  // columns
    RUSH_MAX_SLOPE = 2, // pixels a column, which a ship at that speed can just follow
    RUSH_RUN_OUT = 24,  // columns that it takes to slow down
};

typedef struct {
    Reader reader;
    char *rest; // of the line
    Stage *stage;
    int roughness;
    int leg_lines[MAX_LEGS];
    bool steep[LAND_MAX_COLS]; // too much so for a rush
    uint8_t unworn_floor[2 * LAND_MAX_COLS];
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
        bool steep =
            abs(to->heights[side] - from->heights[side]) > RUSH_MAX_SLOPE * (to->col - from->col);
        for (int pixel = 2 * from->col; pixel < 2 * to->col; pixel++) {
            int height = lerp(from->heights[side], to->heights[side], pixel - 2 * from->col,
                              2 * (to->col - from->col));
            parser->stage->heights[side][pixel] =
                (uint8_t)max(0, height - wear(parser->roughness, side, pixel));
            parser->steep[pixel / 2] |= steep;
            if (side == FLOOR)
                parser->unworn_floor[pixel] = (uint8_t)height;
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

// Whether the screen that ends at a column has room for a fight.
static bool is_arena(const Stage *stage, int col)
{
    Gap gap = stage_gap(stage, COLS(col - STAGE_COLS), COLS(col));
    return max(gap.top - FIELD_TOP, FIELD_BOTTOM - gap.bottom) <= PIXELS(ARENA_MAX_HEIGHT);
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
    if (!is_arena(stage, stage->cols))
        return reader_fail(reader, "the boss needs the last %d columns no higher than %d",
                           STAGE_COLS, ARENA_MAX_HEIGHT);
    return true;
}

static bool read_extras(Parser *parser, Wave *wave)
{
    for (int extra = 0, words = 0; *parser->rest && words < 2; words++) {
        if (!read_name(parser, "a prize", extra_names, &extra))
            return false;
        if (extra == PRIZE_COUNT)
            wave->armed = true;
        else if (wave->prize == NO_PRIZE)
            wave->prize = (Prize)extra;
        else
            return reader_fail(&parser->reader, "a wave has only one prize");
    }
    return read_line_end(parser);
}

static bool read_wave(Parser *parser, int earliest, Wave *wave)
{
    int kind = 0, formation = 0;
    if (!read_number(parser, "this wave's column", earliest, parser->stage->cols - STAGE_COLS / 2,
                     &wave->col) ||
        !read_number(parser, "a row", 1, STAGE_ROWS - 2, &wave->row) ||
        !read_number(parser, "a count", 1, MAX_WAVE_SIZE, &wave->count) ||
        !read_name(parser, "an enemy", shooter_enemy_names, &kind) ||
        !read_name(parser, "a formation", formation_names, &formation))
        return false;
    wave->kind = (EnemyKind)kind;
    wave->formation = (Formation)formation;
    return read_extras(parser, wave);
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

static bool read_route(void *draft, Reader *reader)
{
    Parser *parser = draft;
    Stage *stage = parser->stage;
    for (; (parser->rest = level_next_row(reader)); stage->leg_count++) {
        if (stage->leg_count == MAX_LEGS)
            return reader_fail(reader, "a route has at most %d lines", MAX_LEGS);
        Leg *leg = &stage->legs[stage->leg_count];
        int earliest = (stage->leg_count > 0 ? leg[-1].col : STAGE_COLS) + SHORTEST_LEG, name = 0;
        if (!read_number(parser, "this column", earliest, LAND_MAX_COLS, &leg->col) ||
            !read_name(parser, "a set piece or mid-boss", leg_names, &name) ||
            !read_line_end(parser))
            return false;
        leg->has_mid_boss = name >= SET_PIECE_COUNT;
        if (leg->has_mid_boss)
            leg->mid_boss = (BossKind)(FIRST_MID_BOSS + name - SET_PIECE_COUNT);
        else
            leg->piece = (SetPiece)name;
        parser->leg_lines[stage->leg_count] = reader->line_number;
    }
    return true;
}

// A deck is smooth, whatever the rock is.
static void plate_warships(Parser *parser)
{
    Stage *stage = parser->stage;
    for (int i = 0; i < stage->leg_count; i++) {
        int end = stage->legs[i].piece == WARSHIP ? min(stage_leg_end(stage, i), stage->cols) : 0;
        for (int pixel = 2 * stage->legs[i].col; pixel < 2 * end; pixel++)
            stage->heights[FLOOR][pixel] = parser->unworn_floor[pixel];
    }
}

// The route may come before the land, so the two are compared last.
static bool route_suits_land(Parser *parser)
{
    const Stage *stage = parser->stage;
    Reader *reader = &parser->reader;
    for (int i = 0; i < stage->leg_count; i++) {
        const Leg *leg = &stage->legs[i];
        reader->line_number = parser->leg_lines[i];
        if (leg->col > stage->cols - STAGE_COLS)
            return reader_fail(reader, "the route must end by column %d, a screen before the land",
                               stage->cols - STAGE_COLS);
        if (leg->has_mid_boss && !is_arena(stage, leg->col))
            return reader_fail(reader, "the mid-boss needs columns %d to %d no higher than %d",
                               leg->col - STAGE_COLS, leg->col, ARENA_MAX_HEIGHT);
        int end = min(stage_leg_end(stage, i) + RUSH_RUN_OUT, stage->cols);
        for (int col = leg->col - STAGE_COLS; leg->piece == RUSH && col < end; col++)
            if (parser->steep[col])
                return reader_fail(reader,
                                   "a rush needs slopes of at most %d a column, "
                                   "and column %d is steeper",
                                   RUSH_MAX_SLOPE, col);
    }
    return true;
}

const void *shooter_stage_read(TextFile file, Arena *arena, Problems *problems)
{
    static const LevelSection sections[] = {
        {"land", read_land, false}, {"waves", read_waves, false}, {"route", read_route, true}, {0}};
    Stage *stage = arena_allocate(arena, 1, sizeof *stage);
    Parser parser = {.stage = stage};
    const LevelKey keys[] = {
        {"title", "the title", stage->title, .most_characters = MAX_TITLE_LENGTH},
        {"scenery", "the scenery", &stage->scenery, .names = shooter_scenery_names},
        {"boss", "the boss", &stage->boss, .names = boss_names},
        {"roughness", "the roughness", &parser.roughness, .high = MAX_ROUGHNESS},
        {"pressure", "the pressure", &stage->pressure, LEAST_PRESSURE, .high = MOST_PRESSURE},
        {"ending", "the ending", &stage->has_ending, .names = off_on_names},
        {0},
    };
    text_copy(stage->title, sizeof stage->title, "Untitled");
    stage->pressure = USUAL_PRESSURE;
    reader_open(&parser.reader, file, problems);
    LevelFormat format = {STAGE_VERSION, keys, sections};
    if (!level_file_read(&parser.reader, format, &parser))
        return NULL;
    plate_warships(&parser);
    return route_suits_land(&parser) ? stage : NULL;
}
