// The order of the games in the menu.
#include "catalogue/lineup.h"
#include "shell/service/page.h"

typedef struct {
    Screen screen;
    CabinetData *data;
    List list;
    bool is_carrying; // the game under the cursor goes with it
    const Entry *entries[];
} Order;

static void carry(Order *order, int way, ShellOutput *output)
{
    Setting *setting = &order->data->settings.items[SET_GAMES];
    int from = order->list.cursor, to = from + way;
    char games[SETTING_TEXT_SIZE];
    if (to < 0 || to >= order->list.count)
        return;
    if (!lineup_swap(&order->data->catalogue, setting->text, min(from, to), games, sizeof games) ||
        !setting_change(setting, games)) {
        output_sound(output, SOUND_REFUSE);
        return;
    }
    const Entry *carried = order->entries[from];
    order->entries[from] = order->entries[to];
    order->entries[to] = carried;
    list_jump(&order->list, to);
    output->changed[STATE_SETTINGS] = true;
    output_sound(output, SOUND_MOVE);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Order *order = self;
    Buttons pressed = input_pressed(input);
    int way = buttons_y(input_repeats(input));
    output_steer(output, &order->list, order->is_carrying ? 0 : way);
    if (order->is_carrying && way)
        carry(order, way, output);
    if (pressed & CHOOSE_BUTTONS) {
        order->is_carrying = !order->is_carrying;
        output_sound(output, SOUND_SELECT);
    }
    return pressed & BUTTON_SERVICE ? HOME : pressed & CANCEL_BUTTONS ? POP : STAY;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Order *order = self;
    service_draw_backdrop(view, _("Order of games"), frame);
    ListView list = service_draw_list(&order->list, frame);
    for (int i = list.first; i < list.end; i++)
        list_draw_item(&list, i, order->entries[i]->colour,
                       FORMAT("%d  %s", i + 1, _(order->entries[i]->title)),
                       order->is_carrying && i == order->list.cursor ? "▲▼ " : NULL, frame);
    if (order->is_carrying)
        view_draw_footer(view, _("↑↓ move  A put down  B back"),
                         _("↑↓ move  Enter put down  Esc back"), frame);
    else
        view_draw_footer(view, _("↑↓ choose  A pick up  B back"),
                         _("↑↓ choose  Enter pick up  Esc back"), frame);
}

Screen *order_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    Listing lineup = lineup_new(&data->catalogue, setting_text(&data->settings, SET_GAMES));
    Order *order = screen_new(&type, sizeof *order + (size_t)lineup.count * sizeof(Entry *));
    order->data = data;
    order->list = list_at(lineup.count, 0);
    for (int i = 0; i < lineup.count; i++)
        order->entries[i] = lineup.items[i].entry;
    lineup_free(&lineup);
    return &order->screen;
}
