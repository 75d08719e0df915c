// Pages to read: the bookkeeping, and the problems found in files.
#include "base/utf8.h"
#include "shell/widgets.h"

enum { PATIENCE = 4, TOP_ROW = 6, END_ROW = LAST_ROW - 2, TEXT_COLS = STAGE_COLS - 8 };

static void leave_on_any_button(Shell *shell)
{
    if (shell_pressed(shell) & (CHOOSE_BUTTONS | CANCEL_BUTTONS))
        service_return(shell);
}

static void draw_account(Frame *frame, int row, Colour colour, const char *title, Account account)
{
    label(frame, 12, row, colour, "%-12s %10u %10u %8u:%02u:%02u", title, account.coins,
          account.plays, account.seconds / 3600, account.seconds / 60 % 60, account.seconds % 60);
}

static void bookkeeping_draw(const Shell *shell, Frame *frame)
{
    Books books = shell->host->books;
    Account total = {0};
    service_draw_backdrop(shell, "Bookkeeping", frame);
    label(frame, 12, TOP_ROW, SOFT, "%-12s %10s %10s %14s", "Game", "Coins", "Plays", "Time");
    for (int game = 0; game < game_count; game++) {
        Account account = *books_account(&books, games[game]->id);
        draw_account(frame, TOP_ROW + 2 + game, games[game]->colour, games[game]->title, account);
        total.coins += account.coins;
        total.plays += account.plays;
        total.seconds += account.seconds;
    }
    draw_account(frame, TOP_ROW + 3 + game_count, BRIGHT, "All", total);
    label(frame, 12, END_ROW - 1, GOLD, "Coins put in: %u     Credits left: %u", books.coins,
          books.credits);
    draw_hint(shell, "B back", "Esc back", frame);
}

void bookkeeping_open(Shell *shell)
{
    static const Screen screen = {.name = "service",
                                  .tick = leave_on_any_button,
                                  .draw = bookkeeping_draw,
                                  .patience = PATIENCE};
    shell_show(shell, &screen);
}

static int problems_kept(const Shell *shell)
{
    return min(shell->host->problems.count, PROBLEMS_KEPT);
}

static void problems_tick(Shell *shell)
{
    shell->cursor =
        clamp(shell->cursor + buttons_y(shell_repeats(shell)), 0, max(0, problems_kept(shell) - 1));
    leave_on_any_button(shell);
}

// Breaks at a space where it can. Returns the row after the last.
static int draw_wrapped(Frame *frame, int row, const char *text)
{
    for (; *text && row < END_ROW; row++) {
        int length = utf8_fit(text, TEXT_COLS), at_space = length;
        while (at_space > 0 && text[length] && text[at_space - 1] != ' ')
            at_space--;
        length = at_space > 0 ? at_space : length;
        label(frame, 5, row, BRIGHT, "%.*s", length, text);
        text += length;
    }
    return row;
}

static void problems_draw(const Shell *shell, Frame *frame)
{
    const Problems *problems = &shell->host->problems;
    service_draw_backdrop(shell, "Problems", frame);
    if (problems->count == 0)
        label_centred(frame, MIDDLE, 11, BRIGHT, "None found");
    else
        label_right(frame, STAGE_COLS - 3, END_ROW, SOFT, "%d of %d", shell->cursor + 1,
                    problems->count);
    for (int i = shell->cursor, row = TOP_ROW; i < problems_kept(shell) && row < END_ROW; i++) {
        label(frame, 3, row, ALARM, "•");
        row = draw_wrapped(frame, row, problems->lines[i]);
    }
    draw_hint(shell, "↑↓ scroll  B back", "↑↓ scroll  Esc back", frame);
}

void problems_open(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = problems_tick, .draw = problems_draw, .patience = PATIENCE};
    shell_show(shell, &screen);
}
