#include "records/books.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

Books books_new(void)
{
    return (Books){.current.number = 1};
}

void books_free(Books *books)
{
    index_free(&books->current.accounts);
    for (int i = 0; i < books->closed_count; i++)
        index_free(&books->closed[i].accounts);
    lines_free(&books->unknown);
    *books = books_new();
}

void tally_add(Tally *tally, Tally amount)
{
    if (__builtin_add_overflow(*tally, amount, tally))
        *tally = LLONG_MAX;
    *tally = *tally < 0 ? 0 : *tally;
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
    tally_add(&books->current.coins, 1);
    tally_add(&books->lifetime.coins, 1);
    books->odd_coins += coins_per_credit > 0 && books->odd_coins < UINT32_MAX;
    books_exchange_coins(books, coins_per_credit);
}

void books_add_service_credit(Books *books)
{
    if (books->credits == MAX_CREDITS)
        return;
    books->credits++;
    books->free_credits++;
    tally_add(&books->current.service_credits, 1);
}

void books_add_running(Books *books, int seconds)
{
    tally_add(&books->current.seconds, seconds);
    tally_add(&books->lifetime.seconds, seconds);
}

bool books_can_pay(const Books *books, int coins_per_credit, int players)
{
    return coins_per_credit == 0 || books->credits >= (uint32_t)players;
}

bool books_pay(Books *books, int coins_per_credit, const char *game, int players)
{
    if (!books_can_pay(books, coins_per_credit, players))
        return false;
    Account *account = period_account(&books->current, game);
    tally_add(&account->plays, players);
    tally_add(&books->lifetime.plays, players);
    for (; players > 0 && coins_per_credit > 0; players--, books->credits--) {
        if (books->free_credits > 0)
            books->free_credits--;
        else
            tally_add(&account->coins, coins_per_credit);
    }
    return true;
}

void books_refund(Books *books, int coins_per_credit, const char *game, int plays, int free_ones)
{
    Account *account = period_account(&books->current, game);
    tally_add(&account->plays, -plays);
    if (coins_per_credit == 0)
        return;
    tally_add(&account->coins, (Tally)(free_ones - plays) * coins_per_credit);
    books->credits = (uint32_t)min((int)books->credits + plays, MAX_CREDITS);
    books->free_credits = (uint32_t)min((int)books->free_credits + free_ones, MAX_CREDITS);
}

Account *period_account(Period *period, const char *game)
{
    Account *account = index_find(&period->accounts, game);
    return account ? account : index_add(&period->accounts, game, sizeof *account);
}

Account period_read(const Period *period, const char *game)
{
    const Account *account = index_find(&period->accounts, game);
    return account ? *account : (Account){.game = game};
}

static void add_account_change(Account *account, Account then, Account now)
{
    tally_add(&account->plays, now.plays - then.plays);
    tally_add(&account->coins, now.coins - then.coins);
    tally_add(&account->seconds, now.seconds - then.seconds);
}

Account period_total(const Period *period)
{
    Account total = {0};
    for (int i = 0; i < period->accounts.count; i++)
        add_account_change(&total, (Account){0}, *(const Account *)period->accounts.items[i]);
    return total;
}

Period *books_add_closed_period(Books *books)
{
    if (books->closed_count == KEPT_PERIODS) {
        index_free(&books->closed[0].accounts);
        memmove(books->closed, books->closed + 1, (size_t)--books->closed_count * sizeof(Period));
    }
    return memset(&books->closed[books->closed_count++], 0, sizeof(Period));
}

void books_collect(Books *books, const char *date)
{
    text_copy(books->current.closed, DATE_SIZE, date);
    *books_add_closed_period(books) = books->current;
    books->current = (Period){.number = books->current.number + (books->current.number < INT_MAX)};
}

void books_clear_period(Books *books)
{
    index_free(&books->current.accounts);
    books->current = (Period){.number = books->current.number};
}

void books_raise_lifetime(Books *books, Meters least)
{
    Meters *meters = &books->lifetime;
    meters->coins = meters->coins > least.coins ? meters->coins : least.coins;
    meters->plays = meters->plays > least.plays ? meters->plays : least.plays;
    meters->seconds = meters->seconds > least.seconds ? meters->seconds : least.seconds;
}

static void add_period_change(Period *period, const Period *before, const Period *after)
{
    tally_add(&period->coins, after->coins - before->coins);
    tally_add(&period->test_coins, after->test_coins - before->test_coins);
    tally_add(&period->service_credits, after->service_credits - before->service_credits);
    tally_add(&period->seconds, after->seconds - before->seconds);
    for (int i = 0; i < after->accounts.count; i++) {
        const Account *now = after->accounts.items[i];
        add_account_change(period_account(period, now->game), period_read(before, now->game), *now);
    }
    for (int i = 0; i < before->accounts.count; i++) {
        const Account *then = before->accounts.items[i];
        if (!index_find(&after->accounts, then->game)) // it was cleared
            add_account_change(period_account(period, then->game), *then, (Account){0});
    }
}

static uint32_t changed_count(uint32_t count, uint32_t before, uint32_t after, uint32_t most)
{
    int64_t sum = (int64_t)count + after - before;
    return sum < 0 ? 0 : sum > most ? most : (uint32_t)sum;
}

void books_add_changes(Books *books, const Books *before, const Books *after)
{
    static const Period nothing;
    books->credits = changed_count(books->credits, before->credits, after->credits, MAX_CREDITS);
    books->odd_coins =
        changed_count(books->odd_coins, before->odd_coins, after->odd_coins, UINT32_MAX);
    books->free_credits = changed_count(books->free_credits, before->free_credits,
                                        after->free_credits, books->credits);
    tally_add(&books->lifetime.coins, after->lifetime.coins - before->lifetime.coins);
    tally_add(&books->lifetime.plays, after->lifetime.plays - before->lifetime.plays);
    tally_add(&books->lifetime.seconds, after->lifetime.seconds - before->lifetime.seconds);

    const Period *counted = &before->current;
    for (const Period *period = after->closed; period < after->closed + after->closed_count;
         period++) {
        if (period->number < before->current.number)
            continue;
        add_period_change(&books->current, counted, period);
        books_collect(books, period->closed);
        counted = &nothing;
    }
    add_period_change(&books->current, counted, &after->current);
}
