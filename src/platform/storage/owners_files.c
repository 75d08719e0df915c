#include "platform/storage/owners_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/maths.h"
#include "base/text.h"

#define SAVE_AS_TEXT "it is a rich-text or Word file: save it as plain text"

// By how it begins: rich text, then the zip and the older container that Word uses.
static bool is_word_processed(const char *bytes, size_t size)
{
    static const char *const marks[] = {"{\\rtf", "PK\3\4", "\xd0\xcf\x11\xe0"};
    for (int i = 0; i < COUNT(marks); i++)
        if (size >= strlen(marks[i]) && memcmp(bytes, marks[i], strlen(marks[i])) == 0)
            return true;
    return false;
}

static bool has_word_processors_name(const char *name)
{
    static const char *const endings[] = {".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages", NULL};
    return strrchr(name, '.') && text_index(endings, strrchr(name, '.')) >= 0;
}

char *owners_file_read(const char *path, size_t limit, bool required, Problems *problems)
{
    size_t size;
    char *bytes = file_read(path, limit, required, &size), *text = NULL;
    int error = !bytes ? errno : is_word_processed(bytes, size) ? EILSEQ : 0;
    bool is_windows_1252 = false;
    if (!error)
        text = encoding_normalise(bytes, size, &is_windows_1252);
    else if (error == EILSEQ)
        problems_add(problems, path, 0, SAVE_AS_TEXT);
    else if (required || (error != ENOENT && error != ENOTDIR))
        file_report_unread(problems, path, limit);
    if (is_windows_1252)
        problems_remark(problems, path, "read as Windows-1252; save it as UTF-8");
    free(bytes);
    errno = error;
    return text;
}

// Windows hides the endings of names, and Notepad adds one.
void owners_file_find_misnamed(const char *path, Problems *problems)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    const char *folder = FORMAT("%.*s", (int)(name - path), path);
    const char *stem = FORMAT("%.*s.", dot ? (int)(dot - name) : (int)strlen(name), name);
    bool any_like_it = access(path, F_OK) != 0 || text_same(stem, "cellcade.");
    Names names = folder_list(*folder ? folder : ".");
    for (int i = 0; i < names.count; i++) {
        const char *other = names.items[i];
        bool is_text = text_ends_with(other, ".txt") || text_ends_with(other, ".ini");
        if (!text_starts_with(other, any_like_it ? stem : FORMAT("%s.", name)) ||
            !(is_text || has_word_processors_name(other)) ||
            (text_same(other, name) && access(path, F_OK) == 0))
            continue;
        problems_add(problems, FORMAT("%s%s", folder, other), 1, "this file is not read: %s %s",
                     is_text ? "rename it to" : SAVE_AS_TEXT ", named", name);
    }
    names_free(&names);
}

// False once there is no room for more.
static bool read_into(Loader *loader, const char *path, TextFile *files, int *count)
{
    if (*count == MAX_FOLDER_FILES) {
        problems_add(loader->problems, path, 0,
                     "skipped, with those after it: only %d files of a folder are read",
                     MAX_FOLDER_FILES);
        return false;
    }
    char *text = owners_file_read(path, MEBIBYTE, false, loader->problems);
    if (!text && errno == ENOENT) // a link to nothing
        file_report_unread(loader->problems, path, MEBIBYTE);
    loader->owners_bytes += text ? strlen(text) : 0;
    bool fits = loader->owners_bytes <= OWNERS_FILES_LIMIT;
    if (!fits)
        problems_add(loader->problems, path, 0,
                     "skipped, with those after it: the limit for all levels and profiles together "
                     "is %d MiB",
                     OWNERS_FILES_LIMIT / MEBIBYTE);
    else if (text)
        files[(*count)++] = (TextFile){arena_duplicate(&loader->arena, path),
                                       arena_duplicate(&loader->arena, text)};
    free(text);
    return fits;
}

TextFiles owners_folder_read(Loader *loader, const char *folder, const char *suffix,
                             bool may_be_empty)
{
    Names names = folder_list(folder);
    TextFile *files = arena_allocate(&loader->arena, MAX_FOLDER_FILES, sizeof *files);
    int count = 0, suitable = 0;
    bool room = true;
    for (int i = 0; i < names.count && room; i++) {
        char path[PATH_MAX];
        path_join(path, folder, names.items[i]);
        suitable += text_ends_with(path, suffix);
        if (text_ends_with(path, suffix))
            room = read_into(loader, path, files, &count);
        else if (has_word_processors_name(path))
            problems_add(loader->problems, path, 0, SAVE_AS_TEXT ", ending in %s", suffix);
    }
    if (names.error)
        problems_add(loader->problems, folder, 0, "cannot read the folder: %s",
                     strerror(names.error));
    else if (suitable == 0 && (names.count > 0 || !may_be_empty))
        problems_add(loader->problems, folder, 0, "the folder has no %s file%s", suffix,
                     names.count > 0 ? FORMAT(", only the likes of '%s'", names.items[0]) : "");
    names_free(&names);
    return (TextFiles){files, count};
}

bool owners_folder_find(const char *folder, const char *name, char path[PATH_MAX])
{
    Names names = folder_list(folder);
    *path = '\0';
    for (int i = 0; i < names.count && !*path; i++)
        if (text_same(names.items[i], name))
            path_join(path, folder, names.items[i]);
    names_free(&names);
    return *path != '\0';
}
