// Turns the picture of a level file into tiles, movers, lairs, flags and signs.
#include <ctype.h>

#include "base/utf8.h"
#include "games/jumper/level_file.h"

enum { PATROL_TILES = 3, CHARGE_TILES = 10, DROP_TILES = 6, FLAG_REACH_TILES = 7 };

static Reader *at_row(LevelFile *file, int row)
{
    return level_picture_at(&file->picture, &file->reader, row);
}

// Takes the next of a limited number of places; the last again once they have run out.
static int claim(LevelFile *file, int *count, int most, const char *what)
{
    if (*count < most)
        return (*count)++;
    if (!file->reader.failed)
        reader_fail(&file->reader, "there are too many %s", what);
    return most - 1;
}

static int claim_prize(LevelFile *file)
{
    return claim(file, &file->level->prize_count, MAX_PRIZES,
                 "coins, carrots, keys, doors, crates and foes");
}

static int claim_timer(LevelFile *file)
{
    return claim(file, &file->level->timer_count, MAX_TIMERS, "crumbling blocks, gems and bats");
}

static void add_mover(LevelFile *file, const Meaning *meaning, Point foot)
{
    Level *level = file->level;
    if (meaning->kind == KIND_PLATFORM)
        foot.y -= TILE;
    Mover *mover = &level->movers[claim(file, &level->mover_count, MAX_MOVERS, "moving things")];
    *mover = (Mover){
        .kind = meaning->kind,
        .from = foot,
        .to = {foot.x + meaning->travel.x * TILE, foot.y + meaning->travel.y * TILE},
    };
    if (meaning->kind == KIND_BEETLE || meaning->kind == KIND_BAT)
        mover->prize = claim_prize(file);
    if (meaning->kind == KIND_BAT)
        mover->timer = claim_timer(file);
}

static void add_lair(LevelFile *file, Kind kind, Point foot)
{
    Level *level = file->level;
    if (kind >= KIND_TUSK) {
        if (level->boss.kind != KIND_AIR)
            reader_fail(&file->reader, "this is a second boss");
        level->boss = (Lair){kind, .home = foot};
        return;
    }
    int place =
        claim(file, &level->hunter_count, MAX_HUNTERS, "boars, spiders, wasps and squirrels");
    level->lairs[place] = (Lair){kind, foot, .prize = claim_prize(file)};
}

// A column of doors or of crates is one thing.
static int slot_for(LevelFile *file, Kind kind, int col, int row)
{
    Tile above = level_tile(file->level, col, row - 1);
    if (kind == KIND_CRUMBLE || kind == KIND_GEM)
        return claim_timer(file);
    if (kind == KIND_DOOR || kind == KIND_CRATE)
        return above.kind == kind ? above.slot : claim_prize(file);
    return kind == KIND_COIN || kind == KIND_CARROT || kind == KIND_KEY ? claim_prize(file) : 0;
}

static void add_landmark(LevelFile *file, const Meaning *meaning, Point foot)
{
    Level *level = file->level;
    if (meaning->kind == KIND_SIGN) {
        level->signs[claim(file, &level->sign_count, MAX_SIGNS, "signs")] =
            (Sign){foot, meaning->text};
    } else if (meaning->kind == KIND_FLAG) {
        level->flags[claim(file, &level->flag_count, 1 + MAX_FLAGS, "flags")].foot = foot;
    } else {
        bool start = meaning->kind == KIND_START;
        Point *spot = start ? &level->flags[0].foot : &level->exit;
        if (spot->y > 0)
            reader_fail(&file->reader, "this is a second %s", start ? "start" : "exit");
        *spot = foot;
    }
}

// A thing is indoors if what is above it or to its left is. An updraft goes on through it from
// above, and a wind from its left.
static Kind air_round(const Level *level, int col, int row)
{
    Kind left = level_tile(level, col - 1, row).air, above = level_tile(level, col, row - 1).air;
    if (above == KIND_UPDRAFT)
        return above;
    if (left != KIND_AIR && left != KIND_UPDRAFT)
        return left;
    return above == KIND_INDOORS ? above : KIND_AIR;
}

static void place(LevelFile *file, const Meaning *meaning, int col, int row)
{
    Level *level = file->level;
    Kind kind = meaning->kind;
    Tile *tile = &level->tiles[row * level->cols + col];
    level->counts[kind]++;
    if (kind < KIND_GROUND) {
        tile->air = (uint8_t)kind;
        return;
    }
    tile->air = (uint8_t)(kind == KIND_GROUND ? KIND_AIR : air_round(level, col, row));
    if (kind >= KIND_BOAR) {
        add_lair(file, kind, tile_foot(col, row));
        return;
    }
    if (kind >= KIND_BEETLE) {
        add_mover(file, meaning, tile_foot(col, row));
        return;
    }
    tile->slot = (uint16_t)slot_for(file, kind, col, row);
    tile->kind = (uint8_t)kind;
    if (kind >= KIND_START)
        add_landmark(file, meaning, tile_foot(col, row));
}

static void read_character(LevelFile *file, uint8_t character, int col, int row)
{
    const Meaning *meaning = character < LEGEND_SIZE ? &file->legend[tolower(character)] : NULL;
    if (!meaning || !isprint(character)) {
        reader_fail(&file->reader, "%s in column %d is not a plain ASCII character",
                    utf8_describe(&file->picture.text[row][col], (char[CHARACTER_NAME_SIZE]){0}),
                    col + 1);
    } else if (!meaning->known) {
        reader_fail(&file->reader, "'%c' in column %d is not in the legend", character, col + 1);
    } else {
        place(file, meaning, col, row);
    }
}

static bool is_walkable(const Level *level, int col, int row)
{
    Kind kind = level_tile(level, col, row).kind;
    return level_has_floor(level, col, row) &&
           (kind == KIND_AIR || kind == KIND_COIN || kind == KIND_SIGN);
}

static int patrol_end(const Level *level, Point foot, int way, int most)
{
    int col = tile_of(foot.x), row = tile_of(foot.y - 1), tiles = 0;
    while (tiles < most && is_walkable(level, col + way * (tiles + 1), row))
        tiles++;
    return foot.x + way * tiles * TILE;
}

static void set_paths(Level *level)
{
    for (Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++) {
        Point start = mover->from;
        if (mover->kind < KIND_PLATFORM) {
            mover->from.x = patrol_end(level, start, -1, PATROL_TILES);
            mover->to.x = patrol_end(level, start, 1, PATROL_TILES);
        }
        jumper_mover_schedule(mover, start);
    }
}

// The first floor that is no more than `most` tiles down, or else that depth.
static int floor_under(const Level *level, Point foot, int most)
{
    int col = tile_of(foot.x), row = tile_of(foot.y - 1), tiles = 0;
    while (tiles < most && row + tiles + 2 < level->rows &&
           !level_has_floor(level, col, row + tiles))
        tiles++;
    return foot.y + tiles * TILE;
}

// A boss's arena is the screen that has it in the middle.
static void set_ranges(Level *level)
{
    for (Lair *lair = level->lairs; lair < level->lairs + level->hunter_count; lair++) {
        lair->left = patrol_end(level, lair->home, -1, CHARGE_TILES);
        lair->right = patrol_end(level, lair->home, 1, CHARGE_TILES);
        lair->floor = floor_under(level, lair->home, DROP_TILES);
    }
    Lair *boss = &level->boss;
    int width = level->cols * TILE;
    boss->left = max(0, min(tile_of(boss->home.x) * TILE - STAGE_WIDTH / 2, width - STAGE_WIDTH));
    boss->right = min(boss->left + STAGE_WIDTH, width);
    boss->floor = floor_under(level, boss->home, STAGE_HEIGHT / TILE);
}

// The hero must be able to stand wherever he may be put.
static bool settle_flag(LevelFile *file, Flag *flag)
{
    const Level *level = file->level;
    int col = tile_of(flag->foot.x), row = tile_of(flag->foot.y - 1), tiles = 1;
    while (tiles < FLAG_REACH_TILES && !kind_can_block(level_tile(level, col, row - tiles).kind))
        tiles++;
    flag->reach = tiles * TILE;
    return (level_has_floor(level, col, row) && tiles > 1) ||
           reader_fail(at_row(file, row),
                       "the %s in column %d needs ground or a ledge below it and room above",
                       flag == level->flags ? "start" : "flag", col + 1);
}

bool jumper_picture_build(LevelFile *file)
{
    Reader *reader = &file->reader;
    Level *level = file->level;
    level->cols = file->picture.cols;
    level->rows = file->picture.rows;
    level->tiles =
        arena_allocate(file->arena, (size_t)level->rows * (size_t)level->cols, sizeof(Tile));
    for (int row = 0; row < level->rows; row++) {
        at_row(file, row);
        for (int col = 0; file->picture.text[row][col] && !reader->failed; col++)
            read_character(file, (uint8_t)file->picture.text[row][col], col, row);
    }
    if (reader->failed)
        return false;
    if (level->flags[0].foot.y == 0 || level->exit.y == 0)
        return reader_fail(at_row(file, -1), "the picture has no %s",
                           level->exit.y == 0 ? "exit (E)" : "start (@)");
    for (int i = 0; i < level->flag_count; i++)
        if (!settle_flag(file, &level->flags[i]))
            return false;
    set_paths(level);
    set_ranges(level);
    return true;
}
