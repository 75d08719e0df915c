// The bot is shown the game as it was, played forward with the presses that it meant to make. So it
// anticipates, as people do, but learns late of anything new and of its own slips.
#include "support/fallible.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { LEAD = 7, MEMORY = 64, GLANCE_TICKS = 3, JITTER_STREAM = 0x717 };

// By tick, round a ring.
typedef struct {
    Buttons meant[MEMORY], flips[MEMORY], held[MEMORY];
    int last_flip[CONTROL_COUNT];
} Hands;

typedef struct {
    const Game *game;
    void *state;
    Pad pads[PLAYERS];
    int tick;
} Copy;

static void advance(Copy *copy, const Hands hands[PLAYERS], bool as_meant)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        copy->pads[seat] =
            pad_after(copy->pads[seat],
                      (as_meant ? hands[seat].meant : hands[seat].held)[copy->tick % MEMORY]);
    copy->game->tick(copy->state, copy->pads);
    copy->tick++;
}

// Twelve uniform numbers make a fair bell curve.
static int slip(Random *random, int jitter_ms)
{
    int sum = -6000;
    for (int i = 0; i < 12; i++)
        sum += random_below(random, 1001);
    return clamp(floor_div(sum * jitter_ms * TICKS_PER_SECOND + 500000, 1000000), -LEAD, LEAD);
}

// A control's changes keep their order.
static void mean(Hands *hands, int tick, Buttons wanted, int now, int jitter_ms, Random *random)
{
    Buttons changed = wanted ^ hands->meant[(tick + MEMORY - 1) % MEMORY];
    hands->meant[tick % MEMORY] = wanted;
    for (Control control = 0; changed >> control; control++) {
        if (!(changed >> control & 1))
            continue;
        int *last = &hands->last_flip[control];
        *last = min(max(max(now, *last + 1), tick + slip(random, jitter_ms)), now + MEMORY / 2);
        hands->flips[*last % MEMORY] ^= 1U << control;
    }
}

static Buttons press(Hands *hands, int now)
{
    hands->held[now % MEMORY] =
        hands->held[(now + MEMORY - 1) % MEMORY] ^ hands->flips[now % MEMORY];
    hands->flips[now % MEMORY] = 0;
    return hands->held[now % MEMORY];
}

static void glance(Copy *belief, const Copy *seen, const Hands hands[PLAYERS],
                   const Foibles *foibles)
{
    int tick = belief->tick;
    memcpy(belief->state, seen->state, seen->game->state_size);
    memcpy(belief->pads, seen->pads, sizeof seen->pads);
    if (foibles->doubt)
        foibles->doubt(belief->state);
    for (belief->tick = seen->tick; belief->tick < tick;)
        advance(belief, hands, true);
}

static void decide(Table *table, Copy *belief, Hands hands[PLAYERS], int jitter_ms, Random *random)
{
    GameStatus status = table->game->status(belief->state);
    for (int seat = 0; seat < PLAYERS; seat++) {
        bool plays = status.seats[seat].state == SEAT_PLAYING && !status.seats[seat].computer;
        Buttons wanted = plays ? table->game->bot(table->bots[seat], belief->state, seat) : 0;
        mean(&hands[seat], belief->tick, wanted & PLAY_BUTTONS, table->ticks, jitter_ms, random);
    }
    advance(belief, hands, true);
}

Outing fallible_play(Table *table, const Foibles *foibles, Handicap handicap, int most_ticks)
{
    const Game *game = table->game;
    Random random = random_seeded(table->setup.seed, JITTER_STREAM);
    Hands hands[PLAYERS] = {0};
    Copy seen = {game, .state = allocate(1, game->state_size)},
         belief = {game, .state = allocate(1, game->state_size)};
    table_start(table);
    game->start(seen.state, &table->setup);
    game->start(belief.state, &table->setup);
    for (int seat = 0; seat < PLAYERS && foibles->instruct; seat++)
        foibles->instruct(table->bots[seat], handicap, random_next(&random));

    Outing outing = {0};
    while (table->ticks < most_ticks && !table_has_ended(table)) {
        while (seen.tick < table->ticks - handicap.late_ms * TICKS_PER_SECOND / 1000)
            advance(&seen, hands, false);
        if (table->ticks % GLANCE_TICKS == 0)
            glance(&belief, &seen, hands, foibles);
        while (belief.tick <= table->ticks + LEAD)
            decide(table, &belief, hands, handicap.jitter_ms, &random);
        int falls = foibles->falls(table->state), place = foibles->place(table->state);
        table_tick(table, press(&hands[0], table->ticks), press(&hands[1], table->ticks));
        outing.falls[min(place, MAX_PLACES - 1)] += foibles->falls(table->state) > falls;
    }
    free(seen.state);
    free(belief.state);
    outing.ticks = table->ticks;
    outing.status = table_status(table);
    return outing;
}
