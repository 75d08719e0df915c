#include "records/csv.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

// A spreadsheet would run text that begins as a formula does, unless an apostrophe comes first.
static void print_text(const char *text, FILE *stream)
{
    char printable[READER_LINE_SIZE];
    utf8_copy_printable(printable, sizeof printable, text);
    const char *quote = strpbrk(printable, ",;\"") ? "\"" : "";
    fprintf(stream, "%s%s", quote, *printable && strchr("=+-@", *printable) ? "'" : "");
    for (const char *next = printable; *next; next++)
        fprintf(stream, *next == '"' ? "\"%c" : "%c", *next);
    fputs(quote, stream);
}

static void print_row(const char *period, Account account, FILE *stream)
{
    fprintf(stream, "%s,", period);
    print_text(account.game, stream);
    fprintf(stream, ",%lld,%lld,%lld\n", account.plays, account.coins, account.seconds);
}

// No game's id has a space.
static void print_period(const Period *period, FILE *stream)
{
    const char *number = FORMAT("%d", period->number);
    for (int i = 0; i < period->accounts.count; i++)
        print_row(number, *(const Account *)period->accounts.items[i], stream);
    print_row(
        number,
        (Account){"whole cabinet", period_total(period).plays, period->coins, period->seconds},
        stream);
    if (period->test_coins > 0)
        print_row(number, (Account){"test coins", .coins = period->test_coins}, stream);
    if (period->service_credits > 0)
        print_row(number, (Account){"service credits", .plays = period->service_credits}, stream);
}

void csv_print_books(const Books *books, FILE *stream)
{
    const Meters *lifetime = &books->lifetime;
    fputs("period,game,plays,coins,seconds\n", stream);
    for (int i = 0; i < books->closed_count; i++)
        print_period(&books->closed[i], stream);
    print_period(&books->current, stream);
    print_row("lifetime",
              (Account){"whole cabinet", lifetime->plays, lifetime->coins, lifetime->seconds},
              stream);
}

void csv_print_scores(const Scores *scores, FILE *stream)
{
    fputs("table,rank,points,initials\n", stream);
    for (int i = 0; i < scores_count(scores); i++) {
        const ScoreTable *table = scores_at(scores, i);
        for (int rank = 0; rank < table->count; rank++) {
            print_text(table->name, stream);
            fprintf(stream, ",%d,%u,", rank + 1, table->scores[rank].points);
            print_text(table->scores[rank].initials, stream);
            fputc('\n', stream);
        }
    }
}
