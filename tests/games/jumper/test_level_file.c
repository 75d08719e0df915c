// The level format, which owners store.
#include <stdlib.h>

#include "base/random.h"
#include "support/scratch.h"
#include "yard.h"

static const char *version_1(void)
{
    return scratch_read("tests/samples/1/jumper/level.txt");
}

static const char *version_2(void)
{
    return scratch_read("tests/samples/2/jumper/level.txt");
}

static void check_sample(const Level *level)
{
    assert_non_null(level);
    assert_string_equal(level->name, "The Sample");
    assert_true(level->camera == CAMERA_LIMITED && level->scenery == SCENERY_CAVES);
    assert_true(level->light == LIGHT_DUSK && level->seconds == 45);
    assert_true(level->cols == 24 && level->rows == 5);
    static const struct {
        int col, row;
        Kind kind;
    } tiles[] = {
        {4, 0, KIND_ROOF_SPIKES}, {2, 1, KIND_COIN},    {4, 1, KIND_CARROT},  {6, 1, KIND_KEY},
        {8, 1, KIND_GEM},         {15, 1, KIND_DOOR},   {17, 1, KIND_CRATE},  {5, 2, KIND_LEDGE},
        {0, 2, KIND_AIR},         {11, 3, KIND_SPRING}, {12, 3, KIND_SPIKES}, {0, 4, KIND_GROUND},
        {12, 4, KIND_CRUMBLE},    {1, 3, KIND_START},   {9, 3, KIND_FLAG},    {23, 3, KIND_EXIT}};
    for (int i = 0; i < COUNT(tiles); i++)
        assert_int_equal(level_tile(level, tiles[i].col, tiles[i].row).kind, tiles[i].kind);
    assert_true(level_tile(level, 10, 1).air == KIND_INDOORS &&
                level_tile(level, 2, 1).air == KIND_AIR);
    static const Kind movers[] = {KIND_BAT,      KIND_SAW,    KIND_PLATFORM,
                                  KIND_PLATFORM, KIND_BEETLE, KIND_HEDGEHOG};
    assert_int_equal(level->mover_count, COUNT(movers));
    for (int i = 0; i < COUNT(movers); i++)
        assert_int_equal(level->movers[i].kind, movers[i]);
    assert_int_equal(level->movers[2].to.x - level->movers[2].from.x, -2 * TILE);
    assert_int_equal(level->movers[2].to.y - level->movers[2].from.y, -3 * TILE);
    assert_int_equal(level->movers[3].to.x - level->movers[3].from.x, 4 * TILE);
    assert_string_equal(level->signs[0].text, "Mind the gap");
}

static Problems problems;

static const Level *read_text(const char *text, Arena *arena)
{
    problems.count = 0;
    return jumper_level_read((TextFile){"my.txt", text}, arena, &problems);
}

TEST(the_frozen_sample_reads_as_it_always_did)
{
    Arena arena = {0};
    check_sample(read_text(version_1(), &arena));
    arena_free(&arena);
}

TEST(the_sample_of_version_2_has_all_that_is_new)
{
    Arena arena = {0};
    const Level *level = read_text(version_2(), &arena);
    assert_non_null(level);
    assert_true(level->camera == CAMERA_SCROLLING && level->scenery == SCENERY_SKY);
    assert_true(level->par == 25 && level->speed == 3 && level->secret);
    static const Kind blocks[] = {KIND_AMBER, KIND_AZURE, KIND_TICK, KIND_TOCK};
    static const Kind hunters[] = {KIND_SPIDER, KIND_WASP, KIND_BOAR, KIND_SQUIRREL};
    assert_int_equal(level->hunter_count, COUNT(hunters));
    for (int i = 0; i < COUNT(blocks); i++) {
        assert_int_equal(level_tile(level, 16 + i, 5).kind, blocks[i]);
        assert_int_equal(level->lairs[i].kind, hunters[i]);
    }
    static const Kind airs[] = {KIND_UPDRAFT, KIND_WIND_LEFT, KIND_WIND_RIGHT};
    for (int i = 0; i < COUNT(airs); i++) { // each goes on through a coin
        Tile coin = level_tile(level, 6 + 3 * i, 3);
        assert_true(coin.kind == KIND_COIN && coin.air == airs[i]);
    }
    assert_int_equal(level->boss.kind, KIND_CUCKOO);
    assert_int_equal(level->boss.right - level->boss.left, STAGE_WIDTH);
    arena_free(&arena);
}

TEST(an_old_legend_may_take_a_character_that_now_has_a_meaning)
{
    Arena arena = {0};
    const Level *level =
        read_text("version 1\n[legend]\nR = coin\n| = ground\n[picture]\n@RE\n|||", &arena);
    assert_int_equal(level_tile(level, 1, 0).kind, KIND_COIN);
    assert_int_equal(level->hunter_count, 0);
    arena_free(&arena);
}

TEST(case_indents_blanks_and_the_order_of_sections_are_forgiven)
{
    Arena arena = {0};
    check_sample(read_text("  VERSION=1  \n\tName   The Sample\n Camera= LIMITED\nScenery =Caves\n"
                           "LIGHT dusk\ntime 45\n [ Picture ] \n"
                           "....vv...::::....b..z...  \n"
                           "..O.c.k.*:O::..d.x......\n"
                           "     ---   l   d x  p\n"
                           ".@.1..w..f.s^.hd.x.....e\n"
                           "==##########%###########\n\n\n"
                           "[LEGEND]\n  1 SIGN Mind the gap \nl=Platform UP 3 Left 2\n= ground",
                           &arena));
    arena_free(&arena);
}

TEST(quotes_and_comments_are_forgiven_and_a_comment_is_no_row)
{
    Arena arena = {0};
    check_sample(
        read_text("# mine\nversion: 1 ; the first\nname = “The Sample” # so far\n"
                  "# how it looks\ncamera: limited\nscenery = 'caves'\nlight dusk ; or night\n"
                  "time = 045\n[legend] ; what is what\n1 = sign \"Mind the gap\" ; a hint\n"
                  "L = platform left 2 up 3 ; slow\n= = ground\n[picture] # at last\n"
                  "....VV...::::....B..Z... ; the sky\n"
                  "..o.C.K.*:o::..D.X......\n"
                  "; the ledges\n"
                  "     ---   L   D X  P\n"
                  ".@.1..W..F.S^.HD.X.....E;\n"
                  "==##########%###########\n",
                  &arena));
    arena_free(&arena);
}

static void check_problem(const char *text, const char *expected)
{
    Arena arena = {0};
    assert_null(read_text(text, &arena));
    assert_int_equal(problems.count, 1);
    assert_contains(problems.lines[0], expected);
    arena_free(&arena);
}

TEST(a_mistake_is_reported_with_its_file_line_and_cause)
{
    check_problem("", "my.txt:1: the file must begin");
    check_problem("name x", "my.txt:1: the file must begin with 'version 2'");
    check_problem("version 3", "my.txt:1: this Cellcade reads up to version 2, not '3'");
    check_problem("version 1\ngravity 3", "my.txt:2: expected name, camera");
    check_problem("version 1\ncamera up",
                  "my.txt:2: the camera is forward, limited, free or scrolling, not 'up'");
    check_problem("version 1\ntime 5", "my.txt:2: the time is a number from 10 to 999");
    check_problem("version 2\npar 0", "my.txt:2: the par is a number from 1 to 999");
    check_problem("version 2\nspeed 8", "my.txt:2: the speed is a number from 1 to 7");
    check_problem("version 2\n[legend]\nT owl\n[picture]\n@TTE\n####",
                  "my.txt:5: this is a second boss");
    check_problem("version 1\nname", "my.txt:2: the name has 1 to 24");
    check_problem("version 1\n[map]", "my.txt:2: expected [legend] or [picture], not [map]");
    check_problem("version 1\n[legend]\nQ = frog", "my.txt:3: there is no such thing as 'frog'");
    check_problem("version 1\n[legend]\nQQ = coin", "my.txt:3: expected one ASCII character");
    check_problem("version 1\n[legend]\nQ = coin up 2", "my.txt:3: nothing may follow 'coin'");
    check_problem("version 1\n[legend]\nQ = saw up 33", "my.txt:3: expected left, right");
    check_problem("version 1\n", "the file ends before its [picture]");
    check_problem("version 1\n[picture]\n@E\n[picture]", "my.txt:4: expected [legend], not");
    check_problem("version 1\n[picture]\n", "my.txt:2: the picture is empty");
    check_problem("version 1\n[picture]\n@.E\n#?#", "my.txt:4: '?' in column 2 is not in the");
    check_problem("version 1\n[picture]\n@\tE\n###", "my.txt:3: a tab (U+0009) in column 2");
    check_problem("version 1\n[picture]\n@..\n###", "my.txt:2: the picture has no exit");
    check_problem("version 1\n[picture]\n..E\n###", "my.txt:2: the picture has no start");
    check_problem("version 1\n[picture]\n@@E\n###", "my.txt:3: this is a second start");
    check_problem("version 1\n[picture]\n\n@FE\n#.#", "my.txt:4: the flag in column 2 needs");
    check_problem("version 1\n[picture]\n#\n@.E\n###", "my.txt:4: the start in column 1 needs");
}

static void check_limit(const char *piece, int most, const char *expected)
{
    char text[2048] = "version 1\n[picture]\n@E\n##\n";
    for (int i = 0; i < most; i++)
        text_append(text, sizeof text, "%s", piece);
    Arena arena = {0};
    assert_non_null(read_text(text, &arena));
    arena_free(&arena);
    text_append(text, sizeof text, "%s", piece);
    check_problem(text, expected);
}

TEST(size_limits_are_exact)
{
    check_limit("#", LEVEL_MAX_COLS, "at most 400 wide and 64 tall");
    check_limit("#\n", LEVEL_MAX_ROWS - 2, "at most 400 wide and 64 tall");
    check_limit("oooooooooooooooo\n", MAX_PRIZES / 16, "too many coins");
    check_limit("%", MAX_TIMERS, "too many crumbling blocks");
    check_limit("Z", MAX_MOVERS, "too many moving things");
    check_limit("U", MAX_HUNTERS, "too many boars");
}

TEST(a_broken_level_is_skipped_and_custom_needs_a_sound_one)
{
    const TextFile files[] = {{"bad.txt", "version 1\ntime x"}, {"good.txt", version_1()}};
    for (int count = 0; count <= COUNT(files); count++) {
        Yard yard = yard_of_files(files, count);
        assert_int_equal(yard.table->problems.count, count > 0);
        assert_int_equal(game_offers(&jumper_game, yard.table->setup.content, MODE_CUSTOM),
                         count == 2);
        if (count == 2)
            check_sample(yard.play->level);
        table_close(yard.table);
    }
}

TEST(a_damaged_file_is_refused_or_can_be_played)
{
    static const char marks[] = "\n\n =;[]19-#%@EFPLBZWDX*S^:.|<({RYUQT\xff";
    Yard yard = yard_open("", "@E\n##");
    Random random = random_seeded(5, 0);
    int played = 0;
    for (int round = 0; round < 1500; round++) {
        char *text = duplicate(round / 4 % 2 ? version_2() : version_1());
        int length = (int)strlen(text);
        for (int i = 0; i <= round % 4; i++) {
            int place = random_below(&random, length);
            text[place] = marks[random_below(&random, (int)sizeof marks)];
        }
        Arena arena = {0};
        const Level *level = read_text(text, &arena);
        assert_int_equal(problems.count, level == NULL);
        if (level) {
            played++;
            table_start(yard.table);
            jumper_play_start(yard.play, level, NORMAL);
            for (int i = 0; i < 10; i++)
                table_hold(yard.table, BUTTON_RIGHT | (random_next(&random) & 0x30), 12);
            assert_true(jumper_fits(yard.play, yard.hero->at));
            assert_int_equal(table_draw(yard.table)->dropped, 0);
        }
        arena_free(&arena);
        free(text);
    }
    assert_between(played, 100, 1400);
    table_close(yard.table);
}
