#include "support/arcade.h"

#include "base/text.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/testing.h"

Cabinet *arcade_restart(Cabinet *cabinet, const char *ini)
{
    if (cabinet)
        cabinet_close(cabinet);
    if (ini)
        scratch_write("test.ini", ini);
    cabinet = cabinet_open(&(Options){
        .display = DISPLAY_NONE, .config = "test.ini", .state_dir = "state", .service = true});
    assert_true(cabinet && cabinet_start(cabinet));
    return cabinet;
}

Cabinet *arcade_open(const char *ini)
{
    scratch_enter();
    return arcade_restart(NULL, ini);
}

static void wait_ticks(Cabinet *cabinet, int ticks)
{
    while (ticks-- > 0)
        cabinet_tick(cabinet);
}

static void play_word(Cabinet *cabinet, const char *word)
{
    int ticks;
    if (text_to_int(word, 0, INT32_MAX, &ticks)) {
        wait_ticks(cabinet, ticks);
        return;
    }
    int player = *word == '2';
    word += player;
    bool presses = *word != '-', releases = *word != '+';
    int control = text_index(control_names, word + !(presses && releases));
    assert_true(control >= 0);
    for (int down = presses; down >= !releases; down--) {
        cabinet_press(cabinet, (Press){player, (Control)control, down});
        wait_ticks(cabinet, 1);
    }
}

void arcade_play(Cabinet *cabinet, const char *script)
{
    char copy[1024], *rest = copy;
    text_copy(copy, sizeof copy, script);
    for (char *word; *(word = text_word(&rest));) {
        const char *name = text_field(&word, '*');
        int times = 1;
        assert_true(!word || text_to_int(word, 1, 10000, &times));
        while (times-- > 0)
            play_word(cabinet, name);
    }
}

void arcade_wait_for(Cabinet *cabinet, const char *screen)
{
    for (int tick = 0; tick < 100000 && strcmp(arcade_screen(cabinet), screen) != 0; tick++)
        cabinet_tick(cabinet);
    assert_string_equal(arcade_screen(cabinet), screen);
}

const char *arcade_screen(const Cabinet *cabinet)
{
    return shell_summary(cabinet->shell).screen;
}

const char *arcade_text(Cabinet *cabinet)
{
    return frame_as_text(cabinet_draw(cabinet, NULL));
}
