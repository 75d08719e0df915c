// Mistakes found in files, each as "FILE:LINE: cause". A zeroed list is empty.
#pragma once

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"

enum { PROBLEMS_KEPT = 64, PROBLEM_SIZE = 400 };

typedef struct {
    int count; // may pass PROBLEMS_KEPT
    char lines[PROBLEMS_KEPT][PROBLEM_SIZE];
    int passing; // the place, from 1, of one that lasts only as long as its cause
    char remarks[4 * PROBLEM_SIZE]; // lines, each an INI's comment, on what is no mistake
} Problems;

// Line 0 stands for the file as a whole.
PRINTF_LIKE(4)
void problems_add(Problems *problems, const char *file, int line, const char *format, ...);
__attribute__((format(printf, 4, 0))) void problems_add_list(Problems *problems, const char *file,
                                                             int line, const char *format,
                                                             va_list arguments);
void problems_keep_current(Problems *problems, const char *passing); // NULL once it has passed
void problems_remark(Problems *problems, const char *file, const char *remark);
void problems_print(const Problems *problems, FILE *stream);
