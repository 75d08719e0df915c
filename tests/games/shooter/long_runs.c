// Whole games.
#include <stdlib.h>

#include "arena.h"

enum { TICK_LIMIT = 90000, SEEDS = 20, WHOLE_SEEDS = 8 };

static bool is_in_stages(const Table *table, int last)
{
    return !table_has_ended(table) && table_status(table).stage <= last &&
           table->ticks < TICK_LIMIT;
}

// Returns how often it died.
static int finish(Table *table)
{
    int deaths = 0;
    while (is_in_stages(table, STAGES)) {
        table_bot_tick(table);
        deaths += (table->cues & CUE(SOUND_DEATH)) != 0;
    }
    assert_int_equal(table_status(table).stage, STAGES + 1);
    assert_false(table_has_ended(table));
    return deaths;
}

TEST(the_bot_finishes_on_one_credit_in_about_twelve_minutes)
{
    int slowest = 0, deaths = 0;
    for (uint32_t seed = 1; seed <= WHOLE_SEEDS; seed++) {
        Table *table = open_game(seed, NORMAL, 1);
        deaths += finish(table);
        assert_between(table->ticks, 11 * 60 * TICKS_PER_SECOND, 14 * 60 * TICKS_PER_SECOND);
        slowest = max(slowest, table->ticks);
        table_close(table);
    }
    print_message("%d seeds: at most %d ticks, %d deaths in all\n", WHOLE_SEEDS, slowest, deaths);
}

TEST(bots_win_at_each_difficulty_alone_and_together)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int players = 1; players <= PLAYERS; players++) {
            Table *table = open_game(77, difficulty, players);
            finish(table);
            table_close(table);
        }
    }
}

TEST(playing_for_medals_pays_at_least_double)
{
    uint32_t scores[2];
    for (int cautious = 0; cautious <= 1; cautious++) {
        Table *table = open_game(9, NORMAL, 1);
        ((ShooterBot *)table->bots[0])->cautious = cautious;
        finish(table);
        scores[cautious] = table_status(table).seats[0].score;
        table_close(table);
    }
    assert_true(scores[false] >= 2 * scores[true]);
}

TEST(a_ship_left_alone_loses)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Table *table = open_game(seed, (Difficulty)(seed % DIFFICULTY_COUNT), 1);
        while (is_in_stages(table, 1))
            table_tick(table, 0, 0);
        assert_int_equal(table_status(table).seats[0].state, SEAT_OVER);
        table_close(table);
    }
}

static void check_speeds(const Shooter *game)
{
    const Body *ship = &game->ships[0].body;
    bool rushes = game->scroll_speed > SCROLL_SPEED;
    assert_between(game->scroll_speed, 0, game->stage->scenery == HIVE ? RUSH_SPEED : SCROLL_SPEED);
    Point wind = game->boss.attack == GALE ? game->boss.design->wind : (Point){0, 0};
    if (game->act < ACT_CLEARED && game->stage_ticks > 0)
        assert_between(speed_of(ship), 0, SHIP_SPEED + abs(wind.x) + abs(wind.y));
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        bool carried = enemy->body.dx == -game->scroll_speed &&
                       (enemy->body.dy == 0 || enemy->kind == CRUSHER);
        if (!rushes && !carried && enemy->age > 0)
            assert_between(speed_of(&enemy->body), SCROLL_SPEED + 1, SHIP_SPEED - 1);
    }
    for (int i = 0; i < game->boss.part_count; i++)
        assert_between(speed_of(&game->boss.parts[i].body), 0, SHIP_SPEED - 1);
    for (int i = 0; i < game->enemy_shot_count; i++)
        assert_between(speed_of(&game->enemy_shots[i]), SHIP_SPEED + 1, FASTEST_ENEMY_SHOT + 1);
    for (int i = 0; i < game->shot_count; i++)
        assert_between(speed_of(&game->shots[i].body), FASTEST_ENEMY_SHOT + 2, LASER_SPEED);
}

TEST(speeds_keep_their_order_in_play)
{
    static const struct {
        Difficulty difficulty;
        int first_stage;
    } games[] = {{EASY, 1}, {NORMAL, 1}, {HARD, 301}};
    for (int i = 0; i < COUNT(games); i++) {
        Table *table = open_game(5, games[i].difficulty, 1);
        Shooter *game = table->state;
        shooter_begin_stage(game, games[i].first_stage);
        while (is_in_stages(table, games[i].first_stage + STAGES - 1)) {
            game->ships[0].lives = MAX_STOCK;
            table_bot_tick(table);
            check_speeds(game);
        }
        assert_int_equal(game->stage_number, games[i].first_stage + STAGES);
        table_close(table);
    }
}

TEST(a_game_shows_every_enemy_prize_and_attack_within_its_budget_of_cells)
{
    Table *table = open_game(3, NORMAL, 1);
    const Shooter *game = table->state;
    unsigned enemies = 0, prizes = 0, attacks = 0;
    int frames = 0, busy_frames = 0, cells = 0;
    while (is_in_stages(table, STAGES)) {
        table_bot_tick(table);
        for (int i = 0; i < game->enemy_count; i++)
            enemies |= (unsigned)(game->enemies[i].age > 0) << game->enemies[i].kind;
        for (int i = 0; i < game->capsule_count; i++)
            prizes |= 1U << game->capsules[i].prize;
        attacks |= 1U << game->boss.attack;
        if (table->ticks % 10 == 0) {
            assert_int_equal(table_draw(table)->dropped, 0);
            frames++;
            cells += table->frame.cell_count;
            busy_frames += table->frame.cell_count > 1800;
        }
    }
    assert_int_equal(enemies, (1 << ENEMY_KIND_COUNT) - 1);
    assert_int_equal(prizes | 1 << NO_PRIZE, (1 << PRIZE_COUNT) - 1);
    assert_int_equal(attacks, (1 << ATTACK_COUNT) - 1);
    print_message("%d cells a frame; %d of %d frames have over 1800\n", cells / max(1, frames),
                  busy_frames, frames);
    assert_between(cells / max(1, frames), 500, 1600);
    assert_between(busy_frames, 0, frames / 4);
    table_close(table);
}

TEST(there_is_a_shot_to_dodge_for_much_of_every_flight)
{
    Table *table = open_game(1, NORMAL, 1);
    const Shooter *game = table->state;
    for (int stage = 1; stage <= STAGES; stage++) {
        int flying = 0, under_fire = 0;
        for (; is_in_stages(table, stage); table_bot_tick(table)) {
            flying += game->act == ACT_FLIGHT;
            under_fire += game->act == ACT_FLIGHT && game->enemy_shot_count > 0;
        }
        print_message("stage %d: under fire for %d%%\n", stage, 100 * under_fire / max(1, flying));
        assert_between(100 * under_fire / max(1, flying), 40, 90);
    }
    table_close(table);
}

// Ticks survived, over several games, by a player who holds fire and waves the stick about.
static int blunder(Difficulty difficulty)
{
    enum { GAMES = 500 }; // ramming kills alike on normal and hard, so they differ by only 6%
    int ticks = 0;
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        Table *table = open_game(seed, difficulty, 1);
        Random random = random_seeded(seed, 9);
        while (is_in_stages(table, STAGES))
            table_hold(table, BUTTON_A | (random_next(&random) & STICK_BUTTONS), 15);
        ticks += table->ticks;
        table_close(table);
    }
    return ticks / GAMES;
}

TEST(a_blunderer_lasts_longest_on_easy)
{
    int easy = blunder(EASY), normal = blunder(NORMAL), hard = blunder(HARD);
    print_message("a random stick lasts %d, %d and %d ticks\n", easy, normal, hard);
    assert_true(easy > 60 * TICKS_PER_SECOND);
    assert_true(easy > normal * 3 / 2);
    assert_true(normal > hard);
}
