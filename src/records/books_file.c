#include "records/books_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum { CREDITS, COINS, GAME, PERIOD, FREE, LIFETIME, CLOSED, CLOSED_GAME } LineKind;

static const char *const kinds[] = {"credits",  "coins",  "game",        "period", "free",
                                    "lifetime", "closed", "closed-game", NULL};

// `rest` must hold these numbers and no more.
static bool read_tallies(char *rest, int count, Tally *const *tallies)
{
    int64_t values[4];
    for (int i = 0; i < count; i++)
        if (!text_to_number(text_word(&rest), 0, LLONG_MAX, &values[i]))
            return false;
    for (int i = 0; i < count && !*text_trim(rest); i++)
        *tallies[i] = values[i];
    return !*text_trim(rest);
}

static bool read_account(Period *period, char *rest)
{
    Account account = {.game = text_word(&rest)};
    if (!read_tallies(rest, 3, (Tally *[]){&account.plays, &account.coins, &account.seconds}))
        return false;
    Account *kept = period_account(period, account.game);
    account.game = kept->game;
    *kept = account;
    return true;
}

static bool read_credits(Books *books, char *rest)
{
    Tally credits = 0, odd = 0;
    if (!read_tallies(rest, 2, (Tally *[]){&credits, &odd}) || credits > MAX_CREDITS ||
        odd > UINT32_MAX)
        return false;
    books->credits = (uint32_t)credits;
    books->odd_coins = (uint32_t)odd;
    return true;
}

static bool read_closed(Books *books, char *rest)
{
    Period period = {0};
    bool numbered = text_to_int(text_word(&rest), 1, INT_MAX, &period.number);
    const char *date = text_word(&rest);
    text_copy(period.closed, DATE_SIZE, text_same(date, "-") ? "" : date);
    if (!numbered || !text_is_name(date) ||
        !read_tallies(rest, 4,
                      (Tally *[]){&period.coins, &period.test_coins, &period.service_credits,
                                  &period.seconds}))
        return false;
    *books_add_closed_period(books) = period;
    return true;
}

static bool parse_line(Books *books, char *rest)
{
    Period *current = &books->current;
    Meters *lifetime = &books->lifetime;
    switch (text_index(kinds, text_word(&rest))) {
    case CREDITS:
        return read_credits(books, rest);
    case COINS:
        return read_tallies(rest, 1, (Tally *[]){&current->coins});
    case GAME:
        return read_account(current, rest);
    case PERIOD:
        return text_to_int(text_word(&rest), 1, INT_MAX, &current->number) &&
               read_tallies(
                   rest, 3,
                   (Tally *[]){&current->test_coins, &current->service_credits, &current->seconds});
    case FREE:
        return text_to_u32(text_trim(rest), &books->free_credits);
    case LIFETIME:
        return read_tallies(rest, 3,
                            (Tally *[]){&lifetime->coins, &lifetime->plays, &lifetime->seconds});
    case CLOSED:
        return read_closed(books, rest);
    case CLOSED_GAME:
        return books->closed_count > 0 &&
               read_account(&books->closed[books->closed_count - 1], rest);
    default:
        return false;
    }
}

bool books_line_is_sound(char *line)
{
    const char *kind = text_word(&(char *){FORMAT("%s", line)});
    Books books = books_new();
    books_add_closed_period(&books);
    bool sound = text_index(kinds, kind) < 0 ? text_is_name(kind) : parse_line(&books, line);
    books_free(&books);
    return sound;
}

void books_parse(Books *books, Reader *reader)
{
    books_free(books);
    books->lifetime.coins = -1;
    while (reader_next(reader)) {
        char line[READER_LINE_SIZE];
        text_copy(line, sizeof line, reader->line);
        if (!parse_line(books, line))
            lines_add(&books->unknown, reader->line);
    }
    if (books->lifetime.coins < 0) // version 1 had one total
        books->lifetime = (Meters){books->current.coins, period_total(&books->current).plays, 0};
}

static void print_accounts(const Period *period, LineKind kind, FILE *stream)
{
    for (int i = 0; i < period->accounts.count; i++) {
        const Account *account = period->accounts.items[i];
        fprintf(stream, "%s %s %lld %lld %lld\n", kinds[kind], account->game, account->plays,
                account->coins, account->seconds);
    }
}

void books_print(const Books *books, FILE *stream)
{
    const Period *current = &books->current;
    fprintf(stream, "credits %u %u\ncoins %lld\n", books->credits, books->odd_coins,
            current->coins);
    print_accounts(current, GAME, stream);
    fprintf(stream, "period %d %lld %lld %lld\nfree %u\nlifetime %lld %lld %lld\n", current->number,
            current->test_coins, current->service_credits, current->seconds, books->free_credits,
            books->lifetime.coins, books->lifetime.plays, books->lifetime.seconds);
    for (const Period *period = books->closed; period < books->closed + books->closed_count;
         period++) {
        fprintf(stream, "closed %d %s %lld %lld %lld %lld\n", period->number,
                *period->closed ? period->closed : "-", period->coins, period->test_coins,
                period->service_credits, period->seconds);
        print_accounts(period, CLOSED_GAME, stream);
    }
    fputs(lines_text(&books->unknown), stream);
}

Books books_from_text(const char *body)
{
    Problems *ignored = allocate(1, sizeof *ignored);
    Reader reader;
    Books books = books_new();
    reader_open(&reader, (TextFile){"books", body}, ignored);
    books_parse(&books, &reader);
    free(ignored);
    return books;
}

char *books_to_text(const Books *books)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&text, &size);
    books_print(books, stream);
    fclose(stream);
    return text;
}
