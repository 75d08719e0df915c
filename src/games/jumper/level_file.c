// Reads a level file: its settings and its legend. docs/games/jumper.md describes the format.
#include "games/jumper/level_file.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "engine/game.h"

enum {
    LEVEL_VERSION = 2,
    STANDARD_SECONDS = 120,
    LEAST_SECONDS = 10,
    MOST_SECONDS = 999,
    PARS_IN_THE_TIME = 3,
    STANDARD_SPEED = 4,
    MOST_SPEED = 7, // he runs at a little over 8
};

const char *const jumper_scenery_names[] = {"hills", "caves", "keep", "sky", "moon", NULL};
const char *const jumper_light_names[] = {"day", "dusk", "night", NULL};
static const char *const camera_names[] = {"forward", "limited", "free", "scrolling", NULL};

// Both are in the order of Kind. Signs and bosses have no standard character.
const char *const jumper_kind_names[KIND_COUNT + 1] = {
    "air",         "indoors",  "updraft",  "wind-left", "wind-right", "ground", "ledge", "spikes",
    "roof-spikes", "spring",   "crumble",  "gem",       "coin",       "carrot", "key",   "door",
    "crate",       "amber",    "azure",    "tick",      "tock",       "start",  "flag",  "exit",
    "sign",        "beetle",   "hedgehog", "platform",  "bat",        "saw",    "boar",  "spider",
    "wasp",        "squirrel", "tusk",     "glutton",   "cuckoo",     "owl",
};
static const char standard_characters[KIND_COUNT + 1] = ".:|<>#-^vs%*ockdx(){}@fe whpbzryuq    ";

static void set_standard_legend(Meaning *legend)
{
    for (Kind kind = KIND_AIR; kind < KIND_COUNT; kind++)
        legend[(uint8_t)standard_characters[kind]] = (Meaning){.known = true, .kind = kind};
    legend[' '] = legend['.'];
    legend['p'].travel.x = 4;
}

static bool read_sign(LevelFile *file, const char *text, Meaning *meaning)
{
    char *words = arena_allocate(file->arena, SIGN_COLS * UTF8_MAX + 1, 1);
    meaning->text = words;
    return field_words(&file->reader, "a sign", text, SIGN_COLS, words);
}

static bool read_travel(Reader *reader, char *rest, Point *travel)
{
    static const char *const names[] = {"left", "right", "up", "down", NULL};
    static const Point steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (const char *word = text_word(&rest); *word; word = text_word(&rest)) {
        int way = text_index(names, word), tiles = 0;
        if (way < 0 || !text_to_int(text_word(&rest), 1, MAX_TRAVEL, &tiles))
            return reader_fail(reader, "expected left, right, up or down, then 1 to %d tiles",
                               MAX_TRAVEL);
        if (steps[way].x != 0)
            travel->x = steps[way].x * tiles;
        else
            travel->y = steps[way].y * tiles;
    }
    return true;
}

static bool read_meaning(LevelFile *file)
{
    Reader *reader = &file->reader;
    char *line = text_trim(reader->line);
    uint8_t character = (uint8_t)*line;
    if (character <= ' ' || character >= LEGEND_SIZE - 1 || !line[1] || !strchr(" \t=", line[1]))
        return reader_fail(
            reader, "expected one ASCII character, '=' and what it stands for, not '%.20s'", line);
    char *rest = text_trim(line + 1);
    rest += *rest == '=';
    const char *name = text_word(&rest);
    int kind = text_index(jumper_kind_names, name);
    if (kind < 0)
        return reader_fail(reader, "there is no such thing as '%s'", name);

    Meaning *meaning = &file->legend[tolower(character)];
    *meaning = (Meaning){.known = true, .kind = (Kind)kind};
    rest = field_value(rest);
    if (kind == KIND_SIGN)
        return read_sign(file, rest, meaning);
    if (kind >= KIND_PLATFORM && kind <= KIND_SAW)
        return read_travel(reader, rest, &meaning->travel);
    return !*rest || reader_fail(reader, "nothing may follow '%s'", name);
}

static bool read_legend(void *file, Reader *reader)
{
    while (reader_next_in_section(reader) && !reader->failed && read_meaning(file))
        continue;
    return !reader->failed;
}

static bool read_picture(void *file, Reader *reader)
{
    return level_picture_read(&((LevelFile *)file)->picture, reader);
}

const void *jumper_level_read(TextFile text, Arena *arena, Problems *problems)
{
    static const LevelSection sections[] = {
        {"legend", read_legend, true}, {"picture", read_picture, false}, {0}};
    Level *level = arena_allocate(arena, 1, sizeof *level);
    *level = (Level){text.name, "Untitled", .seconds = STANDARD_SECONDS, .speed = STANDARD_SPEED,
                     .flag_count = 1};
    const LevelKey keys[] = {
        {"name", "the name", level->name, .most_characters = LEVEL_NAME_COLS},
        {"camera", "the camera", &level->camera, .names = camera_names},
        {"scenery", "the scenery", &level->scenery, .names = jumper_scenery_names},
        {"light", "the light", &level->light, .names = jumper_light_names},
        {"time", "the time", &level->seconds, .low = LEAST_SECONDS, .high = MOST_SECONDS},
        {"par", "the par", &level->par, .low = 1, .high = MOST_SECONDS},
        {"speed", "the speed", &level->speed, .low = 1, .high = MOST_SPEED},
        {"secret", "secret", &level->secret, .names = off_on_names},
        {0},
    };
    LevelFile file = {.arena = arena,
                      .level = level,
                      .picture = {LEVEL_MAX_COLS, LEVEL_MAX_ROWS, .keeps_empty_rows = true}};
    set_standard_legend(file.legend);
    reader_open(&file.reader, text, problems);
    bool sound =
        level_file_read(&file.reader, (LevelFormat){LEVEL_VERSION, keys, sections}, &file) &&
        jumper_picture_build(&file);
    if (level->par == 0)
        level->par = level->seconds / PARS_IN_THE_TIME;
    return sound ? level : NULL;
}
