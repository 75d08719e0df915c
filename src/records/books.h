// Credits, and the operator's bookkeeping.
#pragma once

#include <stdint.h>

#include "base/index.h"
#include "base/lines.h"
#include "base/reader.h"

enum { BOOKS_VERSION = 2, MAX_CREDITS = 9999, KEPT_PERIODS = 52, DATE_SIZE = sizeof "2000-01-01" };

// It stops at its largest, and never wraps.
typedef long long Tally;

typedef struct {
    const char *game;
    Tally plays, coins, seconds;
} Account;

// From one emptying of the cash box to the next. Most Pis have no clock, so it goes by number.
typedef struct {
    int number;
    Tally coins; // put in by players
    Tally test_coins, service_credits;
    Tally seconds;          // of running
    char closed[DATE_SIZE]; // empty if it is open, or the date was not known
    Index accounts;
} Period;

// What nothing resets or rewinds.
typedef struct {
    Tally coins, plays, seconds;
} Meters;

typedef struct {
    uint32_t credits;
    uint32_t odd_coins;    // towards the next credit
    uint32_t free_credits; // those of the credits that nobody paid for
    Meters lifetime;
    Period current, closed[KEPT_PERIODS]; // oldest first
    int closed_count;
    Lines unknown; // lines that a later version wrote
} Books;

Books books_new(void);
void books_free(Books *books);
void tally_add(Tally *tally, Tally amount);

// With no price (free play) a coin is counted, but buys nothing.
void books_add_coin(Books *books, int coins_per_credit);
void books_add_service_credit(Books *books);
void books_add_running(Books *books, int seconds);
void books_exchange_coins(Books *books, int coins_per_credit); // odd ones, for credits
bool books_can_pay(const Books *books, int coins_per_credit, int players);
bool books_pay(Books *books, int coins_per_credit, const char *game, int players);
// Gives back credits, of which some may have been free. The lifetime meter keeps their plays.
void books_refund(Books *books, int coins_per_credit, const char *game, int plays, int free_ones);

Account *period_account(Period *period, const char *game); // opens one if need be
Account period_read(const Period *period, const char *game);
Account period_total(const Period *period);
Period *
books_add_closed_period(Books *books); // among the closed ones, dropping the oldest if need be
void books_collect(Books *books, const char *date);
void books_clear_period(Books *books);
void books_raise_lifetime(Books *books, Meters least);
// Adds what another running copy has counted between two moments.
void books_add_changes(Books *books, const Books *before, const Books *after);
