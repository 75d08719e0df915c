// Visits every screen, and has it proofread.
#include <stdlib.h>

#include "platform/storage/files.h"
#include "shell/proofreader.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/language/po_file.h"

static void watch(Cabinet *cabinet, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        cabinet_tick(cabinet);
        if (tick % 7 == 0)
            proofread(cabinet);
    }
}

// Looks after each word of the script, once lists have stopped gliding.
static void tour(Cabinet *cabinet, const char *script)
{
    char *rest = FORMAT("%s", script);
    for (const char *word; *(word = text_word(&rest));) {
        arcade_play(cabinet, word);
        watch(cabinet, 22);
    }
}

static void watch_until(Cabinet *cabinet, const char *screen)
{
    for (int i = 0; i < 20000 && strcmp(arcade_screen(cabinet), screen) != 0; i++)
        watch(cabinet, 7);
    assert_string_equal(arcade_screen(cabinet), screen);
}

#define PAID "[cabinet]\ncoins_per_credit = 2\nlives = 2\nattract_seconds = 0\n"

static void visit_mode(Choice choice, bool keyboard, bool table)
{
    Cabinet *cabinet = arcade_open(
        FORMAT(PAID "cocktail = %s\nhouse_scores = %s\ngames = %s:%s\n[display]\nlook = %s",
               off_on_names[table], off_on_names[keyboard && !table], choice.entry->id,
               choice.entry->game->modes[choice.mode].id, keyboard ? "text" : "pixels"));
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    tour(cabinet, "1 a start coin*21 down right up start 60 start right left");
    cabinet_note(cabinet, CONDITION_UNPLUGGED, true);
    tour(cabinet, "1 a");
    cabinet_note(cabinet, CONDITION_UNPLUGGED, false);
    tour(cabinet, "100 +down 20 -down 100");
    if (keyboard)
        tour(cabinet, "2start");
    for (int i = 0; i < 20000 && !shell_summary(cabinet->shell).ended; i++) {
        arcade_play(cabinet,
                    strcmp(arcade_screen(cabinet), "game") == 0 ? "+right +a 14 -a b" : "start");
        watch(cabinet, 7);
    }
    arcade_play(cabinet, "-right");
    assert_true(shell_summary(cabinet->shell).ended);
    watch(cabinet, 800);
    tour(cabinet, "start 2start 60 right right a 60 up start back");
    cabinet_close(cabinet);
}

static void visit_games(void)
{
    Cabinet *cabinet = arcade_open("");
    for (int place = 0; place < built_in_game_count; place++) {
        for (int mode = 0; mode < built_in_games[place]->mode_count; mode++) {
            Choice choice = {catalogue_at(&cabinet->data.catalogue, place), mode};
            if (!choice_is_offered(choice))
                continue;
            arcade_launch_demo(cabinet, place, mode);
            watch(cabinet, mode == 0 ? 48000 : 24000); // as far as an ending
            visit_mode(choice, false, false);
            visit_mode(choice, true, false);
            if (choice.entry->game->plays_face_to_face)
                visit_mode(choice, true, true);
        }
    }
    cabinet_close(cabinet);
}

// The trial's list of levels, and what the adventure shows only after the usual watch.
static void visit_rest_of_jumper(void)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = jumper:trial");
    tour(cabinet, "1 a");
    for (int level = 0; level < 20; level++)
        tour(cabinet, "right");
    arcade_launch_demo(cabinet, built_in_game_count - 1, 0);
    arcade_play(cabinet, "24000");
    watch(cabinet, 15500);
    cabinet_close(cabinet);
}

static void visit_groups(void)
{
    Cabinet *cabinet = arcade_open_crowded();
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS, N_("Plug in a stick, pad or keyboard"));
    tour(cabinet, "service down*4 a up b down a b down a b b");
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS, "");
    tour(cabinet, "up up a down 200 right up b down a");
    cabinet_note(cabinet, CONDITION_KEYBOARD, true);
    tour(cabinet, "left b");
    cabinet_close(cabinet);
}

static void visit_programs(bool keyboard)
{
    static const char *const kinds[] = {"terminal", "screen"};
    for (int i = 0; i < COUNT(kinds); i++) {
        Cabinet *cabinet = arcade_open(
            FORMAT("[cabinet]\ncoins_per_credit = 1\ngames = program:p\nidle_seconds = 0\n"
                   "[program p]\ntitle = First\ncommand = p\nminutes = 1\nkind = %s\n%s",
                   kinds[i], i ? "" : "start = x"));
        cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
        tour(cabinet, "1 a coin a");
        cabinet_tell(cabinet, FACT_PROGRAM, "running");
        tour(cabinet, "coin +start +a 40 -a -start b");
        watch_until(cabinet, "continue");
        tour(cabinet, "back");
        cabinet_tell(cabinet, FACT_PROGRAM, "ended");
        tour(cabinet, "1 coin a");
        cabinet_tell(cabinet, FACT_PROGRAM, "failed");
        tour(cabinet, "1 60 a");
        cabinet_close(cabinet);
    }
}

static void hold_switch(Cabinet *cabinet, const char *name, int ticks)
{
    RawPress press = {.device_name = "Stick", .down = true};
    text_copy(press.name, sizeof press.name, name);
    cabinet_switch(cabinet, &press);
    watch(cabinet, ticks);
    press.down = false;
    cabinet_switch(cabinet, &press);
    watch(cabinet, 8);
}

static void visit_service(bool keyboard)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = dino, blocks:cpu\nlivs = 1\nrotation = 90");
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    cabinet_note(cabinet, CONDITION_TERMINAL, keyboard);
    tour(cabinet, "+left +b 150 150 -left -b");
    tour(cabinet, "a a +b 130 -b down down down a up left back up up a");
    watch(cabinet, keyboard ? 0 : 1500);
    tour(cabinet, "b b");
    assert_string_equal(arcade_screen(cabinet), keyboard ? "service" : "menu");
    tour(cabinet, "b service down a a right b down down down down down down down down down b");
    tour(cabinet, "down a a down a b down down down down b down a down down down down b");
    tour(cabinet, "down a down down b down a b down a down b");
    tour(cabinet, "down a a b down a b down a b down a b down a b down a b down a b b");
    tour(cabinet, "down*9 a b down a b down a b");
    tour(cabinet, "down a service a up up up a up start down start start start a up start up start "
                  "service service up b back");
    cabinet_close(cabinet);
}

static void visit_devices(void)
{
    static const char *const keys[] = {"KEY_UP",    "KEY_DOWN",     "KEY_LEFT",
                                       "KEY_RIGHT", "KEY_LEFTCTRL", "KEY_LEFTCTRL"};
    Cabinet *cabinet = arcade_open("");
    cabinet_tell(cabinet, FACT_MODES, "1920x1080@60 1280x720@60");
    tour(cabinet, "service a down a");
    for (int i = 0; i < COUNT(keys); i++)
        hold_switch(cabinet, keys[i], 8);
    tour(cabinet, "down down down right b down a up up a down a b b b down a up up left");
    cabinet_close(cabinet);
}

static void visit_speed_test(void)
{
    static const char *const results[] = {
        "0 mean_us=4250 worst_us=99000 latency_us=14100 boot_ms=19300 pixels=2073600",
        "99 mean_us=0 worst_us=0 latency_us=0 boot_ms=0 pixels=2073600",
        "1800 mean_us=0 worst_us=0 latency_us=0 boot_ms=0 pixels=1"};
    Cabinet *cabinet = arcade_open("");
    cabinet_tell(cabinet, FACT_MODES, "1920x1080@60 1280x720@60");
    tour(cabinet, "service up*6 a 900 3000");
    for (int i = 0; i < COUNT(results); i++) {
        cabinet_tell(cabinet, FACT_SPEED, FORMAT("frames=1800 missed=%s", results[i]));
        tour(cabinet, "1");
    }
    cabinet_close(cabinet);
}

// Each that an errand or an outside program can end with, with long figures for its fields.
static void visit_outcomes(void)
{
    Problems *problems = allocate(1, sizeof *problems);
    Cabinet *cabinet = arcade_open("");
    shell_show_outcome(cabinet->shell);
    cabinet_tell(cabinet, FACT_OUTCOME, "failed");
    PoFile template = po_open((TextFile){"", scratch_read(getenv("CELLCADE_MESSAGES"))}, problems);
    const char *notes = template.rest;
    for (PoEntry entry; po_next(&template, &entry); notes = template.rest) {
        const char *english = entry.parts[PO_ID], *source = strstr(notes, "#: ");
        bool is_cause = text_starts_with(source, "#: src/records/") ||
                        text_starts_with(source, "#: src/platform/") ||
                        strstr(FORMAT("%.80s", source), "card-messages");
        if (!*english || strstr(english, "%d") ||
            !(is_cause || text_starts_with(source, "#: src/app/")))
            continue;
        cabinet->dashboard.outcome =
            is_cause ? SAYING(N_("It failed: %s."), english)
                     : SAYING(english, "12345678901234567890", "1234567890", "12");
        tour(cabinet, "1");
    }
    cabinet_close(cabinet);
    po_close(&template);
    free(problems);
}

static void visit_operator(bool keyboard)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ncoins_per_credit = 1\nprice = 50p\nidle_seconds = 1");
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    tour(cabinet, "1 coin a a start 90 a 400 start back");
    tour(cabinet, "service down*3 a up up up down a b down down a a right a left right");
    cabinet_tell(cabinet, FACT_DATE, "2027-01-02");
    tour(cabinet, "a right a left b down*3 a a a b down a right a b b down a a b");
    cabinet_note(cabinet, CONDITION_STICK, true);
    tour(cabinet, "a b");
    folder_create("stick");
    scratch_write("stick/cellcade.ini", "livs = 3");
    tour(cabinet, "down a b up a b down a a b down a b down a a b down a b b down a b");
    cabinet_note(cabinet, CONDITION_CARD, true);
    tour(cabinet, "a a b down a b b down a b down a a up c b down right down a a down a b down b "
                  "down*4 a b up*3");
    dashboard_warn(&cabinet->dashboard, WARNING_VOLTAGE,
                   N_("Warning: under-voltage. Use a stronger power supply"));
    tour(cabinet, "a b down*2 a b");
    cabinet_close(cabinet);
}

static void visit_wizard_and_attract(void)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nattract_seconds = 20\nmessage = First");
    hold_switch(cabinet, "BTN_0", 5);
    hold_switch(cabinet, "BTN_0", 130);
    for (int i = 0; i < 2 * CONTROL_COUNT - 2; i++) {
        hold_switch(cabinet, FORMAT("BTN_%d", i), 8);
        hold_switch(cabinet, "BTN_0", 8);
    }
    watch_until(cabinet, "attract");
    watch(cabinet, built_in_game_count * 2100);
    cabinet_close(cabinet);
}

TEST(no_text_overlaps_or_leaves_its_box_in_any_language)
{
    proofreader_begin();
    visit_service(false);
    visit_service(true);
    visit_wizard_and_attract();
    visit_devices();
    visit_outcomes();
    visit_speed_test();
    visit_operator(false);
    visit_operator(true);
    visit_groups();
    visit_programs(false);
    visit_programs(true);
    visit_games();
    visit_rest_of_jumper();
    assert_int_equal(proofreader_faults(), 0);

    // Most were met, so the tour cannot have missed a whole screen.
    assert_between(proofreader_percent_seen(), 85, 100);
}

TEST(the_check_itself_sees_an_overlap_and_a_word_that_leaves_its_box)
{
    static Frame frame;
    proofreader_begin();
    frame_clear(&frame);
    draw_panel(&frame, grid_rect(0, 0, 10, 4), BORDER_LIGHT, WHITE, BLACK);
    label(&frame, slot_from(1, 1, 8), WHITE, "meant");
    assert_int_equal(proofreader_faults(), 0);
    label(&frame, slot_from(5, 1, 4), WHITE, "to");
    assert_int_equal(proofreader_faults(), 1);
    label(&frame, slot_from(5, 2, 8), WHITE, "to fail");
    assert_int_equal(proofreader_faults(), 2);
}
