#include "bench/play/survey.h"

static int tick_of_running(Table *table, int ticks)
{
    table_bot_tick(table);
    return ticks + 1;
}

void study_dino(void)
{
    survey_modes(&dino_foibles);
    Table *table = table_open(dino_foibles.game, "arcade", 1);
    survey(table, &dino_foibles, (Handicap){250, 33, .daring = true}, "dino:arcade normal, daring");
    int seconds = survey(table, &dino_foibles, (Handicap){250, 33, .one_button = true},
                         "dino:arcade normal, one button");
    expect(seconds < 180, "one button lasts under 3 minutes");
    table_close(table);
    compare_risks(&dino_foibles, "arcade", tick_of_running, 120 * TICKS_PER_SECOND);
}
