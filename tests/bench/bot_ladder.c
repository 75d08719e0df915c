// Plays each strength of the Blocks computer against the one below, under the standard rules.
#include "games/blocks/blocks.h"
#include "support/table.h"

enum { MATCHES = 100, TARGET_WINS = 70, LONGEST_MATCH = 60 * 60 * TICKS_PER_SECOND };

// The stronger changes seats from match to match.
static bool stronger_wins(Table *table, Strength stronger, uint32_t seed)
{
    int seat = (int)(seed % PLAYERS);
    table->setup.seed = seed;
    table_start(table);
    *(Computer *)table->bots[seat] =
        computer_start(*planner_skill(stronger), random_seeded(seed, 100));
    *(Computer *)table->bots[!seat] =
        computer_start(*planner_skill(stronger - 1), random_seeded(seed, 101));
    return table_bot_play(table, LONGEST_MATCH).winner == seat + 1;
}

int main(void)
{
    const char *const *names = blocks_game.options[OPTION_STRENGTH].names;
    Table *table = table_open(&blocks_game, "versus", 1);
    bool passed = true;
    for (Strength strength = CASUAL; strength < STRENGTH_COUNT; strength++) {
        int wins = 0, ticks = 0;
        for (uint32_t seed = 1; seed <= MATCHES; seed++) {
            wins += stronger_wins(table, strength, seed);
            ticks += table->ticks;
        }
        printf("%-6s beats %-6s in %3d of %d matches (target %d); a match lasts %d s\n",
               names[strength], names[strength - 1], wins, MATCHES, TARGET_WINS,
               ticks / MATCHES / TICKS_PER_SECOND);
        passed &= wins >= TARGET_WINS;
    }
    table_close(table);
    return passed ? 0 : 1;
}
