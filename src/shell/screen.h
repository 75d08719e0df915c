// The shell is a stack of screens. Only the top one runs, and it returns what should happen next.
#pragma once

#include "shell/input.h"
#include "shell/output.h"
#include "shell/view.h"

typedef struct Screen Screen;

typedef enum {
    GO_NOWHERE,
    GO_PUSH,
    GO_REPLACE,
    GO_BACK,
    GO_HOME, // back as far as a menu of games
} Move;

typedef struct {
    Move move;
    Screen *screen;
} Transition;

#define STAY ((Transition){GO_NOWHERE, NULL})
#define PUSH(screen) ((Transition){GO_PUSH, screen})
#define REPLACE(screen) ((Transition){GO_REPLACE, screen})
#define POP ((Transition){GO_BACK, NULL})
#define HOME ((Transition){GO_HOME, NULL})

// The ways from a screen to the operator's side.
enum {
    BY_SWITCH_HOLD = 1, // to the control wizard
    BY_SERVICE_BUTTON = 2,
    BY_SERVICE_HOLD = 4,
};

// `self` is the screen's own state, which begins with a Screen.
typedef struct {
    const char *name; // in the summary
    Transition (*tick)(void *self, const ShellInput *input, ShellOutput *output);
    void (*draw)(const void *self, const ShellView *view, Frame *frame); // none: the screen sleeps

    // These four are optional.
    void (*enter)(void *self, const ShellInput *input, ShellOutput *output); // it comes to the top
    void (*abandon)(void *self, ShellOutput *output); // on a timeout, or as the program ends
    Transition (*take_switch)(void *self, const RawPress *press, ShellOutput *output);
    bool (*shows_demo)(const void *self); // as if it were being played

    int patience; // left alone for this many attract delays, it times out; 0 for never
    unsigned entrances;
    bool is_home;
    bool has_music;
    bool shows_match;   // the game that people are playing
    bool runs_match;    // and it is not paused or over
    bool faces_both;    // at a table for two, it does not turn to whoever moves
    bool awaits_player; // in place of any other timeout, it has idle_seconds and a countdown
    bool restless;      // it may show for days, so nothing around it may stand still
    bool tests_input;   // every switch counts as a press, and a keyboard is two players
} ScreenType;

struct Screen {
    const ScreenType *type;
    Screen *below;
    int ticks; // since it came to the top
};

void *screen_new(const ScreenType *type, size_t size); // the rest of its state is zeroed
// Two screens that go on the stack together.
Screen *screen_over(Screen *screen, Screen *below);

// Both free the screens that go, and return the new top. Only the first lets it know.
Screen *screen_follow(Screen *top, Transition transition, const ShellInput *input,
                      ShellOutput *output);
Screen *screen_unwind(Screen *top); // to the bottom one
