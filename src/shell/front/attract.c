// Left alone: a round of title, demo and score table for each game in turn; later, sleep.
#include "shell/decor.h"
#include "shell/front/front.h"
#include "ui/paragraph.h"

enum { TITLE, DEMO, SCORES, PHASES };
enum { FADE_TICKS = 20, SLIDE_TICKS = 40, CREDIT_TICKS = 5 * TICKS_PER_SECOND };
enum { ROUNDS = 720720 }; // a multiple of any small count of games or modes

static const int phase_ticks[PHASES] = {5 * TICKS_PER_SECOND, 24 * TICKS_PER_SECOND,
                                        6 * TICKS_PER_SECOND};

typedef struct {
    Screen screen;
    Front *front;
    int round, phase;
    bool shows_best; // in place of the bot
} Attract;

// Each time that its turn comes, a game shows its next mode, and a group its next member.
static void start_round(Attract *attract)
{
    const Listing *listing = &attract->front->lineup;
    int turn = attract->round;
    while (listing->count > 0) {
        int count = listing->count;
        listing = &listing->items[turn % count];
        turn /= count;
    }
    Choice choice = {listing->entry, listing->modes[turn % listing->mode_count]};
    attract->shows_best = front_start_replay(attract->front, choice);
    if (!attract->shows_best)
        front_start_demo(attract->front, choice);
}

// An outside program has no demo or scores: only its poster.
static int phase_length(const Attract *attract)
{
    bool is_poster = attract->front->demo.match.game->program;
    return is_poster ? phase_ticks[TITLE] : phase_ticks[attract->phase];
}

static Transition wake_on_any_press(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)self, (void)output;
    return input_pressed(input) ? POP : STAY;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Attract *attract = self;
    Match *demo = &attract->front->demo.match;
    TapePlayer *best = &attract->front->demo.best;
    Cues cues = attract->phase == TITLE ? 0
                : attract->shows_best   ? tape_player_tick(best, demo)
                                        : match_tick_by_bots(demo);
    if (data_setting(attract->front->data, SET_ATTRACT_SOUND)) {
        output->sounds.game = demo->game;
        output->sounds.game_cues = attract->phase == DEMO ? cues : 0;
        output->sounds.tune = attract->phase == TITLE ? TUNE_MENU : TUNE_GAME;
        output->sounds.music = demo->status.music;
    }
    int length = phase_length(attract), *ticks = &attract->screen.ticks;
    if (attract->phase == DEMO &&
        (attract->shows_best ? !tape_player_has_more(best) : game_has_ended(&demo->status)))
        *ticks = max(*ticks, length - TICKS_PER_SECOND);
    if (*ticks >= length) {
        *ticks = 0;
        attract->phase = (attract->phase + 1) % (demo->game->program ? SCORES : PHASES);
        if (attract->phase == TITLE) {
            attract->round = (attract->round + 1) % ROUNDS;
            start_round(attract);
        }
    }
    return wake_on_any_press(self, input, output);
}

static void draw_title(const Attract *attract, const ShellView *view, Frame *frame)
{
    const Match *demo = &attract->front->demo.match;
    int ticks = attract->screen.ticks;
    draw_starfield(view, demo->game->colour, frame);
    frame_layer(frame, LAYER_ACTORS, 0,
                ease_out(-ROWS(9), 0, ticks, SLIDE_TICKS) + sine(ticks) * PIXELS(2) / SINE_ONE);
    int lift = by_shape(frame, 0, 5);
    if (!draw_logo(view, LOGO_POSTER, ROWS(3 - lift), frame))
        paragraph(frame, stage_slot(frame, 9 - lift), 2, theme->gold,
                  setting_text(&view->data->settings, SET_TITLE));
    frame_layer(frame, LAYER_ACTORS, ease_out(STAGE_WIDTH, 0, ticks - 30, SLIDE_TICKS), 0);
    label(frame, stage_slot(frame, 11 - lift / 2), theme->soft, _("presents"));
    draw_heading(view, stage_slot(frame, 13), demo->game->colour, _(demo->game->title), frame);
    label(frame, stage_slot(frame, 17), theme->bright, _(match_mode(demo)->blurb));
}

static void draw_table(const ScoreTable *table, Point top, Colour colour, Frame *frame)
{
    draw_panel(frame, grid_rect(top.x - 16, top.y, 32, TABLE_LENGTH + 2), BORDER_ROUND, colour,
               theme->panel);
    draw_score_table(frame, slot_around(top.x, top.y + 1, 24), TABLE_LENGTH, table);
}

// Alone on the tall stage, a table is half as large again.
static void draw_large_table(const ScoreTable *table, int slide, Colour colour, Frame *frame)
{
    frame_open_window(frame, (Window){grid_rect(MIDDLE_COL - 21, 1, 42, 30),
                                      grid_rect(MIDDLE_COL - 14, 0, 28, 20), 0});
    frame_layer(frame, LAYER_ACTORS, 0, slide);
    draw_panel(frame, grid_rect(MIDDLE_COL - 13, 0, 26, TABLE_LENGTH + 4), BORDER_ROUND, colour,
               theme->panel);
    draw_score_table(frame, slot_around(MIDDLE_COL, 2, 20), TABLE_LENGTH, table);
    frame_close_window(frame);
}

static void draw_scores(const Attract *attract, const ShellView *view, Frame *frame)
{
    const Demo *demo = &attract->front->demo;
    const Game *game = demo->match.game;
    draw_starfield(view, game->colour, frame);
    int top = stage_first_row(frame),
        slide = ease_out(frame_stage(frame).height, 0, attract->screen.ticks, SLIDE_TICKS);
    bool tall = frame_is_tall(frame);
    frame_layer(frame, LAYER_ACTORS, 0, slide);
    draw_heading(view, stage_slot(frame, top + 1), game->colour, _(game->title), frame);
    paragraph(frame, stage_slot(frame, top + 5), 1 + tall, theme->bright,
              FORMAT(_("Best scores: %s, %s"), _(match_mode(&demo->match)->title),
                     _(difficulty_names[demo->usual.difficulty])));
    ScoreTable table = front_demo_table(attract->front);
    const ScoreTable *older = data_older_table(view->data, game, &demo->usual);
    if (tall && !older)
        draw_large_table(&table, slide, game->colour, frame);
    else
        draw_table(&table, (Point){MIDDLE_COL - (older && !tall ? 17 : 0), top + 6 + tall},
                   game->colour, frame);
    if (older) {
        Point at = tall ? (Point){MIDDLE_COL, 11} : (Point){MIDDLE_COL + 17, 6};
        draw_table(older, at, theme->faint, frame);
        label(frame, slot_around(at.x, at.y + 2 + TABLE_LENGTH, 32), theme->soft,
              _("Under the old rules"));
    }
}

static void draw_demo(const Attract *attract, const ShellView *view, Frame *frame)
{
    const Demo *demo = &attract->front->demo;
    view_draw_match(view, &demo->match, false, frame);
    if (!attract->shows_best)
        return;
    const ScoreTable *table = data_table(view->data, demo->match.game, &demo->usual);
    view_enter_match(view, &demo->match, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    draw_tag(frame, stage_slot(frame, by_shape(frame, 22, 27)), theme->gold, theme->night,
             FORMAT(_("★ Best game: %s by %s ★"),
                    score_text(table->by_time, table->scores[0].points, (char[FORMAT_SIZE]){0}),
                    table->scores[0].initials));
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Attract *attract = self;
    int ticks = attract->screen.ticks, from_edge = min(ticks, phase_length(attract) - ticks);
    (attract->phase == TITLE  ? draw_title
     : attract->phase == DEMO ? draw_demo
                              : draw_scores)(attract, view, frame);
    if (from_edge < FADE_TICKS)
        frame_fade(frame, theme->night, FADE_TICKS - from_edge, FADE_TICKS);

    // The prompt wanders, and the credits come and go, so that neither can burn in.
    if (attract->phase == DEMO)
        view_enter_match(view, &attract->front->demo.match, frame);
    int wander = by_shape(frame, 10, 2),
        row = by_shape(frame, attract->phase == DEMO ? 21 : 20, 25);
    frame_layer(frame, LAYER_ACTORS,
                sine((int)(view->clock / 4 % FULL_TURN)) * COLS(wander) / SINE_ONE, 0);
    Slot slot = slot_around(MIDDLE_COL, row, stage_cols(frame) - 2 * wander - 2);
    if (attract->phase != SCORES || ticks >= SLIDE_TICKS)
        draw_tag(frame, slot, theme->night, colour_pulse(view->clock, theme->gold, WHITE),
                 view_start_prompt(view));
    slot.row += by_shape(frame, 2, 3);
    if (attract->phase == TITLE || (attract->phase == SCORES && ticks >= SLIDE_TICKS))
        paragraph(frame, slot, by_shape(frame, 1, 3), theme->gold,
                  setting_text(&view->data->settings, SET_MESSAGE));
    view_leave_match(view, frame);
    if (ticks <= CREDIT_TICKS)
        view_draw_credit(view, frame);
}

static bool shows_demo(const void *self)
{
    return ((const Attract *)self)->phase == DEMO;
}

Screen *attract_screen(Front *front)
{
    static const ScreenType type = {
        "attract",       tick, draw, .shows_demo = shows_demo, .entrances = BY_SWITCH_HOLD,
        .restless = true};
    Attract *attract = screen_new(&type, sizeof *attract);
    attract->front = front;
    start_round(attract);
    return &attract->screen;
}

Screen *sleep_screen(void)
{
    static const ScreenType type = {.name = "sleep", .tick = wake_on_any_press};
    return screen_new(&type, sizeof(Screen));
}
