// All that the shell knows of a game. Games are pure: no I/O, clock, heap, floating point or
// mutable globals, so one seed and one list of presses always give the same game.
//
// Titles, blurbs, cards and verdicts are messages, marked with N_().
// Games speak of seats, not players. Seat 0 is whoever started the game, from either side.
#pragma once

#include <stddef.h>

#include "canvas/frame.h"
#include "engine/controls.h"
#include "engine/levels.h"
#include "ui/banner.h"

enum {
    MAX_GAME_OPTIONS = 12,
    STANDARD_LIVES = 3,
    MOST_LIVES = 9,
    MAX_CARD_LINES = 12,
    CARD_CONTROL_COLS = 9,
    CARD_ACTION_COLS = 32,
    MODE_BLURB_COLS = 38,
    MAX_MODES = 16,
};

// It rises with each release in which the same presses could give another game.
enum { RULES_VERSION = 2 };

typedef enum { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;

// The sounds that one tick asks for: bit N is the game's cue_names[N].
typedef uint64_t Cues;
#define CUE(index) ((Cues)1 << (index))

typedef struct {
    const char *control, *action;
} CardLine;

typedef struct GameView GameView;

typedef struct {
    const char *id, *title, *blurb;
    const CardLine *card; // ends with {0}
    bool needs_two;
    bool has_lives;        // the cabinet's number of them, which then splits its score tables
    const char *challenge; // the mode that the other player's start changes to, if any
    // As a console program behaves: a start screen in place of the control card, one `back`
    // to leave, and only `start` to play again.
    bool console_habits;
    int rules;              // the RULES_VERSION that last changed it, and so began its score tables
    uint32_t house_best;    // the first of the scores that there are to beat on a new cabinet
    bool ranks_by_time;     // its score is hundredths of a second, or 0 for not finishing
    bool ranks_pairs_apart; // a game that a second player has been in has its own tables
    // Optional: pictures for its control card, five rows from this one down.
    void (*draw_legend)(const void *content, const GameView *view, Slot slot, Frame *frame);
    bool has_ghost; // the table's best game can run beside this one
} GameMode;

// A rule that the INI sets, as `key` in the game's section.
typedef struct {
    const char *key, *title;
    int low, high, standard;
    const char *const *names; // of the values from 0, ending with NULL; NULL for a number
    unsigned asked_in;        // bit N: players choose it before mode N
    unsigned splits_scores;   // bit N: in mode N, each value has its own score tables
} GameOption;

extern const char *const off_on_names[];
extern const char *const difficulty_names[];

typedef struct {
    const void *content; // from load
    uint32_t seed;
    int mode;
    int players;  // 1 or 2 seats are taken
    bool swapped; // seat 0 stands at the right of the panel
    Difficulty difficulty;
    int lives;
    int options[MAX_GAME_OPTIONS];
    bool races_ghost; // for the shell, which then gives it the ghost's seed
} GameSetup;

typedef enum { JOIN_NEVER, JOIN_BY_START, JOIN_BY_COIN } JoinPrompt; // never, in a demo

// What changes the picture but never the rules.
struct GameView {
    uint32_t best;   // the table's top score when the game began
    JoinPrompt join; // for an open seat
    bool calm;       // no flashes or shake
    bool colour_blind;
    bool in_characters; // the owner's `look`, for a game that has two
    bool face_to_face;  // seat 1 sits opposite, across a table
    const void *ghost;  // the state of the game that is being raced, or NULL
    BannerFont *banner;
    int credit_cols; // the shell writes in this many cells at the end of the last row
};

// A game's own part of the last row.
static inline Slot view_last_row(const GameView *view, const Frame *frame)
{
    return slot_from(stage_first_col(frame) + 1, stage_last_row(frame),
                     stage_cols(frame) - 2 - view->credit_cols);
}

static inline uint32_t view_best(const GameView *view, uint32_t score) // which may have beaten it
{
    return score > view->best ? score : view->best;
}

typedef enum { SEAT_EMPTY, SEAT_PLAYING, SEAT_OVER, SEAT_WON } SeatState;

typedef struct {
    SeatState state;
    uint32_t score;
    bool computer; // its score is not kept
    bool open;     // join() would seat a player here, or let a beaten one continue
} SeatStatus;

// Zeroed, it is the game's first tune as it is written.
typedef struct {
    int tune;  // among its tune_names
    int haste; // by this percentage
} Music;

// The game has ended when no seat is playing.
typedef struct {
    SeatStatus seats[PLAYERS];
    bool counts_lines;
    int lines;
    int stage;           // from 1; 0 if the game has none
    int winner;          // of a match: the seat, from 1; otherwise 0
    const char *verdict; // the closing headline; NULL for "GAME OVER"
    Music music;
} GameStatus;

typedef struct Program Program;

typedef struct {
    const char *id, *title;
    Colour colour;         // of its menu entry and bezel
    const GameMode *modes; // the first is the default
    int mode_count;
    const GameOption *options;
    int option_count;
    const char *const *cue_names, *const *tune_names; // each ends with NULL

    // Most terminals never say that a key was let go. A keystroke then holds its control for
    // this many ticks, and key repeat keeps it held. At 0, each keystroke is a separate tap.
    uint8_t keystroke_ticks[CONTROL_COUNT];

    bool stands_tall;        // it can be drawn on the tall stage
    bool plays_face_to_face; // two can play from opposite sides of a table
    bool steers_on_board;    // the stick points on its board, which the tall stage turns clockwise

    size_t state_size, bot_size; // the host hands both over zeroed

    const void *(*load)(Loader *loader);
    // Optional: with it, `levels` in the game's INI section names a folder for `load`.
    LevelSource (*levels)(const void *content, int mode);
    void (*start)(void *state, const GameSetup *setup);
    // Goes on after the end, with nothing pressed, for effects to play out under the result.
    Cues (*tick)(void *state, const Pad pads[PLAYERS]);
    // Only for an open seat, whose score starts from 0. In the computer's seat, so do both.
    void (*join)(void *state, int seat);
    GameStatus (*status)(const void *state);
    void (*draw)(const void *state, const GameView *view, Frame *frame);
    // What a player in this seat would hold for the next tick.
    Buttons (*bot)(void *memory, const void *state, int seat);

    // Only where it stands for an outside program; the file is one of that program's, or NULL.
    const Program *program;
    const char *file;
} Game;

// "ID:MODE", or the id alone where the one mode has no name.
const char *game_name(const Game *game, int mode, char out[FORMAT_SIZE]);
const char *game_time_text(uint32_t hundredths, char out[FORMAT_SIZE]); // as 1:02.50
bool game_has_ended(const GameStatus *status);
// The closing headline of a match, from its winner and seats.
const char *game_match_verdict(const GameSetup *setup, const GameStatus *status);
LevelSource game_levels(const Game *game, const void *content, int mode);
bool game_offers(const Game *game, const void *content, int mode);
int game_find_mode(const Game *game, const char *id); // or -1
// Standard options, normal difficulty, three lives, and as few players as the mode allows.
GameSetup game_standard_setup(const Game *game, const void *content, int mode, uint32_t seed);
