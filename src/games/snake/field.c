#include "games/snake/field.h"

static bool is_free(const Field *field, int tile)
{
    return field->level->ground[tile] == FLOOR && !field->taken[tile] && tile != field->apple &&
           tile != field->bonus;
}

// Counting the free tiles, where trying tiles at random would never end on a full board.
static int random_free_tile(Field *field)
{
    uint16_t tiles[TILE_COUNT];
    int count = 0;
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (is_free(field, tile))
            tiles[count++] = (uint16_t)tile;
    return count > 0 ? tiles[random_below(&field->random, count)] : NO_TILE;
}

static void add_apple(Field *field)
{
    field->apple = random_free_tile(field);
    field->apple_step = field->steps;
}

void snake_field_add_bonus(Field *field)
{
    field->bonus = random_free_tile(field);
    field->bonus_left = BONUS_STEPS;
}

static void push_head(Field *field, Snake *snake, int tile, Direction heading, Meal meal)
{
    snake->ring[++snake->head % RING_SIZE] =
        (Segment){(uint16_t)tile, (uint8_t)heading, (uint8_t)meal};
    snake->length++;
    field->taken[tile] = true;
}

void snake_field_reset(Field *field, const Level *level, bool swapped)
{
    *field = (Field){.level = level,
                     .random = field->random,
                     .apple_growth = field->apple_growth,
                     .snake_count = level->start_count};
    for (int i = 0; i < field->snake_count; i++) {
        Start start = level->starts[swapped ? field->snake_count - 1 - i : i];
        int stride = tile_beside(0, start.heading);
        for (int behind = FIRST_LENGTH - 1; behind >= 0; behind--)
            push_head(field, &field->snakes[i], start.tile - behind * stride, start.heading,
                      MEAL_NONE);
    }
    add_apple(field);
}

static int target_of(const Field *field, const Snake *snake)
{
    return field->level->next[head_tile(snake)][next_heading_of(snake)];
}

static bool tail_will_move(const Field *field, const Snake *snake)
{
    return snake->growth == 0 && target_of(field, snake) != field->apple;
}

bool snake_would_crash(const Field *field, int index)
{
    int target = target_of(field, &field->snakes[index]);
    bool blocked = target == NO_TILE || field->taken[target];
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *snake = &field->snakes[i];
        if (i != index && target == target_of(field, snake))
            return true;
        if (target == tail_tile(snake) && tail_will_move(field, snake))
            blocked = false;
    }
    return blocked;
}

static void move_tail(Field *field, Snake *snake)
{
    snake->tail_moved = tail_will_move(field, snake);
    if (target_of(field, snake) == field->apple)
        snake->growth += field->apple_growth;
    if (snake->tail_moved) {
        field->taken[tail_tile(snake)] = false;
        snake->length--;
    } else {
        snake->growth--;
    }
}

static void move_head(Field *field, Snake *snake)
{
    int target = target_of(field, snake);
    Meal meal = MEAL_NONE;
    if (target == field->apple) {
        meal = MEAL_APPLE;
        field->apple = NO_TILE;
    } else if (target == field->bonus) {
        meal = MEAL_BONUS;
        field->bonus = NO_TILE;
    }
    push_head(field, snake, target, next_heading_of(snake), meal);
    snake_drop_turn(&snake->steering);
}

bool snake_field_step(Field *field)
{
    bool crash = false;
    for (int i = 0; i < field->snake_count; i++) {
        field->snakes[i].crashed = snake_would_crash(field, i);
        crash = crash || field->snakes[i].crashed;
    }
    if (crash)
        return false;

    // All tails go first, so that a head may take the tile that any of them leaves.
    for (int i = 0; i < field->snake_count; i++)
        move_tail(field, &field->snakes[i]);
    for (int i = 0; i < field->snake_count; i++)
        move_head(field, &field->snakes[i]);
    field->steps++;
    if (field->bonus != NO_TILE && --field->bonus_left == 0)
        field->bonus = NO_TILE;
    if (field->apple == NO_TILE)
        add_apple(field);
    return true;
}
