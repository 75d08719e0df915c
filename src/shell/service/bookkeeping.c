// Coins, plays and time for each game.
#include "shell/service/service.h"

enum { LEFT = 6, LIST_COLS = STAGE_COLS - 2 * LEFT, HEADING_ROW = 6, LIST_ROWS = 9 };
enum { TOTAL_ROW = HEADING_ROW + LIST_ROWS + 3, FIGURES = 3, FIGURE_COLS = 12 };

typedef struct {
    Screen screen;
    List list;
    Account total;
    struct {
        const Entry *entry;
        Account account;
    } rows[]; // a group's members only once they have been played
} Bookkeeping;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    output_steer(output, &((Bookkeeping *)self)->list, buttons_y(input_repeats(input)));
    return service_leave_on_any_button(input);
}

static Slot title_slot(int row)
{
    return slot_from(LEFT + 2, row, LIST_COLS - 3 - FIGURES * FIGURE_COLS);
}

static void draw_figures(Frame *frame, int row, Colour ink, const char *const figures[FIGURES])
{
    for (int i = 0; i < FIGURES; i++)
        label(frame,
              slot_before(LEFT + LIST_COLS - 2 - (FIGURES - 1 - i) * FIGURE_COLS, row,
                          FIGURE_COLS - 1),
              ink, figures[i]);
}

static void draw_account(Frame *frame, int row, Colour ink, Account account)
{
    unsigned seconds = account.seconds;
    draw_figures(
        frame, row, ink,
        (const char *[]){FORMAT("%u", account.coins), FORMAT("%u", account.plays),
                         FORMAT("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60)});
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Bookkeeping *books = self;
    service_draw_backdrop(view, _("Bookkeeping"), frame);
    label(frame, title_slot(HEADING_ROW), theme->soft, _("Game"));
    draw_figures(frame, HEADING_ROW, theme->soft,
                 (const char *[]){_("Coins"), _("Plays"), _("Time")});
    label(frame, title_slot(TOTAL_ROW), theme->bright, _("All"));
    draw_account(frame, TOTAL_ROW, theme->bright, books->total);
    label(frame, slot_from(LEFT + 2, TOTAL_ROW + 2, LIST_COLS), theme->gold,
          FORMAT(_("Coins put in: %u     Credits left: %u"), view->data->books.coins,
                 view->data->books.credits));

    ListView list = list_draw(
        &books->list,
        (ListShape){LEFT, HEADING_ROW + 2, LIST_COLS, LIST_ROWS, 1, 1, false, theme->gold}, frame);
    list.shape.cols -= FIGURES * FIGURE_COLS;
    for (int i = list.first; i < list.end; i++) {
        const Entry *entry = books->rows[i].entry;
        list_draw_item(&list, i, entry->colour, _(entry->title), NULL, frame);
        draw_account(frame, i, entry->colour, books->rows[i].account);
    }
    view_draw_footer(view, _("↑↓ scroll  B back"), _("↑↓ scroll  Esc back"), frame);
}

Screen *bookkeeping_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = TEST_PATIENCE};
    int most = catalogue_count(&data->catalogue);
    Bookkeeping *books = screen_new(&type, sizeof *books + (size_t)most * sizeof *books->rows);
    for (int place = 0; place < most; place++) {
        const Entry *entry = catalogue_at(&data->catalogue, place);
        Account account = books_read(&data->books, entry->id);
        if (!entry->game || (entry->group && account.plays == 0))
            continue;
        books->rows[books->list.count].entry = entry;
        books->rows[books->list.count++].account = account;
        books->total.coins += account.coins;
        books->total.plays += account.plays;
        books->total.seconds += account.seconds;
    }
    return &books->screen;
}
