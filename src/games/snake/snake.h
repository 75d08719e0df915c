// Snake: alone in a box, through mazes, or against a rival.
#pragma once

#include "canvas/particles.h"
#include "games/snake/field.h"
#include "games/snake/scenery.h"
#include "ui/popups.h"

enum {
    STRIDE = 100 * TICKS_PER_SECOND, // one tile, so that speeds are hundredths of a tile a second
    READY_TICKS = 108,
    CRASH_TICKS = 120,
    CLEAR_TICKS = 130,
    APPLE_POINTS = 10,
    FULL_BOARD_POINTS = 1000,
    MAZE_POINTS = 50, // times its number and the chain
    SPARE_LIFE_POINTS = 500,
    ROUND_POINTS = 1000,
    MARGIN_POINTS = 4000, // for each round of the winner's lead: more than all apples could give
    LONGEST_CHAIN = 8,
    OPEN_ARENA_TICKS = 6 * TICKS_PER_SECOND,
    RING_TICKS = 150,
    APPLES_PER_BONUS = 3,
    MAZES_PER_LIFE = 3,
    NOBODY = -1,
};

// The last two are the two before them, on levels that the owner has dropped in.
typedef enum { MODE_CLASSIC, MODE_MAZE, MODE_DUEL, MODE_CUSTOM, MODE_CUSTOM_DUEL } Mode;
enum { OPTION_BOARD, OPTION_FIRST_MAZE, OPTION_WINS };

enum {
    CUE_READY,
    CUE_GO,
    CUE_TURN,
    CUE_EAT,
    CUE_PORTAL,
    CUE_BONUS_APPEARS,
    CUE_BONUS_EATEN,
    CUE_BONUS_GONE,
    CUE_CRASH,
    CUE_CLEAR,
    CUE_EXTRA_LIFE,
    CUE_DRAW,
    CUE_WIN,
    CUE_LOSE,
    CUE_CHAIN_LOST,
    CUE_TOP_CHAIN,
    CUE_SWITCH,
    CUE_RING,
};

enum { TUNE_DANGER = THEME_COUNT, TUNE_RESULT }; // after one for each theme

typedef enum {
    PHASE_READY,
    PHASE_MOVING,
    PHASE_CRASHED,
    PHASE_CLEARED, // the apples are eaten, or the board is full
} Phase;

typedef struct {
    uint32_t score;
    int apples; // in this maze or round
    int wins;
    int progress; // out of STRIDE: how far its head has glided into its tile
    bool hurries;
} Seat;

// A computer player sees the field and works a stick, as a person does.
typedef struct {
    Random random;
    unsigned decided_at; // the snake's `head` when it last chose
    bool careful;        // it never hurries
    bool greedy;         // in classic it makes for the apple, as a person does
    bool hurries;
} Brain;

typedef struct {
    Particles particles;
    Popups popups;
    unsigned clock;
    int apple_age; // in ticks, and soon stops counting
} Effects;

static inline const Levels *snake_levels_of(const SnakeContent *content, int mode)
{
    const Levels *sets[] = {NULL, &content->mazes, &content->arenas, &content->custom_mazes,
                            &content->custom_arenas};
    return sets[mode];
}

typedef struct {
    const SnakeContent *content;
    const Levels *levels; // of the mazes or the duel
    GameSetup setup;      // with the mode whose rules apply
    Field field;
    Phase phase;
    int phase_ticks;
    bool ended;       // the last phase goes on, for its effects
    bool celebrating; // a person has won
    int progress;     // out of STRIDE: of the field's own step
    bool ambling;     // a new game of classic, until the player does something
    int chain;        // what the next apple is multiplied by
    int chain_left, chain_ticks;
    int waited; // ticks on the brink of a crash
    int stage;  // the maze or round, from 0
    int lives;
    int round_winner; // a seat, or NOBODY
    Seat seats[PLAYERS];
    Brain computer;
    Effects effects;
    Scenery scenery;
} SnakeGame;

extern const Game snake_game;

void snake_start(void *state, const GameSetup *setup);
Cues snake_tick(void *state, const Pad pads[PLAYERS]);
void snake_join(void *state, int seat);
GameStatus snake_status(const void *state);
Buttons snake_bot(void *memory, const void *state, int seat);
void snake_draw(const void *state, const GameView *view, Frame *frame);

int snake_maze_points(const SnakeGame *game);

// play.c: the snakes in motion.
int snake_speed(const SnakeGame *game);
int snake_seat_speed(const SnakeGame *game, int seat);
int snake_ticks_to_ring(const SnakeGame *game); // until the arena closes further
int snake_bonus_points(const Field *field);
Cues snake_play_ready(SnakeGame *game, const Pad pads[PLAYERS]);
Cues snake_play(SnakeGame *game, const Pad pads[PLAYERS]);

// bot.c
Buttons snake_think(Brain *brain, const SnakeGame *game, int seat, Difficulty skill);

// effects.c
void snake_effects_tick(SnakeGame *game);
void snake_show_meal(SnakeGame *game, int seat, int points);
void snake_show_hurry(SnakeGame *game, int seat);
void snake_show_portal(SnakeGame *game, int seat);
void snake_show_crash(SnakeGame *game, int seat);
int snake_wave_reach(const SnakeGame *game, const Snake *snake);

// hud.c
void snake_draw_status(const SnakeGame *game, const GameView *view, Frame *frame);
void snake_draw_notice(const SnakeGame *game, const GameView *view, Frame *frame);

// draw_features.c
void snake_draw_features(const SnakeGame *game, const GameView *view, Frame *frame);
int snake_ring_heat(const SnakeGame *game, int tile); // a percentage: 100 once it has closed

// draw_text.c
void snake_draw_in_characters(const SnakeGame *game, const GameView *view, Point shake,
                              Frame *frame);

// draw_snake.c
void snake_draw_body(const SnakeGame *game, int seat, const GameView *view, Point shake,
                     Frame *frame);

static inline bool is_computer(const SnakeGame *game, int seat)
{
    return game->setup.mode == MODE_DUEL && seat >= game->setup.players;
}
static inline bool stands_right(const SnakeGame *game, int seat)
{
    return (seat == 1) != game->setup.swapped;
}
static inline const Palette *skin_of(const SnakeGame *game, const GameView *view, int seat)
{
    return game->content->skins[view->colour_blind][seat];
}
static inline void enter_phase(SnakeGame *game, Phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

// board.c: how the field lies on the stage.
void snake_enter_board(Frame *frame);
void snake_enter_lettering(Frame *frame, Point shake); // opens a layer for upright text on it
void snake_leave_board(Frame *frame);
Point snake_lettering_place(const Frame *frame, Point on_board);
Direction snake_seen_as(const Frame *frame, Direction on_board);
Direction snake_upright(const Frame *frame); // the facing at which a picture on the board is so
