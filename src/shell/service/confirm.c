// Asks before an item of the service menu does what cannot be undone.
#include "shell/service/pages.h"
#include "shell/widgets.h"

enum { BOX_COLS = 48 };

static void confirm_tick(Shell *shell)
{
    Buttons pressed = shell_pressed(shell);
    shell_step(shell, &shell->cursor, buttons_x(pressed), 2);
    if (!(pressed & (CHOOSE_BUTTONS | CANCEL_BUTTONS)))
        return;
    bool yes = shell->cursor == 1 && pressed & CHOOSE_BUTTONS;
    shell_sound(shell, yes ? SOUND_SELECT : SOUND_BACK);
    service_return(shell);
    if (yes)
        shell->service.asking->act(shell);
}

static void confirm_draw(const Shell *shell, Frame *frame)
{
    static const char *const choices[] = {"No", "Yes"};
    service_draw_backdrop(shell, shell->service.page->title, frame);
    draw_box(frame, grid_rect(MIDDLE - BOX_COLS / 2, 8, BOX_COLS, 8), ALARM, "Are you sure?");
    label_centred(frame, MIDDLE, 10, BRIGHT, "%s?", shell->service.asking->title);
    label_centred(frame, MIDDLE, 11, SOFT, "%s", shell->service.asking->help);
    draw_choices(frame, 13, choices, COUNT(choices), shell->cursor, ALARM);
    draw_hint(shell, "←→ choose  A confirm", "←→ choose  Enter confirm", frame);
}

void confirm_open(Shell *shell, const Item *item)
{
    static const Screen screen = {
        .name = "service", .tick = confirm_tick, .draw = confirm_draw, .patience = 1};
    shell->service.asking = item;
    shell_show(shell, &screen);
}
