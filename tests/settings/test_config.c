#include <stdlib.h>

#include "base/text.h"
#include "settings/config.h"
#include "support/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"

static Settings settings;
static Problems problems;

static void parse(const char *text)
{
    settings_free(&settings);
    settings = settings_new(usual_catalogue());
    problems.count = 0;
    config_parse(&settings, (TextFile){"f.ini", text}, &problems);
}

static const char *value_of(const char *name)
{
    return settings_find_dotted(&settings, name)->text;
}

TEST(values_are_read_as_people_type_them)
{
    static const char *const cases[][3] = {
        {"  [ Audio ] # sound\n\tVOLUME=050%;loud", "audio.volume", "50"},
        {"[display]\nstretch = YES\n  rotation: 090", "display.rotation", "90"},
        {"[display]\nstretch = “True”", "display.stretch", "on"},
        {"[cabinet]\ntitle = Joe's Arcade #1 # mine", "cabinet.title", "Joe's Arcade #1"},
        {"[cabinet]\ntitle = \"Tom ; Jerry\" ; theirs", "cabinet.title", "Tom ; Jerry"},
        {"[cabinet]\ntitle = a\033[2Jb", "cabinet.title", "a?[2Jb"},
        {"[cabinet]\ngames = Blocks DINO,blocks,", "cabinet.games", "blocks, dino"},
        {"[display]\nmode = 720 X 576 @ 50", "display.mode", "720x576@50"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        parse(cases[i][0]);
        assert_int_equal(problems.count, 0);
        assert_string_equal(value_of(cases[i][1]), cases[i][2]);
    }
}

TEST(a_long_line_is_neither_split_nor_cut)
{
    char text[2000] = "", title[400] = "";
    memset(title, 'x', sizeof title - 1);
    text_append(text, sizeof text, "[cabinet]\n; %.197s lives = 9\n# %s\ntitle = %s ; %s", title,
                title, title, title);
    parse(text);
    assert_int_equal(problems.count, 0);
    assert_string_equal(value_of("cabinet.lives"), "3");
    assert_string_equal(value_of("cabinet.title"), title);
}

TEST(a_mistake_names_its_line_and_the_rest_still_counts)
{
    static const char *const cases[][2] = {
        {"[audio]\nvolum = 5", "f.ini:2: [audio] has no key 'volum'; did you mean 'volume'?"},
        {"[audio]\nvolume = 101", "f.ini:2: volume = 101: expected a whole number from 0 to 100"},
        {"[dispaly]\nrotation = 90",
         "f.ini:1: there is no section [dispaly]; did you mean [display]?"},
        {"[display]\nrotation = 45", "f.ini:2: rotation = 45: expected 0, 90, 180 or 270"},
        {"[cabinet]\nrotation = 90", "f.ini:2: 'rotation' belongs under [display]"},
        {"rotation = 90", "f.ini:1: 'rotation' belongs under [display]"},
        {"[audio]\nvolume 5", "f.ini:2: expected 'key = value' or '[section]', not 'volume 5'"},
        {"[audio", "f.ini:1: the heading has no closing ']'"},
        {"[cabinet]\ngames = dinno",
         "f.ini:2: games = dinno: there is no game 'dinno'; did you mean 'dino'?"},
        {"[player1]\nleft = ABS_X",
         "f.ini:2: left = ABS_X: an axis needs a direction: ABS_X- or ABS_X+"},
        {"[player1]\na = BTN_TRIGER", "f.ini:2: a = BTN_TRIGER: there is no key or button "
                                      "'BTN_TRIGER'; did you mean 'BTN_TRIGGER'?"},
        {"[display]\nfont = /no/such.ttf",
         "f.ini:2: font = /no/such.ttf: No such file or directory"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[200] = "";
        text_append(text, sizeof text, "%s\n[cabinet]\nlives = 7", cases[i][0]);
        parse(text);
        assert_int_equal(problems.count, 1);
        assert_string_equal(problems.lines[0], cases[i][1]);
        assert_string_equal(value_of("cabinet.lives"), "7");
    }
}

TEST(what_check_config_prints_reads_back_the_same)
{
    char *printed = NULL;
    size_t size = 0;
    parse("[cabinet]\ntitle = ' A;B # c'\nservice_code = up, a\n[player2]\na = 300, ABS_Z+");
    FILE *stream = memory_stream(&printed, &size);
    config_print(&settings, stream);
    fclose(stream);
    assert_contains(printed, "; f.ini:2\n");
    parse(printed);
    free(printed);
    assert_int_equal(problems.count, 0);
    assert_string_equal(value_of("cabinet.title"), " A;B # c");
    assert_string_equal(value_of("cabinet.service_code"), "up a");
}

TEST(the_shipped_ini_shows_every_key_at_its_built_in_value)
{
    char *text = duplicate(scratch_read(source_path("config/cellcade.ini")));
    for (char *at = text; (at = strstr(at, "\n;")); at++)
        if (at[2] >= 'a' && at[2] <= 'z')
            at[1] = ' ';
    parse(text);
    free(text);
    Settings usual = settings_new(usual_catalogue());
    assert_int_equal(problems.count, 0);
    for (int i = 0; i < settings.count; i++) {
        if (!settings.items[i].in_ini)
            fail_msg("%s.%s is missing", usual.items[i].spec.section, usual.items[i].spec.key);
        assert_string_equal(settings.items[i].text, usual.items[i].text);
    }
    settings_free(&usual);
}

TEST(a_file_that_notepad_renamed_is_pointed_out)
{
    parse("");
    scratch_enter();
    scratch_write("cellcade.ini.txt", "");
    ConfigFiles files = config_files("cellcade.ini");
    assert_false(config_read(&settings, &files, &problems));
    assert_string_equal(problems.lines[1],
                        "cellcade.ini.txt:1: this file is not read: rename it to cellcade.ini");
}
