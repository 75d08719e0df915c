// The operator's side of the cabinet.
#pragma once

#include "shell/screen.h"

enum { TEST_PATIENCE = 4, PAGE_PATIENCE = 10 };

typedef Screen *ServiceOpener(CabinetData *data);

ServiceOpener service_screen, games_screen, bookkeeping_screen, problems_screen, wizard_screen,
    input_test_screen, screen_test_screen, sound_test_screen, lock_code_screen, modes_screen,
    about_screen, score_tables_screen, language_screen, title_screen, order_screen,
    speed_test_screen;
Screen *mode_trial_screen(CabinetData *data, const char *mode, ShellOutput *output);
Screen *locked_screen(CabinetData *data, ServiceOpener *behind_it);

// What they all have in common.
void service_draw_backdrop(const ShellView *view, const char *title, Frame *frame);
Rect service_body(const Frame *frame); // in cells: what the backdrop leaves free
ListView service_draw_list(const List *list, Frame *frame);
void service_draw_problems(const List *shown, const Problems *problems, Frame *frame);
Transition service_leave_if_asked(const ShellInput *input);
