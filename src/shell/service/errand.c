#include "shell/service/errand.h"

#include <string.h>

#include "shell/service/question.h"
#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { MOST_CHOICES = FACT_SIZE / 2, BOX_COLS = 64, LEAVE_AFTER = 30 * TICKS_PER_SECOND };

typedef enum { UNASKED, WORKING, FAILED, DONE } Progress;

typedef struct {
    Screen screen;
    const char *title;
    ErrandPlan plan;
    char argument[REQUEST_ARGUMENT_SIZE];
    Progress progress;
    char outcome[FACT_SIZE];
    const char *choices[MOST_CHOICES];
    int choice_count;
    List list; // of the choices, or else of the findings
} ErrandScreen;

static Transition go_on(const Question *question, const ShellInput *input, ShellOutput *output)
{
    (void)input, (void)output;
    return REPLACE(errand_screen(question->title, (ErrandPlan){.first = (Errand)question->place},
                                 question->subject));
}

static Screen *ask_to_go_on(const ErrandScreen *errand)
{
    Question question = {errand->title, errand->plan.question, errand->plan.detail, .agree = go_on,
                         .place = (int)errand->plan.second};
    if (errand->choice_count > 0)
        text_copy(question.subject, sizeof question.subject, errand->choices[errand->list.cursor]);
    return question_screen(&question);
}

static void take_outcome(ErrandScreen *errand, const ShellInput *input, ShellOutput *output)
{
    char *rest = errand->outcome;
    int findings = 0;
    text_copy(errand->outcome, sizeof errand->outcome, input->facts[FACT_OUTCOME]);
    errand->progress = text_same(text_word(&rest), "done") ? DONE : FAILED;
    text_to_int(text_word(&rest), 0, PROBLEMS_KEPT, &findings);
    for (const char *choice;
         errand->choice_count < MOST_CHOICES && (choice = text_field(&rest, '/')) && *choice;)
        errand->choices[errand->choice_count++] = choice;
    errand->list = list_at(errand->choice_count > 0 ? errand->choice_count : findings, 0);
    errand->screen.ticks = 0;
    output_sound(output, errand->progress == DONE ? SOUND_SELECT : SOUND_REFUSE);
}

static bool can_go_on(const ErrandScreen *errand)
{
    return errand->progress == DONE && errand->plan.second;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    ErrandScreen *errand = self;
    if (errand->progress == UNASKED) {
        output_request(output, REQUEST_ERRAND, errand->argument);
        output->request.errand = errand->plan.first;
        errand->progress = WORKING;
        return STAY;
    }
    if (errand->progress == WORKING) {
        if (*input->facts[FACT_OUTCOME])
            take_outcome(errand, input, output);
        // A dying stick may not answer for minutes.
        return errand->screen.ticks > LEAVE_AFTER ? service_leave_if_asked(input) : STAY;
    }
    output_steer(output, &errand->list, buttons_y(input_repeats(input)));
    if (input_pressed(input) & CHOOSE_BUTTONS && can_go_on(errand))
        return REPLACE(ask_to_go_on(errand));
    return service_leave_if_asked(input);
}

static void draw_working(const ShellView *view, Frame *frame)
{
    enum { TRACK_COLS = 40, SHUTTLE_COLS = 8 };
    int swing =
        sine((int)(view->clock * 2 % FULL_TURN)) * COLS(TRACK_COLS - SHUTTLE_COLS) / 2 / SINE_ONE;
    paragraph(frame, stage_box_slot(frame, 10, BOX_COLS), 2, theme->bright,
              _("Working. Leave everything plugged in."));
    frame_rect(frame, grid_rect(MIDDLE_COL - TRACK_COLS / 2, 13, TRACK_COLS, 1), theme->panel);
    frame_rect(
        frame,
        (Rect){COLS(MIDDLE_COL - SHUTTLE_COLS / 2) + swing, ROWS(13), COLS(SHUTTLE_COLS), ROWS(1)},
        theme->gold);
    view_draw_credit(view, frame);
}

static void draw_outcome(const ErrandScreen *errand, const ShellView *view, Frame *frame)
{
    bool done = errand->progress == DONE;
    const char *outcome = saying_translated(&view->dashboard->outcome, (char[FORMAT_SIZE]){0});
    if (errand->list.count > 0) {
        int rows = by_shape(frame, 1, 2);
        paragraph(frame, stage_slot(frame, service_body(frame).y - rows), rows, theme->bright,
                  outcome);
        return;
    }
    draw_box(frame, stage_box(frame, 9, BOX_COLS, by_shape(frame, 7, 9)),
             done ? theme->gold : theme->alarm,
             !done               ? _("That did not work")
             : can_go_on(errand) ? _("Checked")
                                 : _("Done"));
    paragraph(frame, stage_box_slot(frame, 11, BOX_COLS), by_shape(frame, 3, 5), theme->bright,
              outcome);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const ErrandScreen *errand = self;
    service_draw_backdrop(view, _(errand->title), frame);
    if (errand->progress <= WORKING) {
        draw_working(view, frame);
        return;
    }
    draw_outcome(errand, view, frame);
    if (errand->choice_count > 0) {
        ListView list = service_draw_list(&errand->list, frame);
        for (int i = list.first; i < list.end; i++)
            list_draw_item(&list, i, theme->bright, errand->choices[i], NULL, frame);
    } else if (errand->list.count > 0 &&
               view->dashboard->findings.count > 0) { // none in a playback
        service_draw_problems(&errand->list, &view->dashboard->findings, frame);
    }
    if (can_go_on(errand))
        view_draw_footer(view, _("A go on  B back"), _("Enter go on  Esc back"), frame);
    else
        view_draw_footer(view, _("B back"), _("Esc back"), frame);
}

Screen *errand_screen(const char *title, ErrandPlan plan, const char *argument)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    ErrandScreen *errand = screen_new(&type, sizeof *errand);
    errand->title = title;
    errand->plan = plan;
    text_copy(errand->argument, sizeof errand->argument, argument);
    return &errand->screen;
}

Screen *outcome_screen(void)
{
    ErrandScreen *errand = (ErrandScreen *)errand_screen(N_("Service menu"), (ErrandPlan){0}, "");
    errand->progress = WORKING;
    return &errand->screen;
}
