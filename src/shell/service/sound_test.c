// Plays each sound and tune.
#include "shell/service/service.h"

enum { FIRST_TUNE = -1 }; // the tunes run backwards from before the first cue

typedef struct {
    Screen screen;
    List list;
    int sound, tune;
    bool tune_playing;
    const Game *games[]; // the first row, NULL, is the shell's own
} SoundTest;

static const char *const *cue_names_of(const Game *game)
{
    return game ? game->cue_names : shell_cue_names;
}

static const char *const *tune_names_of(const Game *game)
{
    return game ? game->tune_names : shell_tune_names;
}

static int count_names(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    SoundTest *test = self;
    Buttons pressed = input_pressed(input), repeats = input_repeats(input);
    if (list_steer(&test->list, buttons_y(repeats))) {
        test->sound = FIRST_TUNE;
        test->tune_playing = false;
    }
    const Game *game = test->games[test->list.cursor];
    int tunes = count_names(tune_names_of(game));
    int choices = max(1, count_names(cue_names_of(game)) + tunes);
    test->sound = wrap(test->sound + tunes + buttons_x(repeats), choices) - tunes;
    if (test->sound <= FIRST_TUNE)
        test->tune = FIRST_TUNE - test->sound;

    Sounds *sounds = &output->sounds;
    sounds->game = game;
    sounds->music.tune = test->tune;
    if (pressed & CHOOSE_BUTTONS && test->sound <= FIRST_TUNE)
        test->tune_playing = !test->tune_playing;
    else if (pressed & CHOOSE_BUTTONS)
        *(game ? &sounds->game_cues : &sounds->shell_cues) |= CUE(test->sound);
    if (test->tune_playing)
        sounds->tune = game ? TUNE_GAME : TUNE_MENU;
    return pressed & CANCEL_BUTTONS ? POP : STAY;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const SoundTest *test = self;
    service_draw_backdrop(view, _("Sound test"), frame);
    ListView list = service_draw_list(&test->list, frame);
    for (int i = list.first; i < list.end; i++) {
        const Game *game = test->games[i];
        const char *title = game ? _(game->title) : _("Menu");
        if (i != test->list.cursor)
            list_draw_item(&list, i, theme->bright, title, NULL, frame);
        else if (test->sound <= FIRST_TUNE)
            list_draw_setting(
                &list, i, title,
                FORMAT(test->tune_playing ? _("tune %d, playing") : _("tune %d"), test->tune + 1),
                frame);
        else
            list_draw_setting(&list, i, title, cue_names_of(game)[test->sound], frame);
    }
    view_draw_footer(view, _("↑↓ game  ←→ sound  A play  B back"),
                     _("↑↓ game  ←→ sound  Enter play  Esc back"), frame);
}

Screen *sound_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = TEST_PATIENCE};
    int most = catalogue_count(&data->catalogue);
    SoundTest *test = screen_new(&type, sizeof *test + (size_t)(most + 1) * sizeof(Game *));
    test->list.count = 1;
    test->sound = SOUND_TEST_TONE;
    for (int place = 0; place < most; place++) {
        const Entry *entry = catalogue_at(&data->catalogue, place);
        if (entry->game && !entry->game->program)
            test->games[test->list.count++] = entry->game;
    }
    return &test->screen;
}
