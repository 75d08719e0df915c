// Hands presses and ticks to the open screen, and does what is the same on all of them.
#include "base/text.h"
#include "shell/bezel.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { REPEAT_DELAY = 22, REPEAT_INTERVAL = 6, LONGEST_WAIT = 1 << 30 };
enum { GAME_STREAM = 1, DEMO_STREAM };

const char *const shell_cue_names[] = {
    "move",   "select", "back",      "refuse",    "coin",      "start", "pause",
    "letter", "record", "countdown", "game_over", "test_tone", NULL,
};

Shell *shell_new(Host *host, Loader *loader, uint32_t seed)
{
    Shell *shell = arena_allocate(&loader->arena, 1, sizeof *shell);
    shell->host = host;
    shell->banner = banner_font_load(loader);
    shell->seed = seed;
    shell->seeds = random_seeded(seed, GAME_STREAM);
    shell->demo_seeds = random_seeded(seed, DEMO_STREAM);
    match_allocate(&shell->play, &loader->arena);
    match_allocate(&shell->demo, &loader->arena);
    int shown[MAX_GAMES];
    settings_shown_games(&host->settings, shown);
    shell->menu.game = shown[0];
    menu_open(shell);
    return shell;
}

void shell_launch(Shell *shell, int game, int mode, bool demo)
{
    shell->launched = true;
    shell->demo_launched = demo;
    shell->menu.game = game;
    shell->menu.modes[game] = mode;
    shell->choice = play_usual_setup(shell, game, mode);
    play_begin(shell, 0, shell->seed);
}

void shell_close(Shell *shell)
{
    if (shell->screen->leave)
        shell->screen->leave(shell);
    play_finish(shell);
}

void shell_show(Shell *shell, const Screen *screen)
{
    shell->screen = screen;
    shell->ticks = shell->cursor = 0;
}

void shell_request(const Shell *shell, HostRequest request)
{
    shell->host->request(shell->host->context, request);
}

void shell_sound(Shell *shell, ShellSound sound)
{
    shell->sounds.shell_cues |= CUE(sound);
}

int shell_setting(const Shell *shell, SettingId id)
{
    return setting_number(&shell->host->settings, id);
}

Buttons shell_pressed(const Shell *shell)
{
    return shell->pads[0].pressed | shell->pads[1].pressed;
}

Buttons shell_repeats(const Shell *shell)
{
    return shell->repeats[0] | shell->repeats[1];
}

bool shell_step(Shell *shell, int *value, int step, int count)
{
    if (step == 0 || count < 2)
        return false;
    *value = wrap(*value + step, count);
    shell_sound(shell, SOUND_MOVE);
    return true;
}

// Coins are counted here, edge by edge, because several may fall within one tick.
void shell_press(Shell *shell, Press press)
{
    Pad *pad = &shell->pads[press.player];
    if (press.down == !!(pad->held >> press.control & 1))
        return;
    pad_apply(pad, press.control, press.down);
    shell->idle = 0;
    if (press.control == CONTROL_COIN && press.down) {
        books_add_coin(&shell->host->books, shell_setting(shell, SET_COINS_PER_CREDIT));
        shell_request(shell, HOST_SAVE_BOOKS);
        shell_sound(shell, SOUND_COIN);
        shell->refusal = 0;
    }
}

void shell_raw_press(Shell *shell, const RawPress *press)
{
    service_note_raw_press(shell, press);
    if (shell->screen->raw_press) {
        shell->idle = 0;
        shell->screen->raw_press(shell, press);
    }
}

static void find_repeats(Shell *shell, int player)
{
    const Pad *pad = &shell->pads[player];
    int *ticks = &shell->stick_ticks[player];
    *ticks = (pad->pressed | pad->released) & STICK_BUTTONS ? 0 : *ticks + 1;
    shell->repeats[player] = pad->pressed & STICK_BUTTONS;
    if (*ticks == REPEAT_DELAY) {
        *ticks -= REPEAT_INTERVAL;
        shell->repeats[player] |= pad->held & STICK_BUTTONS;
    }
}

static bool has_timed_out(const Shell *shell)
{
    int limit =
        shell->screen->patience * shell_setting(shell, SET_ATTRACT_SECONDS) * TICKS_PER_SECOND;
    // Someone may be holding fire; but a switch may also be stuck.
    if (shell->screen == &game_screen && (shell->pads[0].held | shell->pads[1].held))
        limit *= 4;
    return limit > 0 && min(shell->idle, shell->ticks) >= limit && !shell->launched &&
           !service_is_being_held_for(shell);
}

static bool should_sleep(const Shell *shell)
{
    int limit = shell_setting(shell, SET_SLEEP_MINUTES) * 60 * TICKS_PER_SECOND;
    return limit > 0 && shell->idle >= limit && !shell->launched && shell->screen != &sleep_screen;
}

static void choose_tune(Shell *shell)
{
    if (shell->screen->has_music)
        shell->sounds.tune = shell->screen == &game_screen ? shell->play.index : MENU_TUNE;
}

Sounds shell_tick(Shell *shell)
{
    // Since the odd coins went in, the price may have fallen, or the credits below their limit.
    books_exchange_coins(&shell->host->books, shell_setting(shell, SET_COINS_PER_CREDIT));
    shell->sounds.tune = NO_TUNE;
    for (int player = 0; player < PLAYERS; player++)
        find_repeats(shell, player);
    shell->ticks = min(shell->ticks + 1, LONGEST_WAIT);
    if (!service_watch(shell))
        shell->screen->tick(shell);

    shell->idle = min(shell->idle + 1, LONGEST_WAIT);
    if (should_sleep(shell)) {
        shell_close(shell);
        shell_show(shell, &sleep_screen);
    } else if (has_timed_out(shell)) {
        shell_close(shell);
        attract_open(shell);
    }
    shell->clock++;
    shell->refusal = max(0, shell->refusal - 1);
    for (int player = 0; player < PLAYERS; player++)
        shell->pads[player].pressed = shell->pads[player].released = 0;

    choose_tune(shell);
    Sounds sounds = shell->sounds;
    shell->sounds = (Sounds){0};
    return sounds;
}

void shell_draw(const Shell *shell, Frame *frame)
{
    frame_clear(frame);
    if (shell_is_asleep(shell))
        return;
    shell->screen->draw(shell, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    service_draw_hold(shell, frame);
    draw_credits(shell, frame);
    if (shell_setting(shell, SET_SHOW_TIMING))
        label_at(frame, 0, 0, WHITE, BLACK, shell->host->timing);
    bezel_draw(shell, frame);
}

ShellSummary shell_summary(const Shell *shell)
{
    const Match *play = &shell->play;
    ShellSummary summary = {.screen = shell->screen->name,
                            .game = play->game,
                            .in_game = shell->screen->shows_match,
                            .status = play->status};
    if (!play->game)
        return summary;
    summary.mode = match_mode(play)->id;
    summary.ended = game_has_ended(&play->status);
    if (play->setup.swapped && match_is_person(play, 1)) {
        summary.status.seats[0] = play->status.seats[1];
        summary.status.seats[1] = play->status.seats[0];
        summary.status.winner = play->status.winner ? PLAYERS + 1 - play->status.winner : 0;
    }
    return summary;
}

bool shell_is_asleep(const Shell *shell)
{
    return shell->screen == &sleep_screen;
}

bool shell_is_playing(const Shell *shell, int player)
{
    int seat = match_seat(&shell->play, player);
    return shell->screen == &game_screen && match_is_person(&shell->play, seat) &&
           shell->play.status.seats[seat].state == SEAT_PLAYING;
}

int shell_keyboard_player(const Shell *shell)
{
    if (!shell->screen->shows_match)
        return service_tells_players_apart(shell) ? -1 : 0;
    return match_is_person(&shell->play, 1) ? -1 : match_seat(&shell->play, 0);
}

Buttons shell_bot_buttons(Shell *shell, int player)
{
    return match_bot_buttons(&shell->play, match_seat(&shell->play, player));
}

bool shell_bot_is_playing(const Shell *shell)
{
    return shell->demo_launched && shell->screen == &game_screen;
}
