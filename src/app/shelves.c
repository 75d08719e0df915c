#include "app/shelves.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "catalogue/file_titles.h"
#include "catalogue/poster.h"
#include "platform/display/picture.h"
#include "platform/input/virtual.h"
#include "platform/process/installed.h"
#include "platform/storage/files.h"
#include "platform/storage/patterns.h"
#include "platform/system/stick.h"
#include "records/backup.h"

typedef struct {
    const char *path, *title;
} Found;

typedef struct {
    Cabinet *cabinet;
    Arena *arena;
    Program *program;
    int room; // for more files
    Found *files;
    int count;
    char path[PATH_MAX];
} Shelf;

static bool add_root(Index *roots, const char *folder)
{
    char real[PATH_MAX];
    return realpath(folder, real) && !index_find(roots, real) &&
           index_add(roots, real, sizeof(char *));
}

// A relative path is looked for beside the section's own file, beside each INI, and on the stick.
static bool search(Shelf *shelf, const char *pattern, PathVisitor visit)
{
    const Cabinet *cabinet = shelf->cabinet;
    Index roots = {0};
    if (*shelf->program->file == '/' || shelf->program->folder)
        add_root(&roots, dirname(FORMAT("%s", shelf->program->file)));
    for (int i = cabinet->config.count - 1; i >= 0; i--)
        add_root(&roots, dirname(FORMAT("%s", cabinet->config.paths[i])));
    if (shelves_use_stick(&cabinet->data.settings))
        add_root(&roots, STICK_FOLDER);
    bool going = true;
    if (*pattern == '/' || *pattern == '~')
        going = pattern_visit("", pattern, visit, shelf);
    for (int i = 0; i < roots.count && going && *pattern != '/' && *pattern != '~'; i++)
        going = pattern_visit(*(const char **)roots.items[i], pattern, visit, shelf);
    index_free(&roots);
    return going;
}

static bool take_first(void *context, const char *path)
{
    text_copy(((Shelf *)context)->path, PATH_MAX, path);
    return false;
}

static const char *locate(Shelf *shelf, const char *path)
{
    return search(shelf, path, take_first) ? path : arena_duplicate(shelf->arena, shelf->path);
}

static const char *title_of(Shelf *shelf, const char *path, bool with_tags)
{
    char title[FILE_TITLE_SIZE];
    file_title(path_name(path), with_tags, title);
    return arena_duplicate(shelf->arena, title);
}

static bool take_file(void *context, const char *path)
{
    Shelf *shelf = context;
    if (shelf->room == 0)
        return false;
    shelf->room--;
    if ((shelf->count & (shelf->count - 1)) == 0)
        shelf->files = reallocate(shelf->files, 2 * (size_t)shelf->count, sizeof(Found));
    shelf->files[shelf->count++] =
        (Found){arena_duplicate(shelf->arena, path), title_of(shelf, path, false)};
    return true;
}

static int by_title(const void *first, const void *second)
{
    const Found *a = first, *b = second;
    int order = text_compare_naturally(a->title, b->title);
    return order ? order : strcmp(a->path, b->path);
}

static void report(const Shelf *shelf, const char *cause)
{
    const Program *program = shelf->program;
    problems_add(&shelf->cabinet->data.problems, program->file, program->line, "[program %s] %s",
                 program->id, cause);
}

static void find_files(Shelf *shelf)
{
    char *rest = FORMAT("%s", shelf->program->files);
    bool all = true;
    shelf->count = 0;
    for (const char *pattern; all && (pattern = text_field(&rest, ','));)
        all = !*pattern || search(shelf, pattern, take_file);
    if (!all)
        report(shelf,
               FORMAT("has too many files: all programs together may have %d", MAX_PROGRAM_FILES));
    if (shelf->count > 0)
        qsort(shelf->files, (size_t)shelf->count, sizeof(Found), by_title);
    int distinct = 0; // two patterns may find one file
    for (int i = 0; i < shelf->count; i++)
        if (distinct == 0 || strcmp(shelf->files[i].path, shelf->files[distinct - 1].path) != 0)
            shelf->files[distinct++] = shelf->files[i];
    shelf->count = distinct;
}

static const Entry *add_entry(Shelf *shelf, const char *id, const char *title, const char *file,
                              const Entry *group)
{
    Game *game = poster_new(shelf->arena, shelf->program, title, file);
    const Entry *entry =
        catalogue_add(&shelf->cabinet->data.catalogue,
                      (Entry){id, title, game->colour, game, game, .group = group});
    game->id = entry->id;
    return entry;
}

// Files whose titles would be the same keep their tags, and ids that would be are numbered.
static void add_group(Shelf *shelf, const char *id)
{
    Catalogue *catalogue = &shelf->cabinet->data.catalogue;
    const char *name = shelf->program->title;
    const Entry *group = catalogue_add(catalogue, (Entry){id, name, .colour = poster_colour(name)});
    const Found *files = shelf->files;
    for (int i = 0; i < shelf->count; i++) {
        bool has_twin = (i > 0 && text_same(files[i].title, files[i - 1].title)) ||
                        (i + 1 < shelf->count && text_same(files[i].title, files[i + 1].title));
        char slug[FILE_SLUG_SIZE];
        file_slug(path_name(files[i].path), slug);
        char *member = FORMAT("%s/%s", id, slug);
        if (catalogue_find(catalogue, member))
            text_append(member, FORMAT_SIZE, "~%d", i + 1);
        add_entry(shelf, member, has_twin ? title_of(shelf, files[i].path, true) : files[i].title,
                  files[i].path, group);
    }
}

static bool has_what_it_needs(const Program *program)
{
    char *rest = FORMAT("%s", program->needs ? program->needs : "");
    for (const char *name; (name = text_field(&rest, ','));)
        if (*name && !program_is_installed(name))
            return false;
    return true;
}

static void check_keys(const Shelf *shelf)
{
    const Program *program = shelf->program;
    for (int i = 0; i < PLAYERS * CONTROL_COUNT; i++) {
        Keystroke stroke = program->keys[i / CONTROL_COUNT][i % CONTROL_COUNT];
        const char *name = keystroke_name(stroke, (char[8]){0});
        if (program->kind == PROGRAM_SCREEN && stroke && !virtual_key_code(stroke))
            report(shelf, FORMAT("cannot press '%s': name a key of a US keyboard", name));
        if (program->kind == PROGRAM_TERMINAL && stroke >= STROKE_CTRL && stroke <= STROKE_SHIFT)
            report(shelf, FORMAT("cannot press %s: a terminal does not hear it", name));
    }
}

// A mistake in the command itself has already been reported.
static bool can_run(const Shelf *shelf)
{
    const Program *program = shelf->program;
    if (!program->command)
        report(shelf, "has no command");
    else if (!program->files && strstr(program->command, FILE_MARK))
        report(shelf, "has " FILE_MARK " in its command, but no 'files'");
    else
        return *program->command && has_what_it_needs(program);
    return false;
}

// Without a card of its own, it shows its keys.
static void complete_card(Shelf *shelf)
{
    static const char *const labels[CONTROL_COUNT] = {
        "↑", "↓", "←", "→", "A", "B", "C", N_("START"), [CONTROL_D] = "D", "E", "F", "G", "H"};
    Program *program = shelf->program;
    CardLine *line = program->card;
    if (!line->control) {
        if (!(program->keys_given[0] & STICK_BUTTONS))
            *line++ = (CardLine){"←↑↓→", N_("Move")};
        if (!program_takes_keys(program))
            *line++ = (CardLine){N_("Buttons"), N_("As on the game's own pad")};
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (program->keys_given[0] >> control & 1 && program->keys[0][control] &&
                labels[control] && line < program->card + MAX_PROGRAM_CARD_LINES)
                *line++ = (CardLine){
                    labels[control],
                    arena_duplicate(shelf->arena,
                                    keystroke_name(program->keys[0][control], (char[8]){0}))};
    }
}

static void shelve(Shelf *shelf)
{
    Program *program = shelf->program;
    check_keys(shelf);
    if (program->files)
        find_files(shelf);
    if (program->files && shelf->count == 0) {
        if (program->folder)
            problems_remark(
                &shelf->cabinet->data.problems, program->file,
                FORMAT("[program %s] is hidden: no file matches %s", program->id, program->files));
        return;
    }
    if (strchr(program->words[0], '/'))
        program->words[0] = locate(shelf, program->words[0]);
    Picture picture = program->picture_path ? picture_read(locate(shelf, program->picture_path),
                                                           &shelf->cabinet->data.problems)
                                            : (Picture){0};
    if (picture.pixels)
        program->picture = mosaic_of(shelf->arena, &picture, STAGE_COLS, STAGE_ROWS);
    free(picture.pixels);
    complete_card(shelf);
    const char *id = FORMAT(PROGRAM_PREFIX "%s", program->id);
    if (!program->files) {
        add_entry(shelf, id, program->title, NULL, NULL);
        return;
    }
    int count = 0;
    while (program->words[count])
        count++;
    if (!strstr(program->command, FILE_MARK)) {
        program->words[count] = FILE_MARK;
        program->words[count + 1] = NULL;
    }
    add_group(shelf, id);
}

void shelves_fill(Cabinet *cabinet)
{
    Programs *programs = &cabinet->data.settings.programs;
    Shelf shelf = {cabinet, &programs->arena, .room = MAX_PROGRAM_FILES};
    // The owner's own come first.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < programs->all.count; i++) {
            shelf.program = programs->all.items[i];
            if ((shelf.program->folder == NULL) == pass && can_run(&shelf))
                shelve(&shelf);
        }
    }
    free(shelf.files);
}

bool shelves_use_stick(const Settings *settings)
{
    const Index *programs = &settings->programs.all;
    bool named = false;
    for (int i = 0; i < programs->count; i++) {
        const char *files = ((const Program *)programs->items[i])->files;
        named |= files && strstr(files, STICK_FOLDER "/");
    }
    return named || setting_number(settings, SET_GAMES_ON_STICK);
}
