#include "shell/service/entrances.h"

enum {
    SERVICE_HOLD = BUTTON_LEFT | BUTTON_B,
    SERVICE_HOLD_TICKS = 5 * TICKS_PER_SECOND,
    UNMAPPED_HOLD_TICKS = 2 * TICKS_PER_SECOND,
    ANY_HOLD_TICKS = 6 * TICKS_PER_SECOND,
    OFFER_TICKS = 6 * TICKS_PER_SECOND,
    BOX_COLS = 44,
};

void entrances_take_switch(Entrances *entrances, const RawPress *press, const ShellInput *input)
{
    entrances->switch_ticks = press->down && input->switches_held == 1 && !press->is_axis;
    if (press->down && !press->mapped && !press->is_axis)
        entrances->offer_ticks = OFFER_TICKS;
}

static int wizard_hold_ticks(const ShellInput *input)
{
    return input->switch_log[0].mapped ? ANY_HOLD_TICKS : UNMAPPED_HOLD_TICKS;
}

static bool wants_wizard(Entrances *entrances, bool open, const ShellInput *input)
{
    bool unusable = input->conditions[CONDITION_PANEL_UNUSABLE];
    entrances->offer_ticks = max(0, entrances->offer_ticks - 1);
    entrances->wizard_was_forced &= unusable;
    if (!open) {
        entrances->switch_ticks = 0;
        return false;
    }
    if (unusable && !entrances->wizard_was_forced)
        return entrances->wizard_was_forced = true;
    return entrances->switch_ticks > 0 && ++entrances->switch_ticks > wizard_hold_ticks(input);
}

// Exactly these two, with nothing else touched: play and mashing never get there.
static bool holds_for_service(Entrances *entrances, bool open, ShellInput *input)
{
    bool holding = open && input->idle > 0 && input_held(input) == SERVICE_HOLD &&
                   !(input->pads[0].held && input->pads[1].held);
    entrances->service_ticks = holding ? entrances->service_ticks + 1 : 0;
    if (holding)
        input->repeats[0] = input->repeats[1] = 0;
    return entrances->service_ticks >= SERVICE_HOLD_TICKS;
}

Entrance entrances_watch(Entrances *entrances, const ScreenType *screen, bool locked,
                         ShellInput *input)
{
    if (wants_wizard(entrances, screen->entrances & BY_SWITCH_HOLD && !locked, input)) {
        entrances->switch_ticks = entrances->offer_ticks = 0;
        return ENTRANCE_WIZARD;
    }
    // Where the menu is locked, a stranger's press must not end a game.
    bool button_works = screen->entrances & BY_SERVICE_BUTTON || (screen->shows_match && !locked);
    bool wanted = holds_for_service(entrances, screen->entrances & BY_SERVICE_HOLD, input) ||
                  (input_pressed(input) & BUTTON_SERVICE && button_works);
    return wanted ? ENTRANCE_SERVICE : ENTRANCE_NONE;
}

bool entrances_are_held(const Entrances *entrances)
{
    return entrances->service_ticks > 0 || entrances->switch_ticks > 0;
}

bool entrances_offer_wizard(const Entrances *entrances, const ShellInput *input)
{
    return entrances->offer_ticks > 0 || input->conditions[CONDITION_PANEL_UNUSABLE];
}

void entrances_draw(const Entrances *entrances, const ShellInput *input, Frame *frame)
{
    bool for_service = entrances->service_ticks > 0;
    int ticks = for_service ? entrances->service_ticks : entrances->switch_ticks;
    int needed = for_service ? SERVICE_HOLD_TICKS : wizard_hold_ticks(input);
    if (ticks < needed / 3)
        return;
    draw_box(frame, grid_rect(MIDDLE_COL - BOX_COLS / 2, 10, BOX_COLS, 4), theme->gold, NULL);
    label(frame, stage_box_slot(frame, 11, BOX_COLS), theme->bright,
          for_service ? _("Keep holding for the service menu")
                      : _("Keep holding to set up the controls"));
    draw_gauge(frame, (Rect){COLS(MIDDLE_COL - 20), ROWS(12) + PIXELS(1), COLS(40), PIXELS(2)},
               ticks - needed / 3, needed - needed / 3, theme->gold, theme->night);
}
