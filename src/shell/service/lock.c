// The stick code that locks the service menu: asking for it, and changing it.
#include <string.h>

#include "base/text.h"
#include "shell/widgets.h"

// True when `start` ends the code.
static bool read_code(Shell *shell)
{
    Service *service = &shell->service;
    for (Control control = 0; control <= CONTROL_B; control++) {
        if (shell_pressed(shell) >> control & 1 && service->code_length <= MAX_CODE_LENGTH) {
            text_append(service->code, sizeof service->code, "%s%s",
                        service->code_length++ ? " " : "", control_names[control]);
            shell_sound(shell, SOUND_LETTER);
        }
    }
    return shell_pressed(shell) & BUTTON_START;
}

static void ask_tick(Shell *shell)
{
    bool ended = read_code(shell);
    if (ended &&
        strcmp(shell->service.code, setting_text(&shell->host->settings, SET_SERVICE_CODE)) == 0) {
        service_open(shell);
    } else if (ended || shell_pressed(shell) & BUTTON_BACK) {
        shell_sound(shell, SOUND_REFUSE);
        menu_open(shell);
    }
}

static void change_tick(Shell *shell)
{
    if (read_code(shell)) {
        setting_change(&shell->host->settings.items[SET_SERVICE_CODE], shell->service.code);
        shell_request(shell, HOST_APPLY_SETTINGS);
        service_return(shell);
    } else if (shell_pressed(shell) & BUTTON_BACK || shell->service.code_length > MAX_CODE_LENGTH) {
        shell_sound(shell, SOUND_REFUSE);
        service_return(shell);
    }
}

static void ask_draw(const Shell *shell, Frame *frame)
{
    service_draw_backdrop(shell, "Locked", frame);
    label_centred(frame, MIDDLE, 10, BRIGHT,
                  "Enter the code with the stick, A and B, then press START");
    for (int i = 0; i < shell->service.code_length; i++)
        label(frame, MIDDLE - shell->service.code_length + 2 * i, 13, GOLD, "●");
}

static void change_draw(const Shell *shell, Frame *frame)
{
    service_draw_backdrop(shell, "Lock code", frame);
    label_centred(frame, MIDDLE, 9, BRIGHT,
                  "Enter up to %d moves with the stick, A and B, then press START",
                  MAX_CODE_LENGTH);
    label_centred(frame, MIDDLE, 10, SOFT, "START alone removes the lock");
    label_centred(frame, MIDDLE, 13, GOLD, "%s", shell->service.code);
}

static void open_lock(Shell *shell, const Screen *screen)
{
    shell->service.code[0] = '\0';
    shell->service.code_length = 0;
    shell_show(shell, screen);
}

void lock_ask(Shell *shell)
{
    static const Screen screen = {
        .name = "locked", .tick = ask_tick, .draw = ask_draw, .patience = 1};
    open_lock(shell, &screen);
}

void lock_change(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = change_tick, .draw = change_draw, .patience = 1};
    open_lock(shell, &screen);
}
