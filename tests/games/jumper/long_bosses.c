// The three fights and the chase.
#include "yard.h"

enum { TUSK = 4, GLUTTON = 9, CUCKOO = 14, OWL = 19, PATIENCE = 15 * TICKS_PER_SECOND };

static const int fights[] = {TUSK, CUCKOO, OWL};

static void wait_for_round(Yard yard, int hits)
{
    const Boss *boss = &yard.play->boss;
    while (!boss->fighting || boss->hits < hits) {
        table_bot_tick(yard.table);
        assert_int_equal(yard.jumper->phase, PHASE_PLAYING);
    }
}

// He is put there with nothing pressed, and comes to rest wherever that takes him.
static void check_unsafe(Play play, Point at)
{
    play.hero = (Hero){at, .facing = 1, .riding = NOT_RIDING};
    if (!jumper_fits(&play, at))
        return;
    for (int tick = 0; tick < PATIENCE && play.outcome == OUTCOME_NONE; tick++)
        jumper_play_tick(&play, (Pad){0}, &(Events){0});
    if (play.outcome != OUTCOME_DEAD)
        fail_msg("'%s' is safe after %d hits, %d pixels across and %d down", play.level->name,
                 play.boss.hits, play.hero.at.x / PIXELS(1), play.hero.at.y / PIXELS(1));
}

TEST(no_round_of_any_fight_has_a_place_to_stay_still_and_safe)
{
    for (int i = 0; i < COUNT(fights) * BOSS_HITS; i++) {
        Yard yard = yard_at_stage(fights[i / BOSS_HITS]);
        wait_for_round(yard, i % BOSS_HITS);
        const Lair *arena = &yard.play->level->boss;
        for (int x = arena->left + HERO_WIDTH / 2; x <= arena->right; x += PIXELS(1))
            for (int y = TILE; y <= arena->floor; y += TILE)
                check_unsafe(*yard.play, (Point){x, y});
        table_close(yard.table);
    }
}

TEST(the_glutton_catches_him_wherever_he_stops)
{
    Yard yard = yard_at_stage(GLUTTON);
    int checked = 0;
    for (; yard.jumper->phase == PHASE_PLAYING; table_bot_tick(yard.table)) {
        const Hero *hero = yard.hero;
        if (yard.play->boss.act == ACT_SLEEP || hero->at.x > yard.play->level->exit.x - 2 * TILE)
            continue;
        check_unsafe(*yard.play, hero->at);
        checked++;
    }
    assert_true(checked > 25 * TICKS_PER_SECOND);
    table_close(yard.table);
}

// What comes of dashing at the boss from close by, as it is now.
static Cues dash_at_boss(Play play)
{
    play.hero = (Hero){{play.boss.at.x, play.boss.at.y - PIXELS(2)},
                       .facing = 1,
                       .riding = NOT_RIDING,
                       .dashes = 1};
    play.shot_count = 0;
    Events events = {0};
    jumper_take_turn(&play, pad_after((Pad){0}, BUTTON_B), &events);
    return events.cues;
}

TEST(a_boss_can_be_hit_only_while_dazed_and_its_fourth_hit_opens_the_exit)
{
    const Cues hit = CUE(EVENT_BOSS_HIT) | CUE(EVENT_BOSS_DOWN);
    for (int i = 0; i < COUNT(fights); i++) {
        Yard yard = yard_at_stage(fights[i]);
        const Boss *boss = &yard.play->boss;
        for (wait_for_round(yard, 0); boss->hits < BOSS_HITS; table_bot_tick(yard.table)) {
            assert_int_equal((dash_at_boss(*yard.play) & hit) != 0, boss->act == ACT_DAZED);
            Music music = table_status(yard.table).music;
            assert_true(music.tune == TUNE_BOSS && (music.haste > 0) == (boss->hits > 0));
            Play play = *yard.play;
            play.hero.at = play.level->exit;
            jumper_take_turn(&play, (Pad){0}, &(Events){0});
            assert_int_not_equal(play.outcome, OUTCOME_CLEARED);
        }
        table_close(yard.table);
    }
}

TEST(a_boss_keeps_its_wounds_when_a_life_is_lost)
{
    Yard yard = yard_at_stage(TUSK);
    wait_for_round(yard, 2);
    hold_until(yard, 0, EVENT_DEATH);
    hold_until(yard, 0, EVENT_RESPAWN);
    assert_int_equal(yard.play->boss.hits, 2);
    table_close(yard.table);
}

TEST(an_owners_level_can_have_any_boss_under_any_camera)
{
    static const char *const cameras[] = {"forward", "limited", "free", "scrolling"};
    for (int i = 0; i < COUNT(cameras) * (KIND_COUNT - KIND_TUSK); i++) {
        Yard yard =
            yard_open(FORMAT("camera %s\ntime 300\n[legend]\nT %s", cameras[i % COUNT(cameras)],
                             jumper_kind_names[KIND_TUSK + i / COUNT(cameras)]),
                      "\n\n\n\n\n\n\n\n\n"
                      "..@...............F.............T.......................E...\n"
                      "############################################################\n");
        yard.table->setup.difficulty = EASY;
        table_start(yard.table);
        if (table_bot_play(yard.table, 20000).seats[0].state != SEAT_WON)
            fail_msg("%s under %s", jumper_kind_names[yard.play->level->boss.kind],
                     cameras[i % COUNT(cameras)]);
        table_close(yard.table);
    }
}
