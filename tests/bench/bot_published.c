// Runs the Blocks placement judge on the task of the research papers: a 10x10 board, uniformly
// random pieces, no preview, and straight drops. A game ends when no placement fits on the board.
#include <limits.h>
#include <stdio.h>

#include "base/random.h"
#include "games/blocks/judge.h"

enum { GAMES = 200, BOARD_ROWS = 10, TARGET_MEAN = 3500 };

// Returns the lines cleared, or -1 if the piece has no place.
static int play_piece(Well *well, Kind kind)
{
    int turns = kind == PIECE_O ? 1 : kind == PIECE_I || kind == PIECE_S || kind == PIECE_Z ? 2 : 4;
    int best_value = INT_MIN, lines = -1;
    const Well before = *well;
    for (int turn = 0; turn < turns; turn++) {
        for (int x = -PIECE_BOX; x < WELL_COLS; x++) {
            Piece piece = {kind, x, well_height(&before), turn, SPIN_NONE};
            if (!piece_fits(&before, piece))
                continue;
            piece = piece_landed(&before, piece);
            Rect bounds = piece_bounds(piece);
            if (bounds.y + bounds.height > BOARD_ROWS)
                continue;
            Well after = before;
            Placement placement = judge_place(&after, piece);
            int value = placement.height_value + placement.erosion_value +
                        judge_value(judge_features(&after));
            if (value > best_value) {
                best_value = value;
                lines = placement.lines;
                *well = after;
            }
        }
    }
    return lines;
}

static int play_game(uint32_t seed)
{
    Random random = random_seeded(seed, 0);
    Well well = {0};
    int total = 0;
    for (int lines = 0; lines >= 0;) {
        total += lines;
        lines = play_piece(&well, (Kind)random_between(&random, PIECE_I, PIECE_L));
    }
    return total;
}

int main(void)
{
    int64_t sum = 0, squares = 0;
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        int64_t lines = play_game(seed);
        sum += lines;
        squares += lines * lines;
    }
    int mean = (int)(sum / GAMES);
    int error = square_root((squares - sum * sum / GAMES) / (GAMES - 1) / GAMES);
    printf("10x10 board: a mean of %d lines over %d games, standard error %d (target %d)\n", mean,
           GAMES, error, TARGET_MEAN);
    return mean >= TARGET_MEAN ? 0 : 1;
}
