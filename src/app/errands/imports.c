// An INI file, and what lies beside one, copied from the stick into the state folder.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/cabinet.h"
#include "app/errands/job.h"
#include "base/utf8.h"
#include "platform/storage/owners_files.h"
#include "records/restore.h"
#include "settings/command.h"

#define INI "cellcade.ini"

// So that files go by the names that the operator knows.
static void cut_out(char *line, const char *folder)
{
    const char *lead = FORMAT("%s/", folder);
    for (char *at; (at = strstr(line, lead));)
        memmove(at, at + strlen(lead), strlen(at + strlen(lead)) + 1);
}

static bool is_language_or_logo(const char *name)
{
    return *name != '.' && (text_ends_with(name, ".po") || text_same(name, "logo.png"));
}

static int gather(Job *job)
{
    static const char *const wanted[] = {INI,        "levels", "panels",
                                         "programs", "fonts",  "gamecontrollerdb.txt"};
    char path[PATH_MAX];
    int error = 0;
    for (int i = 0; i < COUNT(wanted) && !error; i++)
        if (owners_folder_find(job->stick, wanted[i], path))
            error = bundle_add_path(&job->files, FORMAT(IMPORTS "/%s", wanted[i]), path);
    Names names = folder_list(job->stick);
    for (int i = 0; i < names.count && !error; i++)
        if (is_language_or_logo(names.items[i]))
            error = bundle_add_path(&job->files, FORMAT(IMPORTS "/%s", names.items[i]),
                                    path_join(path, job->stick, names.items[i]));
    names_free(&names);
    owners_file_find_misnamed(path_join(path, job->stick, INI), &job->findings);
    for (int i = 0; i < min(job->findings.count, PROBLEMS_KEPT); i++)
        cut_out(job->findings.lines[i], job->stick);
    return error;
}

// Each in full, over as many findings as that takes. Returns how many are new.
static int list_new_commands(Job *job, const Programs *programs)
{
    enum { COLUMNS_A_FINDING = 70 };
    int count = 0;
    for (int i = 0; i < programs->all.count; i++) {
        const Program *program = programs->all.items[i];
        char line[LONGEST_COMMAND + 3] = "";
        text_append(line, sizeof line, "\n%s\n", program->command ? program->command : "");
        if (strstr(lines_text(&job->commands), line))
            continue;
        count++;
        for (const char *rest = program->command; rest && *rest;) {
            int length = min(utf8_fit(rest, COLUMNS_A_FINDING), PROBLEM_SIZE - 100);
            problems_add(&job->findings, program->id, 0, "%s %.*s",
                         rest == program->command ? "will run" : "…", length, rest);
            rest += length;
        }
    }
    return count;
}

// False if it has more commands than can be shown.
static bool open_as_cabinet(Job *job, const char *folder, int file_count)
{
    Cabinet *trial = cabinet_open(&(Options){DISPLAY_NONE, .service = true, .only_looks = true,
                                             .config = FORMAT("%s/" INI, folder)});
    const Problems *found = &trial->data.problems;
    Problems *findings = &job->findings;
    int problems = findings->count + found->count;
    int commands = list_new_commands(job, &trial->data.settings.programs);
    int first_problem = findings->count;
    bool all_shown = commands == 0 || findings->count <= PROBLEMS_KEPT,
         moves_state = *setting_text(&trial->data.settings, SET_STATE_DIR);
    for (int i = 0; i < found->count; i++, findings->count++)
        if (findings->count < PROBLEMS_KEPT)
            text_copy(findings->lines[findings->count], PROBLEM_SIZE, found->lines[i]);
    if (moves_state)
        problems_add(findings, INI, 0, "state_dir has no effect in an imported file");
    cabinet_close(trial);
    for (int i = first_problem; i < min(findings->count, PROBLEMS_KEPT); i++)
        cut_out(findings->lines[i], folder);
    job->outcome = SAYING(
        commands > 0 ? N_("Files on the stick: %s. Problems: %s. New commands: %s.")
                     : N_("Files on the stick: %s. Problems: %s."),
        FORMAT("%d", file_count), FORMAT("%d", problems + moves_state), FORMAT("%d", commands));
    return all_shown;
}

static int try_out(Job *job, int file_count)
{
    char scratch[] = "/tmp/cellcade-XXXXXX";
    if (!mkdtemp(scratch))
        return errno;
    const char *folder = FORMAT("%s/" IMPORTS, scratch);
    int error = bundle_write(&job->files, "", scratch);
    if (!error && !bundle_find(&job->files, IMPORTS "/" INI))
        error = file_replace(folder, INI, "", 0);
    if (!error && !open_as_cabinet(job, folder, file_count))
        error = E2BIG;
    folder_remove(scratch);
    return error;
}

// Earlier imports stay, unless the stick has a file of the same name.
const char *work_check_import(Job *job)
{
    int error = gather(job), count = job->files.files.count;
    if (error)
        return bundle_explain(error);
    if (count == 0)
        return N_("the stick has no cellcade.ini and no levels folder");
    const char *cause = backup_add_folders(&job->files, job->state_folder);
    error = cause ? 0 : try_out(job, count);
    return error == E2BIG ? N_("it adds more commands than can be shown: import fewer at a time")
           : error        ? strerror(error)
                          : cause;
}

const char *work_import(Job *job)
{
    job->outcome = SAYING(N_("The files are imported, and in use."));
    return restore(&job->files, job->state_folder);
}

const char *work_forget_imports(Job *job)
{
    job->outcome = SAYING(N_("The imported files are no longer in use."));
    return restore(&job->files, job->state_folder);
}
