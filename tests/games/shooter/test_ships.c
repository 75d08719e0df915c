// Power, lives, bombs, seats and loops.
#include "arena.h"

static void give(Table *table, Prize prize)
{
    Shooter *game = table->state;
    shooter_drop_capsule(game, &game->ships[0].body, prize, 0);
    table_tick(table, 0, 0);
    assert_int_equal(game->capsule_count, 0);
}

static void strike(Table *table, int seat)
{
    Shooter *game = table->state;
    shooter_fire_fan(game, &game->ships[seat].body, WEST, 1, 0);
    table_tick(table, 0, 0);
}

static void wreck(Table *table, int seat)
{
    ((Shooter *)table->state)->ships[seat].safety = 0;
    strike(table, seat);
    table_hold(table, 0, RESPAWN_TICKS);
}

static int shots_in_a_volley(Table *table)
{
    Shooter *game = table->state;
    table_hold(table, 0, TICKS_PER_SECOND);
    table_tick(table, BUTTON_A, 0);
    return game->shot_count;
}

TEST(fire_repeats_while_held_and_the_shortest_tap_counts)
{
    Table *table = open_sea();
    int volleys = 0;
    for (int tick = 0; tick < 10 * RELOAD_TICKS; tick++) {
        table_tick(table, BUTTON_A, 0);
        volleys += (table->cues & CUE(SOUND_SHOT)) != 0;
    }
    assert_int_equal(volleys, 10);
    const Pad tap[PLAYERS] = {{.pressed = BUTTON_A, .released = BUTTON_A}};
    assert_true(shooter_tick(table->state, tap) & CUE(SOUND_SHOT));
    table_close(table);
}

TEST(capsules_add_to_the_volley_up_to_a_limit)
{
    static const struct {
        Prize prize;
        int shots;
    } steps[] = {{SPREAD, 3},    {SPREAD, 5},    {SPREAD, 7},    {SPREAD, 7},
                 {COMPANION, 8}, {COMPANION, 9}, {COMPANION, 9}, {LASER, 3}};
    Table *table = open_sea();
    Shooter *game = table->state;
    assert_int_equal(shots_in_a_volley(table), 1);
    for (int i = 0; i < COUNT(steps); i++) {
        give(table, steps[i].prize);
        assert_int_equal(shots_in_a_volley(table), steps[i].shots);
    }
    assert_int_equal(game->shots[0].kind, SHOT_LASER);
    assert_contains(frame_as_text(table_draw(table)), "LASER ■■■");
    table_close(table);
}

TEST(only_a_whole_wave_leaves_capsules_one_for_each_player)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    Shooter *game = table->state;
    shooter_join(game, 1);
    while (game->enemy_count == 0)
        table_tick(table, 0, 0);
    assert_int_equal(game->enemy_count, game->stage->waves[0].count);
    for (int i = 0; i < game->enemy_count; i++) {
        assert_int_equal(game->capsule_count, 0);
        shooter_hurt_enemy(game, &game->enemies[i], 99, 0);
        shooter_hurt_enemy(game, &game->enemies[i], 99, 0);
    }
    assert_int_equal(game->capsule_count, 2);
    for (int seat = 0; seat < PLAYERS; seat++) {
        assert_int_equal(game->capsules[seat].prize, game->stage->waves[0].prize);
        assert_int_equal(game->capsules[seat].seat, seat);
    }
    table_close(table);
}

TEST(a_death_costs_one_step_of_power_and_gives_safety)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    Ship *ship = &game->ships[0];
    arm_fully(ship, LASER);
    ship->shield = 0;
    ship->lives = MAX_STOCK;
    for (int deaths = 1; deaths <= 6; deaths++) {
        wreck(table, 0);
        game->capsule_count = 0;
        assert_int_equal(ship->level + ship->companion_count, max(0, 5 - deaths));
        assert_true(ship_is_flying(ship));
        strike(table, 0);
        assert_int_equal(ship->lives, MAX_STOCK - deaths);
    }
    table_hold(table, BUTTON_UP, SAFETY_TICKS);
    strike(table, 0);
    assert_int_equal(ship->lives, MAX_STOCK - 7);
    table_close(table);
}

TEST(what_a_death_took_comes_by_while_the_new_ship_is_safe)
{
    for (int companions = 0; companions <= MAX_COMPANIONS; companions++) {
        Table *table = open_sea();
        Ship *ship = &((Shooter *)table->state)->ships[0];
        ship->weapon = LASER;
        ship->level = 2;
        ship->companion_count = companions;
        wreck(table, 0);
        assert_int_equal(ship->level + ship->companion_count, 1 + companions);
        while (ship->safety > 0)
            table_bot_tick(table);
        assert_true(ship->weapon == LASER && ship->level == 2);
        assert_int_equal(ship->companion_count, companions);
        table_close(table);
    }
}

TEST(only_its_owner_can_take_a_capsule_or_a_medal)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    shooter_join(game, 1);
    table_hold(table, BUTTON_UP, 30);
    shooter_drop_capsule(game, &game->ships[0].body, LASER, 1);
    shooter_drop_medal(game, &game->ships[0].body, 1);
    table_tick(table, 0, 0);
    assert_int_equal(game->ships[0].score, 0);
    game->ships[1].body = game->ships[0].body;
    table_tick(table, 0, 0);
    assert_true(game->ships[1].level == 1 && game->ships[1].chain == 1);
    assert_true(game->ships[0].level == 0 && game->ships[0].chain == 0);
    table_close(table);
}

TEST(the_ship_shows_exactly_the_part_that_can_be_hit)
{
    Table *table = open_sea();
    Rect box = body_rect(&((Shooter *)table->state)->ships[0].body);
    const Frame *frame = table_draw(table);
    int shown = 0;
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cell_count; cell++)
        shown += cell->x == box.x && cell->y == box.y && cell->width == box.width &&
                 cell->height == box.height;
    assert_int_equal(shown, 1);
    table_close(table);
}

TEST(a_shield_takes_two_hits)
{
    Table *table = open_sea();
    const Ship *ship = &((Shooter *)table->state)->ships[0];
    give(table, SHIELD);
    for (int hit = 1; hit <= 3; hit++) {
        wreck(table, 0);
        assert_int_equal(ship->lives, hit < 3 ? 3 : 2);
    }
    table_close(table);
}

TEST(rock_wrecks_a_ship_except_on_easy)
{
    for (Difficulty difficulty = EASY; difficulty <= NORMAL; difficulty++) {
        Table *table = open_sea();
        Shooter *game = table->state;
        game->difficulty = difficulty;
        table_hold(table, BUTTON_DOWN, 420);
        assert_int_equal(game->ships[0].lives, difficulty == EASY ? 3 : 2);
        assert_true(game->ships[0].body.y < shooter_gap_at(game, &game->ships[0].body).bottom);
        table_close(table);
    }
}

TEST(a_bomb_clears_the_screen_once_a_press)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    const Enemy *enemy = shooter_add_enemy(game, GUNSHIP, PIXELS(150), PIXELS(20));
    shooter_fire_fan(game, &enemy->body, WEST - 10, 5, 4);
    table_hold(table, BUTTON_B, BOMB_TICKS + 1);
    assert_int_equal(game->enemy_count + game->enemy_shot_count, 0);
    table_hold(table, BUTTON_B, BOMB_TICKS);
    assert_int_equal(game->ships[0].bombs, 1);
    for (int press = 0; press < 2 * BOMB_TICKS; press++)
        table_tick(table, press % 2 ? BUTTON_B : 0, 0);
    assert_int_equal(game->ships[0].bombs, 0);
    table_close(table);
}

TEST(points_and_capsules_earn_extra_lives)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    shooter_score(game, 0, FIRST_EXTRA_LIFE - 1);
    assert_int_equal(game->ships[0].lives, 3);
    shooter_score(game, 0, 1);
    assert_int_equal(game->ships[0].lives, 4);
    shooter_score(game, 0, EXTRA_LIFE_EVERY);
    give(table, LIFE);
    assert_int_equal(game->ships[0].lives, 6);
    table_close(table);
}

TEST(a_second_player_joins_in_any_act)
{
    for (Act act = ACT_FLIGHT; act <= ACT_CLEARED; act++) {
        Table *table = open_sea();
        Shooter *game = table->state;
        if (act == ACT_MID_BOSS)
            skip_to_mid_boss(table, 1);
        else
            game->scroll += shooter_scroll_left(game) - STAGE_WIDTH / 2;
        while (game->act != act)
            table_bot_tick(table);
        assert_true(table_status(table).seats[1].open);
        assert_contains(frame_as_text(table_draw(table)), "2P PRESS START");
        shooter_join(game, 1);
        table_tick(table, 0, BUTTON_A);
        assert_int_equal(table_status(table).seats[1].state, SEAT_PLAYING);
        assert_int_equal(game->shots[game->shot_count - 1].seat, 1);
        table_close(table);
    }
}

TEST(the_world_waits_for_a_beaten_player_to_continue)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    Shooter *game = table->state;
    table->setup.lives = 1;
    table_start(table);
    table_bot_play(table, 600);
    wreck(table, 0);
    assert_true(table_has_ended(table));
    assert_true(table_status(table).seats[0].score > 0);
    int scroll = game->scroll;
    table_hold(table, 0, 300);
    shooter_join(game, 0);
    assert_int_equal(table_status(table).seats[0].score, 0);
    table_tick(table, 0, 0);
    assert_int_equal(game->scroll, scroll + SCROLL_SPEED);
    assert_int_equal(game->ships[0].lives, 1);
    assert_int_equal(game->capsules[game->capsule_count - 1].prize, game->ships[0].lost);
    assert_true(ship_is_flying(&game->ships[0]) && game->ships[0].safety > 0);
    table_close(table);
}

TEST(a_swapped_seat_has_its_score_at_the_right)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    table->setup.swapped = true;
    table_start(table);
    const char *text = frame_as_text(table_draw(table));
    assert_contains(text, "1P PRESS START");
    assert_contains(text, "2P 0000000");
    table_close(table);
}

TEST(after_the_last_stage_the_game_loops_harder)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    skip_to_boss(table, 1);
    Threat first = game->threat;
    int health = game->boss.full_health;
    skip_to_boss(table, STAGES + 1);
    assert_ptr_equal(game->stage, game->content->stages.levels[0]);
    assert_true(game->threat.shot_speed > first.shot_speed);
    assert_true(game->threat.reload_percent < first.reload_percent);
    assert_true(game->boss.full_health > health);
    table_close(table);
}

TEST(a_calm_view_never_shakes)
{
    Table *table = open_sea();
    table_hold(table, 0, 30); // the title has slid in
    table_tick(table, BUTTON_B, 0);
    for (int calm = 0; calm <= 1; calm++) {
        table->view.calm = calm;
        const Frame *frame = table_draw(table);
        int moved = 0;
        for (int i = 0; i < frame->layer_count; i++)
            moved += frame->layers[i].y % ROWS(1) != 0;
        assert_int_equal(moved == 0, calm);
    }
    table_close(table);
}

TEST(a_target_under_steady_fire_flashes_at_most_three_times_a_second)
{
    int timer = 0, flashes = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        bool showed = flash_shows(timer);
        timer = max(0, timer - 1);
        flash_start(&timer);
        flashes += flash_shows(timer) && !showed;
    }
    assert_between(flashes, 10, 30);
}
