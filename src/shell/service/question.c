#include "shell/service/question.h"

#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { BOX_COLS = 52 };

typedef struct {
    Screen screen;
    Question question;
    int yes;
} Asking;

Answer question_tick(int *yes, const ShellInput *input, ShellOutput *output)
{
    Buttons pressed = input_pressed(input);
    output_step(output, yes, buttons_x(pressed), 2);
    if (!(pressed & (CHOOSE_BUTTONS | CANCEL_BUTTONS)))
        return ANSWER_NONE;
    bool agreed = *yes && pressed & CHOOSE_BUTTONS;
    output_sound(output, agreed ? SOUND_SELECT : SOUND_BACK);
    return agreed ? ANSWER_YES : ANSWER_NO;
}

void question_draw(const ShellView *view, const char *question, const char *subject,
                   const char *detail, int yes, Frame *frame)
{
    static const char *const choices[] = {N_("No"), N_("Yes")};
    int extra = *subject != '\0', more = frame_is_tall(frame);
    draw_box(frame, stage_box(frame, 8, BOX_COLS, 9 + extra + more), theme->alarm,
             _("Are you sure?"));
    label(frame, stage_box_slot(frame, 10, BOX_COLS), theme->bright, question);
    label(frame, stage_box_slot(frame, 11, BOX_COLS), theme->gold, subject);
    paragraph(frame, stage_box_slot(frame, 11 + extra, BOX_COLS), 3 + more, theme->soft, detail);
    draw_choices(frame, stage_box_slot(frame, 14 + extra + more, BOX_COLS), choices, COUNT(choices),
                 yes, theme->alarm);
    view_draw_footer(view, _("←→ choose  A confirm"), _("←→ choose  Enter confirm"), frame);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Asking *asking = self;
    Answer answer = question_tick(&asking->yes, input, output);
    if (answer == ANSWER_YES)
        return asking->question.agree(&asking->question, input, output);
    return answer == ANSWER_NONE ? STAY : POP;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Asking *asking = self;
    const Question *question = &asking->question;
    service_draw_backdrop(view, _(question->title), frame);
    question_draw(view, _(question->text), question->subject, _(question->detail), asking->yes,
                  frame);
}

Screen *question_screen(const Question *question)
{
    static const ScreenType type = {"service", tick, draw, .patience = 1};
    Asking *asking = screen_new(&type, sizeof *asking);
    asking->question = *question;
    return &asking->screen;
}
