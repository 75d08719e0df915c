#include "base/text.h"
#include "platform/terminal/keyboard.h"
#include "support/testing.h"

static TerminalKeyboard keyboard;
static char heard[512];
static int now;

static void listen(void *context, Target target, bool down, Nanoseconds time)
{
    (void)context, (void)time;
    text_append(heard, sizeof heard, "%d:%s%c%s ", now, target.player ? "2" : "", down ? '+' : '-',
                control_names[target.control]);
}

static void plug_in(const uint8_t *keystroke_ticks)
{
    static Problems problems;
    Profiles profiles = profiles_load((TextFiles){0}, &problems);
    keyboard = (TerminalKeyboard){.listener.control = listen, .keystroke_ticks = keystroke_ticks};
    keyboard_configure(&keyboard, &profiles, &(InputSettings){0});
    profiles_free(&profiles);
    now = 0;
    *heard = '\0';
}

static void type(const char *bytes, int ticks_after)
{
    keyboard_feed(&keyboard, (const uint8_t *)bytes, strlen(bytes));
    for (; ticks_after > 0; ticks_after--) {
        now++;
        keyboard_tick(&keyboard);
    }
}

TEST(each_keystroke_is_a_tap_and_a_lone_escape_is_back)
{
    plug_in(NULL);
    type("\033[A", 1);
    type("\033O", 1);
    type("D\r", 1);
    type("W", 1);
    type("\033[200;5;1zé\033", 5);
    assert_string_equal(
        heard, "0:+up 1:-up 2:+left 2:+start 3:-start 3:-left 3:2+up 4:2-up 7:+back 8:-back ");
}

TEST(key_repeat_keeps_a_control_held_and_a_jump_keeps_the_run_going)
{
    plug_in((const uint8_t[CONTROL_COUNT]){
        [CONTROL_RIGHT] = 30, [CONTROL_LEFT] = 30, [CONTROL_A] = 20});
    type("\033[C", 25);
    type("\033[C", 2);
    type("\033[C", 2);
    type(" ", 10);
    type("\033[D", 40);
    assert_string_equal(heard, "0:+right 29:+a 39:-right 39:+left 49:-a 69:-left ");
}

TEST(kittys_protocol_gives_true_holds)
{
    plug_in(NULL);
    type("\033[?11u\033[32u\033[D", 50);
    type("\033[32;1:2u", 50);
    type("\033[32;1:3u\033[27u", 1);
    type("\033[O", 1);
    assert_string_equal(heard, "0:+a 0:+left 100:-a 100:+back 101:-back 101:-left ");
}
