// The takings of each period, game by game, and the lifetime meter.
#include "shell/service/question.h"
#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { FIGURES = 3, CHART_ROWS = 3 };

// Where its parts lie on each stage. Each sentence may take `text_rows`.
typedef struct {
    int left, cols, figure_cols, text_rows;
    int period_row, heading_row, list_rows, coins_row, chart_row;
} Ledger;

static const Ledger ledgers[STAGE_SHAPES] = {{2, 76, 12, 1, 5, 7, 5, 15, 17},
                                             {19, 42, 9, 3, -2, 1, 9, 13, 17}};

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
        return service_leave_if_asked(input);
    return PUSH(question_screen(
        &(Question){N_("Bookkeeping"), N_("Collect?"),
                    N_("Closes this period and opens the next. Do it as you empty the cash box."),
                    .agree = collect, page->data}));
}

static const Ledger *ledger_for(const Frame *frame)
{
    return &ledgers[frame_is_tall(frame)];
}

static Slot text_slot(const Frame *frame, int row, int figures)
{
    const Ledger *ledger = ledger_for(frame);
    return slot_from(ledger->left + 2, row, ledger->cols - 3 - figures * ledger->figure_cols);
}

static void draw_figures(Frame *frame, int row, Colour ink, const char *const figures[FIGURES])
{
    for (int i = 0; i < FIGURES; i++) {
        Slot before = text_slot(frame, row, FIGURES - 1 - i);
        label(frame,
              slot_before(before.col + before.cols, row, ledger_for(frame)->figure_cols - (i == 0)),
              ink, figures[i]);
    }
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
    const Ledger *ledger = ledger_for(frame);
    int total_row = ledger->heading_row + ledger->list_rows + 1;
    label(frame, text_slot(frame, ledger->heading_row, FIGURES), theme->soft, _("Game"));
    draw_figures(frame, ledger->heading_row, theme->soft,
                 (const char *[]){_("Coins"), _("Plays"), _("Time")});
    label(frame, text_slot(frame, total_row, FIGURES), theme->bright, _("All"));
    draw_account(frame, total_row, theme->bright, period_total(period));

    ListView list = list_draw(&page->list,
                              (ListShape){ledger->left, ledger->heading_row + 1, ledger->cols,
                                          ledger->list_rows, 1, 1, false, theme->gold},
                              frame);
    list.shape.cols -= FIGURES * ledger->figure_cols;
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
    enum { WIDEST_BAR = COLS(4) };
    Slot top = text_slot(frame, ledger_for(frame)->chart_row, 0);
    Tally most = 1;
    for (int place = 0; place <= books->closed_count; place++)
        most = period_at(books, place)->coins > most ? period_at(books, place)->coins : most;
    int pitch = min(WIDEST_BAR, COLS(top.cols) / (books->closed_count + 1));
    Tally scale = most / STAGE_HEIGHT + 1; // so that no sum overflows
    frame_rect(frame, grid_rect(top.col, top.row, top.cols, CHART_ROWS), theme->panel);
    for (int place = 0; place <= books->closed_count; place++) {
        int height = lerp(PIXELS(1) / 2, ROWS(CHART_ROWS),
                          (int)(period_at(books, place)->coins / scale), (int)(most / scale));
        frame_rect(frame,
                   (Rect){COLS(top.col) + place * pitch, ROWS(top.row + CHART_ROWS) - height,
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
    const Ledger *ledger = ledger_for(frame);
    paragraph(frame, stage_slot(frame, ledger->period_row), ledger->text_rows, theme->bright,
              describe(period, is_open, (char[FORMAT_SIZE]){0}));
    paragraph(frame, text_slot(frame, ledger->coins_row, 0), ledger->text_rows, theme->gold,
              FORMAT(_("Coins put in: %lld    Test coins: %lld    Service credits: %lld"),
                     period->coins, period->test_coins, period->service_credits));
    draw_chart(books, page->shown, frame);
    paragraph(frame, text_slot(frame, ledger->chart_row + CHART_ROWS + 1, 0), ledger->text_rows,
              theme->soft,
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
