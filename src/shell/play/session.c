#include "shell/play/session.h"

enum { REFUSAL_TICKS = 2 * TICKS_PER_SECOND, BOOKED_EVERY = 3600 * TICKS_PER_SECOND };

int session_price(const Session *session)
{
    return session->launched ? 0 : data_setting(session->data, SET_COINS_PER_CREDIT);
}

bool session_can_pay(const Session *session, int players)
{
    return books_can_pay(&session->data->books, session_price(session), players);
}

static bool pay(Session *session, const Game *game, int players, ShellOutput *output)
{
    if (session->is_demo)
        return true;
    Books *books = &session->data->books;
    uint32_t free_credits = books->free_credits;
    bool paid = books_pay(books, session_price(session), game->id, players);
    session->plays_bought += paid ? players : 0;
    session->free_credits_spent += (int)(free_credits - books->free_credits);
    if (!paid)
        session->refusal = REFUSAL_TICKS;
    output->changed[STATE_BOOKS] |= paid;
    output_sound(output, paid ? SOUND_START : SOUND_REFUSE);
    return paid;
}

// A console program knew of no scores but its players' own.
static void note_best(Session *session)
{
    Match *match = &session->match;
    ScoreTable table = match_mode(match)->console_habits
                           ? *data_table(session->data, match->game, &match->ranked)
                           : data_ranking(session->data, match->game, &match->ranked);
    match->best = table.scores[0].points;
}

static void begin(Session *session, const Game *game, GameSetup setup, int player, uint32_t seed)
{
    const Replay *raced = setup.races_ghost ? data_replay(session->data, game, &setup) : NULL;
    session->again = setup;
    setup.seed = raced ? raced->setup.seed : seed;
    setup.swapped = player == 1;
    match_start(&session->match, game, setup);
    tape_rewind(&session->tape);
    if (raced) {
        replay_start(raced, &session->ghost, &session->shown);
        session->match.ghost = &session->ghost;
    }
    note_best(session);
    session->recorded[0] = session->recorded[1] = session->is_replay = false;
    session->first_seat = player;
}

void session_launch(Session *session, const Game *game, GameSetup setup, bool is_demo)
{
    session->launched = true;
    session->is_demo = is_demo;
    begin(session, game, setup, 0, setup.seed);
}

void session_launch_replay(Session *session, const Replay *replay)
{
    session->launched = session->is_demo = session->is_replay = true;
    session->first_seat = replay->seat;
    replay_start(replay, &session->match, &session->shown);
    note_best(session);
}

void session_free(Session *session)
{
    match_free(&session->match);
    match_free(&session->ghost);
    tape_free(&session->tape);
    tape_player_load(&session->shown, NULL);
}

bool session_buy(Session *session, const Game *game, GameSetup setup, int player,
                 ShellOutput *output)
{
    if (!pay(session, game, setup.players, output))
        return false;
    begin(session, game, setup, player, random_next(&session->seeds));
    return true;
}

// Two players keep their seats, and so their handicaps.
bool session_buy_again(Session *session, int player, ShellOutput *output)
{
    int owner = session->again.players == PLAYERS ? match_seat(&session->match, 0) : player;
    if (!session_buy(session, session->match.game, session->again, owner, output))
        return false;
    session_leave_unsigned(session);
    return true;
}

static void keep_replay(Session *session, const char *table, int seat)
{
    const Match *match = &session->match;
    if (!session->tape.ran_out)
        replays_keep(&session->data->replays,
                     (Replay){table, catalogue_find(&session->data->catalogue, match->game->id),
                              match->setup, RULES_VERSION, seat, match->status.seats[seat].score,
                              tape_copy(&session->tape), .unsaved = true});
}

static void record_seat(Session *session, int seat, ShellOutput *output)
{
    const Match *match = &session->match;
    if (session->recorded[seat] || !match_is_person(match, seat))
        return;
    session->recorded[seat] = true;
    if (session->is_demo || match->game->program)
        return;
    char name[TABLE_NAME_SIZE];
    scores_table_name(match->game, &match->ranked, name);
    const GameMode *mode = match_mode(match);
    uint32_t points = match->status.seats[seat].score;
    Score score = {points, NO_INITIALS,
                   (unsigned)ranking_admits(data_house(session->data, mode), points)
                       << match_seat(match, seat),
                   .mode = mode};
    if (score_beats(mode->ranks_by_time, points,
                    scores_table(&session->data->scores, name)->scores[0].points))
        keep_replay(session, name, seat);
    output->changed[STATE_SCORES] |= scores_add(&session->data->scores, name, score);
}

static void record_all(Session *session, ShellOutput *output)
{
    for (int seat = 0; seat < PLAYERS; seat++)
        record_seat(session, seat, output);
}

bool session_join(Session *session, int player, ShellOutput *output)
{
    Match *match = &session->match;
    int seat = match_seat(match, player);
    if (!pay(session, match->game, 1, output))
        return false;
    if (match->status.seats[seat].computer) { // the match starts afresh, between two people
        record_all(session, output);
        session->recorded[1 - seat] = false;
        session->again.players = PLAYERS;
    }
    match_join(match, seat);
    tape_record_join(&session->tape, seat);
    session->recorded[seat] = false;
    note_best(session);
    return true;
}

bool session_may_challenge(Session *session, ShellOutput *output)
{
    bool can_pay = session_can_pay(session, 1);
    session->refusal = can_pay ? 0 : REFUSAL_TICKS;
    output_sound(output, can_pay ? SOUND_SELECT : SOUND_REFUSE);
    return can_pay;
}

bool session_challenge(Session *session, ShellOutput *output)
{
    const Match *match = &session->match;
    if (!pay(session, match->game, 1, output))
        return false;
    record_all(session, output);
    GameSetup setup = session->again;
    setup.mode = game_find_mode(match->game, match_mode(match)->challenge);
    setup.players = PLAYERS;
    begin(session, match->game, setup, match_seat(match, 0), random_next(&session->seeds));
    return true;
}

bool session_extend(Session *session, ShellOutput *output)
{
    return pay(session, session->match.game, 1, output);
}

bool session_refund(Session *session, ShellOutput *output)
{
    if (session->plays_bought == 0)
        return false;
    books_refund(&session->data->books, session_price(session), session->match.game->id,
                 session->plays_bought, session->free_credits_spent);
    session->plays_bought = session->free_credits_spent = session->unbooked_ticks = 0;
    output->changed[STATE_BOOKS] = true;
    return session_price(session) > 0;
}

static void book_time(Session *session, ShellOutput *output)
{
    if (session->unbooked_ticks > 0 && !session->is_demo) {
        tally_add(&period_account(&session->data->books.current, session->match.game->id)->seconds,
                  (session->unbooked_ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
        output->changed[STATE_BOOKS] = true;
    }
    session->unbooked_ticks = 0;
}

static void tick_match(Session *session, const Pad seats[PLAYERS], ShellOutput *output)
{
    output->sounds.game = session->match.game;
    output->sounds.game_cues = match_tick(&session->match, seats);
    tape_record_tick(&session->tape, seats);
    if (session->match.ghost)
        tape_player_tick(&session->shown, &session->ghost);
}

void session_tick(Session *session, const Pad seats[PLAYERS], ShellOutput *output)
{
    const GameStatus *status = &session->match.status;
    tick_match(session, seats, output);
    if (++session->unbooked_ticks == BOOKED_EVERY || game_has_ended(status))
        book_time(session, output);
    for (int seat = 0; seat < PLAYERS; seat++)
        if (status->seats[seat].state != SEAT_PLAYING)
            record_seat(session, seat, output);
}

void session_linger(Session *session, ShellOutput *output)
{
    tick_match(session, (Pad[PLAYERS]){0}, output);
}

void session_finish(Session *session, ShellOutput *output)
{
    record_all(session, output);
    book_time(session, output);
    session_leave_unsigned(session);
    session->launched = session->is_demo = false;
    session->plays_bought = session->free_credits_spent = 0;
}

// A replay may go on past a continue.
bool session_has_ended(const Session *session)
{
    return session->match.game && game_has_ended(&session->match.status) &&
           !(session->is_replay && tape_player_has_more(&session->shown));
}

bool session_seats(const Session *session, int player)
{
    return match_is_person(&session->match, match_seat(&session->match, player));
}

bool session_is_playing(const Session *session, int player)
{
    const Match *match = &session->match;
    return session_seats(session, player) &&
           match->status.seats[match_seat(match, player)].state == SEAT_PLAYING;
}

bool session_has_unsigned_score(const Session *session)
{
    int rank;
    return scores_unsigned(&session->data->scores, 0, &rank) ||
           scores_unsigned(&session->data->scores, 1, &rank);
}

void session_leave_unsigned(Session *session)
{
    for (int player = 0; player < PLAYERS; player++)
        scores_sign(&session->data->scores, player, NO_INITIALS);
}

GameStatus session_status(const Session *session)
{
    const Match *match = &session->match;
    GameStatus status = match->status;
    if (session->first_seat == 1 && match_is_person(match, 1)) {
        status.seats[0] = match->status.seats[1];
        status.seats[1] = match->status.seats[0];
        status.winner = status.winner ? PLAYERS + 1 - status.winner : 0;
    }
    return status;
}

const char *session_verdict(const Session *session)
{
    const char *verdict = session->match.status.verdict;
    return verdict ? _(verdict) : _("GAME OVER");
}
