#include "app/errands/errands.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "app/doctor.h"
#include "app/errands/job.h"
#include "app/shelves.h"
#include "base/utf8.h"
#include "platform/system/stick.h"
#include "platform/system/thread.h"
#include "records/backup.h"
#include "records/csv.h"

struct Errands {
    Job job;
    pthread_t thread;
    bool running;
    atomic_bool finished;
};

static void add_printed(Bundle *files, const char *name, void (*print)(const Cabinet *, FILE *),
                        const Cabinet *cabinet)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    print(cabinet, stream);
    fclose(stream);
    bundle_add(files, name, text, size);
    free(text);
}

static void print_books(const Cabinet *cabinet, FILE *stream)
{
    csv_print_books(&cabinet->data.books, stream);
}

static void print_scores(const Cabinet *cabinet, FILE *stream)
{
    csv_print_scores(&cabinet->data.scores, stream);
}

static void print_report(const Cabinet *cabinet, FILE *stream)
{
    doctor_report(cabinet, stream);
    fprintf(stream, "\nSpeed test\n  %s\n",
            *cabinet->facts[FACT_SPEED] ? cabinet->facts[FACT_SPEED] : "not run");
    fputs("\nSettings\n", stream);
    config_print(&cabinet->data.settings, stream);
    fputs("\nLog\n", stream);
    log_print_recent(stream);
}

static void gather(Bundle *files, Errand errand, const Cabinet *cabinet)
{
    if (errand != ERRAND_IMPORT)
        bundle_free(files);
    if (errand == ERRAND_BACK_UP) {
        backup_add_state(files, &cabinet->data);
    } else if (errand == ERRAND_EXPORT) {
        add_printed(files, "books.csv", print_books, cabinet);
        add_printed(files, "scores.csv", print_scores, cabinet);
    } else if (errand == ERRAND_REPORT) {
        add_printed(files, "report.txt", print_report, cabinet);
    }
}

static const char *work_reload(Job *job)
{
    job->outcome = SAYING(N_("The INI file and the levels have been read again."));
    return NULL;
}

static const char *work_find_games(Job *job)
{
    job->outcome = SAYING(job->stick ? "the stick is in" : "the stick is out");
    return NULL;
}

static const struct {
    Work *work;
    bool uses_stick, reloads, may_use_stick;
} kinds[ERRAND_COUNT] = {
    [ERRAND_RELOAD] = {work_reload, .reloads = true},
    [ERRAND_BACK_UP] = {work_back_up, true},
    [ERRAND_FIND_BACKUPS] = {work_find_backups, true},
    [ERRAND_RESTORE] = {work_restore, true, true},
    [ERRAND_EXPORT] = {work_save_files, true},
    [ERRAND_CHECK_IMPORT] = {work_check_import, true},
    [ERRAND_IMPORT] = {work_import, .reloads = true},
    [ERRAND_REPORT] = {work_save_files, true},
    [ERRAND_UNDO] = {work_undo, .reloads = true},
    [ERRAND_FORGET_IMPORTS] = {work_forget_imports, .reloads = true},
    [ERRAND_FIND_UPDATES] = {work_find_updates, .may_use_stick = true},
    [ERRAND_UPDATE] = {work_update, .may_use_stick = true},
    [ERRAND_REPAIR] = {work_repair},
    [ERRAND_FIND_GAMES] = {work_find_games, .may_use_stick = true},
};

static void do_work(Job *job)
{
    bool uses_stick = kinds[job->request.errand].uses_stick ||
                      (kinds[job->request.errand].may_use_stick && stick_is_present());
    char refusal[FORMAT_SIZE] = "";
    job->stick = uses_stick ? stick_mount(refusal, sizeof refusal) : NULL;
    const char *cause = uses_stick && !job->stick ? refusal : kinds[job->request.errand].work(job);
    job->done = !cause;
    if (job->stick && !job->keeps_stick)
        stick_unmount();
    if (cause && uses_stick && !stick_is_present())
        job->outcome =
            SAYING(N_("The stick was pulled out. Nothing is lost: plug it in and try again."));
    else if (cause == refusal)
        job->outcome =
            SAYING(N_("The stick cannot be opened, and may be damaged: %s. Try another, or check "
                      "it on a PC."),
                   cause);
    else if (cause)
        job->outcome = SAYING(N_("It failed: %s."), cause);
}

static void *run(void *context)
{
    Errands *errands = context;
    do_work(&errands->job);
    errands->finished = true;
    return NULL;
}

static void refuse(Cabinet *cabinet)
{
    cabinet->dashboard.outcome =
        SAYING(N_("The last job has not finished. If a stick is in, pull it out."));
    cabinet_tell(cabinet, FACT_OUTCOME, "failed");
}

void errands_start(Cabinet *cabinet, const Request *request)
{
    if (!cabinet->errands)
        cabinet->errands = allocate(1, sizeof(Errands));
    Errands *errands = cabinet->errands;
    Job *job = &errands->job;
    cabinet_tell(cabinet, FACT_OUTCOME, "");
    if (errands->running) {
        refuse(cabinet);
        return;
    }
    Bundle files = job->files;
    gather(&files, request->errand, cabinet);
    lines_free(&job->commands);
    *job =
        (Job){*request, .files = files, .keeps_stick = shelves_use_stick(&cabinet->data.settings)};
    job_note_commands(job, &cabinet->data.settings.programs);
    text_copy(job->state_folder, sizeof job->state_folder, cabinet->store.folder);
    errands->finished = false;
    errands->running = thread_start(&errands->thread, run, errands);
    if (!errands->running)
        refuse(cabinet);
}

void errands_wait(Cabinet *cabinet)
{
    Errands *errands = cabinet->errands;
    if (!errands || !errands->running)
        return;
    const Job *job = &errands->job;
    pthread_join(errands->thread, NULL);
    errands->running = false;
    log_message("%s", saying_in_english(&job->outcome, (char[FORMAT_SIZE]){0}));
    cabinet->dashboard.outcome = job->outcome;
    cabinet->dashboard.findings = job->findings;
    if (job->request.errand == ERRAND_FIND_GAMES)
        cabinet_ask_reload(cabinet);
    else if (kinds[job->request.errand]
                 .reloads) // a restore that failed may have changed some files
        cabinet->reload = job->done ? RELOAD_AND_SAY_DONE : RELOAD_AND_SAY_FAILED;
    else
        cabinet_tell(cabinet, FACT_OUTCOME,
                     FORMAT("%s %d %s", job->done ? "done" : "failed",
                            min(job->findings.count, PROBLEMS_KEPT), job->choices));
}

bool errands_are_running(const Cabinet *cabinet)
{
    return cabinet->errands && cabinet->errands->running;
}

bool errands_follow(Cabinet *cabinet)
{
    if (cabinet->errands && cabinet->errands->finished)
        errands_wait(cabinet);
    return errands_are_running(cabinet);
}

void errands_close(Cabinet *cabinet)
{
    errands_wait(cabinet);
    if (cabinet->errands) {
        bundle_free(&cabinet->errands->job.files);
        lines_free(&cabinet->errands->job.commands);
    }
    free(cabinet->errands);
}
