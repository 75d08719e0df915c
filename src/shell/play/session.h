// The life of a game that people play: paying for it, starting it and keeping its scores.
#pragma once

#include "base/random.h"
#include "engine/match.h"
#include "shell/output.h"

typedef struct {
    CabinetData *data;
    Random seeds;
    bool launched; // from the command line: nothing is paid, and nothing times out
    bool is_demo;  // nor is anything kept
    int refusal;   // ticks left of the call for a coin

    Match match;
    Tape tape;        // of that match
    TapePlayer shown; // the ghost's presses, or those of a replay that takes the match's place
    Match ghost;
    bool is_replay;
    int first_seat;                       // whose score is given first, where two people play
    GameSetup again;                      // what "play again" repeats
    bool recorded[PLAYERS];               // this seat's score has gone to the table
    int plays_bought, free_credits_spent; // on this match
    int unbooked_ticks;
    char last_initials[PLAYERS][INITIALS + 1];
} Session;

int session_price(const Session *session); // in coins a credit; 0 if play is free
bool session_can_pay(const Session *session, int players);

void session_launch(Session *session, const Game *game, GameSetup setup, bool is_demo);
void session_launch_replay(Session *session, const Replay *replay);
void session_free(Session *session);

// Each of these takes credits, or calls for a coin and gives false.
bool session_buy(Session *session, const Game *game, GameSetup setup, int player,
                 ShellOutput *output);
bool session_buy_again(Session *session, int player, ShellOutput *output);
bool session_join(Session *session, int player, ShellOutput *output); // also continues
bool session_may_challenge(Session *session, ShellOutput *output);    // it only looks
bool session_challenge(Session *session, ShellOutput *output);
bool session_extend(Session *session, ShellOutput *output); // an outside program's time
bool session_refund(Session *session, ShellOutput *output); // true if a credit went back

// The scores of seats that finish go into the table, unsigned.
void session_tick(Session *session, const Pad seats[PLAYERS], ShellOutput *output);
void session_linger(Session *session, ShellOutput *output); // lets effects play out after the end
// Keeps whatever is still owed to the tables and books. It is safe to call at any time.
void session_finish(Session *session, ShellOutput *output);

bool session_has_ended(const Session *session);
bool session_seats(const Session *session, int player); // as a person, playing or not
bool session_is_playing(const Session *session, int player);
bool session_has_unsigned_score(const Session *session);
void session_leave_unsigned(Session *session);
GameStatus session_status(const Session *session); // with player 1 first, when two play
const char *session_verdict(const Session *session);
