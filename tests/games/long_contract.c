// Drawing and the bot only look: checked on every tick of whole games.
#include <stdlib.h>

#include "support/catalogue.h"
#include "support/table.h"
#include "support/testing.h"

enum { BOT_TICKS = 5 * 60 * TICKS_PER_SECOND, AFTERMATH_TICKS = 300, LIMIT = 4 * BOT_TICKS };

// The bot plays for five minutes, and then lets go, so that the end is seen too.
static void check_whole_game(Table *table)
{
    size_t size = table->game->state_size;
    void *before = allocate(1, size);
    int after_end = 0;
    for (; after_end < AFTERMATH_TICKS && table->ticks < LIMIT;
         after_end += table_has_ended(table)) {
        memcpy(before, table->state, size);
        GameStatus status = table_status(table);
        Buttons held[PLAYERS] = {0};
        for (int seat = 0; seat < PLAYERS && table->ticks < BOT_TICKS; seat++)
            if (status.seats[seat].state == SEAT_PLAYING && !status.seats[seat].computer)
                held[seat] = table->game->bot(table->bots[seat], table->state, seat);
        table->view.calm = table->view.colour_blind = table->ticks % 2;
        table_draw(table);
        if (memcmp(before, table->state, size) != 0)
            fail_msg("%s changed its state by looking, at tick %d", table->game->id, table->ticks);
        table_tick(table, held[0], held[1]);
    }
    assert_int_equal(after_end, AFTERMATH_TICKS);
    free(before);
}

TEST(drawing_and_the_bot_leave_the_state_alone)
{
    for (int i = 0; i < built_in_game_count; i++) {
        const Game *game = built_in_games[i];
        for (int mode = 0; mode < game->mode_count; mode++) {
            Table *table = table_open(game, game->modes[0].id, 7);
            if (game_offers(game, table->setup.content, mode)) {
                table->setup = game_standard_setup(game, table->setup.content, mode, 7);
                table_start(table);
                check_whole_game(table);
            }
            table_close(table);
        }
    }
}
