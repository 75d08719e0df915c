#include "app/errands/job.h"

#include <string.h>

void job_offer(Job *job, const char *choice)
{
    if (strlen(job->choices) + strlen(choice) + 1 < sizeof job->choices)
        text_append(job->choices, sizeof job->choices, "%s/", choice);
}
