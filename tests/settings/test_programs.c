// [program ID] sections, and the entries that come of them.
#include <stdlib.h>

#include "catalogue/file_titles.h"
#include "engine/program.h"
#include "platform/storage/files.h"
#include "support/arcade.h"
#include "support/installed.h"
#include "support/scratch.h"
#include "support/testing.h"

#define ROMS "[program nes]\ntitle = Console\ncommand = emulator\nfiles = roms/*.nes\n"

static const Entry *entry_of(const Cabinet *cabinet, const char *id)
{
    return catalogue_find(&cabinet->data.catalogue, FORMAT(PROGRAM_PREFIX "%s", id));
}

static const Program *program_of(const Cabinet *cabinet, const char *id)
{
    assert_non_null(entry_of(cabinet, id));
    return entry_of(cabinet, id)->game->program;
}

static const char *words_of(const Program *program)
{
    static char joined[FORMAT_SIZE];
    *joined = '\0';
    for (const char *const *word = program->words; *word; word++)
        text_append(joined, sizeof joined, "<%s>", *word);
    return joined;
}

TEST(the_sample_reads_whole)
{
    scratch_enter();
    folder_create("programs");
    folder_create("more roms");
    scratch_write("more roms/Big Game.ROM", "");
    scratch_write("programs/all.ini", scratch_read(source_path("tests/samples/2/programs.ini")));
    Cabinet *cabinet = arcade_restart(NULL, "");
    assert_int_equal(cabinet->data.problems.count, 0);
    const Program *rocks = program_of(cabinet, "rocks");
    assert_string_equal(words_of(rocks), "</usr/games/rocks><--name><Player One><--fast>");
    assert_string_equal(FORMAT("%s/%s %dx%d %d %d %s", rocks->title, rocks->blurb, rocks->cols,
                               rocks->rows, rocks->minutes, rocks->repeat_rate,
                               rocks->card[1].action),
                        "Rocks/Shoot the rocks 100x30 5 20 Fire");
    assert_int_equal(rocks->repeats, BUTTON_LEFT | BUTTON_RIGHT);
    assert_int_equal(program_key(rocks, 0, CONTROL_D), ';');
    assert_int_equal(program_key(rocks, 0, CONTROL_UP), 0);
    assert_int_equal(program_key(rocks, 0, CONTROL_DOWN), STROKE_DOWN);
    assert_int_equal(program_key(rocks, 1, CONTROL_A), STROKE_F1);
    const Program *console = program_of(cabinet, "console/big-game");
    assert_int_equal(console->kind, PROGRAM_SCREEN);
    assert_string_equal(console->warning, "SHOW_MSG");
    cabinet_close(cabinet);
}

TEST(a_command_is_split_as_people_type_it)
{
    static const char *const cases[][2] = {
        {"run  a\tb ; note", "<run><a><b>"},
        {"run “two words” ‘x y’", "<run><two words><x y>"},
        {"\"run --all\"", "<run><--all>"},
        {"run 'a ; b' \"it's\" '' --x=\"1 2\"", "<run><a ; b><it's><><--x=1 2>"},
        {"run $HOME *.txt a|b `c` %s", "<run><$HOME><*.txt><a|b><`c`><%s>"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Cabinet *cabinet = arcade_open(FORMAT("[Program p]\r\nCommand = %s\r\n", cases[i][0]));
        assert_string_equal(words_of(program_of(cabinet, "p")), cases[i][1]);
        cabinet_close(cabinet);
    }
}

TEST(each_mistake_is_named_and_the_menu_still_opens)
{
    static const char *const cases[][2] = {
        {"[program]\ncommand = x", ":1: expected [program ID]"},
        {"[program a/b]\ncommand = x", ":1: expected [program ID]"},
        {"[program p]\ntitle = x", ":1: [program p] has no command"},
        {"[program p]\ncommand = x 'y", ":2: command: a quote is not closed"},
        {"[program p]\ncommand = x {file}", "but no 'files'"},
        {"[program p]\ncommand = sh -c 'x {file}'\nfiles = *", "an argument of its own"},
        {"[program p]\ncommand = x\nminuts = 1", ":3: a program has no key 'minuts'; did you mean"},
        {"[program p]\ncommand = x\nkind = window", "terminal"},
        {"[program p]\ncommand = x\nrows = 1000", "60"},
        {"[program p]\ncommand = x\na = Fire", "expected one character"},
        {"[program p]\ncommand = x\na = Ctrl", "a terminal does not hear it"},
        {"[program p]\ncommand = x\nkind = screen\na = é", "a key of a US keyboard"},
        {"[program p]\ncommand = x\nfiles = C:\\roms\\*.nes", "no drive letters"},
        {"[program p]\ncommand = x\npicture = test.ini", "test.ini"},
        {"[cabinet]\ngames = dino, program:q", "there is no [program q]"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Cabinet *cabinet = arcade_open(cases[i][0]);
        assert_int_equal(cabinet->data.problems.count, 1);
        assert_contains(cabinet->data.problems.lines[0], cases[i][1]);
        assert_string_equal(arcade_screen(cabinet), "menu");
        cabinet_close(cabinet);
    }
}

TEST(a_shipped_description_appears_with_its_program_and_can_be_amended)
{
    Cabinet *cabinet = arcade_open("[program bastet]\nminutes = 3");
    assert_null(entry_of(cabinet, "bastet"));
    pretend_installed = "ninvaders bastet moon-buggy nsnake pacman4console retroarch "
                        "/usr/lib/*/libretro/gambatte_libretro.so";
    folder_create("roms/gb");
    scratch_write("roms/gb/x.gb", "");
    cabinet = arcade_restart(cabinet, NULL);
    pretend_installed = "";
    assert_int_equal(cabinet->data.problems.count, 0);
    assert_int_equal(program_of(cabinet, "bastet")->minutes, 3);
    assert_string_equal(words_of(program_of(cabinet, "bastet")), "<bastet>");
    assert_int_equal(program_of(cabinet, "pacman4console")->rows, 32);
    assert_string_equal(words_of(program_of(cabinet, "gb/x")), "<retroarch><-L><gambatte><{file}>");
    assert_null(entry_of(cabinet, "nes"));
    cabinet_close(cabinet);
}

TEST(a_files_title_is_tidy)
{
    static const char *const cases[][2] = {
        {"Space Rocks (USA) [!].nes", "Space Rocks"},
        {"space_rocks_2.nes", "Space Rocks 2"},
        {"space-rocks.nes", "Space Rocks"},
        {"R-Wing.v2.nes", "R-Wing.v2"},
        {"(demo).nes", "(demo)"},
        {"街の灯.nes", "街の灯"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char title[FILE_TITLE_SIZE];
        file_title(cases[i][0], false, title);
        assert_string_equal(title, cases[i][1]);
    }
}

TEST(every_file_has_its_own_entry_and_a_macs_litter_has_none)
{
    static const char *const names[] = {"Twin (Japan).nes", "Twin (USA).NES", "a b.nes",
                                        "a_b.nes",          "._a b.nes",      "\033[2J%n.nes"};
    scratch_enter();
    folder_create("roms");
    for (int i = 0; i < COUNT(names); i++)
        scratch_write(FORMAT("roms/%s", names[i]), "");
    Cabinet *cabinet = arcade_restart(NULL, ROMS);
    const Catalogue *catalogue = &cabinet->data.catalogue;
    assert_int_equal(catalogue_count(catalogue) - entry_of(cabinet, "nes")->place - 1, 5);
    assert_string_equal(entry_of(cabinet, "nes/twin-usa")->title, "Twin (USA)");
    assert_string_equal(words_of(program_of(cabinet, "nes/a-b")), "<emulator><{file}>");
    assert_null(strchr(entry_of(cabinet, "nes/2j-n")->title, '\033'));
    cabinet_close(cabinet);
}

TEST(a_file_that_two_patterns_find_is_not_its_own_twin)
{
    scratch_enter();
    folder_create("roms");
    scratch_write("roms/Rocks (USA).nes", "");
    Cabinet *cabinet =
        arcade_restart(NULL, "[program own]\ncommand = sh {file}\nfiles = roms/*.nes, roms/R*");
    assert_string_equal(entry_of(cabinet, "own/rocks-usa")->title, "Rocks");
    cabinet_close(cabinet);
}

TEST(five_thousand_files_are_one_group_that_is_crossed_by_letter)
{
    scratch_enter();
    folder_create("roms");
    for (int i = 0; i < 5000; i++)
        scratch_write(FORMAT("roms/%c game %d.nes", 'A' + i / 200, i), "");
    Cabinet *cabinet = arcade_restart(NULL, ROMS "[cabinet]\ngames = program:nes");
    arcade_play(cabinet, "a 4 right*3 down 30");
    assert_contains(arcade_text(cabinet), "▶ D game 601");
    cabinet_close(cabinet);
}
