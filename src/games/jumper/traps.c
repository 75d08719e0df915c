// A place is a tile to stand on, with the camera's limit and the keys and doors so far. Random
// leaps from each place, under the game's own rules, find more places. A place is free once a leap
// from it dies, leaves by the exit or lands on a free place. What is not gets many more leaps, and
// longer strings of them, before it is called a trap. Foes that can be beaten are left out, as they
// may have been.
#include "games/jumper/traps.h"

#include "games/jumper/leap.h"

enum {
    MOST_PLACES = 1 << 14,
    TABLE_SIZE = 4 * MOST_PLACES,
    LIMIT_GRAIN = 2 * TILE,
    FIRST_LEAPS = 12,
    WALK_TICKS = 12,
    LAST_TRIES = 200,
    STRING_LEAPS = 6,
    SETTLE_TICKS = 24, // for the camera to catch up
    LONGEST_FALL = 240,
};

typedef struct {
    Play play;
    uint32_t key;
    bool free;
} Place;

typedef struct {
    Random random;
    int effort, count, finds;
    int table[TABLE_SIZE]; // one more than the index of a place
    bool stood_on[LEVEL_MAX_ROWS][LEVEL_MAX_COLS], trapped_on[LEVEL_MAX_ROWS][LEVEL_MAX_COLS];
    Place *places;
} Survey;

static Point tile_stood_on(const Play *play)
{
    return (Point){tile_of(play->hero.at.x),
                   clamp(tile_of(play->hero.at.y - 1), 0, play->level->rows - 1)};
}

static uint32_t key_of(const Play *play)
{
    Point tile = tile_stood_on(play);
    int behind =
        play->camera.limit > 0 ? (play->hero.at.x - play->camera.limit) / LIMIT_GRAIN + 1 : 0;
    int locks = (play->keys_found & 15) << 4 | (play->doors_opened & 15);
    return (uint32_t)(tile.x | tile.y << 9 | (behind & 31) << 15 | locks << 20);
}

// Of those that are much alike, it keeps the one where the camera has shut off most, since a pixel
// can seal a way out. NULL if there is no room for a new one.
static Place *place_of(Survey *survey, const Play *play)
{
    uint32_t key = key_of(play), slot = random_at((int)key, 0) % TABLE_SIZE;
    while (survey->table[slot] && survey->places[survey->table[slot] - 1].key != key)
        slot = (slot + 1) % TABLE_SIZE;
    bool is_new = !survey->table[slot];
    if (is_new && survey->count == MOST_PLACES)
        return NULL;
    if (is_new)
        survey->table[slot] = ++survey->count;
    Place *place = &survey->places[survey->table[slot] - 1];
    if (is_new || play->camera.limit >= place->play.camera.limit + PIXELS(1) / 2) {
        Point tile = tile_stood_on(play);
        survey->stood_on[tile.y][tile.x] = true;
        *place = (Place){*play, key, false};
        survey->finds++;
    }
    return place;
}

static bool stands_firm(const Play *play)
{
    Point tile = tile_stood_on(play);
    return play->hero.grounded && play->hero.riding == NOT_RIDING &&
           level_has_floor(play->level, tile.x, tile.y);
}

static Leap any_leap(Survey *survey)
{
    return jumper_leap_at_random(&survey->random, random_percent(&survey->random, 50) ? 1 : -1);
}

// A gem or a bounce begins another. Then he lets go until he has landed, and the camera is at rest.
static void make_leap(Survey *survey, Play *play, Leap leap)
{
    Events events = {0};
    Pad pad = {0};
    int tick = 0, begun = 0;
    for (int still = 0;
         still < SETTLE_TICKS && tick < LONGEST_FALL && play->outcome == OUTCOME_NONE; tick++) {
        events.cues = 0;
        still += still > 0 || (tick - begun >= leap.least && play->hero.grounded);
        pad = pad_after(pad, still > 0 ? 0 : jumper_leap_buttons(&leap, tick - begun));
        play->hero.crouched = min(play->hero.crouched, 1); // going back to the flag does not count
        jumper_play_tick(play, pad, &events);
        if (events.cues & (CUE(EVENT_GEM) | CUE(EVENT_SPRING) | CUE(EVENT_BOUNCE))) {
            leap = any_leap(survey);
            begun = tick + 1;
        }
    }
    survey->effort -= tick;
}

// Any after the first are at random.
static void leap_from(Survey *survey, Place *place, Leap first, int leaps)
{
    Play play = place->play;
    int limit = play.camera.limit;
    for (int i = 0; i < leaps; i++) {
        make_leap(survey, &play, i == 0 ? first : any_leap(survey));
        const Place *landing =
            play.outcome == OUTCOME_NONE && stands_firm(&play) ? place_of(survey, &play) : NULL;
        if (play.outcome != OUTCOME_NONE || (landing && landing->free)) {
            place->free = place->play.camera.limit == limit; // unless it was just replaced
            return;
        }
    }
}

static Play without_foes(const Level *level)
{
    Play play;
    jumper_play_start(&play, level, HARD);
    play.boss.hits = BOSS_HITS;
    for (int i = 0; i < level->mover_count; i++)
        if (level->movers[i].kind == KIND_BEETLE)
            prize_take(&play, level->movers[i].prize);
    for (int i = 0; i < level->hunter_count; i++)
        prize_take(&play, level->lairs[i].prize);
    jumper_play_respawn(&play);
    return play;
}

static void explore(Survey *survey, int from)
{
    for (int i = from; i < survey->count && survey->effort > 0; i++) {
        for (int way = -1; way <= 1; way += 2) // chance would seldom walk under a key
            leap_from(survey, &survey->places[i], jumper_leap_on_foot(way, WALK_TICKS), 1);
        for (int leap = 0; leap < FIRST_LEAPS; leap++)
            leap_from(survey, &survey->places[i], any_leap(survey), 1);
    }
}

// Marks where he has room, and could get to if he could fly and had every key.
static void flood_from_start(const Level *level, bool *open)
{
    static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Point *queue = allocate((size_t)level->cols * (size_t)level->rows + 1, sizeof *queue);
    queue[0] = (Point){tile_of(level->flags[0].foot.x), tile_of(level->flags[0].foot.y - 1)};
    for (int next = 0, count = 1; next < count; next++) {
        for (int way = 0; way < COUNT(ways); way++) {
            Point to = {queue[next].x + ways[way].x, queue[next].y + ways[way].y};
            if (to.y < 0 || to.y >= level->rows ||
                level_tile(level, to.x, to.y).kind == KIND_GROUND ||
                level_tile(level, to.x, to.y - 1).kind == KIND_GROUND ||
                open[to.y * level->cols + to.x])
                continue;
            open[to.y * level->cols + to.x] = true;
            queue[count++] = to;
        }
    }
    free(queue);
}

static void open_doors(Play *play)
{
    const Level *level = play->level;
    for (const Tile *tile = level->tiles; tile < level->tiles + level->cols * level->rows; tile++)
        if (tile->kind == KIND_DOOR || tile->kind == KIND_KEY)
            prize_take(play, tile->slot);
    play->keys_found = play->doors_opened = level->counts[KIND_KEY];
}

// Random leaps do not get everywhere that skill does, so he is also put wherever they have not
// been.
static void explore_the_rest(Survey *survey, const Level *level)
{
    bool *open = allocate((size_t)level->cols * (size_t)level->rows, sizeof *open);
    flood_from_start(level, open);
    Play start = without_foes(level);
    open_doors(&start);
    for (int i = 0; i < level->cols * level->rows; i++) {
        int col = i / level->rows, row = i % level->rows, from = survey->count;
        if (!open[row * level->cols + col] || survey->stood_on[row][col] ||
            !level_has_floor(level, col, row))
            continue;
        Play play = start;
        play.hero.at = tile_foot(col, row);
        jumper_camera_reset(&play);
        if (jumper_fits(&play, play.hero.at))
            place_of(survey, &play);
        explore(survey, from);
    }
    free(open);
}

// From the last place found, since freedom mostly lies ahead; and again while that frees any.
static void try_harder(Survey *survey)
{
    for (int tries = 1; tries <= LAST_TRIES && survey->effort > 0;) {
        int count = survey->count, finds = survey->finds, freed = 0;
        for (int i = count - 1; i >= 0; i--) {
            Place *place = &survey->places[i];
            bool was_free = place->free;
            for (int try = 0; try < tries && !place->free && survey->effort > 0; try++)
                leap_from(survey, place, any_leap(survey), STRING_LEAPS);
            freed += place->free && !was_free;
        }
        explore(survey, count);
        if (freed == 0 && finds == survey->finds)
            tries *= 3;
    }
}

Traps jumper_find_traps(const Level *level, int effort, uint32_t seed)
{
    Survey *survey = allocate(1, sizeof *survey);
    survey->places = allocate(MOST_PLACES, sizeof *survey->places);
    survey->effort = effort;
    survey->random = random_seeded(seed, 0);
    Play start = without_foes(level);
    place_of(survey, &start);
    explore(survey, 0);
    explore_the_rest(survey, level);
    try_harder(survey);

    Traps traps = {.places = survey->count,
                   .complete = survey->effort > 0 && survey->count < MOST_PLACES};
    for (int i = 0; i < survey->count && traps.complete; i++) {
        Point tile = tile_stood_on(&survey->places[i].play);
        if (survey->places[i].free || survey->trapped_on[tile.y][tile.x])
            continue;
        survey->trapped_on[tile.y][tile.x] = true;
        if (traps.count++ == 0 || tile.x < traps.first.x)
            traps.first = tile;
    }
    free(survey->places);
    free(survey);
    return traps;
}

const char *jumper_describe_traps(Traps traps, char out[FORMAT_SIZE])
{
    if (!traps.complete)
        return text_format(out, "too large to search for traps");
    if (traps.count == 0)
        return text_format(out, "no trap in %d places", traps.places);
    return text_format(out,
                       "a trap at column %d, row %d of the picture (%d %s in all): from there, "
                       "neither the exit nor a death can be reached",
                       traps.first.x + 1, traps.first.y + 1, traps.count,
                       traps.count == 1 ? "tile" : "tiles");
}
