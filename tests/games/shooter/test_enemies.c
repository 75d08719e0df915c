// The enemies that have a trick, and the warning that each gives of it.
#include "arena.h"

// A flat stage with only these waves, played until the first is in view.
static Table *meet(const char *waves)
{
    Table *table = open_game(1, NORMAL, 1);
    const Shooter *game = table->state;
    use_stage(table, FORMAT("version 2\n[land]\n0 4 4\n900 4 4\n[waves]\n%s\n", waves));
    while (game->enemy_count == 0 || game->enemies[0].age == 0)
        table_tick(table, 0, 0);
    ((Shooter *)table->state)->ships[0].safety = 0;
    return table;
}

static int count_of(const Shooter *game, EnemyKind kind)
{
    int count = 0;
    for (int i = 0; i < game->enemy_count; i++)
        count += game->enemies[i].kind == kind && enemy_is_solid(&game->enemies[i]);
    return count;
}

static bool is_heard(Table *table, ShooterSound sound, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        table_tick(table, 0, 0);
        if (table->cues & CUE(sound))
            return true;
    }
    return false;
}

TEST(every_kind_leaves_in_the_end_from_every_row)
{
    for (EnemyKind kind = DRONE; kind < ENEMY_KIND_COUNT; kind++) {
        Table *table = meet(FORMAT("90 1 1 %s line\n90 12 1 %s line\n90 22 1 %s line",
                                   shooter_enemy_names[kind], shooter_enemy_names[kind],
                                   shooter_enemy_names[kind]));
        Shooter *game = table->state;
        while (game->enemy_count > 0 && table->ticks < 25 * TICKS_PER_SECOND) {
            game->ships[0].safety = 2;
            table_tick(table, 0, 0);
        }
        assert_int_equal(game->enemy_count, 0);
        table_close(table);
    }
}

TEST(an_armed_wave_fires_once_each)
{
    for (int armed = 0; armed <= 1; armed++) {
        Table *table = meet(armed ? "90 4 1 drone line armed" : "90 4 1 drone line");
        assert_int_equal(is_heard(table, SOUND_ENEMY_SHOT, 300), armed);
        assert_false(is_heard(table, SOUND_ENEMY_SHOT, 300));
        table_close(table);
    }
}

TEST(a_beacon_fires_only_at_a_ship_in_its_light)
{
    for (int lit = 0; lit <= 1; lit++) {
        Table *table = meet("90 22 1 beacon line");
        Shooter *game = table->state;
        game->ships[0].body.y = lit ? FIELD_MIDDLE : FIELD_BOTTOM - PIXELS(6);
        assert_int_equal(is_heard(table, SOUND_SIREN, 330), lit);
        assert_int_equal(is_heard(table, SOUND_ENEMY_SHOT, SHOT_WARNING), lit);
        table_close(table);
    }
}

TEST(arrows_warn_of_a_chaser_for_a_second)
{
    Table *table = open_game(1, NORMAL, 1);
    const Shooter *game = table->state;
    use_stage(table, "version 2\n[land]\n0 0 0\n900 0 0\n[waves]\n130 18 1 chaser line\n");
    while (game->enemy_count == 0)
        table_tick(table, 0, 0);
    int warned = 0;
    for (; game->enemies[0].age == 0; table_tick(table, 0, 0))
        warned += strstr(frame_as_text(table_draw(table)), "▶▶") ||
                  strstr(frame_as_text(&table->frame), "▶ ▶");
    assert_between(warned, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    assert_true(game->enemies[0].body.x < 0 && game->enemies[0].body.dx > 0);
    table_close(table);
}

TEST(a_lancer_strikes_only_in_the_lane_that_it_marked)
{
    for (int stays = 0; stays <= 1; stays++) {
        Table *table = meet("90 12 1 lancer line");
        Shooter *game = table->state;
        while (!enemy_is_taking_aim(&game->enemies[0]) ||
               game->enemies[0].reload > BEAM_WARNING - 2)
            table_tick(table, 0, 0);
        assert_contains(frame_as_text(table_draw(table)), "◀");
        game->ships[0].body.y = game->enemies[0].body.y + (stays ? 0 : PIXELS(4));
        assert_false(is_heard(table, SOUND_DEATH, BEAM_WARNING - 3));
        assert_int_equal(is_heard(table, SOUND_DEATH, BEAM_TICKS + 2), stays);
        table_close(table);
    }
}

TEST(a_sentry_can_be_hurt_only_while_it_is_open)
{
    Table *table = meet("90 12 1 sentry line");
    Shooter *game = table->state;
    Enemy *sentry = &game->enemies[0];
    int hits = 0, ricochets = 0;
    for (int tick = 0; tick < 200; tick++) {
        sentry->health = 15;
        game->ships[0].safety = 2;
        table_tick(table, BUTTON_A, 0);
        assert_true(sentry->health == 15 || !enemy_is_armoured(sentry));
        hits += sentry->health < 15;
        ricochets += (table->cues & CUE(SOUND_RICOCHET)) != 0;
    }
    assert_true(hits > 0 && ricochets > 0);
    table_close(table);
}

TEST(crushers_give_warning_shut_and_open_wide_again)
{
    Table *table = meet("90 11 2 crusher pincer");
    Shooter *game = table->state;
    const Body *upper = &game->enemies[0].body, *lower = &game->enemies[1].body;
    int warned = 0, narrowest = FIELD.height, widest = 0;
    for (int tick = 0; tick < 240; tick++) {
        shooter_hurt_enemy(game, &game->enemies[0], 99, 0);
        table_tick(table, 0, 0);
        int gap = lower->y - upper->y - 2 * upper->half_height;
        warned += shooter_crusher_is_due(&game->enemies[0]) && narrowest > PIXELS(60);
        narrowest = min(narrowest, gap);
        widest = narrowest <= PIXELS(4) ? max(widest, gap) : 0;
    }
    assert_int_equal(warned, CRUSHER_WARNING);
    assert_true(widest > PIXELS(60));
    table_close(table);
}

TEST(a_worm_dies_from_its_wound_to_its_tail)
{
    Table *table = meet("90 12 8 worm line");
    Shooter *game = table->state;
    shooter_hurt_enemy(game, &game->enemies[3], 99, 0);
    assert_int_equal(count_of(game, WORM), 3);
    assert_int_equal(game->ships[0].score, 5 * shooter_enemies[WORM].points);
    table_close(table);
}

TEST(a_splitter_leaves_spores_and_a_hatch_lets_out_darts)
{
    Table *table = meet("90 8 1 splitter line\n90 22 1 hatch line");
    Shooter *game = table->state;
    shooter_hurt_enemy(game, &game->enemies[0], 99, 0);
    assert_int_equal(count_of(game, SPORE), 3);
    assert_true(is_heard(table, SOUND_LAUNCH, 120));
    assert_int_equal(count_of(game, DART), 1);
    table_close(table);
}

TEST(a_cell_grows_back_but_never_round_a_ship_and_pays_once)
{
    Table *table = meet("90 12 1 cell line");
    Shooter *game = table->state;
    Enemy *cell = &game->enemies[0];
    shooter_hurt_enemy(game, cell, 99, 0);
    table_hold(table, 0, REGROWTH_TICKS / 2);
    for (int tick = 0; tick < REGROWTH_TICKS; tick++) {
        game->ships[0].body.x = cell->body.x;
        table_tick(table, 0, 0);
        assert_false(enemy_is_solid(cell));
    }
    game->ships[0].body.y -= PIXELS(20);
    table_hold(table, 0, SHOT_WARNING);
    assert_true(enemy_is_solid(cell));
    shooter_hurt_enemy(game, cell, 99, 0);
    assert_int_equal(game->ships[0].score, shooter_enemies[CELL].points);
    table_close(table);
}
