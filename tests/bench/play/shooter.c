#include "games/shooter/shooter.h"
#include "bench/play/survey.h"

enum { STAGES = 5, ENDLESS_LIVES = 999, ONE_LOOP = 17 * 60 * TICKS_PER_SECOND };
enum { FLYING, AT_MID_BOSS, AT_BOSS, PARTS };

static int part_of_stage(const void *state)
{
    const Shooter *game = state;
    int part = game->act == ACT_BOSS ? AT_BOSS : game->act == ACT_MID_BOSS ? AT_MID_BOSS : FLYING;
    return (game->stage_number - 1) * PARTS + part;
}

// A game that ends early says nothing of the later stages, so these go on to the end.
static void trace_curve(Table *table, Difficulty difficulty)
{
    Foibles foibles = shooter_foibles;
    foibles.place = part_of_stage;
    table->setup.difficulty = difficulty;
    table->setup.lives = ENDLESS_LIVES;
    int falls[MAX_PLACES] = {0};
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        table->setup.seed = seed;
        Outing outing = fallible_play(table, &foibles, newcomer, ONE_LOOP);
        for (int place = 0; place < MAX_PLACES; place++)
            falls[place] += outing.falls[place];
    }
    printf("shooter:arcade %s, endless lives; by stage (flight+mid-boss+boss):",
           difficulty_names[difficulty]);
    bool rises = true;
    for (int stage = 0, last = -1; stage < STAGES; stage++) {
        const int *parts = &falls[stage * PARTS];
        int lost = parts[FLYING] + parts[AT_MID_BOSS] + parts[AT_BOSS];
        printf(" %d (%d+%d+%d)", lost, parts[FLYING], parts[AT_MID_BOSS], parts[AT_BOSS]);
        rises &= lost > last;
        last = lost;
    }
    putchar('\n');
    expect(rises, "each stage costs more lives than the last");
}

static void count_easy_wins(Table *table)
{
    int wins = 0;
    table->setup.difficulty = EASY;
    table->setup.lives = STANDARD_LIVES;
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        table->setup.seed = seed;
        wins += fallible_play(table, &shooter_foibles, newcomer, ONE_LOOP).status.stage > STAGES;
    }
    printf("shooter:arcade easy, one credit: %d of %d see the ending\n", wins, GAMES);
    expect(wins > GAMES / 2, "easy is finished in most games");
}

static int stages_cleared(Table *table, int before)
{
    (void)before;
    table_bot_tick(table);
    return table_status(table).stage - 1;
}

void study_shooter(void)
{
    survey_modes(&shooter_foibles);
    Table *table = table_open(&shooter_game, "arcade", 1);
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
        trace_curve(table, difficulty);
    count_easy_wins(table);
    table_close(table);
    compare_risks(&shooter_foibles, "arcade", stages_cleared, STAGES);
}
