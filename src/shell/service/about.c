// What the machine is, how it is doing, and all that it warns of.
#include "shell/service/service.h"

enum { TOP_ROW = 6, NAME_COL = 5, NAME_COLS = 17, VALUE_COL = NAME_COL + NAME_COLS + 1 };

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return service_leave_on_any_button(input);
}

static void draw_row(int row, const char *name, const char *value, Frame *frame)
{
    label(frame, slot_from(NAME_COL, row, NAME_COLS), theme->soft, name);
    label(frame, slot_from(VALUE_COL, row, STAGE_COLS - 3 - VALUE_COL),
          *value ? theme->bright : theme->faint, *value ? value : _("unknown"));
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    static const char *const names[READING_KINDS] = {
        N_("Model"),        N_("Temperature"), N_("Power supply"), N_("Video mode"),
        N_("Sound device"), N_("Address"),     N_("Free space"),   N_("Set up by")};
    const char *warnings[WARNING_KINDS];
    int count = dashboard_warnings(view->dashboard, WARNING_KINDS, warnings), row = TOP_ROW;
    (void)self;
    service_draw_backdrop(view, _("About"), frame);
    draw_row(row++, _("Version"), VERSION, frame);
    for (int kind = 0; kind < READING_KINDS; kind++)
        draw_row(row++, _(names[kind]), view->dashboard->readings[kind], frame);
    if (count == 0)
        draw_row(row + 1, _("Warnings"), _("none"), frame);
    for (int i = 0; i < count; i++)
        label(frame, slot_from(NAME_COL, ++row, STAGE_COLS - 3 - NAME_COL), theme->alarm,
              warnings[i]);
    view_draw_footer(view, _("B back"), _("Esc back"), frame);
}

Screen *about_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    (void)data;
    return screen_new(&type, sizeof(Screen));
}
