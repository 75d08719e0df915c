#include "base/problems.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

void problems_add_list(Problems *problems, const char *file, int line, const char *format,
                       va_list arguments)
{
    int index = problems->count++;
    if (index >= PROBLEMS_KEPT)
        return;
    char cause[PROBLEM_SIZE], whole[PROBLEM_SIZE] = "";
    vsnprintf(cause, sizeof cause, format, arguments);
    if (line > 0)
        text_append(whole, sizeof whole, "%s:%d: %s", file, line, cause);
    else
        text_append(whole, sizeof whole, "%s: %s", file, cause);
    utf8_copy_printable(problems->lines[index], PROBLEM_SIZE, whole);
}

void problems_add(Problems *problems, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(problems, file, line, format, arguments);
    va_end(arguments);
}

void problems_keep_current(Problems *problems, const char *passing)
{
    int place = problems->passing;
    if (passing && (place > 0 || problems->count < PROBLEMS_KEPT)) {
        problems->passing = place > 0 ? place : ++problems->count;
        utf8_copy_printable(problems->lines[problems->passing - 1], PROBLEM_SIZE, passing);
    } else if (place > 0) {
        memmove(problems->lines + place - 1, problems->lines + place,
                (size_t)(PROBLEMS_KEPT - place) * PROBLEM_SIZE);
        problems->count--;
        problems->passing = 0;
    }
}

void problems_remark(Problems *problems, const char *file, const char *remark)
{
    char line[PROBLEM_SIZE];
    utf8_copy_printable(line, sizeof line, FORMAT("; %s: %s", file, remark));
    if (strlen(problems->remarks) + strlen(line) + 1 < sizeof problems->remarks)
        text_append(problems->remarks, sizeof problems->remarks, "%s\n", line);
}

void problems_print(const Problems *problems, FILE *stream)
{
    for (int i = 0; i < min(problems->count, PROBLEMS_KEPT); i++)
        fprintf(stream, "%s\n", problems->lines[i]);
    if (problems->count > PROBLEMS_KEPT)
        fprintf(stream, "and %d more problems\n", problems->count - PROBLEMS_KEPT);
}
