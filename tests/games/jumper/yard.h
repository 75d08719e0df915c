// A table that plays one level, written in the test.
#pragma once

#include "base/text.h"
#include "games/jumper/jumper.h"
#include "support/table.h"
#include "support/testing.h"

typedef struct {
    Table *table;
    Jumper *jumper;
    Play *play;
    Hero *hero;
} Yard;

static inline Yard yard_of_files(const TextFile *files, int count)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    table->loader.own_levels = (TextFiles){files, count};
    table->setup.content = jumper_game.load(&table->loader);
    bool offered = game_offers(&jumper_game, table->setup.content, MODE_CUSTOM);
    table->setup.mode = offered ? MODE_CUSTOM : MODE_ADVENTURE;
    table_start(table);
    Jumper *jumper = table->state;
    return (Yard){table, jumper, &jumper->play, &jumper->play.hero};
}

static inline Yard yard_open(const char *settings, const char *picture)
{
    char text[4096] = "";
    text_append(text, sizeof text, "version 2\n%s\n[picture]\n%s", settings, picture);
    Yard yard = yard_of_files(&(TextFile){"yard.txt", text}, 1);
    problems_print(&yard.table->problems, stderr);
    assert_int_equal(yard.table->problems.count, 0);
    return yard;
}

// How many of those ticks had the event.
static inline int hold_counting(Yard yard, Buttons held, int ticks, EventKind event)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        table_tick(yard.table, held, 0);
        count += (yard.table->cues & CUE(event)) != 0;
    }
    return count;
}

// The ticks that it took. The test fails if it takes a minute.
static inline int hold_until(Yard yard, Buttons held, EventKind event)
{
    int ticks = 1;
    for (; !hold_counting(yard, held, 1, event); ticks++)
        assert_true(ticks < 60 * TICKS_PER_SECOND);
    return ticks;
}

// Of the adventure, whose levels are counted from 0.
static inline Yard yard_at_stage(int stage)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    Jumper *jumper = table->state;
    jumper_enter_stage(jumper, stage);
    return (Yard){table, jumper, &jumper->play, &jumper->play.hero};
}
