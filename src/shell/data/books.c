#include "shell/data/books.h"

#include <string.h>

#include "base/text.h"

void books_add_coin(Books *books, int coins_per_credit)
{
    books->coins++;
    if (coins_per_credit == 0)
        return;
    // The price may have been lowered since the odd coins went in.
    uint32_t price = (uint32_t)coins_per_credit;
    for (books->odd_coins++; books->odd_coins >= price && books->credits < MAX_CREDITS;
         books->odd_coins -= price)
        books->credits++;
}

bool books_can_pay(const Books *books, int coins_per_credit, int players)
{
    return coins_per_credit == 0 || books->credits >= (uint32_t)players;
}

bool books_pay(Books *books, int coins_per_credit, const char *game, int players)
{
    if (!books_can_pay(books, coins_per_credit, players))
        return false;
    Account *account = books_account(books, game);
    account->plays += (uint32_t)players;
    account->coins += (uint32_t)(players * coins_per_credit);
    books->credits -= coins_per_credit > 0 ? (uint32_t)players : 0;
    return true;
}

Account *books_account(Books *books, const char *game)
{
    for (int i = 0; i < books->account_count; i++)
        if (strcmp(books->accounts[i].game, game) == 0)
            return &books->accounts[i];
    books->account_count = min(books->account_count + 1, MAX_ACCOUNTS);
    Account *account = &books->accounts[books->account_count - 1];
    *account = (Account){0};
    text_copy(account->game, sizeof account->game, game);
    return account;
}

void books_clear_accounts(Books *books)
{
    *books = (Books){.credits = books->credits, .odd_coins = books->odd_coins};
}

static bool read_count(char **rest, uint32_t *count)
{
    return text_to_u32(text_word(rest), count);
}

static bool parse_line(Books *books, char *line)
{
    const char *kind = text_word(&line);
    if (text_same(kind, "credits"))
        return read_count(&line, &books->credits) && read_count(&line, &books->odd_coins) &&
               books->credits <= MAX_CREDITS;
    if (text_same(kind, "coins"))
        return read_count(&line, &books->coins);
    if (!text_same(kind, "game"))
        return false;
    Account *account = books_account(books, text_word(&line));
    return read_count(&line, &account->plays) && read_count(&line, &account->coins) &&
           read_count(&line, &account->seconds);
}

bool books_parse(Books *books, Reader *reader)
{
    *books = (Books){0};
    while (reader_next(reader))
        if (!parse_line(books, reader->line))
            return reader_fail(reader, "expected a line of credits, coins or a game's figures");
    return !reader->failed;
}

void books_print(const Books *books, FILE *stream)
{
    fprintf(stream, "credits %u %u\ncoins %u\n", books->credits, books->odd_coins, books->coins);
    for (const Account *account = books->accounts; account < books->accounts + books->account_count;
         account++)
        fprintf(stream, "game %s %u %u %u\n", account->game, account->plays, account->coins,
                account->seconds);
}
