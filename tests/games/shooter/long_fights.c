// Every boss and mid-boss, against a ship that stays still and one that does not.
#include "arena.h"

enum {
    PLACES_ACROSS = 13,
    PLACES_DOWN = 9,
    PATIENCE = 25 * TICKS_PER_SECOND,
    LONGEST_FIGHT = 120 * TICKS_PER_SECOND,
};

// The places reach into every corner that is clear of the rock.
static void pin_ship(Shooter *game, int place)
{
    Body *ship = &game->ships[0].body;
    ship->x =
        lerp(SHIP_EDGE_X, STAGE_WIDTH - SHIP_EDGE_X, place % PLACES_ACROSS, PLACES_ACROSS - 1);
    Gap room = shooter_room_for(game, ship, PIXELS(1));
    ship->y =
        lerp(max(room.top, FIELD_TOP + SHIP_EDGE_Y), min(room.bottom, FIELD_BOTTOM - SHIP_EDGE_Y),
             place / PLACES_ACROSS, PLACES_DOWN - 1);
}

static void expect_hit(const Shooter *start, int place, Buttons held)
{
    static Shooter game;
    game = *start;
    game.ships[0].safety = game.ships[0].shield = 0;
    for (int tick = 0; tick < PATIENCE && !game.boss.dying; tick++) {
        pin_ship(&game, place);
        if (shooter_tick(&game, (Pad[PLAYERS]){{.held = held}}) & CUE(SOUND_DEATH))
            return;
    }
    fail_msg("%s, phase %d, difficulty %d, level %d: %d,%d is safe", start->boss.design->name,
             start->boss.phase, start->difficulty, start->ships[0].level,
             game.ships[0].body.x / PIXELS(1), game.ships[0].body.y / PIXELS(1));
}

static void await_boss(Table *table, BossKind kind)
{
    const Shooter *game = table->state;
    table_start(table);
    skip_to_fight(table, kind);
    table_hold(table, 0, game->boss.rest - 1);
}

TEST(no_place_is_safe_from_any_phase_of_any_boss)
{
    for (Difficulty difficulty = EASY; difficulty <= NORMAL; difficulty++) {
        Table *table = open_game(1, difficulty, 1);
        Shooter *game = table->state;
        for (BossKind kind = ANGLER; kind < BOSS_COUNT; kind++)
            for (await_boss(table, kind); !game->boss.dying; wear_down(game, game->boss.phase))
                for (int place = 0; place < PLACES_ACROSS * PLACES_DOWN; place++)
                    expect_hit(game, place, 0);
        table_close(table);
    }
}

TEST(nor_can_any_be_shot_down_from_one_place_unharmed)
{
    Table *table = open_game(2, NORMAL, 1);
    Shooter *game = table->state;
    for (BossKind kind = ANGLER; kind < BOSS_COUNT; kind++) {
        await_boss(table, kind);
        for (Prize weapon = SPREAD; weapon <= LASER; weapon++) {
            arm_fully(&game->ships[0], weapon);
            for (int place = 0; place < PLACES_ACROSS * PLACES_DOWN; place++)
                expect_hit(game, place, BUTTON_A);
        }
    }
    table_close(table);
}

// The ship goes back to its place after each death.
static void lose_to_boss(Table *table, int stage, Prize weapon, int place)
{
    Shooter *game = table->state;
    table->setup.seed = (uint32_t)place;
    table_start(table);
    skip_to_boss(table, stage);
    if (weapon != NO_PRIZE)
        arm_fully(&game->ships[0], weapon);
    while (game->act == ACT_BOSS && !table_has_ended(table) && table->ticks < 3 * LONGEST_FIGHT) {
        pin_ship(game, place);
        table_tick(table, BUTTON_A, 0);
    }
    assert_int_equal(table_status(table).seats[0].state, SEAT_OVER);
    assert_true(boss_health(&game->boss) > 0);
}

TEST(a_ship_that_only_holds_fire_loses_to_each_boss)
{
    Table *table = open_game(1, NORMAL, 1);
    for (int stage = 1; stage <= STAGES; stage++)
        for (Prize weapon = NO_PRIZE; weapon <= LASER; weapon++)
            for (int place = 0; place < PLACES_ACROSS * PLACES_DOWN; place += 2)
                lose_to_boss(table, stage, weapon, place);
    table_close(table);
}

TEST(every_boss_can_be_beaten_with_no_power)
{
    Table *table = open_game(1, NORMAL, 1);
    const Shooter *game = table->state;
    for (BossKind kind = ANGLER; kind < FIRST_MID_BOSS; kind++) {
        await_boss(table, kind);
        while (!game->boss.dying && table->ticks < LONGEST_FIGHT)
            table_bot_tick(table);
        assert_true(game->boss.dying);
    }
    table_close(table);
}
