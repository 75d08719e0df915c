#include "records/books.h"

#include "base/text.h"

void books_free(Books *books)
{
    index_free(&books->accounts);
    *books = (Books){0};
}

void books_exchange_coins(Books *books, int coins_per_credit)
{
    uint32_t price = (uint32_t)coins_per_credit;
    for (; price > 0 && books->odd_coins >= price && books->credits < MAX_CREDITS;
         books->odd_coins -= price)
        books->credits++;
}

void books_add_coin(Books *books, int coins_per_credit)
{
    books->coins++;
    books->odd_coins += coins_per_credit > 0;
    books_exchange_coins(books, coins_per_credit);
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
    Account *account = index_find(&books->accounts, game);
    return account ? account : index_add(&books->accounts, game, sizeof *account);
}

Account books_read(const Books *books, const char *game)
{
    const Account *account = index_find(&books->accounts, game);
    return account ? *account : (Account){.game = game};
}

void books_clear_accounts(Books *books)
{
    index_free(&books->accounts);
    books->coins = 0;
}

static void add_change(uint32_t *count, uint32_t before, uint32_t after, uint32_t most)
{
    int64_t sum = (int64_t)*count + after - before;
    *count = sum < 0 ? 0 : sum > most ? most : (uint32_t)sum;
}

static void add_account_change(Books *books, Account then, Account now)
{
    Account *account = books_account(books, now.game);
    add_change(&account->plays, then.plays, now.plays, UINT32_MAX);
    add_change(&account->coins, then.coins, now.coins, UINT32_MAX);
    add_change(&account->seconds, then.seconds, now.seconds, UINT32_MAX);
}

void books_add_changes(Books *books, const Books *before, const Books *after)
{
    add_change(&books->credits, before->credits, after->credits, MAX_CREDITS);
    add_change(&books->odd_coins, before->odd_coins, after->odd_coins, UINT32_MAX);
    add_change(&books->coins, before->coins, after->coins, UINT32_MAX);
    for (int i = 0; i < after->accounts.count; i++) {
        const Account *now = after->accounts.items[i];
        add_account_change(books, books_read(before, now->game), *now);
    }
    for (int i = 0; i < before->accounts.count; i++) {
        const Account *then = before->accounts.items[i];
        if (!index_find(&after->accounts, then->game)) // it was cleared
            add_account_change(books, *then, (Account){.game = then->game});
    }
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
    books_free(books);
    while (reader_next(reader))
        if (!parse_line(books, reader->line))
            return reader_fail(reader, "expected a line of credits, coins or a game's figures");
    return !reader->failed;
}

void books_print(const Books *books, FILE *stream)
{
    fprintf(stream, "credits %u %u\ncoins %u\n", books->credits, books->odd_coins, books->coins);
    for (int i = 0; i < books->accounts.count; i++) {
        const Account *account = books->accounts.items[i];
        fprintf(stream, "game %s %u %u %u\n", account->game, account->plays, account->coins,
                account->seconds);
    }
}
