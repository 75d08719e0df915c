#include "platform/terminal/keyboard.h"
#include "support/fuzzing.h"

#include <signal.h>

static void count_held(void *context, Target target, bool down, Nanoseconds time)
{
    (void)time;
    int *held = context;
    *held += down ? 1 : -1;
    require(*held >= 0 && target.player < PLAYERS && target.control < CONTROL_COUNT);
}

// Whatever comes, no control is left held.
FUZZ_TEXT("tests/samples/keystrokes.txt", 3000)
{
    static const uint8_t keystroke_ticks[CONTROL_COUNT] = {9, 0, 30, 30, 14};
    static TerminalKeyboard fresh, keyboard;
    int held = 0;
    if (!fresh.listener.control) {
        Profiles profiles = profiles_load((TextFiles){0}, problems);
        fresh =
            (TerminalKeyboard){.listener.control = count_held, .keystroke_ticks = keystroke_ticks};
        keyboard_configure(&fresh, &profiles, &(InputSettings){0});
        profiles_free(&profiles);
        signal(SIGINT, SIG_IGN);
        signal(SIGTSTP, SIG_IGN);
    }
    keyboard = fresh;
    keyboard.listener.context = &held;
    for (const char *at = file.text; *at; at++) {
        keyboard_feed(&keyboard, (const uint8_t *)at, 1);
        for (int tick = 0; tick < (*at == '\n' ? 3 : 0); tick++)
            keyboard_tick(&keyboard);
    }
    keyboard_release_all(&keyboard);
    require(held == 0);
}
