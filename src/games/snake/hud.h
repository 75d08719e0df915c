// The bars above and below the field, and the notices between stages.
#pragma once

#include "games/snake/snake.h"

enum { TOP = 0, BOTTOM = STAGE_ROWS - 1, MIDDLE = STAGE_COLS / 2 };

#define BAR RGB(0x0c1018)
#define DIM RGB(0x8c9cb0)
#define UNLIT RGB(0x303a4c)
#define GOLD RGB(0xffd850)

void snake_draw_hud(const SnakeGame *game, const GameView *view, Frame *frame);
void snake_draw_notice(const SnakeGame *game, const GameView *view, Frame *frame);

static inline const char *name_of(const SnakeGame *game, int seat)
{
    if (is_computer(game, seat))
        return "CPU";
    return stands_right(game, seat) ? "2P" : "1P";
}
