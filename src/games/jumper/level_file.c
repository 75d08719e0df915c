// Reads a level file: its settings and its legend. docs/games/jumper.md describes the format.
#include "games/jumper/level_file.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { STANDARD_SECONDS = 120, LEAST_SECONDS = 10, MOST_SECONDS = 999 };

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

// What follows a key: the '=' is optional.
static char *value_in(char *rest)
{
    rest = text_trim(rest);
    return text_trim(rest + (*rest == '='));
}

// Cuts "key = value" in two, and gives the key.
static char *split_setting(char *line, char **value)
{
    char *key = text_trim(line), *end = key + strcspn(key, " \t=");
    *value = value_in(end);
    *end = '\0';
    return key;
}

static bool read_words(LevelFile *file, const char *text, int most_cols, const char **kept)
{
    char words[SIGN_COLS * UTF8_MAX + 1];
    utf8_copy_printable(words, sizeof words, text);
    int cols = utf8_columns(words);
    if (cols < 1 || cols > most_cols)
        return reader_fail(&file->reader, "expected a text of 1 to %d characters", most_cols);
    *kept = arena_duplicate(file->arena, words);
    return true;
}

// 0 after reporting a name that is none of the three.
static int read_choice(Reader *reader, const char *const names[4], const char *value)
{
    int choice = text_index(names, value);
    if (choice < 0)
        reader_fail(reader, "expected %s, %s or %s, not '%s'", names[0], names[1], names[2], value);
    return max(0, choice);
}

static void read_setting(LevelFile *file)
{
    Reader *reader = &file->reader;
    Level *level = file->level;
    char *value = NULL;
    const char *key = split_setting(reader->line, &value);
    if (text_same(key, "name"))
        read_words(file, value, LEVEL_NAME_COLS, &level->name);
    else if (text_same(key, "camera"))
        level->camera = (CameraRule)read_choice(reader, camera_names, value);
    else if (text_same(key, "scenery"))
        level->scenery = (Scenery)read_choice(reader, jumper_scenery_names, value);
    else if (text_same(key, "light"))
        level->light = (Light)read_choice(reader, jumper_light_names, value);
    else if (!text_same(key, "time"))
        reader_fail(reader, "expected name, camera, scenery, light or time, not '%s'", key);
    else if (!text_to_int(value, LEAST_SECONDS, MOST_SECONDS, &level->seconds))
        reader_fail(reader, "time is %d to %d seconds, not '%s'", LEAST_SECONDS, MOST_SECONDS,
                    value);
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
    char *rest = value_in(line + 1);
    const char *name = text_word(&rest);
    int kind = text_index(jumper_kind_names, name);
    if (kind < 0)
        return reader_fail(reader, "there is no such thing as '%s'", name);

    Meaning *meaning = &file->legend[tolower(character)];
    *meaning = (Meaning){.known = true, .kind = (Kind)kind};
    if (kind == KIND_SIGN)
        return read_words(file, text_trim(rest), SIGN_COLS, &meaning->text);
    if (kind >= KIND_PLATFORM)
        return read_travel(reader, rest, &meaning->travel);
    return !*text_trim(rest) || reader_fail(reader, "nothing may follow '%s'", name);
}

static bool read_version(Reader *reader)
{
    if (!reader_next(reader) || reader->failed)
        return !reader->failed && reader_fail(reader, "the file is empty");
    char *value = NULL;
    if (!text_same(split_setting(reader->line, &value), "version"))
        return reader_fail(reader, "a level begins with 'version 1'");
    return text_same(value, "1") ||
           reader_fail(reader, "this program reads version 1, not '%s'", value);
}

static bool read_sections(LevelFile *file)
{
    Reader *reader = &file->reader;
    bool in_legend = false;
    while (!reader->failed && reader_next(reader) && !reader->failed) {
        const char *heading = reader_heading(reader);
        if (!heading && in_legend)
            read_meaning(file);
        else if (!heading)
            read_setting(file);
        else if (text_same(heading, "legend"))
            in_legend = true;
        else if (text_same(heading, "picture") && !file->picture)
            jumper_picture_measure(file);
        else
            reader_fail(reader, "expected [legend] or one [picture], not [%s]", heading);
    }
    return !reader->failed && (file->picture || reader_fail(reader, "there is no [picture]"));
}

const Level *jumper_level_read(TextFile text, Arena *arena, Problems *problems)
{
    LevelFile file = {.arena = arena, .level = arena_allocate(arena, 1, sizeof(Level))};
    *file.level = (Level){.name = "Untitled", .seconds = STANDARD_SECONDS, .flag_count = 1};
    set_standard_legend(file.legend);
    reader_open(&file.reader, text, problems);
    bool sound = read_version(&file.reader) && read_sections(&file) && jumper_picture_build(&file);
    return sound ? file.level : NULL;
}
