// Medals, bonuses, and whose table a score goes in.
#include "arena.h"
#include "support/arcade.h"

static void shoot_down_at(Shooter *game, int distance)
{
    const Body *ship = &game->ships[0].body;
    shooter_hurt_enemy(game, shooter_add_enemy(game, DRONE, ship->x + distance, ship->y), 99, 0);
}

// Returns what it paid.
static int catch_medal(Table *table)
{
    Shooter *game = table->state;
    uint32_t before = game->ships[0].score;
    shooter_drop_medal(game, &game->ships[0].body, 0);
    table_tick(table, 0, 0);
    return (int)(game->ships[0].score - before);
}

TEST(only_a_kill_from_close_by_leaves_a_medal)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    shoot_down_at(game, PIXELS(42));
    assert_int_equal(game->medal_count, 0);
    shoot_down_at(game, PIXELS(38));
    assert_int_equal(game->medal_count, 1);
    table_hold(table, 0, 2 * TICKS_PER_SECOND);
    assert_int_equal(game->ships[0].score, 2 * shooter_enemies[DRONE].points + 100);
    table_close(table);
}

TEST(medals_rise_to_a_top_a_miss_halves_them_and_a_death_ends_them)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    for (int caught = 1; caught <= 35; caught++)
        assert_int_equal(catch_medal(table), min(100 * caught, 3000));
    shooter_drop_medal(game, &(Body){.x = 0, .y = PIXELS(16)}, 0);
    table_hold(table, 0, TICKS_PER_SECOND);
    assert_contains(frame_as_text(table_draw(table)), "◆ 1500");
    assert_int_equal(catch_medal(table), 1500);
    shooter_hurt_ship(game, &game->ships[0]);
    table_hold(table, 0, RESPAWN_TICKS);
    assert_int_equal(catch_medal(table), 100);
    table_close(table);
}

TEST(drawing_a_fight_out_earns_nothing)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    skip_to_boss(table, 1);
    shoot_down_at(game, PIXELS(20));
    assert_int_equal(game->ships[0].score, 0);
    assert_int_equal(game->medal_count, 0);
    table_close(table);
}

// What the tally pays after the second boss has lived for so long.
static int tally_after(int ticks, int bombs, bool dies)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    Ship *ship = &game->ships[0];
    skip_to_boss(table, 2);
    if (dies)
        shooter_hurt_ship(game, ship);
    ship->bombs = bombs;
    ship->lost = NO_PRIZE; // its capsule would pay too
    game->boss.age = ticks;
    while (!game->boss.dying)
        wear_down(game, game->boss.phase);
    uint32_t before = ship->score;
    while (shooter_departure(game) < -TICKS_PER_SECOND || game->act != ACT_CLEARED)
        table_tick(table, 0, 0);
    assert_contains(frame_as_text(table_draw(table)), "Bombs kept");
    int paid = (int)(ship->score - before);
    table_close(table);
    return paid;
}

TEST(a_tally_pays_for_a_quick_boss_no_deaths_and_unused_bombs)
{
    assert_int_equal(tally_after(BOSS_PAR, 0, true), 4000);
    assert_int_equal(tally_after(BOSS_PAR / 2, 0, true), 4000 + 15000);
    assert_int_equal(tally_after(BOSS_PAR, 3, true), 4000 + 3000);
    assert_int_equal(tally_after(BOSS_PAR, 0, false), 4000 + 10000);
}

TEST(a_game_that_an_idle_second_player_was_in_stays_out_of_the_solo_table)
{
    static const char *const tables[] = {"shooter:arcade normal,edition=2",
                                         "shooter:arcade normal,players=2,edition=2"};
    for (int joined = 0; joined <= 1; joined++) {
        Cabinet *cabinet = arcade_open(NO_HOUSE "games = shooter");
        arcade_play(cabinet, joined ? "a start 60 2start" : "a start 60");
        arcade_let_bot_play(cabinet, 600);
        arcade_wait_for(cabinet, "continue");
        assert_true(scores_table(&cabinet->data.scores, tables[joined])->count > 0);
        assert_int_equal(scores_table(&cabinet->data.scores, tables[!joined])->count, 0);
        cabinet_close(cabinet);
    }
}
