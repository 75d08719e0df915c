// Tables set up for one situation.
#pragma once

#include "games/shooter/shooter.h"
#include "support/table.h"
#include "support/testing.h"

// Open sea, with the ship in the air, past its safety, and no wave to come.
static inline Table *open_sea(void)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    Shooter *game = table->state;
    table_tick(table, 0, 0);
    game->next_wave = game->stage->wave_count;
    game->ships[0].safety = 0;
    return table;
}

// The first tick of the fight at the end of a stage.
static inline void skip_to_boss(Table *table, int stage)
{
    Shooter *game = table->state;
    shooter_begin_stage(game, stage);
    game->scroll += shooter_scroll_left(game);
    game->next_wave = game->stage->wave_count;
    table_tick(table, 0, 0);
    assert_int_equal(game->act, ACT_BOSS);
}

static inline void arm_fully(Ship *ship, Prize weapon)
{
    ship->weapon = weapon;
    ship->level = WEAPON_LEVELS;
    ship->companion_count = MAX_COMPANIONS;
    ship->shield = SHIELD_HITS;
}

static inline int speed_of(const Body *body)
{
    return square_root(body->dx * body->dx + body->dy * body->dy);
}
