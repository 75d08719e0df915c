// Asks no or yes before something that the operator may regret.
#pragma once

#include "shell/screen.h"

typedef struct Question {
    const char *title, *text, *detail; // messages
    char subject[FORMAT_SIZE];         // shown as it is, before the detail
    Transition (*agree)(const struct Question *question, const ShellInput *input,
                        ShellOutput *output);
    CabinetData *data;
    const void *about; // these two are for `agree`
    int place;
} Question;

Screen *question_screen(const Question *question);

// For a screen that asks in its own way. `yes` is where the cursor is.
typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES } Answer;

Answer question_tick(int *yes, const ShellInput *input, ShellOutput *output);
void question_draw(const ShellView *view, const char *question, const char *subject,
                   const char *detail, int yes, Frame *frame);
