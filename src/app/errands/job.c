#include "app/errands/job.h"

#include <string.h>

void job_offer(Job *job, const char *choice)
{
    if (strlen(job->choices) + strlen(choice) + 1 < sizeof job->choices)
        text_append(job->choices, sizeof job->choices, "%s/", choice);
}

void job_note_commands(Job *job, const Programs *programs)
{
    lines_add(&job->commands, "");
    for (int i = 0; i < programs->all.count; i++) {
        const Program *program = programs->all.items[i];
        lines_add(&job->commands, program->command ? program->command : "");
    }
}
