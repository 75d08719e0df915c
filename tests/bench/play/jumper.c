#include "games/jumper/jumper.h"
#include "bench/play/survey.h"

// So that the late levels are seen as often as the early ones.
static Cues tick_with_continues(void *state, const Pad pads[PLAYERS])
{
    Cues cues = jumper_tick(state, pads);
    jumper_join(state, 0);
    return cues;
}

static void study_curve(void)
{
    Game game = jumper_game;
    game.tick = tick_with_continues;
    Table *table = table_open(&game, "adventure", 1);
    int falls[OPEN_LEVELS] = {0}, seconds[GAMES];
    for (int i = 0; i < GAMES; i++) {
        table->setup.seed = (uint32_t)i + 1;
        Outing outing = fallible_play(table, &jumper_foibles, newcomer, LONGEST);
        seconds[i] = outing.ticks / TICKS_PER_SECOND;
        for (int level = 0; level < OPEN_LEVELS; level++)
            falls[level] += outing.falls[level + 1];
    }
    table_close(table);
    int middle = median(seconds), before = 0;
    printf("jumper:adventure normal, continuing to the end: %d:%02d\n", middle / 60, middle % 60);
    bool rises = true;
    for (int world = 0; world < WORLDS; world++) {
        int sum = 0;
        printf("  world %d, by level:", world + 1);
        for (int level = world * LEVELS_PER_WORLD; level < (world + 1) * LEVELS_PER_WORLD;
             level++) {
            printf(" %3d", falls[level]);
            sum += falls[level];
        }
        printf("   in all %d\n", sum);
        rises = rises && sum > before;
        before = sum;
    }
    expect(rises, "each world takes more lives than the last");
}

static void study_easy(void)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    table->setup.difficulty = EASY;
    int won = 0;
    for (int i = 0; i < GAMES; i++) {
        table->setup.seed = (uint32_t)i + 1;
        won += fallible_play(table, &jumper_foibles, newcomer, LONGEST).status.seats[0].state ==
               SEAT_WON;
    }
    table_close(table);
    printf("jumper:adventure easy: %d of %d get home on one credit\n", won, GAMES);
    expect(2 * won > GAMES, "easy is finished in most runs");
}

void study_jumper(void)
{
    survey_modes(&jumper_foibles);
    study_easy();
    study_curve();
}
