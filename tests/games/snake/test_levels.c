#include "base/text.h"
#include "helpers.h"

#define HEAD "version 1\n[map]\n"
#define EDGE "#########\n"
#define OPEN "#.......#\n"
#define START "#....>..#\n"

static Level level;
static Problems problems;

static const char *complaint_about(const char *text)
{
    problems = (Problems){0};
    Arena arena = {0};
    const Level *read = snake_level_read((TextFile){"x.txt", text}, &arena, &problems);
    assert_int_equal(problems.count, read == NULL);
    level = read ? *read : (Level){0};
    arena_free(&arena);
    return problems.lines[0];
}

TEST(a_broken_file_is_refused_with_its_name_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "x.txt:1: the file must begin"},
        {"; remark\nname A\n", "x.txt:2: the file must begin with 'version 2'"},
        {"version 3\n", "x.txt:1: this Cellcade reads up to version 2, not '3'"},
        {"version 1\nname\n", "x.txt:2: the name has 1 to 20 characters"},
        {"version 1\nname Twenty-one characters\n", "x.txt:2: the name has"},
        {"version 1\n\ntheme moon\n", "x.txt:3: the theme is garden, desert,"},
        {"version 1\napples 31\n", "x.txt:2: apples is a number from 1 to 30, not '31'"},
        {"version 1\npears 3\n",
         "x.txt:2: expected name, theme, apples, fleeing or [map], not 'pears'"},
        {"version 1\n[plan]\n", "x.txt:2: expected [map], not [plan]"},
        {"version 1\nname A\n", "x.txt:2: the file ends before its [map]"},
        {HEAD EDGE "#..é\n", "x.txt:4: 'é' (U+00E9) in column 4 is not one of"},
        {HEAD "#########################################\n",
         "x.txt:3: a picture is at most 40 wide"},
        {HEAD "#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n",
         "x.txt:25: a picture is at most 40 wide and 22 tall"},
        {HEAD, "x.txt:2: the picture is empty"},
        {HEAD EDGE, "x.txt:2: the map has no start"},
        {HEAD EDGE START START START EDGE, "x.txt:6: column 6: a map has two starts at most"},
        {HEAD EDGE OPEN "#...>...#\n" EDGE, "x.txt:5: column 5: a start needs four free tiles"},
        {HEAD EDGE OPEN "#....>.>#\n" EDGE, "x.txt:5: column 8: a start needs four free tiles"},
        {HEAD EDGE OPEN "#......>#\n" EDGE, "x.txt:5: column 8: a start needs floor in front"},
        {HEAD EDGE START "#........\n" EDGE, "x.txt:5: column 9: the floor is open to the outside"},
        {HEAD EDGE START OPEN "##.######\n" EDGE, "x.txt:6: column 3: the floor is a dead end"},
        {HEAD EDGE START OPEN EDGE OPEN OPEN EDGE,
         "x.txt:7: column 2: the floor cannot be reached"},
        {HEAD EDGE START "A.......#\n" EDGE, "x.txt:5: column 1: the portal has no twin"},
        {HEAD EDGE START "A...A...A\n" EDGE,
         "x.txt:5: column 9: a portal's letter appears a third"},
        {HEAD EDGE "A....>..#\nA.......#\n" EDGE, "x.txt:5: column 1: a snake would leave this"},
        {HEAD "A#######A\n" START OPEN EDGE, "x.txt:3: column 1: the portal has no floor beside"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(complaint_about(cases[i][0]), cases[i][1]);
}

TEST(letter_case_blanks_and_remarks_are_forgiven)
{
    assert_string_equal(complaint_about("; mine\nVERSION  1 \n\nName Wet Feet \nTheme FROST\n"
                                        "APPLES 4\n[ Map ]\n" EDGE
                                        "a....>..A  \t\n; gap\n" OPEN EDGE),
                        "");
    assert_string_equal(level.name, "Wet Feet");
    assert_int_equal(level.theme, FROST);
    assert_int_equal(level.apples, 4);
    assert_int_equal(level.floor_count, 14);
}

TEST(settings_may_be_written_as_in_the_ini)
{
    assert_string_equal(complaint_about("# mine\nversion = 1\nname = “Wet; Feet” ; so far\n# cold\n"
                                        "theme: frost # or garden\napples=04\n[map] ; here\n" EDGE
                                        "#....>..# ; the start\n" OPEN EDGE),
                        "");
    assert_string_equal(level.name, "Wet; Feet");
    assert_int_equal(level.theme, FROST);
    assert_int_equal(level.apples, 4);
    assert_int_equal(level.floor_count, 14);
}

TEST(a_broken_own_level_leaves_the_built_in_ones)
{
    Table *table = table_open(&snake_game, "maze", 1);
    table->loader.own_levels = (TextFiles){&(TextFile){"own.txt", "version 1\n"}, 1};
    const SnakeContent *content = snake_game.load(&table->loader);
    assert_contains(table->problems.lines[0], "own.txt:1: ");
    assert_int_equal(content->mazes.count, 24);
    assert_int_equal(content->arenas.count, 5);
    table_close(table);
}

// With no turning about, and by the moves that the rules allow.
static int tiles_a_snake_can_reach(const Level *maze)
{
    bool seen[TILE_COUNT][DIRECTION_COUNT] = {0}, visited[TILE_COUNT] = {0};
    Start queue[TILE_COUNT * DIRECTION_COUNT + 1] = {maze->starts[0]};
    int tiles = 0;
    for (int i = 0, count = 1; i < count; i++) {
        tiles += !visited[queue[i].tile];
        visited[queue[i].tile] = true;
        for (int turn = -1; turn <= 1; turn++) {
            Direction way = turned(queue[i].heading, turn);
            int next = maze->next[queue[i].tile][way];
            if (next != NO_TILE && !seen[next][way])
                queue[count++] = (Start){next, way};
            seen[next][way] = true;
        }
    }
    return tiles;
}

TEST(every_tile_that_can_hold_an_apple_can_be_reached)
{
    TextFiles files = assets_under("src/games/snake/levels/");
    assert_int_equal(files.count, 29);
    for (int i = 0; i < files.count; i++) {
        assert_string_equal(complaint_about(files.files[i].text), "");
        assert_int_equal(tiles_a_snake_can_reach(&level), level.floor_count);
    }
}

TEST(a_damaged_file_is_refused_or_plays_fairly)
{
    static const char marks[] = " .#~*<>^vABd\n;[]9\xff";
    Table *table = table_open(&snake_game, "maze", 1);
    SnakeContent content = *(const SnakeContent *)table->setup.content;
    content.mazes = content.arenas = (Levels){(const void *[]){&level}, 1, LEVELS_OWN};
    table->setup.content = &content;
    TextFiles files = assets_under("src/games/snake/levels/");
    Random random = random_seeded(5, 0);
    int played = 0;
    for (int i = 0; i < 600; i++) {
        char text[2048];
        text_copy(text, sizeof text, files.files[i % files.count].text);
        for (int blows = 1 + i % 3; blows > 0 && text[0]; blows--) {
            int place = random_below(&random, (int)strlen(text));
            text[place] = marks[random_below(&random, COUNT(marks))];
        }
        if (*complaint_about(text))
            continue;
        assert_int_equal(tiles_a_snake_can_reach(&level), level.floor_count);
        table->setup.mode = level.start_count == 1 ? MODE_MAZE : MODE_DUEL;
        table_start(table);
        table_bot_play(table, 150);
        assert_int_equal(table_draw(table)->dropped, 0);
        played++;
    }
    assert_between(played, 30, 300);
    table_close(table);
}

TEST(a_map_is_centred_however_far_it_is_indented)
{
    for (int indent = 0; indent <= GRID_COLS - 10; indent++) {
        static const char *const rows[] = {"##########", "#....>...#", "#........#", "##########"};
        char text[256] = HEAD;
        for (int i = 0; i < COUNT(rows); i++)
            text_append(text, sizeof text, "%*s%s\n", indent, "", rows[i]);
        assert_string_equal(complaint_about(text), "");
        assert_int_equal(level.starts[0].tile, tile_at(20, 10));
        // An arena closes in from both ends alike.
        assert_int_equal(snake_ring_of(&level, tile_at(15, 10)), 0);
        assert_int_equal(snake_ring_of(&level, tile_at(24, 10)), 0);
    }
}
