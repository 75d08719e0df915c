// Plays each sound and tune.
#include "shell/widgets.h"

// Row 0 is the shell's sounds; each game has a row after it.
static const char *const *cue_names_of(int row)
{
    return row == 0 ? shell_cue_names : games[row - 1]->cue_names;
}

static void sound_tick(Shell *shell)
{
    Service *service = &shell->service;
    Buttons pressed = shell_pressed(shell), repeats = shell_repeats(shell);
    if (buttons_y(repeats)) {
        shell->cursor = wrap(shell->cursor + buttons_y(repeats), game_count + 1);
        service->sound = -1;
        service->tune_playing = false;
    }
    int count = 0;
    while (cue_names_of(shell->cursor)[count])
        count++;
    // Before the first cue stands the tune.
    service->sound = wrap(service->sound + 1 + buttons_x(repeats), count + 1) - 1;

    shell->sounds.game = max(0, shell->cursor - 1);
    if (pressed & CHOOSE_BUTTONS && service->sound < 0)
        service->tune_playing = !service->tune_playing;
    else if (pressed & CHOOSE_BUTTONS)
        *(shell->cursor == 0 ? &shell->sounds.shell_cues : &shell->sounds.game_cues) |=
            CUE(service->sound);
    if (service->tune_playing)
        shell->sounds.tune = shell->cursor == 0 ? MENU_TUNE : shell->cursor - 1;
    if (pressed & CANCEL_BUTTONS)
        service_return(shell);
}

static void sound_draw(const Shell *shell, Frame *frame)
{
    const Service *service = &shell->service;
    service_draw_backdrop(shell, "Sound test", frame);
    for (int i = 0; i <= game_count; i++) {
        int row = 7 + i * (game_count < 7 ? 2 : 1);
        bool chosen = i == shell->cursor;
        frame_rect(frame, grid_rect(15, row, 50, 1), chosen ? GOLD : NO_COLOUR);
        label(frame, 16, row, chosen ? NIGHT : BRIGHT, "%s", i == 0 ? "Menu" : games[i - 1]->title);
        if (chosen)
            label_right(frame, 64, row, NIGHT, "◀ %s ▶",
                        service->sound >= 0     ? cue_names_of(i)[service->sound]
                        : service->tune_playing ? "tune, playing"
                                                : "tune");
    }
    draw_hint(shell, "↑↓ game  ←→ sound  A play  B back", "↑↓ game  ←→ sound  Enter play  Esc back",
              frame);
}

void sound_test_open(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = sound_tick, .draw = sound_draw, .patience = TEST_PATIENCE};
    shell->service.sound = SOUND_TEST_TONE;
    shell->service.tune_playing = false;
    shell_show(shell, &screen);
}
