#include "games/snake/snake.h"
#include "bench/play/survey.h"

static int tick_of_slithering(Table *table, int tiles)
{
    const Snake *snake = ((const SnakeGame *)table->state)->field.snakes;
    unsigned head = snake->head;
    table_bot_tick(table);
    return tiles + (snake->head == head + 1);
}

void study_snake(void)
{
    survey_modes(&snake_foibles);
    Table *table = table_open(&snake_game, "maze", 1);
    survey(table, &snake_foibles, (Handicap){250, 33, .daring = true}, "snake:maze normal, daring");
    table_close(table);
    compare_risks(&snake_foibles, "maze", tick_of_slithering, 1500);
}
