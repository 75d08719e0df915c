#include "bench/play/survey.h"

#include <stdlib.h>

const Handicap newcomer = {250, .jitter_ms = 33};
int targets_missed;

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int median(int values[GAMES])
{
    qsort(values, GAMES, sizeof *values, compare);
    return values[GAMES / 2];
}

void expect(bool met, const char *target)
{
    printf("  %s: %s\n", met ? "met" : "MISSED", target);
    targets_missed += !met;
}

int survey(Table *table, const Foibles *foibles, Handicap handicap, const char *title)
{
    int seconds[GAMES], scores[GAMES], falls[MAX_PLACES] = {0};
    for (int game = 0; game < GAMES; game++) {
        table->setup.seed = (uint32_t)game + 1;
        Outing outing = fallible_play(table, foibles, handicap, LONGEST);
        seconds[game] = outing.ticks / TICKS_PER_SECOND;
        scores[game] = (int)outing.status.seats[0].score;
        for (int place = 0; place < MAX_PLACES; place++)
            falls[place] += outing.falls[place];
    }
    int middle = median(seconds);
    printf("%-32s %2d:%02d %7d   by %s:", title, middle / 60, middle % 60, median(scores),
           foibles->place_name);
    for (int place = 0; place < MAX_PLACES; place++)
        if (falls[place] > 0)
            printf(" %d×%d", place, falls[place]);
    putchar('\n');
    return middle;
}

void survey_modes(const Foibles *foibles)
{
    const Game *game = foibles->game;
    for (int mode = 0; mode < game->mode_count; mode++) {
        Table *table = table_open(game, game->modes[0].id, 1);
        table->setup = game_standard_setup(game, table->setup.content, mode, 1);
        for (Difficulty level = EASY;
             level <= HARD && game_offers(game, table->setup.content, mode); level++) {
            table->setup.difficulty = level;
            survey(table, foibles, newcomer,
                   FORMAT("%s:%s %s", game->id, game->modes[mode].id, difficulty_names[level]));
        }
        table_close(table);
    }
}

// Neither bot has a handicap, so both go the whole way.
void compare_risks(const Foibles *foibles, const char *mode, int (*distance)(Table *, int),
                   int length)
{
    Table *table = table_open(foibles->game, mode, 1);
    int scores[2][GAMES];
    for (int i = 0; i < 2 * GAMES; i++) {
        table->setup.seed = (uint32_t)i / 2 + 1;
        table_start(table);
        foibles->instruct(table->bots[0], (Handicap){.daring = i % 2}, table->setup.seed);
        for (int gone = 0; gone < length && !table_has_ended(table);)
            gone = distance(table, gone);
        scores[i % 2][i / 2] = (int)table_status(table).seats[0].score;
    }
    table_close(table);
    int safe = median(scores[0]), daring = median(scores[1]);
    printf("%s:%s over one distance: safe %d, daring %d\n", foibles->game->id, mode, safe, daring);
    expect(daring >= 2 * safe, "risk pays at least double");
}
