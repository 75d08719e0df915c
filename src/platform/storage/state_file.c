#include "platform/storage/state_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/lines.h"
#include "base/text.h"
#include "platform/storage/files.h"

#define LAST_LINE "end crc32=%08lx"

enum { MAX_SET_ASIDE = 1000 };

typedef struct {
    char name[64], path[PATH_MAX];
    StateText text;
    int error; // if unreadable or too large
} Copy;

// Of the words alone, so that an editor's changes to blanks and empty lines do no harm.
static unsigned long add_to_checksum(unsigned long sum, const char *line)
{
    return *line
               ? crc32(crc32(sum, (const Bytef *)line, (uInt)strlen(line)), (const Bytef *)"\n", 1)
               : sum;
}

static int version_in(const StateFormat *format, char *header)
{
    int version;
    return text_same(text_word(&header), "cellcade") &&
                   text_same(text_word(&header), format->name) &&
                   text_to_int(text_word(&header), 1, INT_MAX, &version)
               ? version
               : 0;
}

static bool is_sound(const StateFormat *format, const char *line)
{
    char copy[READER_LINE_SIZE];
    text_copy(copy, sizeof copy, line);
    return *line == ';' || (strlen(line) < sizeof copy && format->is_sound(copy));
}

StateText state_text_examine(const StateFormat *format, const char *text)
{
    char *copy = duplicate(text), *rest = copy + strspn(copy, " \t\n");
    const char *header = text_field(&rest, '\n'), *last = "";
    unsigned long sum = add_to_checksum(0, header);
    Lines all = {0}, sound = {0};
    for (const char *line; (line = text_field(&rest, '\n')); last = *line ? line : last) {
        if (!*line || !*last)
            continue;
        sum = add_to_checksum(sum, last);
        lines_add(&all, last);
        if (is_sound(format, last))
            lines_add(&sound, last);
    }

    StateText result = {.version = version_in(format, FORMAT("%s", header)),
                        .has_checksum = text_starts_with(last, "end crc32=")};
    bool whole = result.has_checksum ? text_same(last, FORMAT(LAST_LINE, sum))
                                     : text_same(last, "end") && sound.length == all.length;
    // One flipped bit can make the version another digit.
    bool flipped = result.has_checksum && !whole && result.version < 10;
    result.condition = result.version > format->version && !flipped ? COPY_NEWER
                       : result.version > 0 && whole                ? COPY_GOOD
                                                                    : COPY_DAMAGED;
    result.body =
        duplicate(result.condition == COPY_NEWER ? "" : lines_text(whole ? &all : &sound));
    lines_free(&all);
    lines_free(&sound);
    free(copy);
    return result;
}

char *state_text_seal(const StateFormat *format, const char *body)
{
    char *copy = duplicate(body), *rest = copy;
    const char *line = FORMAT("cellcade %s %d", format->name, format->version);
    unsigned long sum = 0;
    Lines lines = {0};
    for (; line; line = text_field(&rest, '\n')) {
        sum = add_to_checksum(sum, line);
        if (*line)
            lines_add(&lines, line);
    }
    lines_add(&lines, FORMAT(LAST_LINE, sum));
    free(copy);
    return lines.text;
}

static void read_copy(Copy *copy, const char *folder, const StateFormat *format, const char *suffix)
{
    *copy = (Copy){0};
    text_append(copy->name, sizeof copy->name, "%s.%s", format->name, suffix);
    text_append(copy->path, sizeof copy->path, "%s/%s", folder, copy->name);
    char *text = file_read_text(copy->path, STATE_FILE_LIMIT);
    copy->error = text ? 0 : errno;
    if (text)
        copy->text = state_text_examine(format, text);
    else if (errno == EISDIR)
        copy->text.condition = COPY_DAMAGED;
    else if (errno != ENOENT && errno != ENOTDIR)
        copy->text.condition = COPY_UNREADABLE;
    free(text);
}

static bool is_good(const Copy *copy)
{
    return copy->text.condition == COPY_GOOD;
}

// Returns the newest good one, or NULL.
static const Copy *read_both(Copy copies[2], const char *folder, const StateFormat *format)
{
    read_copy(&copies[0], folder, format, "txt");
    read_copy(&copies[1], folder, format, "bak");
    return is_good(&copies[0]) ? &copies[0] : is_good(&copies[1]) ? &copies[1] : NULL;
}

static void free_both(Copy copies[2])
{
    free(copies[0].text.body);
    free(copies[1].text.body);
}

static bool differ(const Copy copies[2])
{
    return is_good(&copies[0]) && is_good(&copies[1]) &&
           strcmp(copies[0].text.body, copies[1].text.body) != 0;
}

// In version 1, nothing tells damage from an edit or from a cut between the two writes.
static bool are_in_dispute(const Copy copies[2])
{
    return differ(copies) && copies[0].text.version == 1 && !copies[0].text.has_checksum;
}

// True if it wants mending.
static bool report(const Copy *copy, const Copy *good, Problems *problems)
{
    const char *remedy =
        good ? "using the last good copy" : "there is no good copy, so its sound lines are used";
    switch (copy->text.condition) {
    case COPY_GOOD:
        return copy->text.version > 1 && !copy->text.has_checksum;
    case COPY_MISSING:
        // Files of version 1 are often handed on without their copies.
        if (good && (good->text.version > 1 || text_ends_with(copy->name, "txt")))
            problems_add(problems, copy->path, 0, "the file is missing; %s", remedy);
        return good != NULL;
    case COPY_DAMAGED:
        problems_add(problems, copy->path, 0, "the file is damaged%s; %s",
                     copy->text.has_checksum ? ", or was edited with its checksum left in" : "",
                     remedy);
        return true;
    case COPY_NEWER: // this and the next stop all saving
        problems_add(problems, copy->path, 0,
                     "a newer Cellcade wrote it, so it is left alone: upgrade, or move it away");
        return false;
    default:
        errno = copy->error;
        file_report_unread(problems, copy->path, STATE_FILE_LIMIT);
        return false;
    }
}

char *state_file_load(const char *folder, const StateFormat *format, Problems *problems,
                      bool *needs_repair)
{
    Copy copies[2];
    const Copy *good = read_both(copies, folder, format);
    *needs_repair = differ(copies);
    for (int i = 0; i < 2; i++)
        *needs_repair |= report(&copies[i], good, problems);
    if (are_in_dispute(copies))
        problems_add(
            problems, copies[0].path, 0,
            "it differs from its copy, so one may be damaged; using this, and keeping that aside");

    const char *body = good ? good->text.body : "";
    for (int i = 0; i < 2 && !good; i++)
        if (copies[i].text.body && strlen(copies[i].text.body) > strlen(body))
            body = copies[i].text.body;
    char *result = duplicate(body);
    free_both(copies);
    return result;
}

static int set_aside(const Copy *copy)
{
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        char path[PATH_MAX] = "";
        text_append(path, sizeof path, "%s.damaged-%d", copy->path, number);
        if (access(path, F_OK) == 0)
            continue;
        if (errno != ENOENT || rename(copy->path, path) != 0)
            return errno;
        log_message("%s is kept as %s", copy->name, path);
        return 0;
    }
    return EEXIST;
}

static const char *write_both(const Copy copies[2], const char *folder, const StateFormat *format,
                              const char *body, bool *replaced)
{
    for (int i = 0; i < 2; i++) {
        if (copies[i].text.condition == COPY_NEWER)
            return "a newer Cellcade wrote the file";
        if (copies[i].text.condition == COPY_UNREADABLE)
            return strerror(copies[i].error);
    }
    char *text = state_text_seal(format, body);
    int error = strlen(text) > STATE_FILE_LIMIT ? EFBIG : 0;
    for (int i = 0; i < 2 && !error; i++) {
        if (copies[i].text.condition == COPY_DAMAGED || (i == 1 && are_in_dispute(copies)))
            error = set_aside(&copies[i]);
        error = error ? error : file_replace(folder, copies[i].name, text, strlen(text));
        *replaced |= !error;
        error = error ? error : folder_sync(folder);
    }
    free(text);
    return error ? strerror(error) : NULL;
}

const char *state_file_save(const char *folder, const StateFormat *format, char **known,
                            const char *body)
{
    int lock = folder_lock(folder);
    if (lock < 0)
        return strerror(errno);
    Copy copies[2];
    const Copy *stored = read_both(copies, folder, format);
    bool changed = stored && strcmp(stored->text.body, *known) != 0, replaced = false;
    char *merged = changed ? format->merge(*known, body, stored->text.body) : duplicate(body);
    const char *cause = write_both(copies, folder, format, merged, &replaced);
    if (replaced) {
        free(*known);
        *known = duplicate(body);
    }
    free(merged);
    free_both(copies);
    close(lock);
    return cause;
}

const char *state_file_replace(const char *folder, const StateFormat *format, const char *body)
{
    Copy copies[2];
    read_both(copies, folder, format);
    const char *cause = write_both(copies, folder, format, body, &(bool){false});
    free_both(copies);
    return cause;
}
