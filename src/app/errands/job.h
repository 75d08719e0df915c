// One errand. It has a copy of all that it needs, because it runs beside the cabinet.
#pragma once

#include <limits.h>

#include "engine/event.h"
#include "platform/storage/bundle.h"
#include "shell/output.h"
#include "ui/saying.h"

typedef struct {
    Request request;
    char state_folder[PATH_MAX];
    const char *stick; // its folder, while it is mounted
    bool keeps_stick;  // mounted, for the games on it
    Lines commands;    // that the cabinet has now
    Bundle files;      // to be written; or, after a check, to be imported

    bool done;
    Saying outcome;
    char cause[FORMAT_SIZE]; // room for why it failed
    char choices[FACT_SIZE - 16];
    Problems findings;
} Job;

void job_offer(Job *job, const char *choice); // if there is room
void job_note_commands(Job *job, const Programs *programs);

// Each returns NULL, having written its outcome; or else why it failed, in English.
typedef const char *Work(Job *job);

Work work_back_up, work_find_backups, work_restore, work_undo, work_save_files;
Work work_check_import, work_import, work_forget_imports;
Work work_find_updates, work_update, work_repair;
