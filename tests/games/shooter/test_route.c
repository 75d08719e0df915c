// Set pieces, mid-bosses, the ending, and the music that follows them.
#include "arena.h"
#include "support/scratch.h"

static const char *tune_of(const Table *table)
{
    return shooter_game.tune_names[table_status(table).music.tune];
}

static void coast(Table *table, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ((Shooter *)table->state)->ships[0].safety = 2;
        table_tick(table, 0, 0);
    }
}

static Table *open_sample(void)
{
    Table *table = open_game(1, NORMAL, 1);
    use_stage(table, scratch_read("tests/samples/2/shooter/stage.txt"));
    return table;
}

TEST(each_stage_has_three_new_enemies_a_mid_boss_and_a_set_piece_of_its_own)
{
    Table *table = open_sea();
    const Shooter *game = table->state;
    unsigned met = 0, pieces = 1U << CRUISE;
    for (int i = 0; i < STAGES; i++) {
        const Stage *stage = game->stages->levels[i];
        unsigned met_before = met, pieces_before = pieces;
        int mid_bosses = 0;
        for (const Wave *wave = stage->waves; wave < stage->waves + stage->wave_count; wave++)
            met |= 1U << wave->kind;
        for (const Leg *leg = stage->legs; leg < stage->legs + stage->leg_count; leg++) {
            pieces |= 1U << leg->piece;
            mid_bosses += leg->has_mid_boss && (int)leg->mid_boss == FIRST_MID_BOSS + i;
        }
        assert_between(__builtin_popcount(met & ~met_before), 3, 6);
        assert_int_not_equal(pieces, pieces_before);
        assert_int_equal(mid_bosses, 1);
        assert_int_equal(stage->has_ending, i == STAGES - 1);
    }
    table_close(table);
}

TEST(the_scroll_waits_for_a_mid_boss_which_pays_a_prize_or_else_leaves)
{
    for (int beaten = 0; beaten <= 1; beaten++) {
        Table *table = open_sea();
        Shooter *game = table->state;
        skip_to_mid_boss(table, 1);
        int stop = game->scroll;
        coast(table, 300);
        assert_string_equal(tune_of(table), "mid_boss");
        while (beaten && !game->boss.dying)
            wear_down(game, game->boss.phase);
        for (; game->act == ACT_MID_BOSS; coast(table, 1))
            assert_int_equal(game->scroll, stop);
        assert_true(beaten ? table->ticks < 400 : table->ticks > MID_BOSS_PAR);
        assert_int_equal(game->capsule_count, beaten);
        assert_int_equal(game->ships[0].score > 0, beaten);
        coast(table, TICKS_PER_SECOND);
        assert_int_equal(game->scroll_speed, SCROLL_SPEED);
        assert_string_equal(tune_of(table), "harbour");
        table_close(table);
    }
}

TEST(a_warship_sinks_with_its_reactor_and_takes_its_guns_along)
{
    Table *table = open_sample();
    Shooter *game = table->state;
    game->next_leg = 1;
    game->scroll = COLS(205);
    coast(table, 1);
    const Body above_deck = {.x = STAGE_WIDTH - PIXELS(20)};
    assert_int_equal(shooter_gap_at(game, &above_deck).bottom, FIELD_BOTTOM - PIXELS(20));
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].kind == REACTOR)
            shooter_hurt_enemy(game, &game->enemies[i], 999, 0);
    for (int tick = 0; tick < 150; tick++) {
        coast(table, 1);
        for (int i = 0; i < game->enemy_count; i++)
            assert_true(game->enemies[i].kind != CANNON && game->enemies[i].kind != HATCH);
    }
    assert_int_equal(shooter_gap_at(game, &above_deck).bottom, FIELD_BOTTOM);
    table_close(table);
}

TEST(the_sample_of_version_2_plays_through_every_set_piece_to_the_ending)
{
    Table *table = open_sample();
    Shooter *game = table->state;
    unsigned pieces = 0;
    int fastest = 0, hastiest = 0;
    while (game->act != ACT_ENDING && table->ticks < 15000) {
        table_bot_tick(table);
        pieces |= 1U << game->piece;
        fastest = max(fastest, game->scroll_speed);
        hastiest = max(hastiest, table_status(table).music.haste);
        if (game->act == ACT_FLIGHT && game->piece != CRUISE && game->piece_ticks == 60)
            assert_contains(frame_as_text(table_draw(table)),
                            shooter_set_pieces[game->piece].title);
    }
    assert_int_equal(game->act, ACT_ENDING);
    assert_int_equal(pieces, (1 << SET_PIECE_COUNT) - 1);
    assert_int_equal(fastest, RUSH_SPEED);
    assert_int_equal(hastiest, shooter_set_pieces[RUSH].haste);
    table_close(table);
}

TEST(each_scenery_and_the_last_boss_have_tunes_and_rage_quickens_them)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    for (int stage = 1; stage <= STAGES; stage++) {
        shooter_begin_stage(game, stage);
        assert_string_equal(tune_of(table), shooter_scenery_names[stage - 1]);
        skip_to_boss(table, stage);
        assert_string_equal(tune_of(table), stage == STAGES ? "last_boss" : "boss");
        wear_down(game, GUARDED);
        assert_int_equal(table_status(table).music.haste, 0);
        wear_down(game, EXPOSED);
        assert_true(table_status(table).music.haste > 0);
    }
    game->ships[0].state = SEAT_OVER;
    assert_string_equal(tune_of(table), "result");
    table_close(table);
}

TEST(the_ending_pays_its_tally_and_leads_to_the_second_loop)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    Ship *ship = &game->ships[0];
    skip_to_boss(table, STAGES);
    while (!game->boss.dying)
        wear_down(game, game->boss.phase);
    while (game->act != ACT_ENDING)
        table_tick(table, 0, 0);
    assert_string_equal(tune_of(table), "ending");
    ship->score = 0;
    ship->kills = 100;
    ship->best_chain = 10;

    table_hold(table, BUTTON_B | BUTTON_DOWN, HOMECOMING + 120);
    assert_contains(frame_as_text(table_draw(table)), "The harbour is safe.");
    shooter_join(game, 1);
    table_hold(table, 0, LAST_TALLY - HOMECOMING + 120);
    assert_contains(frame_as_text(table_draw(table)), "Ships left");
    assert_int_equal(ship->score, 50000 + 100 * 20 + 10 * 500 + 3 * 10000);
    table_hold(table, 0, ENDING_TICKS - game->act_ticks + 60);
    assert_contains(frame_as_text(table_draw(table)), "STAGE 6, LOOP 2");
    assert_true(ship->bombs == 2 && ship_is_flying(ship) && ship_is_flying(&game->ships[1]));
    table_close(table);
}
