// Whole games: by the bot, by a fallible player, by one held button, and by chance.
#include "base/random.h"
#include "support/fallible.h"
#include "yard.h"

// So the seed changes nothing, and one is enough.
TEST(the_bot_replays_stored_routes_home_unharmed_by_way_of_the_secret_level)
{
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Table *table = table_open(&jumper_game, "adventure", 1);
        const Jumper *jumper = table->state;
        table->setup.difficulty = difficulty;
        table_start(table);
        while (jumper->stage < OPEN_LEVELS && !table_has_ended(table))
            table_bot_tick(table);
        assert_true(table->ticks + ENDING_TICKS >= 10 * 60 * TICKS_PER_SECOND);
        GameStatus status = table_bot_play(table, 200000);
        assert_int_equal(status.seats[0].state, SEAT_WON);
        assert_int_equal(status.stage, OPEN_LEVELS + 1);
        assert_int_equal(jumper->falls, 0);
        table_close(table);
    }
}

TEST(each_route_ends_at_its_exit_on_its_last_tick_with_the_carrot_and_gold)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    Jumper *jumper = table->state;
    for (int stage = 0; stage < jumper->campaign->count; stage++) {
        Route route = jumper->campaign->stages[stage].route;
        jumper_enter_stage(jumper, stage);
        table->pads[0] = (Pad){0};
        int tick = 0;
        while (tick < route.ticks && jumper->phase == PHASE_PLAYING)
            table_tick(table, route.held[tick++], 0);
        if (tick < route.ticks || jumper->phase != PHASE_CLEARED)
            fail_msg("'%s' and its route disagree: run make jumper-routes",
                     jumper->play.level->name);
        assert_true(jumper->play.carrots == 1 && jumper->carrots_missed == 0);
        assert_int_equal(jumper->medal, MEDAL_GOLD);
    }
    table_close(table);
}

TEST(each_world_keeps_its_camera_and_ends_with_its_boss)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    const Campaign *campaign = ((const Jumper *)table->state)->campaign;
    assert_int_equal(campaign->count, OPEN_LEVELS + 1);
    for (int stage = 0; stage < OPEN_LEVELS; stage++) {
        const Level *level = campaign->stages[stage].level;
        int world = stage / LEVELS_PER_WORLD;
        bool last = (stage + 1) % LEVELS_PER_WORLD == 0;
        assert_int_equal(level->camera, world);
        assert_int_equal(level->boss.kind, last ? KIND_TUSK + world : KIND_AIR);
    }
    assert_true(campaign->stages[OPEN_LEVELS].level->secret);
    table_close(table);
}

TEST(holding_right_does_not_finish_the_first_level)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    table_hold(table, BUTTON_RIGHT, 20000);
    assert_int_equal(table_status(table).stage, 1);
    table_close(table);
}

TEST(every_frame_of_the_adventure_shows_the_hero_and_moves_smoothly)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    const Jumper *jumper = table->state;
    const Play *play = &jumper->play;
    Point speed = {0};
    int64_t cells = 0;
    while (!table_has_ended(table)) {
        Point before = play->camera.at, old_speed = speed;
        table_bot_tick(table);
        speed = (Point){play->camera.at.x - before.x, play->camera.at.y - before.y};
        if (jumper->phase == PHASE_PLAYING && jumper->ticks > 1) {
            assert_between(speed.x - old_speed.x, -PIXELS(1), PIXELS(1));
            assert_between(speed.y - old_speed.y, -PIXELS(5), PIXELS(5));
            assert_between(play->hero.at.x - play->camera.at.x, 0, STAGE_WIDTH);
            assert_between(play->hero.at.y - play->camera.at.y, HERO_HEIGHT, STAGE_HEIGHT);
        }
        cells += table_draw(table)->cell_count;
        assert_int_equal(table->frame.dropped, 0);
    }
    assert_between(cells / table->ticks, 500, 1800);
    table_close(table);
}

// Written apart from the rules' own test, so that it cannot share a mistake with it.
static bool is_in_a_wall(const Play *play)
{
    Rect body = hero_box(play->hero.at);
    for (int y = 0; y <= 2; y++) {
        for (int x = 0; x <= 1; x++) {
            Tile tile = level_tile(play->level, floor_div(body.x + x * (body.width - 1), TILE),
                                   floor_div(body.y + y * (body.height - 1) / 2, TILE));
            if (jumper_is_solid(play, tile))
                return true;
        }
    }
    return body.x < play->camera.limit || body.x + body.width > play->camera.reach;
}

static void mash_from(Play play, Random *random)
{
    Pad pad = {0};
    for (int tick = 0; tick < 600 && play.outcome == OUTCOME_NONE; tick++) {
        Buttons held = pad.held;
        if (random_percent(random, 25))
            held ^= 1U << random_below(random, CONTROL_C);
        pad = pad_after(pad, held);
        jumper_play_tick(&play, pad, &(Events){0});
        assert_false(is_in_a_wall(&play));
    }
}

TEST(random_presses_from_all_along_the_way_never_leave_him_in_a_wall)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    table->setup.difficulty = EASY; // bubbles keep him going for longer
    table_start(table);
    Random random = random_seeded(3, 0);
    while (!table_has_ended(table)) {
        table_bot_tick(table);
        if (table->ticks % 3 == 0)
            mash_from(((const Jumper *)table->state)->play, &random);
    }
    table_close(table);
}

TEST(with_no_route_the_bot_still_finishes_gentle_levels)
{
    const TextFile files[] = {
        *asset_find("src/games/jumper/levels/1-1.txt"),
        {"errand.txt", "version 1\ncamera free\n[picture]\n"
                       "####....................X.......\n"
                       "...D....................X.....K.\n"
                       "E..D....@.....^^....W...X....###\n"
                       "##########..####################\n"},
    };
    Yard yard = yard_of_files(files, COUNT(files));
    assert_int_equal(table_bot_play(yard.table, 8000).seats[0].state, SEAT_WON);
    table_close(yard.table);
}

TEST(the_fallible_player_gets_home_on_easy_by_sight)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    table->setup.difficulty = EASY;
    Outing outing = fallible_play(table, &jumper_foibles, (Handicap){250, .jitter_ms = 33}, 100000);
    assert_int_equal(outing.status.seats[0].state, SEAT_WON);
    assert_int_equal(((const JumperBot *)table->bots[0])->followed, 0);
    table_close(table);
}

TEST(steering_by_sight_recovers_from_being_jogged_and_from_lost_lives)
{
    Yard yard = yard_at_stage(0);
    Table *table = yard.table;
    jumper_foibles.instruct(table->bots[0], (Handicap){0}, 1);
    Random random = random_seeded(1, 0);
    yard.jumper->lives = 99;
    while (yard.jumper->stage < 4 && table->ticks < 20000) {
        if (table->ticks % 150 == 0)
            table_hold(table, random_next(&random) & (BUTTON_LEFT | BUTTON_A | BUTTON_B), 20);
        table_bot_tick(table);
    }
    assert_true(yard.jumper->stage == 4 && yard.jumper->falls > 0);
    table_close(table);
}

TEST(two_bots_finish_a_race_on_each_difficulty_and_never_leave_the_screen_for_long)
{
    Table *table = table_open(&jumper_game, "race", 1);
    const Jumper *jumper = table->state;
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        table->setup.difficulty = difficulty;
        table_start(table);
        for (int hidden[PLAYERS] = {0}; !table_has_ended(table);) {
            table_bot_tick(table);
            assert_false(table->cues & CUE(EVENT_TIME_UP));
            for (int seat = 0; seat < PLAYERS && jumper->phase == PHASE_PLAYING; seat++) {
                int across = hero_in_seat(&jumper->play, seat)->at.x - jumper->play.camera.at.x;
                hidden[seat] = across < -HERO_WIDTH || across > STAGE_WIDTH ? hidden[seat] + 1 : 0;
                assert_true(hidden[seat] < TICKS_PER_SECOND);
            }
        }
        assert_int_equal(table_status(table).stage, COURSES);
    }
    table_close(table);
}
