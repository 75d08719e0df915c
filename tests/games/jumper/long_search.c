// What the route search can and cannot do with the built-in levels.
#include <stdlib.h>

#include "../../../tools/jumper/search.h"
#include "yard.h"

enum { NARROW = 100, WIDE = 600 };

static int ticks_to_finish(const Play *play, Without without, int width)
{
    Arena arena = {0};
    int ticks = search_route(play, without, width, &arena).ticks;
    arena_free(&arena);
    return ticks;
}

// The narrow search is quick, and usually enough.
static int ticks_with_every_move(const Play *play)
{
    int ticks = ticks_to_finish(play, WITHOUT_NOTHING, NARROW);
    return ticks > 0 ? ticks : ticks_to_finish(play, WITHOUT_NOTHING, WIDE);
}

static void check_needed(Without move, int stage)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    Jumper *jumper = table->state;
    jumper_enter_stage(jumper, stage);
    assert_true(ticks_with_every_move(&jumper->play) > 0);
    assert_int_equal(ticks_to_finish(&jumper->play, move, WIDE), 0);
    table_close(table);
}

TEST(the_held_jump_is_needed)
{
    check_needed(WITHOUT_HOLD, 0);
}

TEST(the_double_jump_is_needed)
{
    check_needed(WITHOUT_DOUBLE, 0);
}

TEST(the_dash_is_needed)
{
    check_needed(WITHOUT_DASH, 2);
}

// The level as it is when its route comes nearest to a flag, with the hero put back at that flag.
static Play respawned_at(Stage stage, int flag)
{
    Play play, nearest;
    jumper_play_start(&play, stage.level, NORMAL);
    nearest = play;
    Point foot = stage.level->flags[flag].foot;
    Pad pad = {0};
    for (int tick = 0, least = INT32_MAX; tick < stage.route.ticks; tick++) {
        pad = pad_after(pad, stage.route.held[tick]);
        jumper_play_tick(&play, pad, &(Events){0});
        int distance = abs(play.hero.at.x - foot.x) + abs(play.hero.at.y - foot.y);
        if (distance < least) {
            least = distance;
            nearest = play;
        }
    }
    nearest.flag = flag;
    jumper_play_respawn(&nearest);
    return nearest;
}

TEST(every_flag_is_safe_to_stand_at_and_leads_to_the_exit_in_time)
{
    Table *table = table_open(&jumper_game, "adventure", 1);
    const Campaign *campaign = ((const Jumper *)table->state)->campaign;
    for (const Stage *stage = campaign->stages; stage < campaign->stages + campaign->count;
         stage++) {
        for (int flag = 0; flag < stage->level->flag_count; flag++) {
            Play play = respawned_at(*stage, flag);
            int ticks = flag > 0 ? ticks_with_every_move(&play) : stage->route.ticks;
            for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
                jumper_play_tick(&play, (Pad){0}, &(Events){0});
            if (play.outcome != OUTCOME_NONE || ticks == 0 ||
                ticks > stage->level->seconds * TICKS_PER_SECOND)
                fail_msg("flag %d of '%s' is a trap", flag, stage->level->name);
        }
    }
    table_close(table);
}

TEST(every_level_has_a_carrot_that_its_camera_lets_him_reach)
{
    TextFiles files = assets_under("src/games/jumper/levels/");
    for (int i = 0; i < files.count; i++) {
        Arena arena = {0};
        // The same level, with the exit in the carrot's place.
        char *text = arena_duplicate(&arena, files.files[i].text);
        char *picture = strstr(text, "[picture]");
        assert_non_null(strchr(picture, 'C'));
        *strchr(picture, 'E') = '.';
        *strchr(picture, 'C') = 'E';
        Problems *problems = arena_allocate(&arena, 1, sizeof *problems);
        Play play;
        jumper_play_start(&play, jumper_level_read((TextFile){"", text}, &arena, problems), NORMAL);
        if (ticks_with_every_move(&play) == 0)
            fail_msg("the carrot of '%s' is out of reach", play.level->name);
        arena_free(&arena);
    }
}
