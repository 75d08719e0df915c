#include "shell/play.h"

#include "shell/widgets.h"

enum { REFUSAL_TICKS = 2 * TICKS_PER_SECOND };

GameSetup play_usual_setup(const Shell *shell, int game, int mode)
{
    return settings_game_setup(&shell->host->settings, game, mode, shell->host->contents[game]);
}

const ScoreTable *play_table(const Shell *shell, int game, const GameSetup *setup)
{
    char name[TABLE_NAME_SIZE];
    scores_table_name(games[game], setup, name);
    return scores_table(&shell->host->scores, name);
}

int play_price(const Shell *shell)
{
    return shell->launched ? 0 : shell_setting(shell, SET_COINS_PER_CREDIT);
}

bool play_can_pay(const Shell *shell, int players)
{
    return books_can_pay(&shell->host->books, play_price(shell), players);
}

bool play_pay(Shell *shell, int game, int players)
{
    if (shell->demo_launched)
        return true;
    if (!books_pay(&shell->host->books, play_price(shell), games[game]->id, players)) {
        shell->refusal = REFUSAL_TICKS;
        shell_sound(shell, SOUND_REFUSE);
        return false;
    }
    shell_request(shell, HOST_SAVE_BOOKS);
    shell_sound(shell, SOUND_START);
    return true;
}

static void note_best(Shell *shell)
{
    shell->play.best = play_table(shell, shell->play.index, &shell->play.setup)->scores[0].points;
}

void play_begin(Shell *shell, int player, uint32_t seed)
{
    GameSetup setup = shell->choice;
    setup.seed = seed;
    setup.swapped = player == 1;
    match_start(&shell->play, shell->menu.game, setup);
    note_best(shell);
    shell->recorded[0] = shell->recorded[1] = false;
    game_open(shell);
}

bool play_buy(Shell *shell, int player)
{
    if (!play_pay(shell, shell->menu.game, shell->choice.players))
        return false;
    play_begin(shell, player, random_next(&shell->seeds));
    return true;
}

static void record_seat(Shell *shell, int seat)
{
    const Match *play = &shell->play;
    if (shell->recorded[seat] || !match_is_person(play, seat))
        return;
    shell->recorded[seat] = true;
    if (shell->demo_launched)
        return;
    char name[TABLE_NAME_SIZE];
    scores_table_name(play->game, &play->setup, name);
    Score score = {play->status.seats[seat].score, NO_INITIALS, 1U << match_seat(play, seat)};
    if (scores_add(&shell->host->scores, name, score))
        shell_request(shell, HOST_SAVE_SCORES);
}

void play_record_finished(Shell *shell)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        if (shell->play.status.seats[seat].state != SEAT_PLAYING)
            record_seat(shell, seat);
}

void play_record_all(Shell *shell)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        record_seat(shell, seat);
}

bool play_join(Shell *shell, int player)
{
    int seat = match_seat(&shell->play, player);
    if (!play_pay(shell, shell->play.index, 1))
        return false;
    if (shell->play.status.seats[seat].computer) { // the match starts afresh, between two people
        play_record_all(shell);
        shell->recorded[1 - seat] = false;
        shell->choice.players = PLAYERS;
    }
    match_join(&shell->play, seat);
    shell->recorded[seat] = false;
    note_best(shell);
    return true;
}

void play_book_time(Shell *shell)
{
    if (shell->unbooked_ticks > 0 && !shell->demo_launched) {
        books_account(&shell->host->books, shell->play.game->id)->seconds +=
            (uint32_t)((shell->unbooked_ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
        shell_request(shell, HOST_SAVE_BOOKS);
    }
    shell->unbooked_ticks = 0;
}

void play_finish(Shell *shell)
{
    play_record_all(shell);
    play_book_time(shell);
    for (int player = 0; player < PLAYERS; player++)
        scores_sign(&shell->host->scores, player, NO_INITIALS);
}

bool play_has_unsigned_score(const Shell *shell)
{
    int rank;
    return scores_unsigned(&shell->host->scores, 0, &rank) ||
           scores_unsigned(&shell->host->scores, 1, &rank);
}

const char *play_verdict(const Shell *shell)
{
    return shell->play.status.verdict ? shell->play.status.verdict : "GAME OVER";
}

void play_linger(Shell *shell)
{
    shell->sounds.game = shell->play.index;
    shell->sounds.game_cues = match_tick(&shell->play, (Pad[PLAYERS]){0});
}

void play_draw_match(const Shell *shell, const Match *match, const char *join_prompt, Frame *frame)
{
    GameView view = {
        .best = match->best,
        .join_prompt = join_prompt,
        .calm = !shell_setting(shell, SET_FLASHES),
        .colour_blind = shell_setting(shell, SET_COLOUR_BLIND),
    };
    match->game->draw(match->state, &view, frame);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
}

void play_draw(const Shell *shell, Frame *frame)
{
    bool joinable = shell->screen == &game_screen;
    play_draw_match(shell, &shell->play, joinable ? start_prompt(shell, 1) : NULL, frame);
}
