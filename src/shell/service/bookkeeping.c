// The takings of each period, game by game, and the lifetime meter.
#include "shell/service/question.h"
#include "shell/service/service.h"

enum { LEFT = 4, LIST_COLS = STAGE_COLS - 2 * LEFT, FIGURES = 3, FIGURE_COLS = 12 };
enum { PERIOD_ROW = 5, HEADING_ROW = 7, LIST_ROWS = 5, TOTAL_ROW = HEADING_ROW + LIST_ROWS + 1 };
enum { CHART_ROW = TOTAL_ROW + 4, CHART_ROWS = 3, METER_ROW = CHART_ROW + CHART_ROWS + 1 };

typedef struct {
    Screen screen;
    CabinetData *data;
    int shown; // the place of a closed period, or their count for the open one
    List list;
    const char *games[];
} Bookkeeping;

static const Period *period_at(const Books *books, int place)
{
    return place < books->closed_count ? &books->closed[place] : &books->current;
}

// The menu's games, and then whatever else was played, though it may since have been removed.
static void show(Bookkeeping *page, int place)
{
    const Catalogue *catalogue = &page->data->catalogue;
    const Index *accounts = &period_at(&page->data->books, place)->accounts;
    int count = 0;
    for (int i = 0; i < catalogue_count(catalogue); i++)
        if (catalogue_at(catalogue, i)->game && !catalogue_at(catalogue, i)->group)
            page->games[count++] = catalogue_at(catalogue, i)->id;
    for (int i = 0; i < accounts->count; i++) {
        const Account *account = accounts->items[i];
        const Entry *entry = catalogue_find(catalogue, account->game);
        if (!entry || entry->group)
            page->games[count++] = account->game;
    }
    page->shown = place;
    page->list = list_at(count, 0);
}

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)input, (void)output;
    show(self, ((Bookkeeping *)self)->data->books.closed_count);
}

static Transition collect(const Question *question, const ShellInput *input, ShellOutput *output)
{
    books_collect(&question->data->books,
                  text_is_name(input->facts[FACT_DATE]) ? input->facts[FACT_DATE] : "");
    output->changed[STATE_BOOKS] = true;
    return POP;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Bookkeeping *page = self;
    const Books *books = &page->data->books;
    int place = page->shown;
    output_steer(output, &page->list, buttons_y(input_repeats(input)));
    if (output_step(output, &place, buttons_x(input_repeats(input)), books->closed_count + 1))
        show(page, place);
    if (!(input_pressed(input) & CHOOSE_BUTTONS) || place < books->closed_count)
        return service_leave_on_any_button(input);
    return PUSH(question_screen(
        &(Question){N_("Bookkeeping"), N_("Collect?"),
                    N_("Closes this period and opens the next. Do it as you empty the cash box."),
                    .agree = collect, page->data}));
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
    Tally seconds = account.seconds;
    draw_figures(frame, row, ink,
                 (const char *[]){FORMAT("%lld", account.coins), FORMAT("%lld", account.plays),
                                  FORMAT("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60,
                                         seconds % 60)});
}

static void draw_games(const Bookkeeping *page, const Period *period, Frame *frame)
{
    label(frame, title_slot(HEADING_ROW), theme->soft, _("Game"));
    draw_figures(frame, HEADING_ROW, theme->soft,
                 (const char *[]){_("Coins"), _("Plays"), _("Time")});
    label(frame, title_slot(TOTAL_ROW), theme->bright, _("All"));
    draw_account(frame, TOTAL_ROW, theme->bright, period_total(period));

    ListView list = list_draw(
        &page->list,
        (ListShape){LEFT, HEADING_ROW + 1, LIST_COLS, LIST_ROWS, 1, 1, false, theme->gold}, frame);
    list.shape.cols -= FIGURES * FIGURE_COLS;
    for (int i = list.first; i < list.end; i++) {
        const Entry *entry = catalogue_find(&page->data->catalogue, page->games[i]);
        Colour ink = entry ? entry->colour : theme->soft;
        list_draw_item(&list, i, ink, entry ? _(entry->title) : page->games[i], NULL, frame);
        draw_account(frame, i, ink, period_read(period, page->games[i]));
    }
}

// A bar for each period's coins.
static void draw_chart(const Books *books, int shown, Frame *frame)
{
    enum { COLS_WIDE = LIST_COLS - 4, WIDEST_BAR = COLS(4) };
    Tally most = 1;
    for (int place = 0; place <= books->closed_count; place++)
        most = period_at(books, place)->coins > most ? period_at(books, place)->coins : most;
    int pitch = min(WIDEST_BAR, COLS(COLS_WIDE / (books->closed_count + 1)));
    Tally scale = most / STAGE_HEIGHT + 1; // so that no sum overflows
    frame_rect(frame, grid_rect(LEFT + 2, CHART_ROW, COLS_WIDE, CHART_ROWS), theme->panel);
    for (int place = 0; place <= books->closed_count; place++) {
        int height = lerp(PIXELS(1) / 2, ROWS(CHART_ROWS),
                          (int)(period_at(books, place)->coins / scale), (int)(most / scale));
        frame_rect(frame,
                   (Rect){COLS(LEFT + 2) + place * pitch, ROWS(CHART_ROW + CHART_ROWS) - height,
                          pitch - PIXELS(1) / 2, height},
                   place == shown ? theme->gold : theme->soft);
    }
}

static const char *describe(const Period *period, bool is_open, char out[FORMAT_SIZE])
{
    Tally hours = period->seconds / 3600;
    if (is_open)
        return text_format(out, _("Period %d, still open: %lld h of running"), period->number,
                           hours);
    if (*period->closed)
        return text_format(out, _("Period %d, collected on %s: %lld h of running"), period->number,
                           period->closed, hours);
    return text_format(out, _("Period %d, collected: %lld h of running"), period->number, hours);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Bookkeeping *page = self;
    const Books *books = &view->data->books;
    const Period *period = period_at(books, page->shown);
    bool is_open = period == &books->current;
    service_draw_backdrop(view, _("Bookkeeping"), frame);
    label(frame, slot_across(PERIOD_ROW, LIST_COLS), theme->bright,
          describe(period, is_open, (char[FORMAT_SIZE]){0}));
    label(frame, slot_from(LEFT + 2, TOTAL_ROW + 2, LIST_COLS - 2), theme->gold,
          FORMAT(_("Coins put in: %lld    Test coins: %lld    Service credits: %lld"),
                 period->coins, period->test_coins, period->service_credits));
    draw_chart(books, page->shown, frame);
    label(frame, slot_from(LEFT + 2, METER_ROW, LIST_COLS - 2), theme->soft,
          FORMAT(_("Lifetime coins: %lld   Plays: %lld   Hours: %lld   Credits left: %u"),
                 books->lifetime.coins, books->lifetime.plays, books->lifetime.seconds / 3600,
                 books->credits));
    draw_games(page, period, frame);
    if (is_open)
        view_draw_footer(view, _("←→ period  ↑↓ scroll  A collect  B back"),
                         _("←→ period  ↑↓ scroll  Enter collect  Esc back"), frame);
    else
        view_draw_footer(view, _("←→ period  ↑↓ scroll  B back"),
                         _("←→ period  ↑↓ scroll  Esc back"), frame);
}

Screen *bookkeeping_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, enter, .patience = PAGE_PATIENCE};
    int most = 0;
    for (int place = 0; place <= data->books.closed_count; place++)
        most = max(most, period_at(&data->books, place)->accounts.count);
    Bookkeeping *page = screen_new(
        &type, sizeof *page + (size_t)(most + catalogue_count(&data->catalogue)) * sizeof(char *));
    page->data = data;
    return &page->screen;
}
