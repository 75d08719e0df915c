// Plays the heaviest scenes on the real screen, and says how the machine kept up.
#include <stdlib.h>
#include <string.h>

#include "engine/speed.h"
#include "shell/service/service.h"
#include "ui/paragraph.h"

enum { SCENES = 3, SCENE_TICKS = 10 * TICKS_PER_SECOND, SKIPPED_AT_ONCE = 100 };
enum { SETTLE_TICKS = TICKS_PER_SECOND, NAME_COLS = 24, MOST_MISSED_IN_1000 = 5 };

// Shooter's is the dearest that make bench-arm finds.
static const struct {
    const char *game;
    int tick;
} heaviest[SCENES] = {{"dino", 3000}, {"jumper", 1200}, {"shooter", 24610}};

typedef enum { PREPARING, SETTLING, PLAYING, DONE } Stage;

typedef struct {
    Screen screen;
    CabinetData *data;
    Stage stage;
    Match matches[SCENES];
    char lighter[FORMAT_SIZE]; // a mode to offer, or ""
} SpeedTest;

static void free_matches(void *self, ShellOutput *output)
{
    (void)output;
    for (int i = 0; i < SCENES; i++)
        match_free(&((SpeedTest *)self)->matches[i]);
}

static void go_to(SpeedTest *test, Stage stage)
{
    test->stage = stage;
    test->screen.ticks = 0;
}

static void prepare(SpeedTest *test)
{
    int left = SKIPPED_AT_ONCE;
    for (int i = 0; i < SCENES; i++)
        for (; left > 0 && test->matches[i].ticks < heaviest[i].tick; left--)
            match_tick_by_bots(&test->matches[i]);
    if (left > 0)
        go_to(test, SETTLING);
}

static int scene_now(const SpeedTest *test)
{
    return min(test->screen.ticks / SCENE_TICKS, SCENES - 1);
}

static void play(SpeedTest *test, ShellOutput *output)
{
    Match *match = &test->matches[scene_now(test)];
    output->sounds =
        (Sounds){0, match_tick_by_bots(match), match->game, TUNE_GAME, match->status.music};
    if (test->screen.ticks < SCENES * SCENE_TICKS)
        return;
    output_request(output, REQUEST_READ_METER, "");
    free_matches(test, output);
    go_to(test, DONE);
}

static bool keeps_up(Speed speed)
{
    return speed.missed * 1000 <= speed.frames * MOST_MISSED_IN_1000;
}

// The largest that has little more than half the pixels, at about 60 Hz.
static void find_lighter_mode(SpeedTest *test, const ShellInput *input)
{
    Speed speed;
    *test->lighter = '\0';
    if (!speed_parse(input->facts[FACT_SPEED], &speed) || keeps_up(speed))
        return;
    char *rest = FORMAT("%s", input->facts[FACT_MODES]);
    int most = 0;
    for (const char *mode; *(mode = text_word(&rest));) {
        char *parts = FORMAT("%s", mode);
        int width, height, rate;
        if (text_to_int(text_field(&parts, 'x'), 1, INT16_MAX, &width) && parts &&
            text_to_int(text_field(&parts, '@'), 1, INT16_MAX, &height) && parts &&
            text_to_int(parts, 59, 61, &rate) && width * height > most &&
            width * height <= speed.pixels / 5 * 3) {
            most = width * height;
            text_copy(test->lighter, sizeof test->lighter, mode);
        }
    }
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    SpeedTest *test = self;
    if (input_pressed(input) & CANCEL_BUTTONS) {
        free_matches(test, output);
        return POP;
    }
    if (test->stage == PREPARING) {
        prepare(test);
    } else if (test->stage == SETTLING && test->screen.ticks > SETTLE_TICKS) {
        output_request(output, REQUEST_ZERO_METER, "");
        go_to(test, PLAYING);
    } else if (test->stage == PLAYING) {
        play(test, output);
    } else if (test->stage == DONE) {
        find_lighter_mode(test, input);
        if (input_pressed(input) & CHOOSE_BUTTONS)
            return *test->lighter ? REPLACE(mode_trial_screen(test->data, test->lighter, output))
                                  : POP;
    }
    return STAY;
}

static void draw_preparing(const SpeedTest *test, const ShellView *view, Frame *frame)
{
    int done = 0, whole = 0;
    for (int i = 0; i < SCENES; i++) {
        done += test->matches[i].ticks;
        whole += heaviest[i].tick;
    }
    paragraph(frame, stage_slot(frame, 10), 2, theme->bright,
              _("The heaviest scenes will play for 30 seconds"));
    draw_gauge(frame, grid_rect(MIDDLE_COL - 20, 13, 40, 1), done, whole, theme->gold,
               theme->panel);
    view_draw_footer(view, _("B cancel"), _("Esc cancel"), frame);
}

static void draw_figure(int row, const char *name, const char *value, Frame *frame)
{
    label(frame, slot_from(MIDDLE_COL - 20, row, NAME_COLS), theme->soft, name);
    label(frame, slot_before(MIDDLE_COL + 20, row, 39 - NAME_COLS), theme->bright, value);
}

static const char *in_milliseconds(int microseconds, char out[FORMAT_SIZE])
{
    return text_format(out, _("%d.%d ms"), microseconds / 1000, microseconds / 100 % 10);
}

static void draw_result(const SpeedTest *test, const ShellView *view, Frame *frame)
{
    Speed speed;
    char text[FORMAT_SIZE];
    bool measured = speed_parse(view->input->facts[FACT_SPEED], &speed);
    if (measured) {

        draw_figure(7, _("Frame cost"), in_milliseconds(speed.mean_us, text), frame);
        draw_figure(8, _("Dearest frame"), in_milliseconds(speed.worst_us, text), frame);
        draw_figure(9, _("Missed frames"), FORMAT(_("%d of %d"), speed.missed, speed.frames),
                    frame);
        draw_figure(10, _("Latency"), in_milliseconds(speed.latency_us, text), frame);
        draw_figure(11, _("Power to menu"),
                    speed.boot_ms
                        ? FORMAT("%d.%d s", speed.boot_ms / 1000, speed.boot_ms / 100 % 10)
                        : _("unknown"),
                    frame);
        paragraph(frame, stage_slot(frame, 14), 3, keeps_up(speed) ? theme->gold : theme->alarm,
                  keeps_up(speed) ? _("This machine keeps up")
                  : *test->lighter
                      ? FORMAT(_("Frames were missed. Press A to try %s, which is lighter."),
                               test->lighter)
                      : _("Frames were missed, and the screen has no lighter mode"));
    }
    view_draw_footer(view, _("B back"), _("Esc back"), frame);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const SpeedTest *test = self;
    if (test->stage == PLAYING) {
        const Match *match = &test->matches[scene_now(test)];
        ShellView counting = *view;
        counting.credit =
            FORMAT(_("Speed test: %d s"),
                   (SCENES * SCENE_TICKS - test->screen.ticks) / TICKS_PER_SECOND + 1);
        view_draw_match(&counting, match, false, frame);
        view_draw_credit(&counting, frame);
        return;
    }
    service_draw_backdrop(view, _("Speed test"), frame);
    (test->stage == DONE ? draw_result : draw_preparing)(test, view, frame);
}

Screen *speed_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .abandon = free_matches};
    SpeedTest *test = screen_new(&type, sizeof *test);
    test->data = data;
    for (int i = 0; i < SCENES; i++) {
        const Entry *entry = catalogue_find(&data->catalogue, heaviest[i].game);
        match_start(&test->matches[i], entry->game,
                    game_standard_setup(entry->game, entry->content, 0, 1));
    }
    return &test->screen;
}
