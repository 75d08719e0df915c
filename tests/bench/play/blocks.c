#include "bench/play/survey.h"

void study_blocks(void)
{
    survey_modes(&blocks_foibles);
    const Game *game = blocks_foibles.game;
    Table *table = table_open(game, "marathon", 1);
    int with = survey(table, &blocks_foibles, newcomer, "blocks:marathon normal, items");
    for (int i = 0; i < game->option_count; i++)
        if (text_same(game->options[i].key, "items"))
            table->setup.options[i] = 0;
    expect(with <= 2 * survey(table, &blocks_foibles, newcomer, "blocks:marathon normal, none"),
           "items at most double a casual marathon");
    table_close(table);
}
