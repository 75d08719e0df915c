// What the machine is, how it is doing, and all that it warns of.
#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { NAME_COLS = 22 };

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return service_leave_if_asked(input);
}

static Slot slot_at(const Frame *frame, int row, int indent)
{
    Rect body = service_body(frame);
    return slot_from(body.x + 1 + indent, row, body.width - 2 - indent);
}

// On the tall stage, the value has a row to itself. Returns the next row.
static int draw_row(int row, const char *name, const char *value, Frame *frame)
{
    Slot slot = slot_at(frame, row, 0);
    label(frame, slot_from(slot.col, row, NAME_COLS), theme->soft, name);
    row += frame_is_tall(frame);
    label(frame, slot_at(frame, row, by_shape(frame, NAME_COLS + 1, 2)),
          *value ? theme->bright : theme->faint, *value ? value : _("unknown"));
    return row + 1;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    static const char *const names[READING_KINDS] = {
        N_("Model"),        N_("Temperature"), N_("Power supply"), N_("Video mode"),
        N_("Sound device"), N_("Address"),     N_("Free space"),   N_("Set up by")};
    const char *warnings[WARNING_KINDS];
    int count = dashboard_warnings(view->dashboard, WARNING_KINDS, warnings),
        row = service_body(frame).y, end = row + service_body(frame).height;
    (void)self;
    service_draw_backdrop(view, _("About"), frame);
    row = draw_row(row, _("Version"), VERSION, frame);
    for (int kind = 0; kind < READING_KINDS; kind++)
        row = draw_row(row, _(names[kind]), _(view->dashboard->readings[kind]), frame);
    if (count == 0)
        draw_row(row + 1, _("Warnings"), _("none"), frame);
    for (int i = 0; i < count && row + 1 < end; i++)
        row += paragraph(frame, slot_at(frame, row + 1, 0),
                         min(by_shape(frame, 1, 3), end - row - 1), theme->alarm, warnings[i]);
    view_draw_footer(view, _("B back"), _("Esc back"), frame);
}

Screen *about_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    (void)data;
    return screen_new(&type, sizeof(Screen));
}
