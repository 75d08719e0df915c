// The languages, each in its own script. The cabinet speaks the one under the cursor at once.
#include "shell/service/page.h"

typedef struct {
    Screen screen;
    CabinetData *data;
    List list;
} Choosing;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Choosing *page = self;
    if (output_steer(output, &page->list, buttons_y(input_repeats(input)))) {
        const Language *language = page->data->languages.items[page->list.cursor];
        output->changed[STATE_SETTINGS] =
            setting_change(&page->data->settings.items[SET_LANGUAGE], language->code);
    }
    return service_leave_if_asked(input);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    service_draw_backdrop(view, _("Language"), frame);
    ListView list = service_draw_list(&((const Choosing *)self)->list, frame);
    for (int i = list.first; i < list.end; i++) {
        const Language *language = view->data->languages.items[i];
        list_draw_item(&list, i, theme->bright, language->name, FORMAT("%s  ", language->code),
                       frame);
    }
    view_draw_footer(view, _("↑↓ choose  B back"), _("↑↓ choose  Esc back"), frame);
}

Screen *language_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    Choosing *page = screen_new(&type, sizeof *page);
    int place = data->languages.count - 1;
    while (place > 0 && data->languages.items[place] != data_language(data))
        place--;
    *page = (Choosing){page->screen, data, list_at(data->languages.count, place)};
    return &page->screen;
}
