#include "base/random.h"
#include "base/text.h"
#include "settings/devices.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"

#define assert_screen(name) assert_string_equal(arcade_screen(cabinet), name)
#define HOLD "+left +b 301 -left -b "

static const char *value_of(const Cabinet *cabinet, const char *name)
{
    return settings_find_dotted(&cabinet->data.settings, name)->text;
}

TEST(the_hold_opens_the_service_menu_and_a_code_locks_it)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "+left +b 200 2c 200 -left -b");
    assert_screen("menu");
    arcade_play(cabinet, HOLD "a down*3 a up up a start up up a start b b");
    assert_string_equal(value_of(cabinet, "cabinet.service_code"), "up up a");
    arcade_play(cabinet, "service up b start");
    assert_screen("menu");
    arcade_play(cabinet, HOLD "up up a start");
    assert_screen("service");
    cabinet_close(cabinet);
}

TEST(each_page_changes_what_it_says)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "service down a down right down right*2 b");
    arcade_play(cabinet, "down a down left*2 b down a right*2 down left b down a a b");
    cabinet = arcade_restart(cabinet, NULL);
    assert_string_equal(value_of(cabinet, "display.rotation"), "90");
    assert_string_equal(value_of(cabinet, "display.overscan_x"), "2");
    assert_string_equal(value_of(cabinet, "audio.volume"), "70");
    assert_string_equal(value_of(cabinet, "cabinet.coins_per_credit"), "2");
    assert_string_equal(value_of(cabinet, "cabinet.difficulty"), "easy");
    assert_null(strstr(arcade_text(cabinet), "Dino"));
    assert_string_equal(scratch_read("test.ini"), "");
    cabinet_close(cabinet);
}

TEST(resets_and_power_ask_first)
{
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "a a 400 start back service down*7 a a a");
    assert_int_equal(cabinet->data.scores.tables.count, 1);
    assert_int_equal(arcade_play(cabinet, "a right a b down*11 a b"), REQUEST_NONE);
    assert_int_equal(arcade_play(cabinet, "a right a"), REQUEST_POWER_OFF);
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(cabinet->data.scores.tables.count, 0);
    cabinet_close(cabinet);
}

TEST(the_reports_and_tests_show_what_happened)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ncoins_per_credit = 2\nlivs = 3");
    arcade_play(cabinet, "coin*3 a a 120 back back service down*5 a");
    assert_contains(arcade_text(cabinet), "2           1     0:00:02");
    arcade_play(cabinet, "b down a");
    assert_contains(arcade_text(cabinet), "test.ini:3: [cabinet] has no key 'livs'");
    arcade_play(cabinet, "b up*4 a a");
    cabinet_press(cabinet, (Press){0, CONTROL_A, true});
    assert_int_equal(cabinet_tick(cabinet).sounds.shell_cues, CUE(SOUND_TEST_TONE));
    arcade_play(cabinet, "-a b b up a a");
    assert_contains(arcade_text(cabinet), "All of the red frame");
    arcade_play(cabinet, "b b up a a coin b");
    assert_contains(arcade_text(cabinet), "Test coins: 1");
    arcade_play(cabinet, "+b 130");
    assert_contains(arcade_text(cabinet), "Control wizard");
    cabinet_close(cabinet);
}

static void hold_switch(Cabinet *cabinet, const char *name, bool mapped, const char *ticks)
{
    RawPress press = {.selector = "usb-1", .down = true, .mapped = mapped};
    text_copy(press.name, sizeof press.name, name);
    cabinet_switch(cabinet, &press);
    arcade_play(cabinet, ticks);
    press.down = false;
    cabinet_switch(cabinet, &press);
}

TEST(the_wizard_refuses_a_repeat_and_can_undo_and_skip)
{
    static const char *const answers[] = {"ABS_X-", "ABS_X+",  "ABS_Y+",
                                          "ABS_Y-", "BTN_TOP", "BTN_BASE"};
    Cabinet *cabinet = arcade_open("");
    hold_switch(cabinet, "BTN_TOP", false, "5");
    assert_contains(arcade_text(cabinet), "hold it down to set up the controls");
    hold_switch(cabinet, "BTN_TOP", false, "130");
    assert_contains(arcade_text(cabinet), "Press up for player 1");
    hold_switch(cabinet, "BTN_THUMB", true, "5");
    hold_switch(cabinet, "BTN_THUMB", true, "5");
    assert_contains(arcade_text(cabinet), "already player 1's up");
    hold_switch(cabinet, "BTN_THUMB", true, "130");
    for (int i = 0; i < COUNT(answers); i++)
        hold_switch(cabinet, answers[i], true, "5");
    arcade_play(cabinet, "2530"); // five controls, and then player 2
    assert_contains(arcade_text(cabinet), "Press A to save");
    assert_string_equal(value_of(cabinet, "player1.up"), "auto");
    hold_switch(cabinet, "BTN_TOP", false, "5");
    assert_screen("menu");

    cabinet = arcade_restart(cabinet, NULL);
    assert_string_equal(value_of(cabinet, "player1.up"), "ABS_X-");
    assert_string_equal(value_of(cabinet, "player1.b"), "BTN_BASE");
    assert_string_equal(value_of(cabinet, "player1.device"), "usb-1");
    assert_string_equal(value_of(cabinet, "player2.up"), "auto");
    cabinet_close(cabinet);
}

TEST(the_wizard_asks_for_further_buttons_until_one_is_skipped)
{
    Cabinet *cabinet = arcade_open("");
    hold_switch(cabinet, "BTN_TOP", false, "5");
    hold_switch(cabinet, "BTN_TOP", false, "130");
    for (int i = 0; i <= CONTROL_F; i++)
        hold_switch(cabinet, FORMAT("BTN_TRIGGER_HAPPY%d", i + 1), true, "5");
    assert_contains(arcade_text(cabinet), "Press g for player 1");
    arcade_play(cabinet, "370");
    assert_contains(arcade_text(cabinet), "Press up for player 2");
    hold_switch(cabinet, "BTN_TOP", true, "130");
    assert_contains(arcade_text(cabinet), "Press g for player 1");
    arcade_play(cabinet, "1100");
    hold_switch(cabinet, "BTN_TRIGGER_HAPPY5", true, "5");
    assert_string_equal(value_of(cabinet, "player1.f"), "BTN_TRIGGER_HAPPY14");
    cabinet_close(cabinet);
}

TEST(any_button_reaches_the_wizard_and_an_unusable_panel_needs_none)
{
    Cabinet *cabinet = arcade_open("");
    hold_switch(cabinet, "BTN_TRIGGER", true, "+a 361 -a");
    assert_screen("wizard");
    arcade_wait_for(cabinet, "menu");
    cabinet_note(cabinet, CONDITION_PANEL_UNUSABLE, true);
    arcade_play(cabinet, "1");
    assert_screen("wizard");
    arcade_wait_for(cabinet, "attract");
    cabinet_close(cabinet);
}

TEST(ten_minutes_of_mashing_changes_no_setting)
{
    Cabinet *cabinet = arcade_open("");
    Random random = random_seeded(5, 0);
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        Press press = {.player = random_below(&random, PLAYERS)};
        press.control = (Control)random_below(&random, CONTROL_START + 1);
        press.down = random_percent(&random, press.control == CONTROL_START ? 10 : 50);
        cabinet_press(cabinet, press);
        ShellOutput output = cabinet_tick(cabinet);
        assert_false(output.changed[STATE_SETTINGS] || output.request.kind);
        assert_string_not_equal(arcade_screen(cabinet), "service");
        if (tick % 50 == 0)
            assert_int_equal(cabinet_draw(cabinet, NULL)->dropped, 0);
    }
    assert_true(cabinet->data.books.current.accounts.count > 1);
    cabinet_close(cabinet);
    assert_string_equal(scratch_read("state/settings.txt"), "");
}

TEST(the_wizard_offers_mames_keys_to_an_encoder_that_sends_them)
{
    static const char *const keys[] = {"KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT",
                                       "KEY_LEFTCTRL"};
    Cabinet *cabinet = arcade_open("");
    arcade_play(cabinet, "service a down a");
    for (int i = 0; i < COUNT(keys); i++)
        hold_switch(cabinet, keys[i], true, "5");
    assert_contains(arcade_text(cabinet), "take MAME's keys");
    hold_switch(cabinet, "KEY_LEFTCTRL", true, "5");
    assert_screen("service");
    cabinet = arcade_restart(cabinet, NULL);
    assert_string_equal(value_of(cabinet, "input.layout"), "mame");
    assert_string_equal(value_of(cabinet, "player1.a"), "auto");
    cabinet_close(cabinet);
}

TEST(a_video_mode_is_saved_only_once_it_is_confirmed)
{
    Cabinet *cabinet = arcade_open("");
    cabinet_tell(cabinet, FACT_MODES, "1920x1080@60 1280x720@60");
    assert_int_equal(arcade_play(cabinet, "service down a up*2 a down*2 a 10"), REQUEST_TRY_MODE);
    assert_contains(arcade_text(cabinet), "Keep 1280x720@60?");
    assert_int_equal(arcade_play(cabinet, "900"), REQUEST_TRY_MODE);
    arcade_play(cabinet, "down a a");
    assert_string_equal(value_of(cabinet, "display.mode"), "auto");
    arcade_play(cabinet, "down a right a");
    cabinet = arcade_restart(cabinet, NULL);
    assert_string_equal(value_of(cabinet, "display.mode"), "1920x1080@60");
    cabinet_close(cabinet);
}

TEST(the_sound_device_steps_through_the_cards)
{
    Cabinet *cabinet = arcade_open("");
    cabinet_tell(cabinet, FACT_SOUND_CARDS, "vc4hdmi Headphones");
    arcade_play(cabinet, "service down*2 a up*2 right*2");
    assert_string_equal(value_of(cabinet, "audio.device"), "Headphones");
    arcade_play(cabinet, "right*2");
    assert_string_equal(value_of(cabinet, "audio.device"), "auto");
    cabinet_close(cabinet);
}

TEST(a_panels_own_orientation_counts_until_a_rotation_is_set)
{
    Cabinet *cabinet = arcade_open("");
    assert_int_equal(screen_options(&cabinet->data.settings, 270).rotation, 270);
    arcade_play(cabinet, "service down a down right left");
    cabinet = arcade_restart(cabinet, NULL);
    assert_int_equal(screen_options(&cabinet->data.settings, 270).rotation, 0);
    cabinet_close(cabinet);
    cabinet = arcade_open("[display]\nrotation = 0");
    assert_int_equal(screen_options(&cabinet->data.settings, 270).rotation, 0);
    cabinet_close(cabinet);
}
