// Works the stick for the demo's player and for the computer's side of a duel.
#include "games/snake/snake.h"

Buttons snake_think(Brain *brain, const SnakeGame *game, int seat, Difficulty skill)
{
    const Snake *snake = &game->field.snakes[seat];
    if (game->phase != PHASE_MOVING)
        brain->decided_at = 0;
    if (game->phase != PHASE_MOVING || brain->decided_at == snake->head)
        return 0;
    brain->decided_at = snake->head;
    Direction way = game->setup.mode == MODE_CLASSIC
                        ? snake_follow_cycle(&game->field)
                        : snake_forage(&game->field, seat, skill, &brain->random);
    return way == heading_of(snake) ? 0 : snake_button(way);
}

Buttons snake_bot(void *memory, const void *state, int seat)
{
    Brain *brain = memory;
    // Two bots with one run of luck would mirror each other.
    if (brain->random.state == 0)
        brain->random = random_seeded((uint32_t)seat, 0);
    return snake_think(brain, state, seat, HARD);
}
