#include "shell/service/page.h"

#include "shell/service/question.h"
#include "ui/paragraph.h"

typedef struct {
    Screen screen;
    CabinetData *data;
    const Page *page;
    List list;
} PageScreen;

// Why an item cannot be used.
typedef struct {
    Screen screen;
    const char *title, *text;
} Excuse;

static Transition tick_excuse(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return input_pressed(input) ? POP : STAY;
}

static void draw_excuse(const void *self, const ShellView *view, Frame *frame)
{
    const Excuse *excuse = self;
    service_draw_backdrop(view, _(excuse->title), frame);
    paragraph(frame, stage_slot(frame, 11), 4, theme->bright, _(excuse->text));
    view_draw_credit(view, frame);
}

static Screen *excuse_screen(const Item *item, const char *text)
{
    static const ScreenType type = {"service", tick_excuse, draw_excuse, .patience = 1};
    Excuse *excuse = screen_new(&type, sizeof *excuse);
    *excuse = (Excuse){excuse->screen, item->title, text};
    return &excuse->screen;
}

// Returns the screen that goes on with it, if any.
static Screen *carry_out(const Item *item, CabinetData *data, ShellOutput *output)
{
    if (item->act) {
        item->act(data);
        output->changed[item->changes] = true;
    } else if (item->request) {
        output_request(output, item->request, "");
    }
    return item->errand.first ? errand_screen(item->title, item->errand, "") : NULL;
}

static Transition agree(const Question *question, const ShellInput *input, ShellOutput *output)
{
    (void)input;
    return REPLACE(carry_out(question->about, question->data, output));
}

static Screen *open_item(const PageScreen *page, const Item *item, const ShellInput *input,
                         ShellOutput *output)
{
    static const struct {
        Condition condition;
        bool holds;
        const char *excuse;
    } needs[] = {
        [NEEDS_PANEL] = {CONDITION_TERMINAL, false,
                         N_("A terminal reads no panel. Run this on the cabinet's own screen.")},
        [NEEDS_SCREEN] = {CONDITION_TERMINAL, false, N_("It needs a cabinet's own screen")},
        [NEEDS_STICK] = {CONDITION_STICK, true,
                         N_("Plug in a USB stick that is formatted as FAT or exFAT.")},
        [NEEDS_CARD] = {CONDITION_CARD, true,
                        N_("This is for Cellcade's own SD card. Here, update it with apt.")},
        [NEEDS_CONSOLE] = {CONDITION_CARD, false, N_("Cellcade's own SD card has no console.")},
    };
    if (item->needs && input->conditions[needs[item->needs].condition] != needs[item->needs].holds)
        return excuse_screen(item, needs[item->needs].excuse);
    if (item->page)
        return page_screen(page->data, item->page);
    if (item->open)
        return item->open(page->data);
    if (item->question)
        return question_screen(&(Question){page->page->title, item->question, item->help,
                                           .agree = agree, page->data, item});
    return carry_out(item, page->data, output);
}

Transition page_leave_if_asked(const List *list, const ShellInput *input, ShellOutput *output)
{
    Buttons pressed = input_pressed(input);
    if (!(pressed & (CANCEL_BUTTONS | BUTTON_SERVICE)) &&
        !(pressed & CHOOSE_BUTTONS && list->cursor == list->count - 1))
        return STAY;
    output_sound(output, SOUND_BACK);
    return pressed & BUTTON_SERVICE ? HOME : POP;
}

// The owner's own colours are among the choices.
static void step_theme(Setting *setting, int way)
{
    char *themes = FORMAT("%s", *setting->ini_text == '#' ? setting->ini_text : "");
    for (const char *const *name = theme_names; *name; name++)
        text_append(themes, FORMAT_SIZE, " %s", *name);
    setting_step_among(setting, way, themes);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    PageScreen *page = self;
    if (output_steer(output, &page->list, buttons_y(input_repeats(input))))
        return STAY;
    Transition leaving = page_leave_if_asked(&page->list, input, output);
    if (leaving.move != GO_NOWHERE || page->list.cursor == page->page->count)
        return leaving;

    const Item *item = &page->page->items[page->list.cursor];
    bool chosen = input_pressed(input) & CHOOSE_BUTTONS;
    int across = buttons_x(input_repeats(input));
    if (item->step && (chosen || across)) {
        Setting *setting = &page->data->settings.items[item->setting];
        if (item->setting == SET_AUDIO_DEVICE)
            setting_step_among(
                setting, across ? across : 1,
                FORMAT("%s %s %s", N_("auto"), input->facts[FACT_SOUND_CARDS], N_("none")));
        else if (item->setting == SET_COLOURS)
            step_theme(setting, across ? across : 1);
        else
            setting_step(setting, across ? across * item->step : setting->spec.kind == KIND_CHOICE);
        output->changed[STATE_SETTINGS] = true;
        output_sound(output, SOUND_MOVE);
    } else if (chosen) {
        output_sound(output, SOUND_SELECT);
        Screen *next = open_item(page, item, input, output);
        return next ? PUSH(next) : STAY;
    }
    return STAY;
}

static void draw_item(const PageScreen *page, const ListView *list, int place,
                      const ShellView *view, Frame *frame)
{
    const Item *item = &page->page->items[place];
    const Setting *setting = &page->data->settings.items[item->setting];
    int count = item->count ? item->count(page->data) : 0;
    if (item->step)
        list_draw_setting(list, place, _(item->title),
                          item->zero && setting->number == 0 ? _(item->zero) : _(setting->text),
                          frame);
    else
        list_draw_item(list, place, count > 0 ? theme->alarm : theme->bright, _(item->title),
                       item->count  ? FORMAT("%d  ", count)
                       : item->note ? FORMAT("%s  ", item->note(view, (char[FORMAT_SIZE]){0}))
                                    : NULL,
                       frame);
}

void page_draw_footer(const ShellView *view, const char *help, Frame *frame)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    paragraph(frame, stage_slot(frame, by_shape(frame, 20, 22)), by_shape(frame, 2, 4), theme->soft,
              help);
    view_draw_footer(view, _("↑↓ choose  ←→ change  A open  B back"),
                     _("↑↓ choose  ←→ change  Enter open  Esc back"), frame);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const PageScreen *screen = self;
    const Page *page = screen->page;
    service_draw_backdrop(view, _(page->title), frame);
    ListView list = service_draw_list(&screen->list, frame);
    for (int i = list.first; i < list.end; i++) {
        if (i < page->count)
            draw_item(screen, &list, i, view, frame);
        else
            list_draw_item(&list, i, theme->soft, _(page->way_out), NULL, frame);
    }
    page_draw_footer(
        view, screen->list.cursor < page->count ? _(page->items[screen->list.cursor].help) : "",
        frame);
}

Screen *page_screen(CabinetData *data, const Page *page)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    PageScreen *screen = screen_new(&type, sizeof *screen);
    *screen = (PageScreen){screen->screen, data, page, list_at(page->count + 1, 0)};
    return &screen->screen;
}
