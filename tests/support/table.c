#include "support/table.h"

#include <stdlib.h>
#include <string.h>

#include "render/text_screen.h"
#include "support/catalogue.h"

Table *table_open(const Game *game, const char *mode, uint32_t seed)
{
    Table *table = allocate(1, sizeof *table);
    table->game = game;
    table->loader.problems = &table->problems;
    const void *content = game->load(&table->loader);
    int index = game_find_mode(game, mode);
    if (index < 0)
        problems_add(&table->problems, game->id, 0, "there is no mode '%s'", mode);
    if (table->problems.count > 0) {
        problems_print(&table->problems, stderr);
        abort();
    }
    table->setup = game_standard_setup(game, content, index, seed);
    table->view =
        (GameView){.join = JOIN_BY_START, .banner = usual_banner_font(), .credit_cols = 12};
    table->state = arena_allocate(&table->loader.arena, 1, game->state_size);
    for (int seat = 0; seat < PLAYERS; seat++)
        table->bots[seat] = arena_allocate(&table->loader.arena, 1, game->bot_size);
    table_start(table);
    return table;
}

void table_close(Table *table)
{
    arena_free(&table->loader.arena);
    free(table);
}

void table_start(Table *table)
{
    memset(table->state, 0, table->game->state_size);
    for (int seat = 0; seat < PLAYERS; seat++) {
        memset(table->bots[seat], 0, table->game->bot_size);
        table->pads[seat] = (Pad){0};
    }
    table->ticks = 0;
    table->game->start(table->state, &table->setup);
}

void table_tick(Table *table, Buttons seat_0, Buttons seat_1)
{
    table->pads[0] = pad_after(table->pads[0], seat_0 & PLAY_BUTTONS);
    table->pads[1] = pad_after(table->pads[1], seat_1 & PLAY_BUTTONS);
    table->cues = table->game->tick(table->state, table->pads);
    table->ticks++;
}

void table_hold(Table *table, Buttons seat_0, int ticks)
{
    for (int i = 0; i < ticks; i++)
        table_tick(table, seat_0, 0);
}

void table_bot_tick(Table *table)
{
    GameStatus status = table_status(table);
    Buttons held[PLAYERS] = {0};
    for (int seat = 0; seat < PLAYERS; seat++)
        if (status.seats[seat].state == SEAT_PLAYING && !status.seats[seat].computer)
            held[seat] = table->game->bot(table->bots[seat], table->state, seat);
    table_tick(table, held[0], held[1]);
}

GameStatus table_bot_play(Table *table, int limit)
{
    while (table->ticks < limit && !table_has_ended(table))
        table_bot_tick(table);
    return table_status(table);
}

GameStatus table_status(const Table *table)
{
    return table->game->status(table->state);
}

bool table_has_ended(const Table *table)
{
    GameStatus status = table_status(table);
    return game_has_ended(&status);
}

const Frame *table_draw(Table *table)
{
    frame_clear(&table->frame);
    table->game->draw(table->state, &table->view, &table->frame);
    return &table->frame;
}

const char *frame_as_text(const Frame *frame)
{
    static char text[STAGE_ROWS * (STAGE_COLS * TEXT_CELL_BYTES + 1) + 1];
    static TextScreen screen;
    text_screen_compose(&screen, frame);
    FILE *stream = fmemopen(text, sizeof text, "w");
    text_screen_print(&screen, stream);
    fclose(stream);
    return text;
}
