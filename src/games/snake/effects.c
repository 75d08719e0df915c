// Crumbs, sparks and fireworks. No rule reads them.
#include "canvas/shapes.h"
#include "games/snake/snake.h"

enum { WAVE_DELAY = 12, WAVE_TICKS = 50, FIREWORK_TICKS = 24, OLDEST_APPLE = 60 };

static const ParticleStyle crumbs = {.size = 1, .life = 22, .speed = 140, .gravity = 4, .drag = 16};
static const ParticleStyle sparks = {.glyphs = U"*+·", .life = 24, .speed = 130, .drag = 18};
static const ParticleStyle stars = {.glyphs = U"★★*+·", .life = 46, .speed = 260, .drag = 16};
static const ParticleStyle scales = {
    .glyphs = U"◆•·", .life = 30, .speed = 90, .gravity = 3, .drag = 10};

static void burst(SnakeGame *game, const ParticleStyle *style, Point at, Colour from, Colour to,
                  int count)
{
    particles_burst(&game->effects.particles, (Burst){style, at.x, at.y, 0, 0, from, to, count});
}

void snake_show_meal(SnakeGame *game, int seat, int points)
{
    Segment head = segment_at(&game->field.snakes[seat], 0);
    popups_score(&game->effects.popups, point_towards(tile_middle(head.tile), NORTH, 2 * TILE),
                 points);
    burst(game, &crumbs, tile_middle(head.tile), RGB(0xfff4c8), RGB(0xf05038), 7);
    if (head.meal == MEAL_APPLE)
        game->effects.apple_age = 0;
    else
        burst(game, &stars, tile_middle(head.tile), RGB(0xfff0a0), RGB(0xffb020), 8);
}

void snake_show_hurry(SnakeGame *game, int seat)
{
    burst(game, &sparks, tile_middle(tail_tile(&game->field.snakes[seat])), RGB(0xfff0a0),
          RGB(0xff7020), 2);
}

void snake_show_portal(SnakeGame *game, int seat)
{
    const Snake *snake = &game->field.snakes[seat];
    int ends[] = {tile_beside(segment_at(snake, 1).tile, heading_of(snake)),
                  tile_beside(head_tile(snake), opposite(heading_of(snake)))};
    for (int i = 0; i < COUNT(ends); i++)
        burst(game, &sparks, tile_middle(ends[i]), WHITE, RGB(0x60a0ff), 7);
}

void snake_show_crash(SnakeGame *game, int seat)
{
    const Snake *snake = &game->field.snakes[seat];
    Point nose = point_towards(tile_middle(head_tile(snake)), next_heading_of(snake), TILE / 2);
    burst(game, &crumbs, nose, WHITE, RGB(0x908878), 14);
    burst(game, &stars, nose, WHITE, RGB(0xff9020), 12);
}

// A crash sends a grey wave down the snake, and a win a gold one. Gives the segments it has passed.
int snake_wave_reach(const SnakeGame *game, const Snake *snake)
{
    bool won = game->round_winner != NOBODY && snake == &game->field.snakes[game->round_winner];
    if (!snake->crashed && !won)
        return 0;
    return lerp(0, snake->length, game->phase_ticks - WAVE_DELAY, WAVE_TICKS);
}

static void trail_wave(SnakeGame *game, const Snake *snake)
{
    int reach = snake_wave_reach(game, snake);
    if (reach == 0 || reach == snake->length || game->phase_ticks % 2 != 0)
        return;
    Point at = tile_middle(segment_at(snake, reach).tile);
    if (snake->crashed)
        burst(game, &scales, at, RGB(0xe0e4d8), RGB(0x586058), 2);
    else
        burst(game, &sparks, at, WHITE, RGB(0xffc030), 3);
}

void snake_effects_tick(SnakeGame *game)
{
    Effects *effects = &game->effects;
    effects->clock++;
    effects->apple_age = min(effects->apple_age + 1, OLDEST_APPLE);
    particles_tick(&effects->particles);
    popups_tick(&effects->popups);
    for (int seat = 0; seat < game->field.snake_count; seat++)
        trail_wave(game, &game->field.snakes[seat]);
    if (game->celebrating && effects->clock % FIREWORK_TICKS == 0)
        particles_firework(&effects->particles, grid_rect(4, 3, STAGE_COLS - 8, 15));
}
