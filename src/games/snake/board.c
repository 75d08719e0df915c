// On the tall stage the board is turned a quarter clockwise, and all that is written on it is not.
#include "games/snake/snake.h"

enum { LONG_SIDE = GRID_COLS * TILE, SHORT_SIDE = GRID_ROWS * TILE };
enum { TALL_WIDTH = SHORT_SIDE * 7 / 8, TALL_HEIGHT = LONG_SIDE * 7 / 8 };

static const Rect tall_area = {(STAGE_WIDTH - TALL_WIDTH) / 2, (STAGE_HEIGHT - TALL_HEIGHT) / 2,
                               TALL_WIDTH, TALL_HEIGHT};

void snake_enter_board(Frame *frame)
{
    if (frame_is_tall(frame))
        frame_open_window(frame, (Window){tall_area, {0, FIELD_TOP, LONG_SIDE, SHORT_SIDE}, 1});
}

void snake_enter_lettering(Frame *frame, Point shake)
{
    if (frame_is_tall(frame))
        frame_open_window(frame, (Window){tall_area, {0, 0, SHORT_SIDE, LONG_SIDE}, 0});
    frame_layer(frame, LAYER_ACTORS, shake.x, shake.y);
}

void snake_leave_board(Frame *frame)
{
    if (frame_is_tall(frame))
        frame_close_window(frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
}

Point snake_lettering_place(const Frame *frame, Point on_board)
{
    return frame_is_tall(frame) ? (Point){FIELD_TOP + SHORT_SIDE - on_board.y, on_board.x}
                                : on_board;
}

Direction snake_seen_as(const Frame *frame, Direction on_board)
{
    return turned(on_board, frame_is_tall(frame));
}

Direction snake_upright(const Frame *frame)
{
    return frame_is_tall(frame) ? NORTH : EAST;
}
