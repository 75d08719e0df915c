// Whole games, and whole fights.
#include "arena.h"

enum { TICK_LIMIT = 60000, SEEDS = 20 };

static Table *open_game(uint32_t seed, Difficulty difficulty, int players)
{
    Table *table = table_open(&shooter_game, "arcade", seed);
    table->setup.difficulty = difficulty;
    table->setup.players = players;
    table_start(table);
    return table;
}

static bool is_in_stages(const Table *table, int last)
{
    return !table_has_ended(table) && table_status(table).stage <= last &&
           table->ticks < TICK_LIMIT;
}

// Returns how often it died.
static int beat_three_bosses(Table *table)
{
    int deaths = 0;
    while (is_in_stages(table, 3)) {
        table_bot_tick(table);
        deaths += (table->cues & CUE(SOUND_DEATH)) != 0;
    }
    assert_int_equal(table_status(table).stage, 4);
    assert_false(table_has_ended(table));
    return deaths;
}

TEST(the_bot_beats_three_bosses_on_one_credit)
{
    int slowest = 0, deaths = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Table *table = open_game(seed, NORMAL, 1);
        deaths += beat_three_bosses(table);
        assert_between(table->ticks, 3 * 100 * TICKS_PER_SECOND, 3 * 150 * TICKS_PER_SECOND);
        slowest = max(slowest, table->ticks);
        table_close(table);
    }
    print_message("%d seeds: at most %d ticks, %d deaths in all\n", SEEDS, slowest, deaths);
}

TEST(bots_win_at_each_difficulty_alone_and_together)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int players = 1; players <= PLAYERS; players++) {
            Table *table = open_game(77, difficulty, players);
            beat_three_bosses(table);
            table_close(table);
        }
    }
}

TEST(every_boss_can_be_beaten_with_no_power)
{
    for (int stage = 1; stage <= 3; stage++) {
        Table *table = open_game((uint32_t)stage, NORMAL, 1);
        skip_to_boss(table, stage);
        while (is_in_stages(table, stage))
            table_bot_tick(table);
        assert_int_equal(table_status(table).stage, stage + 1);
        assert_between(table->ticks, 0, 120 * TICKS_PER_SECOND);
        table_close(table);
    }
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

// The ship goes back to its place after each death, wherever in the field that is.
static void lose_to_boss(int stage, Prize weapon, int x, int y)
{
    Table *table = open_game((uint32_t)(x + y), NORMAL, 1);
    Shooter *game = table->state;
    skip_to_boss(table, stage);
    if (weapon != NO_PRIZE)
        arm_fully(&game->ships[0], weapon);
    while (is_in_stages(table, stage)) {
        game->ships[0].body.x = x;
        game->ships[0].body.y = y;
        table_tick(table, BUTTON_A, 0);
    }
    assert_int_equal(table_status(table).seats[0].state, SEAT_OVER);
    assert_int_equal(game->act, ACT_BOSS);
    assert_true(boss_health(&game->boss) > 0);
    table_close(table);
}

TEST(a_ship_that_only_holds_fire_loses_to_each_boss)
{
    for (int stage = 1; stage <= 3; stage++)
        for (Prize weapon = NO_PRIZE; weapon <= LASER; weapon++)
            for (int x = SHIP_EDGE_X; x <= STAGE_WIDTH - SHIP_EDGE_X; x += PIXELS(24))
                for (int y = PIXELS(12); y <= PIXELS(84); y += PIXELS(12))
                    lose_to_boss(stage, weapon, x, y);
}

static void check_speeds(const Shooter *game)
{
    const Body *ship = &game->ships[0].body;
    assert_between(game->scroll_speed, 0, SCROLL_SPEED);
    if (game->act != ACT_CLEARED)
        assert_between(speed_of(ship), 0, SHIP_SPEED);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        bool standing = enemy->body.dx == -game->scroll_speed && enemy->body.dy == 0;
        if (!enemy_is_grounded(enemy) || !standing)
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
    } games[] = {{EASY, 1}, {NORMAL, 1}, {HARD, 1}, {HARD, 301}};
    for (int i = 0; i < COUNT(games); i++) {
        Table *table = open_game(5, games[i].difficulty, 1);
        Shooter *game = table->state;
        shooter_begin_stage(game, games[i].first_stage);
        while (is_in_stages(table, games[i].first_stage + 2)) {
            game->ships[0].lives = MAX_STOCK;
            table_bot_tick(table);
            check_speeds(game);
        }
        assert_int_equal(game->stage_number, games[i].first_stage + 3);
        table_close(table);
    }
}

TEST(a_game_shows_every_enemy_prize_and_attack_within_its_budget_of_cells)
{
    Table *table = open_game(3, NORMAL, 1);
    const Shooter *game = table->state;
    unsigned enemies = 0, prizes = 0, attacks = 0;
    int frames = 0, busy_frames = 0;
    while (is_in_stages(table, 3)) {
        table_bot_tick(table);
        for (int i = 0; i < game->enemy_count; i++)
            enemies |= (unsigned)(game->enemies[i].age > 0) << game->enemies[i].kind;
        for (int i = 0; i < game->capsule_count; i++)
            prizes |= 1U << game->capsules[i].prize;
        attacks |= 1U << game->boss.attack;
        if (table->ticks % 5 == 0) {
            assert_int_equal(table_draw(table)->dropped, 0);
            frames++;
            busy_frames += table->frame.cell_count > 1800;
        }
    }
    assert_int_equal(enemies, (1 << ENEMY_KIND_COUNT) - 1);
    assert_int_equal(prizes | 1 << NO_PRIZE, (1 << PRIZE_COUNT) - 1);
    assert_int_equal(attacks, (1 << ATTACK_COUNT) - 1);
    print_message("%d of %d frames have over 1800 cells\n", busy_frames, frames);
    assert_between(busy_frames, 0, frames / 6);
    table_close(table);
}

// Ticks survived, over several games, by a player who holds fire and waves the stick about.
static int blunder(Difficulty difficulty)
{
    int ticks = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Table *table = open_game(seed, difficulty, 1);
        Random random = random_seeded(seed, 9);
        while (is_in_stages(table, 3))
            table_hold(table, BUTTON_A | (random_next(&random) & STICK_BUTTONS), 15);
        ticks += table->ticks;
        table_close(table);
    }
    return ticks / SEEDS;
}

TEST(a_blunderer_lasts_longest_on_easy)
{
    int easy = blunder(EASY), normal = blunder(NORMAL), hard = blunder(HARD);
    print_message("a random stick lasts %d, %d and %d ticks\n", easy, normal, hard);
    assert_true(easy > 60 * TICKS_PER_SECOND);
    assert_true(easy > normal * 3 / 2);
    assert_true(normal > hard);
}
