// Ways to set a game of Snake up, and to move it on a step at a time.
#pragma once

#include "games/snake/snake.h"
#include "support/table.h"
#include "support/testing.h"

enum { CORNER = 3 * GRID_COLS + 4 }; // of the standard box's floor

static inline SnakeGame *game_on(const Table *table)
{
    return table->state;
}

static inline Snake *snake_on(const Table *table, int seat)
{
    return &game_on(table)->field.snakes[seat];
}

// Starts the table again with `text` as the owner's only level.
static inline void use_level(Table *table, const char *text)
{
    table->loader.own_levels = (TextFiles){&(TextFile){"own.txt", text}, 1};
    table->setup.content = snake_game.load(&table->loader);
    table->loader.own_levels = (TextFiles){0};
    assert_string_equal(table->problems.lines[0], "");
    table_start(table);
}

static inline void wait_for(Table *table, Phase phase)
{
    for (int tick = 0; game_on(table)->phase != phase; tick++) {
        assert_between(tick, 0, 1000);
        table_tick(table, 0, 0);
    }
}

// Holds `held` until the snakes have made `count` steps, or stopped. Gives all that sounded.
static inline Cues step(Table *table, Buttons held, int count)
{
    const SnakeGame *game = game_on(table);
    Cues cues = 0;
    for (unsigned end = game->field.snakes[0].head + (unsigned)count;
         game->field.snakes[0].head < end && game->phase == PHASE_MOVING;) {
        table_tick(table, held, 0);
        cues |= table->cues;
    }
    return cues;
}

static inline void put_apple_ahead(Table *table, int seat)
{
    Field *field = &game_on(table)->field;
    const Snake *snake = &field->snakes[seat];
    field->apple = field->level->next[head_tile(snake)][heading_of(snake)];
}

// Classic, just after its first step, with the apple out of the way.
static inline Table *open_classic(void)
{
    Table *table = table_open(&snake_game, "classic", 1);
    game_on(table)->field.apple = CORNER;
    game_on(table)->ambling = false;
    wait_for(table, PHASE_MOVING);
    step(table, 0, 1);
    return table;
}
