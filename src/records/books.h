// Credits, and the operator's bookkeeping.
#pragma once

#include <stdint.h>

#include "base/index.h"
#include "base/reader.h"

enum { BOOKS_VERSION = 1, MAX_CREDITS = 9999 };

typedef struct {
    const char *game;
    uint32_t plays, coins, seconds;
} Account;

// Zeroed books are empty.
typedef struct {
    uint32_t credits;
    uint32_t odd_coins; // towards the next credit
    uint32_t coins;     // ever put in
    Index accounts;
} Books;

void books_free(Books *books);

// With no price (free play) a coin is counted, but buys nothing.
void books_add_coin(Books *books, int coins_per_credit);
void books_exchange_coins(Books *books, int coins_per_credit); // odd ones, for credits
bool books_can_pay(const Books *books, int coins_per_credit, int players);
bool books_pay(Books *books, int coins_per_credit, const char *game, int players);
Account *books_account(Books *books, const char *game); // opens one if need be
Account books_read(const Books *books, const char *game);
void books_clear_accounts(Books *books);
// Adds what another running copy has counted between two moments.
void books_add_changes(Books *books, const Books *before, const Books *after);

// The stored form: "credits CREDITS ODD_COINS", "coins N" and "game ID PLAYS COINS SECONDS".
bool books_parse(Books *books, Reader *reader);
void books_print(const Books *books, FILE *stream);
