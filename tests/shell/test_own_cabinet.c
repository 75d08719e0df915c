// The owner's language, name and shape.
#include <png.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/random.h"
#include "render/placement.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

static const Frame *draw_at(Cabinet *cabinet, int width, int height)
{
    Layout layout = layout_fit(width, height, SQUARE_PIXELS, (ScreenOptions){0});
    return cabinet_draw(cabinet, &layout);
}

static bool shows_glyph(const Frame *frame, Glyph glyph)
{
    for (int i = 0; i < frame->cell_count; i++)
        if (frame->cells[i].glyph == glyph)
            return true;
    return false;
}

static int count_colour(const Frame *frame, Colour colour)
{
    int count = 0;
    for (int i = 0; i < frame->cell_count; i++)
        count += frame->cells[i].ink == colour || frame->cells[i].paper == colour;
    return count;
}

TEST(the_language_changes_at_once_and_is_kept)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "service");
    arcade_choose(cabinet, "Language");
    assert_contains(arcade_text(cabinet), "Tiếng Việt");
    assert_contains(arcade_text(cabinet), "繁體中文");
    arcade_play(cabinet, "down");
    assert_contains(arcade_text(cabinet), "Sprache");
    cabinet = arcade_restart(cabinet, NULL);
    assert_contains(arcade_text(cabinet), "FREISPIEL");
    cabinet_close(cabinet);
}

TEST(an_owners_catalogue_adds_a_language_or_mends_one_of_ours)
{
    Cabinet *cabinet = arcade_open("");
    scratch_write("pl.po", scratch_read(source_path("tests/samples/2/languages/pl.po")));
    scratch_write("de.po",
                  "msgid \"PRESS START\"\nmsgstr \"LOS\"\nmsgid \"CREDIT %u\"\nmsgstr \"%s%s%n\"");
    cabinet = arcade_restart(cabinet, "[cabinet]\nlanguage = Polski");
    assert_contains(arcade_text(cabinet), "NACIŚNIJ START");
    assert_contains(arcade_text(cabinet), "FREE PLAY");
    cabinet = arcade_restart(cabinet, "[cabinet]\nlanguage = de\ncoins_per_credit = 1");
    arcade_play(cabinet, "coin");
    assert_contains(arcade_text(cabinet), " LOS ");
    assert_contains(arcade_text(cabinet), "KREDIT 1");
    assert_contains(cabinet->data.problems.lines[0], "de.po:3: its % fields differ");
    cabinet = arcade_restart(cabinet, "[cabinet]\nlanguage = elvish");
    assert_contains(cabinet->data.problems.lines[1], "there is no 'elvish': expected en, de");
    assert_contains(arcade_text(cabinet), "FREE PLAY");
    cabinet_close(cabinet);
}

TEST(cells_too_small_for_a_script_give_english_and_a_problem_that_passes)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nlanguage = ja");
    for (int turn = 0; turn < 2; turn++)
        assert_false(shows_glyph(draw_at(cabinet, 320, 240), U'ー'));
    assert_int_equal(cabinet->data.problems.count, 1);
    assert_contains(cabinet->data.problems.lines[0], "ja needs letters 12 pixels high");
    assert_true(shows_glyph(draw_at(cabinet, 640, 480), U'ー'));
    assert_int_equal(cabinet->data.problems.count, 0);
    cabinet = arcade_restart(cabinet, "[cabinet]\nlanguage = de");
    assert_true(shows_glyph(draw_at(cabinet, 320, 240), U'Ü'));
    cabinet_close(cabinet);
}

TEST(the_log_stays_english)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nlanguage = de");
    arcade_text(cabinet);
    arcade_play(cabinet, "service down*7 a down*5 a right a 5");
    assert_contains(arcade_text(cabinet), "nichts wurde ersetzt");
    char *log = NULL;
    size_t size = 0;
    FILE *stream = memory_stream(&log, &size);
    log_print_recent(stream);
    fclose(stream);
    assert_contains(log, "It failed: nothing has been replaced.");
    free(log);
    cabinet_close(cabinet);
}

// A block of one colour, on a clear ground.
static void write_logo(int width, int height, uint32_t colour)
{
    uint32_t *pixels = allocate((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = i % width > i / width + 20 && i / width > 10 ? colour : 0;
    png_image image = {NULL, PNG_IMAGE_VERSION, (uint32_t)width, (uint32_t)height,
                       .format = PNG_FORMAT_BGRA};
    assert_true(png_image_write_to_file(&image, "logo.png", 0, pixels, 0, NULL));
    free(pixels);
}

TEST(the_logo_shows_on_the_menu_the_marquee_and_in_attract_mode)
{
    const Colour pink = RGB(0xfe3290);
    Cabinet *cabinet = arcade_open("");
    write_logo(300, 80, pink);
    cabinet = arcade_restart(
        cabinet, "[cabinet]\nlogo = logo.png\nattract_seconds = 1\nmessage = 100%s fun");
    assert_true(count_colour(draw_at(cabinet, 1280, 768), pink) > 100);
    assert_true(count_colour(draw_at(cabinet, 1080, 1920), pink) > 100);
    arcade_play(cabinet, "160");
    assert_true(count_colour(draw_at(cabinet, 1280, 768), pink) > 100);
    assert_contains(arcade_text(cabinet), "100%s fun");
    arcade_play(cabinet, "a a a");
    assert_int_equal(count_colour(draw_at(cabinet, 1280, 768), pink), 0);
    assert_true(count_colour(draw_at(cabinet, 640, 480), pink) > 30);
    assert_false(cabinet->data.logo.is_dark);
    write_logo(300, 80, BLACK);
    cabinet = arcade_restart(cabinet, NULL);
    assert_true(cabinet->data.logo.is_dark);
    cabinet_close(cabinet);
}

static Cabinet *assert_logo_refused(Cabinet *cabinet, const char *cause)
{
    cabinet = arcade_restart(cabinet, "[cabinet]\nlogo = logo.png");
    assert_contains(cabinet->data.problems.lines[0], cause);
    assert_false(logo_exists(&cabinet->data.logo));
    assert_string_equal(arcade_screen(cabinet), "menu");
    return cabinet;
}

TEST(a_logo_that_will_not_do_is_named)
{
    Cabinet *cabinet = assert_logo_refused(arcade_open(""), "logo.png");
    scratch_write("logo.png", "\xff\xd8\xff a JPEG");
    cabinet = assert_logo_refused(cabinet, "not a PNG");
    write_logo(4097, 12, WHITE);
    cabinet = assert_logo_refused(cabinet, "4097x12 pixels");
    write_logo(40, 40, 0);
    cabinet = assert_logo_refused(cabinet, "blank");
    write_logo(300, 80, WHITE);
    assert_int_equal(truncate("logo.png", 150), 0);
    cabinet_close(assert_logo_refused(cabinet, "damaged"));
}

// In hundredths, as the web's accessibility rules measure it.
static int contrast(Colour light, Colour dark)
{
    return 100 * (colour_luminance(light) + 50) / (colour_luminance(dark) + 50);
}

static void assert_readable(const char *colours)
{
    Theme made;
    assert_true(theme_parse(colours, &made));
    const Colour inks[] = {made.soft, made.bright, made.gold, made.alarm};
    for (int i = 0; i < COUNT(inks); i++)
        assert_true(contrast(inks[i], made.panel) >= 450 && contrast(inks[i], made.night) >= 450);
}

TEST(any_colours_leave_text_readable)
{
    Random random = random_seeded(1, 0);
    for (const char *const *name = theme_names; *name; name++)
        assert_readable(*name);
    assert_readable("#ffffff,#ffffff,#ffffff");
    assert_readable("#000000,#000000,#000000");
    for (int i = 0; i < 2000; i++)
        assert_readable(FORMAT("#%06x,#%06x,#%06x", random_next(&random) >> 8,
                               random_next(&random) >> 8, random_next(&random) >> 8));

    Cabinet *cabinet = arcade_open("[cabinet]\ncolours = #200010, #FFC0A0 ; ours");
    assert_true(count_colour(draw_at(cabinet, 640, 480), RGB(0xffc0a0)) > 0);
    cabinet = arcade_restart(cabinet, "[cabinet]\ncolours = puce");
    assert_contains(cabinet->data.problems.lines[0], "expected midnight, ember");
    cabinet_close(cabinet);
}

TEST(the_title_and_the_order_of_games_are_set_by_stick)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ntitle = Café\ngames = dino, snake:maze, blocks, snake:duel");
    arcade_play(cabinet, "service");
    arcade_choose(cabinet, "Your cabinet/Title");
    arcade_play(cabinet, "up b a down right*5 up*2 a");
    arcade_choose(cabinet, "Order of games");
    arcade_play(cabinet, "a down*5 a up up a down a");
    cabinet = arcade_restart(cabinet, NULL);
    assert_string_equal(setting_text(&cabinet->data.settings, SET_TITLE), "Bafé B");
    assert_string_equal(setting_text(&cabinet->data.settings, SET_GAMES),
                        "blocks, snake:maze, snake:duel, dino");
    cabinet_close(cabinet);
}

// Of the screen, by the largest window that is scaled or turned.
static int percent_covered(Cabinet *cabinet, int *height)
{
    Layout layout = layout_fit(1080, 1920, SQUARE_PIXELS, (ScreenOptions){0});
    const Frame *frame = cabinet_draw(cabinet, &layout);
    int most = 0;
    for (const Layer *layer = frame->layers; layer <= frame_top(frame); layer++) {
        Box box = projection_of(layer, &layout).clip;
        int area = (box.right - box.left) * (box.bottom - box.top);
        if (layer->role == LAYER_ACTORS && layer->cell_count > 0 &&
            layer->window.area.width != layer->window.shown.width && area > most) {
            most = area;
            *height = box.bottom - box.top;
        }
    }
    return (most * 100 + 1080 * 1920 / 2) / (1080 * 1920);
}

TEST(upright_snake_and_blocks_fill_the_screen_and_scrollers_its_width)
{
    int height = 0;
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "down a a");
    assert_between(percent_covered(cabinet, &height), 75, 100);
    arcade_play(cabinet, "back back down a a");
    assert_between(percent_covered(cabinet, &height), 75, 100);
    assert_between(height, 1800, 1920);
    cabinet_close(cabinet);

    Layout layout = layout_fit(1080, 1920, SQUARE_PIXELS, (ScreenOptions){0});
    assert_int_equal(layout.wide.area.width, 1080);
    layout = layout_fit(320, 240, SQUARE_PIXELS, (ScreenOptions){.rotation = 90});
    assert_int_equal(layout.stages[STAGE_TALL].pitch.x,
                     4 * SUBPIXELS); // the small font, dot for dot
    assert_int_equal(layout.stages[STAGE_TALL].pitch.y, 8 * SUBPIXELS);
}

static Buttons stick_as_recorded(Cabinet *cabinet, int player, const char *script)
{
    arcade_play(cabinet, script);
    return cabinet->held[player];
}

TEST(the_stick_turns_with_snakes_board_and_only_in_play)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = snake");
    draw_at(cabinet, 1080, 1920);
    assert_int_equal(stick_as_recorded(cabinet, 0, "+down"), BUTTON_DOWN);
    assert_int_equal(stick_as_recorded(cabinet, 0, "-down a a +down"), BUTTON_RIGHT);
    assert_int_equal(stick_as_recorded(cabinet, 0, "start -down"), 0);
    assert_int_equal(stick_as_recorded(cabinet, 0, "+left"), BUTTON_LEFT);
    assert_int_equal(stick_as_recorded(cabinet, 0, "start 1"), BUTTON_DOWN);
    assert_int_equal(stick_as_recorded(cabinet, 0, "-left"), 0);
    cabinet_close(cabinet);
}

static int cells_upside_down(Cabinet *cabinet)
{
    const Frame *frame = draw_at(cabinet, 640, 480);
    int count = 0;
    for (const Layer *layer = frame->layers; layer <= frame_top(frame); layer++)
        count += layer->upside_down ? layer->cell_count : 0;
    return count * 100 / frame->cell_count;
}

TEST(a_table_faces_whoever_moved_or_plays)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ncocktail = on\ngames = dino");
    assert_int_equal(cells_upside_down(cabinet), 0);
    arcade_play(cabinet, "2down coin");
    assert_int_equal(cells_upside_down(cabinet), 100);
    assert_null(strstr(arcade_text(cabinet), "Race"));
    arcade_play(cabinet, "a 2a 10 up a");
    assert_string_equal(arcade_screen(cabinet), "game");
    assert_int_equal(cells_upside_down(cabinet), 100);

    cabinet = arcade_restart(cabinet, "[cabinet]\ngames = dino");
    arcade_play(cabinet, "2down");
    assert_int_equal(cells_upside_down(cabinet), 0);
    assert_contains(arcade_text(cabinet), "Race");
    cabinet_close(cabinet);
}

TEST(at_a_table_two_play_only_what_each_can_see_upright)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ncocktail = on\ngames = shooter, blocks:versus, snake:duel");
    arcade_play(cabinet, "a a 70 2start");
    assert_int_equal(shell_summary(cabinet->shell).status.seats[1].state, SEAT_EMPTY);
    arcade_play(cabinet, "back back down a a 70 2left");
    assert_between(cells_upside_down(cabinet), 10, 60);
    assert_int_equal(stick_as_recorded(cabinet, 1, "2+left"), BUTTON_LEFT);
    arcade_play(cabinet, "2-left back back down a a 2start 5");
    assert_int_equal(stick_as_recorded(cabinet, 1, "2+up"), BUTTON_DOWN);
    assert_int_equal(stick_as_recorded(cabinet, 0, "+up"), BUTTON_UP);
    assert_between(cells_upside_down(cabinet), 1, 20);
    cabinet_close(cabinet);
}

TEST(one_recording_gives_one_result_in_every_language_and_layout)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = snake:duel\ncocktail = on\nlanguage = vi");
    Options options = cabinet->options;
    cabinet_close(cabinet);
    options.record = "played.txt";
    cabinet = cabinet_open(&options);
    assert_true(cabinet_start(cabinet));
    draw_at(cabinet, 1080, 1920);
    arcade_play(cabinet, "a a 2start 200");
    for (int lap = 0; lap < 12; lap++)
        arcade_play(cabinet, "left 2left 25 up 2up 25 right 2right 25 down 2down 25");
    ShellSummary played = shell_summary(cabinet->shell);
    uint32_t ticks = cabinet->ticks;
    cabinet_close(cabinet);

    scratch_write(options.config, "[cabinet]\nlanguage = de");
    options.inputs = options.record;
    options.record = NULL;
    cabinet = cabinet_open(&options);
    assert_true(cabinet_start(cabinet));
    draw_at(cabinet, 640, 480);
    while (cabinet->ticks < ticks)
        cabinet_tick(cabinet);
    GameStatus again = shell_summary(cabinet->shell).status;
    assert_true(played.status.stage > 1);
    assert_int_equal(again.stage, played.status.stage);
    for (int seat = 0; seat < PLAYERS; seat++)
        assert_int_equal(again.seats[seat].score, played.status.seats[seat].score);
    cabinet_close(cabinet);
}
