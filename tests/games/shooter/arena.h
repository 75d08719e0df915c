// Tables set up for one situation.
#pragma once

#include "games/shooter/shooter.h"
#include "support/table.h"
#include "support/testing.h"

enum { STAGES = 5 };

static inline Table *open_game(uint32_t seed, Difficulty difficulty, int players)
{
    Table *table = table_open(&shooter_game, "arcade", seed);
    table->setup.difficulty = difficulty;
    table->setup.players = players;
    table_start(table);
    return table;
}

// As the owner's only stage.
static inline void use_stage(Table *table, const char *text)
{
    table->loader.own_levels = (TextFiles){&(TextFile){"own.txt", text}, 1};
    table->setup.content = shooter_game.load(&table->loader);
    table->loader.own_levels = (TextFiles){0};
    assert_int_equal(table->problems.count, 0);
    table_start(table);
}

// Open sea, with the ship in the air, past its safety, and no wave to come.
static inline Table *open_sea(void)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    Shooter *game = table->state;
    table_tick(table, 0, 0);
    game->next_wave = game->stage->wave_count;
    game->next_leg = game->stage->leg_count;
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
    game->next_leg = game->stage->leg_count;
    table_tick(table, 0, 0);
    assert_int_equal(game->act, ACT_BOSS);
}

static inline void skip_to_mid_boss(Table *table, int stage)
{
    Shooter *game = table->state;
    shooter_begin_stage(game, stage);
    while (!game->stage->legs[game->next_leg].has_mid_boss)
        game->next_leg++;
    game->scroll = COLS(game->stage->legs[game->next_leg].col - STAGE_COLS);
    game->next_wave = game->stage->wave_count;
    table_tick(table, 0, 0);
    assert_int_equal(game->act, ACT_MID_BOSS);
}

// The built-in stages have the bosses, and the mid-bosses, in their order.
static inline void skip_to_fight(Table *table, BossKind kind)
{
    (kind < FIRST_MID_BOSS ? skip_to_boss : skip_to_mid_boss)(table, 1 + (int)kind % STAGES);
    assert_int_equal(((Shooter *)table->state)->boss.kind, kind);
}

// To the start of its next phase, or its death.
static inline void wear_down(Shooter *game, BossPhase phase)
{
    for (int i = 0; game->boss.phase == phase && !game->boss.dying; i++)
        shooter_hurt_boss(game, i % game->boss.part_count, 5, 0);
    game->boss.warning = game->boss.firing = game->boss.lane_count = 0;
    game->boss.rest = 1;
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
