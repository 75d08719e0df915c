#include <stdlib.h>

#include "arena.h"
#include "base/text.h"

static const char *const sample[] = {
    "version 1",
    "title Test",
    "scenery caves",
    "boss hydra",
    "roughness 0",
    "[land]",
    "0 0 0",
    "100 20 10",
    "240 4 4",
    "320 4 4",
    "[waves]",
    "100 8 5 drone line laser",
    "120 22 1 turret line",
};

static Stage stage;
static Problems problems;

// The sample, with one of its lines replaced.
static const char *sample_with(int line, const char *replacement)
{
    static char text[8192];
    text[0] = '\0';
    for (int i = 0; i < COUNT(sample); i++)
        text_append(text, sizeof text, "%s\n", i + 1 == line ? replacement : sample[i]);
    return text;
}

static bool read_text(const char *text)
{
    problems.count = 0;
    Arena arena = {0};
    const Stage *read = shooter_stage_read((TextFile){"s.txt", text}, &arena, &problems);
    assert_int_equal(problems.count, read == NULL);
    if (read)
        stage = *read;
    arena_free(&arena);
    return problems.count == 0;
}

TEST(a_stage_is_read_in_any_letter_case)
{
    assert_true(read_text(sample_with(12, "\t100  8 5 DRONE Line LaSeR  \n\n; a remark")));
    assert_string_equal(stage.title, "Test");
    assert_int_equal(stage.cols, 320);
    assert_int_equal(stage_height(&stage, FLOOR, 100), 10);
    assert_int_equal(stage_height(&stage, CEILING, 200), 10);
    assert_int_equal(stage.wave_count, 2);
    assert_int_equal(stage.waves[0].prize, LASER);
    assert_int_equal(stage.waves[1].kind, TURRET);
    assert_true(read_text(sample_with(1, "VERSION 1 ")));
    assert_true(read_text(sample_with(6, "[Land]")));
    assert_true(read_text(sample_with(2, "title Café 街")));
    assert_string_equal(stage.title, "Café 街");
}

TEST(settings_may_be_written_as_in_the_ini_in_any_order_or_left_out)
{
    assert_true(
        read_text("# mine\nversion = 1\nboss: hydra ; the second\n# words\n"
                  "title = “Low Pass” # so far\n[land] ; rock\n0 0 0 # flat\n# on\n320 4 4;\n"
                  "[waves]\n100 8 5 drone line ; no prize\n"));
    assert_string_equal(stage.title, "Low Pass");
    assert_true(stage.boss == HYDRA && stage.scenery == HARBOUR && stage.cols == 320);
    assert_true(stage.wave_count == 1 && stage.waves[0].prize == NO_PRIZE);
}

TEST(a_broken_stage_is_refused_with_its_file_line_and_cause)
{
    static const struct {
        int line;
        const char *text, *problem;
    } cases[] = {
        {1, "title Test", "s.txt:1: the file must begin with 'version 2'"},
        {1, "version 3", "s.txt:1: this Cellcade reads up to version 2, not '3'"},
        {2, "title", "s.txt:2: the title has 1 to 18"},
        {3, "scenery moon",
         "s.txt:3: the scenery is harbour, caves, storm, forge or hive, not 'moon'"},
        {4, "boss hydra hydra", "s.txt:4: the boss is angler, hydra, roc, overseer or queen"},
        {4, "bass hydra",
         "s.txt:4: expected title, scenery, boss, roughness, pressure, ending, [land] or [route]"},
        {7, "0 0 0 0", "s.txt:7: '0' is one word too many"},
        {5, "roughness 7", "s.txt:5: the roughness is a number from 0 to 6, not '7'"},
        {6, "[waves]", "s.txt:6: expected [land]"},
        {7, "5 0 0", "s.txt:7: the land begins at column 0"},
        {8, "0 0 0", "s.txt:8: column 0 does not come after 0"},
        {8, "100 30 30", "s.txt:8: floor and ceiling leave a gap of under 36"},
        {8, "2 13 0", "s.txt:8: the slope is steeper than 6 a column"},
        {8, "100 20", "s.txt:8: the ceiling is a number from 0 to 52, not ''"},
        {10, "319 4 4", "s.txt:10: the land ends before column 320"},
        {10, "2001 4 4", "s.txt:10: a column is a number from 0 to 2000"},
        {10, "320 20 4", "s.txt:10: the boss needs the last 80 columns no higher than 8"},
        {12, "79 8 5 drone line", "s.txt:12: this wave's column is a number from 80 to 280"},
        {12, "100 23 5 drone line", "s.txt:12: a row is a number from 1 to 22"},
        {12, "100 8 13 drone line", "s.txt:12: a count is a number from 1 to 12"},
        {12, "100 8 5 goose line", "s.txt:12: an enemy is drone, swooper,"},
        {12, "100 8 5 drone heap", "s.txt:12: a formation is line,"},
        {12, "100 8 5 drone line cake", "s.txt:12: a prize is none,"},
        {13, "99 8 5 drone line", "s.txt:13: this wave's column is a number from 100 to 280"},
        {13, "[land]", "s.txt:13: expected [route], not [land]"},
        {5, "pressure 49", "s.txt:5: the pressure is a number from 50 to 200, not '49'"},
        {5, "ending soon", "s.txt:5: the ending is off or on, not 'soon'"},
        {12, "100 8 5 drone line laser bomb", "s.txt:12: a wave has only one prize"},
        {12, "100 8 5 drone line bomb armed now", "s.txt:12: 'now' is one word too many"},
        {13, "[route]\n99 rush", "s.txt:14: this column is a number from 100 to 2000"},
        {13, "[route]\n120 rush\n139 cruise", "s.txt:15: this column is a number from 140"},
        {13, "[route]\n120 angler", "s.txt:14: a set piece or mid-boss is cruise,"},
        {5, "[route]\n241 rush", "s.txt:6: the route must end by column 240"},
        {5, "[route]\n150 crane", "s.txt:6: the mid-boss needs columns 70 to 150 no higher than 8"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(read_text(sample_with(cases[i].line, cases[i].text)));
        assert_contains(problems.lines[0], cases[i].problem);
    }
    assert_false(read_text(""));
    assert_contains(problems.lines[0], "s.txt:1: the file must begin with 'version 2'");
}

TEST(a_rush_is_refused_where_a_ship_could_not_follow_the_rock)
{
    char text[8192] = "";
    text_append(text, sizeof text, "%s[route]\n120 rush\n", sample_with(8, "90 0 0\n100 20 10"));
    assert_true(read_text(text));
    strstr(text, "90 0 0")[1] = '1';
    assert_false(read_text(text));
    assert_contains(problems.lines[0],
                    "s.txt:16: a rush needs slopes of at most 2 a column, and column 91");
}

TEST(a_stage_of_version_1_may_use_what_is_new)
{
    assert_true(read_text(sample_with(13, "120 4 3 wasp fall ARMED life\n[Route]\n140 Presses")));
    assert_true(stage.waves[1].kind == WASP && stage.waves[1].formation == FALL);
    assert_true(stage.waves[1].armed && stage.waves[1].prize == LIFE);
    assert_true(stage.leg_count == 1 && stage.legs[0].piece == PRESSES);
    assert_true(stage.pressure == USUAL_PRESSURE && !stage.has_ending);
}

TEST(too_long_a_route_is_refused)
{
    char route[2000] = "[route]\n";
    for (int i = 0; i <= MAX_LEGS; i++)
        text_append(route, sizeof route, "%d cruise\n", 100 + 20 * i);
    assert_false(read_text(sample_with(13, route)));
    assert_contains(problems.lines[0], "s.txt:46: a route has at most 32 lines");
}

TEST(too_many_waves_are_refused)
{
    char waves[6000] = "";
    for (int i = 0; i < MAX_WAVES; i++)
        text_append(waves, sizeof waves, "130 8 1 dart line\n");
    assert_false(read_text(sample_with(13, waves)));
    assert_contains(problems.lines[0], "s.txt:212: a stage has at most 200 waves");
}

TEST(a_damaged_file_is_read_or_refused_but_does_no_harm)
{
    static const char marks[] = "0123456789 \n[];-x\xc3";
    Random random = random_seeded(1, 0);
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
        char *text = duplicate(sample_with(0, ""));
        int length = (int)strlen(text);
        for (int damage = 0; damage <= round % 3; damage++) {
            int place = random_below(&random, length);
            text[place] = marks[random_below(&random, COUNT(marks))];
        }
        accepted += read_text(text);
        free(text);
    }
    assert_between(accepted, 1, 1000);
}

static void load_own(Table *table, const TextFile *files, int count)
{
    table->loader.own_levels = (TextFiles){files, count};
    table->setup.content = shooter_load(&table->loader);
    table_start(table);
}

TEST(an_owners_stages_replace_the_built_in_ones_unless_all_are_broken)
{
    Table *table = table_open(&shooter_game, "arcade", 1);
    const Shooter *game = table->state;
    const TextFile files[] = {{"bad.txt", "version 1\n"}, {"good.txt", sample_with(0, "")}};
    load_own(table, files, 2);
    assert_int_equal(game->content->stages.count, 1);
    assert_string_equal(game->stage->title, "Test");
    assert_contains(table->problems.lines[0], "bad.txt:1: the file ends before its [land]");
    load_own(table, files, 1);
    assert_int_equal(game->content->stages.count, STAGES);
    table_close(table);
}

TEST(a_stage_crowded_past_every_limit_still_plays)
{
    char waves[6000] = "";
    for (int i = 0; i < 100; i++)
        text_append(waves, sizeof waves, "%d %d 12 %s %s bomb\n", 100 + i / 5, 1 + i % 22,
                    shooter_enemy_names[i % ENEMY_KIND_COUNT], i % 2 ? "wall" : "scatter");
    Table *table = table_open(&shooter_game, "arcade", 1);
    Shooter *game = table->state;
    load_own(table, &(TextFile){"crowd.txt", sample_with(12, waves)}, 1);
    int most = 0;
    while (game->act == ACT_FLIGHT) {
        game->ships[0].lives = 3;
        table_bot_tick(table);
        most = max(most, game->enemy_count);
    }
    assert_int_equal(most, MAX_ENEMIES);
    assert_int_equal(table_draw(table)->dropped, 0);
    table_close(table);
}
