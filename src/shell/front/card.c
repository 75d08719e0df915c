// Before play: the control card with the game's options, or a console game's start screen.
#include "shell/decor.h"
#include "shell/front/front.h"
#include "shell/play/play.h"
#include "ui/paragraph.h"

enum { BOX_ROWS = MAX_CARD_LINES + 3 };
enum { ENTRANCES = BY_SWITCH_HOLD | BY_SERVICE_BUTTON }; // a wrongly mapped button may lead here

typedef struct {
    const GameOption *option;
    int *value;
} Question;

typedef struct {
    Screen screen;
    Front *front;
    const Game *game;
    GameSetup setup;
    int difficulty, ghost;
    Question asked[MAX_GAME_OPTIONS + 2];
    List options;
} Card;

static Transition start_or_leave(void *self, const ShellInput *input, ShellOutput *output)
{
    Card *card = self;
    Session *session = card->front->session;
    for (int player = 0; player < PLAYERS; player++)
        if (input->pads[player].pressed & CHOOSE_BUTTONS &&
            session_buy(session, card->game, card->setup, player, output))
            return REPLACE(game_screen(session));
    if (!(input_pressed(input) & CANCEL_BUTTONS))
        return STAY;
    output_sound(output, SOUND_BACK);
    return POP;
}

static Transition tick_card(void *self, const ShellInput *input, ShellOutput *output)
{
    Card *card = self;
    Buttons stick = input_repeats(input);
    if (card->options.count > 0 && !output_steer(output, &card->options, buttons_y(stick))) {
        Question asked = card->asked[card->options.cursor];
        int low = asked.option->low, from_low = *asked.value - low;
        output_step(output, &from_low, buttons_x(stick), asked.option->high - low + 1);
        *asked.value = low + from_low;
        card->setup.difficulty = (Difficulty)card->difficulty;
        card->setup.races_ghost = card->ghost;
    }
    match_tick_by_bots(&card->front->demo.match);
    return start_or_leave(card, input, output);
}

// The top edges of its two boxes: side by side, or one over the other.
static Slot how_to_play_box(const Frame *frame)
{
    return frame_is_tall(frame) ? slot_from(stage_first_col(frame), -2, TALL_COLS)
                                : slot_from(1, 5, CARD_COLS + 4);
}

static Slot rules_box(const Frame *frame)
{
    return frame_is_tall(frame) ? slot_from(stage_first_col(frame), BOX_ROWS - 2, TALL_COLS)
                                : slot_from(CARD_COLS + 5, 5, 32);
}

static void draw_options(const Card *card, Frame *frame)
{
    Slot box = rules_box(frame);
    ListShape shape = {box.col + 1, box.row + 2, box.cols - 2, BOX_ROWS - 3,
                       1,           1,           false,        card->game->colour};
    ListView list = list_draw(&card->options, shape, frame);
    for (int i = list.first; i < list.end; i++) {
        const GameOption *option = card->asked[i].option;
        int value = *card->asked[i].value;
        list_draw_setting(&list, i, _(option->title),
                          option->names ? _(option->names[value]) : FORMAT("%d", value), frame);
    }
    frame_layer(frame, LAYER_SCENERY, 0, 0);
}

// As many as fit under the options.
static void draw_best_scores(const Card *card, const ShellView *view, Frame *frame)
{
    Slot box = rules_box(frame);
    ScoreTable table = data_ranking(view->data, card->game, &card->setup);
    int count = card->options.count, row = box.row + 2 + count + (count > 0);
    if (card->ghost && !data_replay(view->data, card->game, &card->setup))
        label(frame, slot_centred(box.col + 2, row - 1, box.cols - 4), theme->gold,
              _("Your game will be the first"));
    draw_score_table(frame, slot_around(box.col + box.cols / 2, row, 22),
                     box.row + BOX_ROWS - 1 - row, &table);
}

// A control panel, worked by the bot that plays behind the card.
static void draw_panel_in_use(Buttons held, int col, int row, Frame *frame)
{
    static const Colour colours[] = {RGB(0xff4858), RGB(0x30a8f8), RGB(0xffd030)};
    int x = COLS(col + 6), y = ROWS(row + 2);
    draw_disc(frame, x, y, 7, theme->night);
    draw_disc(frame, x + PIXELS(3 * buttons_x(held)), y + PIXELS(2 * buttons_y(held)), 5,
              RGB(0xe03848));
    draw_disc(frame, x + PIXELS(3 * buttons_x(held) - 2), y + PIXELS(2 * buttons_y(held) - 2), 1,
              RGB(0xffb0b0));
    for (int i = 0; i < COUNT(colours); i++) {
        bool down = held >> (CONTROL_A + i) & 1;
        int middle = COLS(col + 17 + 8 * i) + COLS(1) / 2;
        draw_disc(frame, middle, y + PIXELS(2), 6, theme->night);
        draw_disc(frame, middle, y + PIXELS(2), 5,
                  colour_mix(colours[i], down ? WHITE : theme->night, 1, down ? 2 : 4));
        frame_glyph(frame, middle - COLS(1) / 2, y, (Glyph)('A' + i), theme->night, NO_COLOUR);
    }
}

static void draw_how_to_play(const Card *card, const ShellView *view, Frame *frame)
{
    const GameMode *mode = &card->game->modes[card->setup.mode];
    Slot box = how_to_play_box(frame);
    int lines = card_length(mode), col = box.col + (box.cols - CARD_COLS) / 2;
    draw_box(frame, grid_rect(box.col, box.row, box.cols, BOX_ROWS), card->game->colour,
             _("How to play"));
    draw_control_card(frame, col, box.row + (lines < MAX_CARD_LINES && !mode->draw_legend ? 2 : 1),
                      lines <= 3 ? 2 : 1, mode, card->game->colour);
    GameView game_view = view_for_game(view, &card->front->demo.match, false, frame);
    if (mode->draw_legend)
        mode->draw_legend(card->setup.content, &game_view, slot_from(col, box.row + 7, CARD_COLS),
                          frame);
    else if (lines <= 6)
        draw_panel_in_use(card->front->demo.match.bot_pads[0].held, col + 1, box.row + 8, frame);
    draw_card_line(frame, col, box.row + BOX_ROWS - 2,
                   card->game->program ? (CardLine){N_("START+A"), N_("Hold both to leave")}
                                       : (CardLine){N_("START"), N_("Pause")},
                   theme->soft, theme->soft);
}

static const char *prompt_for(const Card *card, const ShellView *view, char out[FORMAT_SIZE])
{
    if (card->setup.players == 1 || session_price(card->front->session) == 0)
        return view_start_prompt(view);
    return view->affordable == PLAYERS
               ? _("PRESS START: 2 CREDITS")
               : view_with_price(view->data, _("INSERT COIN: 2 CREDITS"), out);
}

static void draw_card(const void *self, const ShellView *view, Frame *frame)
{
    const Card *card = self;
    const Game *game = card->game;
    const GameMode *mode = &game->modes[card->setup.mode];
    view_draw_match(view, &card->front->demo.match, false, frame);
    frame_fade(frame, theme->night, 4, 5);
    int top = stage_first_row(frame);
    int covered = frame_is_tall(frame) ? stage_last_row(frame) + 1 : how_to_play_box(frame).row;
    view_fill_band(frame, top, covered - top, theme->night);
    BannerStyle style = banner_style(1, game->colour);
    style.drop = PIXELS(2);
    banner(frame, view->banner, stage_slot(frame, top), style, _(game->title));
    paragraph(frame, stage_slot(frame, top + 4), by_shape(frame, 1, 2), theme->bright,
              game->program ? mode->blurb : FORMAT(_("%s: %s"), _(mode->title), _(mode->blurb)));
    draw_how_to_play(card, view, frame);

    int count = card->options.count;
    Slot box = rules_box(frame);
    draw_box(frame, grid_rect(box.col, box.row, box.cols, BOX_ROWS), game->colour,
             count           ? _("Rules")
             : game->program ? _("Time")
                             : _("Best scores"));
    draw_options(card, frame);
    if (game->program)
        draw_time_bought(view, slot_centred(box.col + 2, box.row + 3, box.cols - 4), game->program,
                         frame);
    else
        draw_best_scores(card, view, frame);

    draw_tag(frame, stage_slot(frame, box.row + BOX_ROWS + !frame_is_tall(frame)), theme->night,
             colour_pulse(view->clock, theme->gold, WHITE),
             prompt_for(card, view, (char[FORMAT_SIZE]){0}));
    view_draw_footer(view, _("A or START play  B menu"),
                     card->setup.players == PLAYERS
                         ? _("1P arrows, Space X C   2P W A S D, F G H   Enter play  Esc menu")
                         : _("A is Space  B is X  C is C  START is Enter  Esc menu"),
                     frame);
}

static void draw_start(const void *self, const ShellView *view, Frame *frame)
{
    const Card *card = self;
    const Game *game = card->game;
    const int cols = 40;
    const char *prompt =
        view->input->conditions[CONDITION_KEYBOARD] ? _("Press Enter to start") : _("Press START");
    view_draw_match(view, &card->front->demo.match, false, frame);
    view_enter_match(view, &card->front->demo.match, frame);
    frame_rect(frame, grid_rect(22, 2, 38, 11), BLACK);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner(frame, view->banner, slot_across(3, cols), banner_style(2, game->colour),
           _(game->title));
    label(frame, slot_across(9, cols), theme->soft,
          FORMAT("%s %s", _(game->title), _(game->modes[card->setup.mode].title)));
    label(frame, slot_across(11, cols), view_pulse(view),
          view->affordable > 0 ? prompt : view->coin_call);
    view_leave_match(view, frame);
    view_draw_footer(view, _("A jumps. B, or BACK at any time, leaves."),
                     _("Space jumps. Esc leaves at any time."), frame);
}

static bool always(const void *self)
{
    (void)self;
    return true;
}

static void gather_questions(Card *card)
{
    static const GameOption difficulty = {
        .title = N_("Difficulty"), .high = HARD, .names = difficulty_names};
    static const GameOption ghost = {
        .title = N_("Race the best"), .high = 1, .names = off_on_names};
    const Game *game = card->game;
    for (int i = 0; i < game->option_count; i++)
        if (game->options[i].asked_in >> card->setup.mode & 1)
            card->asked[card->options.count++] =
                (Question){&game->options[i], &card->setup.options[i]};
    card->difficulty = (int)card->setup.difficulty;
    if (!data_setting(card->front->data, SET_FIXED_DIFFICULTY))
        card->asked[card->options.count++] = (Question){&difficulty, &card->difficulty};
    if (game->modes[card->setup.mode].has_ghost)
        card->asked[card->options.count++] = (Question){&ghost, &card->ghost};
}

Screen *card_screen(Front *front, Choice choice)
{
    static const ScreenType card_type = {
        "card", tick_card, draw_card, .patience = 1, .entrances = ENTRANCES, .has_music = true};
    static const ScreenType start_type = {"title",       start_or_leave,
                                          draw_start,    .shows_demo = always,
                                          .patience = 1, .entrances = ENTRANCES};
    const Game *game = choice.entry->game;
    bool console = game->modes[choice.mode].console_habits;
    Card *card = screen_new(console ? &start_type : &card_type, sizeof *card);
    card->front = front;
    card->game = game;
    card->setup = settings_game_setup(&front->data->settings, choice);
    if (!game->program)
        gather_questions(card);
    if (console)
        front_start_demo(front, choice); // it stands still, at its first frame
    return &card->screen;
}
