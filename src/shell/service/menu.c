// Works the service menu's pages by stick.
#include "base/text.h"
#include "shell/service/pages.h"
#include "shell/widgets.h"

enum { LEFT = 16, RIGHT = STAGE_COLS - LEFT, TOP_ROW = 6, HELP_ROW = 20, PATIENCE = 10 };

// Each page ends with a row that leaves it.
static int item_count(const Page *page)
{
    return page->count > 0 ? page->count : game_count;
}

static bool is_shown(const Shell *shell, int game)
{
    int shown[MAX_GAMES], count = settings_shown_games(&shell->host->settings, shown);
    while (count > 0 && shown[count - 1] != game)
        count--;
    return count > 0;
}

static void toggle_game(Shell *shell, int game)
{
    int shown[MAX_GAMES], count = settings_shown_games(&shell->host->settings, shown);
    char list[SETTING_TEXT_SIZE] = "";
    bool adding = !is_shown(shell, game);
    for (int i = 0; i <= count; i++) {
        if (adding && (i == count || shown[i] > game)) {
            text_append(list, sizeof list, "%s,", games[game]->id);
            adding = false;
        }
        if (i < count && shown[i] != game)
            text_append(list, sizeof list, "%s,", games[shown[i]]->id);
    }
    shell_sound(shell, *list ? SOUND_MOVE : SOUND_REFUSE); // the menu needs one game
    if (*list) {
        setting_change(&shell->host->settings.items[SET_GAMES], list);
        shell_request(shell, HOST_APPLY_SETTINGS);
    }
}

static void use_item(Shell *shell, const Item *item, bool chosen, int across)
{
    Service *service = &shell->service;
    if (item->step) {
        Setting *setting = &shell->host->settings.items[item->setting];
        setting_step(setting, across ? across * item->step : setting->spec.kind == KIND_CHOICE);
        shell_request(shell, HOST_APPLY_SETTINGS);
        shell_sound(shell, SOUND_MOVE);
        return;
    }
    if (!chosen)
        return;
    shell_sound(shell, SOUND_SELECT);
    service->page_cursor = shell->cursor;
    if (item->page) {
        service->main_cursor = shell->cursor;
        service->page = item->page;
        shell->cursor = 0;
    } else if (item->confirm) {
        confirm_open(shell, item);
    } else {
        item->act(shell);
    }
}

static void page_tick(Shell *shell)
{
    Service *service = &shell->service;
    const Page *page = service->page;
    Buttons pressed = shell_pressed(shell);
    if (shell_step(shell, &shell->cursor, buttons_y(shell_repeats(shell)), item_count(page) + 1))
        return;
    bool chosen = pressed & CHOOSE_BUTTONS, on_last = shell->cursor == item_count(page);
    int across = buttons_x(shell_repeats(shell));

    if (pressed & (CANCEL_BUTTONS | BUTTON_SERVICE) || (chosen && on_last)) {
        shell_sound(shell, SOUND_BACK);
        service->page = &main_page;
        shell->cursor = service->main_cursor;
        if (page == &main_page || pressed & BUTTON_SERVICE)
            menu_open(shell);
    } else if ((chosen || across) && !on_last) {
        if (page->items)
            use_item(shell, &page->items[shell->cursor], chosen, across);
        else
            toggle_game(shell, shell->cursor);
    }
}

void service_draw_backdrop(const Shell *shell, const char *title, Frame *frame)
{
    frame_rect(frame, WHOLE_STAGE, NIGHT);
    draw_panel(frame, grid_rect(0, 0, STAGE_COLS, LAST_ROW), BORDER_DOUBLE, FAINT, NO_COLOUR);
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(2), banner_style(1, GOLD),
                        title);
    draw_tag(frame, MIDDLE, 0, SOFT, NIGHT, title);
    const Host *host = shell->host;
    const char *warning = *host->device_warning ? host->device_warning : host->storage_warning;
    if (*warning)
        draw_tag(frame, MIDDLE, LAST_ROW - 1, ALARM, NIGHT, warning);
}

static const char *item_value(const Shell *shell, const Page *page, int index)
{
    if (!page->items)
        return is_shown(shell, index) ? "shown" : "hidden";
    const Item *item = &page->items[index];
    const Setting *setting = &shell->host->settings.items[item->setting];
    if (!item->step)
        return NULL;
    return item->zero && setting->number == 0 ? item->zero : setting->text;
}

static void draw_item(const Shell *shell, int index, int row, Frame *frame)
{
    const Page *page = shell->service.page;
    bool chosen = index == shell->cursor;
    if (chosen) {
        frame_rect(frame, grid_rect(LEFT - 1, row, RIGHT - LEFT + 2, 1), GOLD);
        label(frame, LEFT - 3, row, GOLD, "▶");
    }
    if (index == item_count(page)) {
        label(frame, LEFT, row, chosen ? NIGHT : SOFT,
              page == &main_page ? "Back to the games" : "Back");
        return;
    }
    label(frame, LEFT, row, chosen ? NIGHT : BRIGHT, "%s",
          page->items ? page->items[index].title : games[index]->title);
    const char *value = item_value(shell, page, index);
    if (value)
        label_right(frame, RIGHT, row, chosen ? NIGHT : GOLD, chosen ? "◀ %s ▶" : "%s  ", value);
    else if (page->items && page->items[index].act == problems_open)
        label_right(frame, RIGHT, row,
                    chosen                        ? NIGHT
                    : shell->host->problems.count ? ALARM
                                                  : SOFT,
                    "%d  ", shell->host->problems.count);
    if (chosen && page->items)
        label_centred(frame, MIDDLE, HELP_ROW, SOFT, "%s", page->items[index].help);
}

static void page_draw(const Shell *shell, Frame *frame)
{
    const Page *page = shell->service.page;
    const int room = HELP_ROW - TOP_ROW - 1;
    int rows = item_count(page) + 1, spacing = 2 * rows - 1 <= room ? 2 : 1;
    int first = max(0, shell->cursor - room + 1);
    service_draw_backdrop(shell, page->title, frame);
    for (int i = first; i < min(rows, first + room); i++)
        draw_item(shell, i, TOP_ROW + (i - first) * spacing, frame);
    draw_hint(shell, "↑↓ choose  ←→ change  A open  B back",
              "↑↓ choose  ←→ change  Enter open  Esc back", frame);
}

void service_return(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = page_tick, .draw = page_draw, .patience = PATIENCE};
    shell_show(shell, &screen);
    shell->cursor = shell->service.page_cursor;
}

void service_leave_on_any_button(Shell *shell)
{
    if (shell_pressed(shell) & (CHOOSE_BUTTONS | CANCEL_BUTTONS))
        service_return(shell);
}

void service_open(Shell *shell)
{
    shell->service.page = &main_page;
    shell->service.page_cursor = shell->service.main_cursor = 0;
    shell_sound(shell, SOUND_SELECT);
    service_return(shell);
}
