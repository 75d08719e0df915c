// Runs the screen at the top of the stack, and does what is the same on all of them.
#include "shell/shell.h"

#include <stdlib.h>
#include <string.h>

#include "shell/bezel.h"
#include "shell/front/front.h"
#include "shell/idle.h"
#include "shell/play/play.h"
#include "shell/service/entrances.h"
#include "shell/service/errand.h"
#include "shell/service/service.h"
#include "shell/table.h"

enum { GAME_STREAM = 1, DEMO_STREAM };
enum { RULES_NOTICE_TICKS = 5 * TICKS_PER_SECOND };

struct Shell {
    CabinetData *data;
    BannerFont *banner;
    uint32_t seed;
    Screen *top;
    ShellInput input;
    ShellOutput output; // so far in this tick
    int mover;          // the player who last touched a stick or a button of play
    Entrances entrances;
    Session session;
    Front front;
};

static void follow(Shell *shell, Transition transition)
{
    front_follow_settings(&shell->front);
    shell->top = screen_follow(shell->top, transition, &shell->input, &shell->output);
}

// Leaves only the main menu, and keeps whatever the screens above it owed.
static void unwind(Shell *shell)
{
    if (shell->top->type->abandon)
        shell->top->type->abandon(shell->top, &shell->output);
    session_finish(&shell->session, &shell->output);
    shell->top = screen_unwind(shell->top);
}

static ShellOutput take_output(Shell *shell)
{
    ShellOutput output = shell->output;
    shell->output = (ShellOutput){0};
    return output;
}

Shell *shell_new(CabinetData *data, BannerFont *banner, uint32_t seed)
{
    Shell *shell = allocate(1, sizeof *shell);
    *shell =
        (Shell){data, banner, seed, .session = {data, .seeds = random_seeded(seed, GAME_STREAM)}};
    front_open(&shell->front, data, &shell->session, random_seeded(seed, DEMO_STREAM));
    follow(shell, PUSH(menu_screen(&shell->front)));
    return shell;
}

void shell_launch(Shell *shell, Choice choice, bool is_demo)
{
    GameSetup setup = settings_game_setup(&shell->data->settings, choice);
    setup.seed = shell->seed;
    unwind(shell);
    front_choose(&shell->front, choice);
    session_launch(&shell->session, choice.entry->game, setup, is_demo);
    follow(shell, PUSH(game_screen(&shell->session)));
}

void shell_launch_replay(Shell *shell, const Replay *replay)
{
    unwind(shell);
    front_choose(&shell->front, (Choice){replay->entry, replay->setup.mode});
    session_launch_replay(&shell->session, replay);
    follow(shell, PUSH(replay_screen(&shell->session)));
}

void shell_show_outcome(Shell *shell)
{
    follow(shell, PUSH(screen_over(outcome_screen(), service_screen(shell->data))));
}

ShellOutput shell_close(Shell *shell)
{
    unwind(shell);
    ShellOutput output = shell->output;
    free(shell->top);
    front_close(&shell->front);
    session_free(&shell->session);
    free(shell);
    return output;
}

// Coins are counted edge by edge, because several may fall within one tick.
static void take_coin(Shell *shell)
{
    if (shell->top->type->tests_input || shell->top->type->take_switch)
        tally_add(&shell->data->books.current.test_coins, 1);
    else
        books_add_coin(&shell->data->books, data_setting(shell->data, SET_COINS_PER_CREDIT));
    shell->output.changed[STATE_BOOKS] = true;
    output_sound(&shell->output, SOUND_COIN);
    shell->session.refusal = 0;
}

static void take_switch(Shell *shell, const RawPress *press)
{
    const ScreenType *type = shell->top->type;
    entrances_take_switch(&shell->entrances, press, &shell->input);
    if (type->take_switch || type->tests_input)
        shell->input.idle = 0;
    if (type->take_switch)
        follow(shell, type->take_switch(shell->top, press, &shell->output));
}

void shell_take(Shell *shell, const InputEvent *event)
{
    if (!input_take(&shell->input, event))
        return;
    if (event->kind == INPUT_PRESS && event->press.control == CONTROL_COIN && event->press.down)
        take_coin(shell);
    else if (event->kind == INPUT_PRESS && event->press.down &&
             (PLAY_BUTTONS | BUTTON_START) >> event->press.control & 1)
        shell->mover = event->press.player;
    else if (event->kind == INPUT_SWITCH)
        take_switch(shell, &event->raw);
}

static void run_screen(Shell *shell)
{
    bool locked = settings_are_locked(&shell->data->settings);
    Entrance entrance = entrances_watch(&shell->entrances, shell->top->type, locked, &shell->input);
    if (entrance == ENTRANCE_NONE) {
        follow(shell, shell->top->type->tick(shell->top, &shell->input, &shell->output));
        return;
    }
    unwind(shell);
    output_sound(&shell->output, SOUND_SELECT);
    follow(shell, PUSH(entrance == ENTRANCE_WIZARD ? wizard_screen(shell->data)
                       : locked                    ? locked_screen(shell->data, service_screen)
                                                   : service_screen(shell->data)));
}

static bool has_timed_out(const Shell *shell, int idle)
{
    const ScreenType *type = shell->top->type;
    int limit = type->patience * data_setting(shell->data, SET_ATTRACT_SECONDS) * TICKS_PER_SECOND;
    return limit > 0 && min(idle, shell->top->ticks) >= limit &&
           !entrances_are_held(&shell->entrances);
}

static int ticks_until_abandoned(const Shell *shell)
{
    return shell->session.launched ? LONGEST_WAIT
                                   : idle_ticks_left(shell->top, &shell->input, shell->data);
}

static void see_players_off(Shell *shell)
{
    unwind(shell);
    memset(shell->session.last_initials, 0, sizeof shell->session.last_initials);
}

static void rest_if_left_alone(Shell *shell)
{
    const ScreenType *type = shell->top->type;
    int idle = shell->input.idle, ticks_left = ticks_until_abandoned(shell);
    int sleep_limit = data_setting(shell->data, SET_SLEEP_MINUTES) * 60 * TICKS_PER_SECOND;
    if (idle_is_counted_aloud(ticks_left))
        output_sound(&shell->output, SOUND_COUNTDOWN);
    if (sleep_limit > 0 && idle >= sleep_limit && type->draw && !type->awaits_player) {
        see_players_off(shell);
        follow(shell, PUSH(sleep_screen()));
    } else if (ticks_left <= 0 || has_timed_out(shell, idle)) {
        see_players_off(shell);
        follow(shell, PUSH(attract_screen(&shell->front)));
        if (data_setting(shell->data, SET_ATTRACT_SECONDS) == 0)
            follow(shell, POP);
    }
}

static void choose_tune(Shell *shell)
{
    const ScreenType *type = shell->top->type;
    Sounds *sounds = &shell->output.sounds;
    if (type->has_music)
        sounds->tune = type->shows_match ? TUNE_GAME : TUNE_MENU;
    if (type->shows_match) {
        sounds->game = shell->session.match.game;
        sounds->music = shell->session.match.status.music;
    }
}

static bool runs_program(const Shell *shell)
{
    const Match *match = &shell->session.match;
    return shell->top->type->shows_match && match->game->program && !game_has_ended(&match->status);
}

static void order_program(Shell *shell)
{
    ProgramOrders *orders = &shell->output.program;
    int ticks_left = ticks_until_abandoned(shell);
    orders->game = shell->session.match.game;
    orders->frozen = !shell->top->type->runs_match;
    orders->warns_of_idling = idle_is_counted_aloud(ticks_left);
    if (orders->warns_of_idling)
        orders->warning = ticks_left / TICKS_PER_SECOND;
}

ShellOutput shell_tick(Shell *shell)
{
    // Since the odd coins went in, the price may have fallen, or the credits below their limit.
    books_exchange_coins(&shell->data->books, data_setting(shell->data, SET_COINS_PER_CREDIT));
    input_begin_tick(&shell->input);
    shell->top->ticks = min(shell->top->ticks + 1, LONGEST_WAIT);
    run_screen(shell);
    input_end_tick(&shell->input);
    if (!shell->session.launched)
        rest_if_left_alone(shell);
    shell->session.refusal = max(0, shell->session.refusal - 1);
    choose_tune(shell);
    if (runs_program(shell))
        order_program(shell);
    return take_output(shell);
}

static const char *describe_credit(const Shell *shell, char out[FORMAT_SIZE])
{
    const Books *books = &shell->data->books;
    int price = session_price(&shell->session);
    if (price == 0)
        return shell->top->type->shows_match ? "" : _("FREE PLAY");
    if (shell->session.refusal > 0)
        return _("INSERT COIN");
    if (books->odd_coins > 0)
        return text_format(out, _("CREDIT %u %u/%d"), books->credits, books->odd_coins, price);
    return text_format(out, _("CREDIT %u"), books->credits);
}

static Bezel choose_bezel(const Shell *shell)
{
    const ScreenType *type = shell->top->type;
    const Match *played = &shell->session.match;
    if (type->shows_match)
        return (Bezel){played, data_ranking(shell->data, played->game, &played->ranked), true,
                       false};
    return (Bezel){&shell->front.demo.match, front_demo_table(&shell->front), false,
                   type->restless};
}

// Whom the picture faces, at a table.
static int player_faced(const Shell *shell)
{
    const ScreenType *type = shell->top->type;
    const Match *match = &shell->session.match;
    if (!data_setting(shell->data, SET_COCKTAIL))
        return 0;
    bool follows_mover =
        !type->shows_match || (table_is_shared(shell->data, match) && !type->faces_both);
    return follows_mover ? shell->mover : match_seat(match, 0);
}

int shell_board_turns(const Shell *shell, int player, bool is_upright)
{
    const Match *match = &shell->session.match;
    if (!shell->top->type->runs_match || !match->game->steers_on_board)
        return 0;
    return is_upright +
           (table_is_shared(shell->data, match) && match_seat(match, player) == 1 ? 2 : 0);
}

// On an upright screen, boxes and footers lie over the bezel of a wide game.
static void draw_screen_in_bezel(const Shell *shell, const ShellView *view, Frame *frame)
{
    const ScreenType *type = shell->top->type;
    Bezel bezel = choose_bezel(shell);
    if (type->shows_match || (type->shows_demo && type->shows_demo(shell->top)))
        view_enter_match(view, bezel.match, frame);
    else
        view_leave_match(view, frame);
    if (frame->is_upright)
        bezel_draw(&bezel, view, frame);
    view_leave_match(view, frame);
    type->draw(shell->top, view, frame);
    view_leave_match(view, frame);
    if (!frame->is_upright)
        bezel_draw(&bezel, view, frame);
}

static void draw_timing(const char *timing, Frame *frame)
{
    frame_use_stage(frame, STAGE_WIDE);
    frame_text(frame, 0, 0, WHITE, BLACK, timing);
}

void shell_draw(const Shell *shell, const Dashboard *dashboard, unsigned clock, Frame *frame)
{
    frame_clear(frame);
    frame->clock = clock;
    if (!shell->top->type->draw)
        return;
    const Session *session = &shell->session;
    const ShellView view = {
        shell->data,
        &shell->input,
        dashboard,
        shell->banner,
        clock,
        &session->match,
        .upside_down = player_faced(shell) == 1 && !frame->is_text,
        .offers_wizard = entrances_offer_wizard(&shell->entrances, &shell->input) &&
                         !settings_are_locked(&shell->data->settings),
        .affordable = session_can_pay(session, 1) + session_can_pay(session, PLAYERS),
        .coin_call = view_with_price(shell->data, _("INSERT COIN"), (char[FORMAT_SIZE]){0}),
        .credit = describe_credit(shell, (char[FORMAT_SIZE]){0}),
        .refused = session->refusal > 0,
    };
    draw_screen_in_bezel(shell, &view, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    idle_draw(ticks_until_abandoned(shell), &view, frame);
    entrances_draw(&shell->entrances, &shell->input, frame);
    if (dashboard->plays_other_rules && clock < RULES_NOTICE_TICKS)
        draw_tags(frame, stage_slot(frame, 3), WHITE, theme->warning,
                  _("Recorded under other rules: the game may go differently"));
    if (data_setting(shell->data, SET_SHOW_TIMING))
        draw_timing(dashboard->timing, frame);
}

ShellSummary shell_summary(const Shell *shell)
{
    const ScreenType *type = shell->top->type;
    const Match *match = &shell->session.match;
    int alone = match_is_person(match, 1) ? -1 : match_seat(match, 0);
    return (ShellSummary){
        .screen = type->name,
        .game = match->game,
        .mode = match->setup.mode,
        .status = session_status(&shell->session),
        .in_game = type->shows_match,
        .ended = session_has_ended(&shell->session),
        .playing = type->runs_match,
        .is_demo = shell->session.is_demo,
        .awaits_custom = type->is_home || type->restless || !type->draw,
        .asleep = !type->draw,
        .keyboard_player = type->shows_match   ? alone
                           : type->tests_input ? -1
                                               : 0,
    };
}

Buttons shell_bot_buttons(Shell *shell, int player)
{
    return match_bot_buttons(&shell->session.match, match_seat(&shell->session.match, player));
}
