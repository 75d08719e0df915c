// Shots, at any speed, and the warnings that come before them.
#include "arena.h"

enum { FASTEST = 2 * STAGE_WIDTH };

static void add_shot(Shooter *game, ShotKind kind, int x, int y, int speed)
{
    game->shots[game->shot_count++] = (Shot){{x, y, speed, 0, PIXELS(2), PIXELS(2)}, kind, 3, 0, 0};
}

static int next_speed(int speed)
{
    return speed + 1 + speed / 16;
}

TEST(no_shot_passes_through_an_enemy_at_any_speed)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    for (EnemyKind kind = DRONE; kind < ENEMY_KIND_COUNT; kind++) {
        for (int speed = 20; speed < FASTEST; speed = next_speed(speed)) {
            game->enemy_count = 0;
            Enemy *enemy = shooter_add_enemy(game, kind, PIXELS(70), FIELD_MIDDLE);
            enemy->health = 9;
            add_shot(game, SHOT_BOLT, PIXELS(40), FIELD_MIDDLE, speed);
            while (game->shot_count > 0)
                shooter_tick_shots(game);
            assert_int_equal(enemy->health, enemy_is_armoured(enemy) ? 9 : 6);
        }
    }
    table_close(table);
}

TEST(no_shot_passes_through_a_ship_at_any_speed_or_angle)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    Ship *ship = &game->ships[0];
    ship->body.x = STAGE_WIDTH / 2;
    for (int speed = SLOWEST_ENEMY_SHOT; speed < FASTEST; speed = next_speed(speed)) {
        for (int angle = 0; angle < FULL_TURN; angle += 5) {
            Body gun = {.x = ship->body.x + cosine(angle) * 16,
                        .y = ship->body.y + sine(angle) * 16};
            ship->shield = 1;
            ship->safety = 0;
            game->threat.shot_speed = speed;
            shooter_fire_fan(game, &gun, body_bearing(&gun, &ship->body), 1, 0);
            while (game->enemy_shot_count > 0)
                shooter_tick_enemy_shots(game);
            assert_int_equal(ship->shield, 0);
        }
    }
    table_close(table);
}

TEST(no_shot_passes_through_a_boss_or_a_rock_at_any_speed)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    skip_to_boss(table, 1);
    table_hold(table, 0, 160);
    Part *pod = &game->boss.parts[1];
    for (int speed = BOLT_SPEED; speed < FASTEST; speed = next_speed(speed)) {
        pod->health = 10;
        add_shot(game, SHOT_LASER, PIXELS(10), pod->body.y, speed);
        while (game->shot_count > 0)
            shooter_tick_shots(game);
        assert_int_equal(pod->health, 7);
    }

    shooter_begin_stage(game, 1);
    game->scroll = COLS(408); // a sea stack stands in the middle of the screen
    const Enemy *hidden = shooter_add_enemy(game, DRONE, PIXELS(130), PIXELS(80));
    for (int speed = BOLT_SPEED; speed < FASTEST; speed = next_speed(speed)) {
        add_shot(game, SHOT_LASER, PIXELS(10), hidden->body.y, speed);
        while (game->shot_count > 0)
            shooter_tick_shots(game);
        assert_int_equal(hidden->health, shooter_enemies[DRONE].health);
    }
    table_close(table);
}

TEST(bodies_that_cross_within_a_tick_meet_and_near_misses_do_not)
{
    Body rising = {0, -1000, 0, -2000, 50, 50}, crossing = {1000, 0, 2000, 0, 50, 50};
    assert_between(body_contact(&rising, &crossing), WHOLE_TICK * 2 / 5, WHOLE_TICK / 2);
    crossing.x = 1300;
    assert_int_equal(body_contact(&rising, &crossing), NEVER);
}

TEST(a_bolt_stops_at_the_nearest_enemy_and_a_laser_goes_on)
{
    for (ShotKind kind = SHOT_BOLT; kind <= SHOT_LASER; kind++) {
        Table *table = open_sea();
        Shooter *game = table->state;
        const Enemy *far = shooter_add_enemy(game, DRONE, PIXELS(100), FIELD_MIDDLE);
        const Enemy *near = shooter_add_enemy(game, DRONE, PIXELS(80), FIELD_MIDDLE);
        add_shot(game, kind, PIXELS(40), FIELD_MIDDLE, FASTEST);
        shooter_tick_shots(game);
        assert_int_equal(near->health, 0);
        assert_int_equal(far->health == 0, kind == SHOT_LASER);
        table_close(table);
    }
}

TEST(an_enemy_glows_before_it_fires_and_never_fires_point_blank)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    const Enemy *enemy = shooter_add_enemy(game, GUNSHIP, STAGE_WIDTH, FIELD_MIDDLE);
    int glowed = 0, shots = 0;
    while (game->enemy_count > 0) {
        game->ships[0].safety = 2;
        game->enemies[0].health = 9;
        table_tick(table, 0, 0);
        if (table->cues & CUE(SOUND_ENEMY_SHOT)) {
            assert_int_equal(glowed, SHOT_WARNING - 1);
            assert_false(body_within(&enemy->body, &game->ships[0].body, PIXELS(32)));
            shots++;
        }
        glowed = enemy_is_taking_aim(enemy) ? glowed + 1 : 0;
    }
    assert_between(shots, 2, 4);
    table_close(table);
}

static void check_warnings(Table *table, int ticks)
{
    Shooter *game = table->state;
    for (int since_charge = 0; ticks-- > 0; since_charge++) {
        game->ships[0].safety = 2;
        game->enemy_count = 0;
        table_tick(table, 0, 0);
        if (table->cues & CUE(SOUND_BOSS_CHARGE))
            since_charge = 0;
        if (table->cues & (CUE(SOUND_ENEMY_SHOT) | CUE(SOUND_BEAM)))
            assert_between(since_charge, TICKS_PER_SECOND / 2, 5 * TICKS_PER_SECOND);
    }
}

TEST(each_boss_has_three_phases_and_signals_every_attack)
{
    for (int stage = 1; stage <= STAGES; stage++) {
        Table *table = open_sea();
        Shooter *game = table->state;
        skip_to_boss(table, stage);
        for (int i = 0; i < game->boss.part_count; i++)
            if (boss_role(&game->boss, i) != GUARD)
                shooter_hurt_boss(game, i, 100, 0);
        assert_int_equal(boss_health(&game->boss), game->boss.full_health);

        for (BossPhase phase = GUARDED; phase < BOSS_PHASE_COUNT; phase++) {
            assert_int_equal(game->boss.phase, phase);
            check_warnings(table, 900);
            assert_contains(frame_as_text(table_draw(table)), game->boss.design->name);
            wear_down(game, phase);
        }
        assert_true(game->boss.dying);
        table_close(table);
    }
}

// The lives that a ship loses by waiting out one attack, in one of its lanes or just beside it.
static int lives_lost_to(int stage, Attack attack, bool in_lane)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    Ship *ship = &game->ships[0];
    skip_to_boss(table, stage);
    if (attack == RAM)
        wear_down(game, GUARDED);
    for (; game->boss.attack != attack; table_tick(table, 0, 0))
        ship->safety = 2;
    game->enemy_shot_count = ship->safety = 0;
    Body lane = body_of_rect(game->boss.lanes[min(1, game->boss.lane_count - 1)]);
    bool upright = attack == HAIL || attack == LIGHTNING;
    if (upright)
        ship->body.x = lane.x + (in_lane ? 0 : lane.half_width + PIXELS(3));
    else
        ship->body.y = lane.y + (in_lane ? 0 : lane.half_height + PIXELS(2));
    assert_contains(frame_as_text(table_draw(table)), upright ? "▼" : "◀");

    table_hold(table, 0, TICKS_PER_SECOND * 9 / 10);
    assert_int_equal(ship->lives, 3);
    while (game->boss.rest == 0 || game->enemy_shot_count > 0) {
        table_tick(table, 0, 0);
        game->boss.rest += game->boss.rest > 0;
    }
    int lost = 3 - ship->lives;
    table_close(table);
    return lost;
}

TEST(an_attack_along_lanes_strikes_only_in_them_and_only_after_its_warning)
{
    for (int in_lane = 0; in_lane <= 1; in_lane++) {
        assert_int_equal(lives_lost_to(1, BEAM, in_lane), in_lane);
        assert_int_equal(lives_lost_to(1, RAM, in_lane), in_lane);
        assert_int_equal(lives_lost_to(2, HAIL, in_lane), in_lane);
        assert_int_equal(lives_lost_to(3, LIGHTNING, in_lane), in_lane);
        assert_int_equal(lives_lost_to(4, BARRAGE, in_lane), in_lane);
    }
}

TEST(no_scenery_has_the_colour_of_enemy_fire)
{
    Table *table = open_sea();
    const ShooterContent *content = table->setup.content;
    for (int safe = 0; safe <= 1; safe++)
        for (int kind = 0; kind < SCENERY_COUNT; kind++)
            for (int ink = 0; ink < INK_COUNT; ink++)
                assert_true(colour_distance(content->sceneries[kind].palette->of[ink],
                                            content->palettes[safe][0]->of['M']) > 75 * 75);
    table_close(table);
}
