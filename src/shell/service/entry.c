// The ways into the service menu and the control wizard.
#include <string.h>

#include "base/text.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum {
    SERVICE_HOLD = BUTTON_LEFT | BUTTON_B,
    SERVICE_HOLD_TICKS = 5 * TICKS_PER_SECOND,
    UNMAPPED_HOLD_TICKS = 2 * TICKS_PER_SECOND,
    ANY_HOLD_TICKS = 6 * TICKS_PER_SECOND,
    OFFER_TICKS = 6 * TICKS_PER_SECOND,
};

bool service_is_locked(const Shell *shell)
{
    return *setting_text(&shell->host->settings, SET_SERVICE_CODE) != '\0';
}

// A wrongly mapped button may have led from the menu to either of the others.
static bool is_front_screen(const Shell *shell)
{
    return shell->screen == &menu_screen || shell->screen == &card_screen ||
           shell->screen == &start_screen;
}

void service_note_raw_press(Shell *shell, const RawPress *press)
{
    Service *service = &shell->service;
    service->raw_held = max(0, service->raw_held + (press->down ? 1 : -1));
    service->raw_ticks = press->down && service->raw_held == 1 && !press->is_axis;
    if (!press->down)
        return;
    memmove(service->raw_log + 1, service->raw_log, (RAW_LOG_LENGTH - 1) * sizeof *press);
    service->raw_log[0] = *press;
    if (!press->mapped && !press->is_axis)
        service->offer_ticks = OFFER_TICKS;
}

bool service_offers_wizard(const Shell *shell)
{
    return (shell->service.offer_ticks > 0 || shell->host->panel_unusable) &&
           !service_is_locked(shell);
}

static int wizard_hold_ticks(const Shell *shell)
{
    return shell->service.raw_log[0].mapped ? ANY_HOLD_TICKS : UNMAPPED_HOLD_TICKS;
}

static bool wants_wizard(Shell *shell)
{
    Service *service = &shell->service;
    service->offer_ticks = max(0, service->offer_ticks - 1);
    service->wizard_was_forced &= shell->host->panel_unusable;
    bool resting = shell->screen == &attract_screen;
    if (service_is_locked(shell) || !(is_front_screen(shell) || resting)) {
        service->raw_ticks = 0;
        return false;
    }
    if (shell->host->panel_unusable && !service->wizard_was_forced)
        return service->wizard_was_forced = true;
    return service->raw_ticks > 0 && ++service->raw_ticks > wizard_hold_ticks(shell);
}

// Exactly these two, on the menu, with nothing else touched: play and mashing never get there.
static bool wants_service(Shell *shell)
{
    Buttons first = shell->pads[0].held, second = shell->pads[1].held;
    bool holding = shell->screen == &menu_screen && shell->idle > 0 &&
                   (first | second) == SERVICE_HOLD && !(first && second);
    shell->service.hold_ticks = holding ? shell->service.hold_ticks + 1 : 0;
    if (holding)
        shell->repeats[0] = shell->repeats[1] = 0;

    bool allowed =
        is_front_screen(shell) || (shell->screen->shows_match && !service_is_locked(shell));
    return shell->service.hold_ticks >= SERVICE_HOLD_TICKS ||
           (shell_pressed(shell) & BUTTON_SERVICE && allowed);
}

bool service_watch(Shell *shell)
{
    if (wants_wizard(shell)) {
        shell->service.page = NULL;
        wizard_open(shell);
        return true;
    }
    if (!wants_service(shell))
        return false;
    shell_close(shell);
    shell->launched = shell->demo_launched = false;
    if (service_is_locked(shell))
        lock_ask(shell);
    else
        service_open(shell);
    return true;
}

bool service_is_being_held_for(const Shell *shell)
{
    return shell->service.hold_ticks > 0 || shell->service.raw_ticks > 0;
}

void service_draw_hold(const Shell *shell, Frame *frame)
{
    const Service *service = &shell->service;
    bool for_service = service->hold_ticks > 0;
    int ticks = for_service ? service->hold_ticks : service->raw_ticks;
    int needed = for_service ? SERVICE_HOLD_TICKS : wizard_hold_ticks(shell);
    if (ticks < needed / 3)
        return;
    draw_box(frame, grid_rect(MIDDLE - 22, 10, 44, 4), GOLD, NULL);
    label_centred(frame, MIDDLE, 11, BRIGHT, "Keep holding %s",
                  for_service ? "for the service menu" : "to set up the controls");
    draw_gauge(frame, (Rect){COLS(MIDDLE - 20), ROWS(12) + PIXELS(1), COLS(40), PIXELS(2)},
               ticks - needed / 3, needed - needed / 3, GOLD, NIGHT);
}
