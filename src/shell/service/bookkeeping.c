// Coins, plays and time for each game.
#include "shell/widgets.h"

enum { TOP_ROW = 6, END_ROW = LAST_ROW - 2 };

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
                                  .tick = service_leave_on_any_button,
                                  .draw = bookkeeping_draw,
                                  .patience = TEST_PATIENCE};
    shell_show(shell, &screen);
}
