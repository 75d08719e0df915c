// Reads a level file: its settings and its legend. docs/games/jumper.md describes the format.
#include "games/jumper/level_file.h"

#include <ctype.h>
#include <string.h>

#include "base/fields.h"
#include "base/text.h"
#include "base/utf8.h"

enum { LEVEL_VERSION = 1, STANDARD_SECONDS = 120, LEAST_SECONDS = 10, MOST_SECONDS = 999 };

const char *const jumper_scenery_names[] = {"hills", "caves", "keep", NULL};
const char *const jumper_light_names[] = {"day", "dusk", "night", NULL};
static const char *const camera_names[] = {"forward", "limited", "free", NULL};

// Both are in the order of Kind. A sign has no standard character.
const char *const jumper_kind_names[KIND_COUNT + 1] = {
    "air",  "indoors", "ground", "ledge",    "spikes",   "roof-spikes", "spring", "crumble",
    "gem",  "coin",    "carrot", "key",      "door",     "crate",       "start",  "flag",
    "exit", "sign",    "beetle", "hedgehog", "platform", "bat",         "saw",
};
static const char standard_characters[KIND_COUNT + 1] = ".:#-^vs%*ockdx@fe whpbz";

static void set_standard_legend(Meaning *legend)
{
    for (Kind kind = KIND_AIR; kind < KIND_COUNT; kind++)
        legend[(uint8_t)standard_characters[kind]] = (Meaning){.known = true, .kind = kind};
    legend[' '] = legend['.'];
    legend['p'].travel.x = 4;
}

static bool read_words(LevelFile *file, const char *what, const char *text, int most_cols,
                       const char **kept)
{
    char words[SIGN_COLS * UTF8_MAX + 1];
    if (!field_words(&file->reader, what, text, most_cols, words))
        return false;
    *kept = arena_duplicate(file->arena, words);
    return true;
}

// 0 after reporting a name that is not among them.
static int read_choice(Reader *reader, const char *what, const char *value,
                       const char *const *names)
{
    int choice = 0;
    field_choice(reader, what, value, names, &choice);
    return choice;
}

static void read_setting(LevelFile *file)
{
    Reader *reader = &file->reader;
    Level *level = file->level;
    char *rest = reader->line;
    const char *key = field_key(&rest);
    const char *value = field_value(rest);
    if (text_same(key, "name"))
        read_words(file, "the name", value, LEVEL_NAME_COLS, &level->name);
    else if (text_same(key, "camera"))
        level->camera = (CameraRule)read_choice(reader, "the camera", value, camera_names);
    else if (text_same(key, "scenery"))
        level->scenery = (Scenery)read_choice(reader, "the scenery", value, jumper_scenery_names);
    else if (text_same(key, "light"))
        level->light = (Light)read_choice(reader, "the light", value, jumper_light_names);
    else if (text_same(key, "time"))
        field_number(reader, "the time", value, LEAST_SECONDS, MOST_SECONDS, &level->seconds);
    else
        reader_fail(reader, "expected name, camera, scenery, light or time, not '%.20s'", key);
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
        return reader_fail(reader, "expected one ASCII character, '=' and what it stands for");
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
        return read_words(file, "a sign", rest, SIGN_COLS, &meaning->text);
    if (kind >= KIND_PLATFORM)
        return read_travel(reader, rest, &meaning->travel);
    return !*rest || reader_fail(reader, "nothing may follow '%s'", name);
}

static bool read_sections(LevelFile *file)
{
    Reader *reader = &file->reader;
    bool in_legend = false;
    while (!reader->failed && (in_legend ? reader_next : field_next_line)(reader) &&
           !reader->failed) {
        const char *heading = reader_heading(reader);
        if (!heading && in_legend)
            read_meaning(file);
        else if (!heading)
            read_setting(file);
        else if (text_same(heading, "legend"))
            in_legend = true;
        else if (text_same(heading, "picture") && !file->picture_line)
            jumper_picture_read(file);
        else
            reader_fail(reader, "expected [legend] or one [picture], not [%s]", heading);
    }
    return !reader->failed && (file->picture_line || reader_fail(reader, "there is no [picture]"));
}

const Level *jumper_level_read(TextFile text, Arena *arena, Problems *problems)
{
    LevelFile file = {.arena = arena, .level = arena_allocate(arena, 1, sizeof(Level))};
    *file.level = (Level){.name = "Untitled", .seconds = STANDARD_SECONDS, .flag_count = 1};
    set_standard_legend(file.legend);
    reader_open(&file.reader, text, problems);
    bool sound = field_version_line(&file.reader, LEVEL_VERSION) && read_sections(&file) &&
                 jumper_picture_build(&file);
    return sound ? file.level : NULL;
}
