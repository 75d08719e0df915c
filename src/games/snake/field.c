#include "games/snake/field.h"

#include <stdlib.h>

enum { SHY_TILES = 6 }; // within which an apple flees

int snake_ring_of(const Level *level, int tile)
{
    int col = tile_col(tile) - level->area.x, row = tile_row(tile) - level->area.y;
    return min(min(col, level->area.width - 1 - col), min(row, level->area.height - 1 - row));
}

int snake_vent_phase(const Field *field, int tile)
{
    Feature feature = field->level->features[tile];
    if (feature != VENT && feature != LATE_VENT)
        return -1;
    return (field->steps + VENT_STEPS + (feature == LATE_VENT) * VENT_PERIOD / 2) % VENT_PERIOD;
}

// By anything but a snake.
static bool is_barred(const Field *field, int tile)
{
    for (int i = 0; i < field->level->track_count; i++)
        if (field->hedgehogs[i].tile == tile)
            return true;
    int phase = snake_vent_phase(field, tile);
    return tile == NO_TILE || (phase >= 0 && phase < VENT_STEPS) ||
           gate_is_shut(field->level->features[tile], field->gates_swapped) ||
           snake_ring_of(field->level, tile) < field->closed_rings;
}

// Food keeps clear of the ring that closes next.
static bool is_free(const Field *field, int tile)
{
    const Level *level = field->level;
    return level->ground[tile] == FLOOR && level->features[tile] == PLAIN && !field->taken[tile] &&
           tile != field->apple && tile != field->bonus &&
           (field->closed_rings == 0 || snake_ring_of(level, tile) > field->closed_rings);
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
    field->last_apple = NO_TILE;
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
    for (int i = 0; i < level->track_count; i++)
        field->hedgehogs[i] =
            (Hedgehog){level->tracks[i].tile, level->tracks[i].tile, level->tracks[i].heading};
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

// Head to head, both crash, whichever steps first.
bool snake_would_crash(const Field *field, int index, unsigned movers)
{
    const Snake *own = &field->snakes[index];
    int target = target_of(field, own);
    bool blocked = field->taken[target];
    for (int i = 0; i < field->snake_count; i++) {
        const Snake *snake = &field->snakes[i];
        bool moves = movers >> i & 1;
        if (i != index && moves && target == head_tile(snake) &&
            target_of(field, snake) == head_tile(own))
            return true;
        if (i != index && movers >> index & 1 && moves && target == target_of(field, snake))
            return true;
        if (moves && target == tail_tile(snake) && tail_will_move(field, snake))
            blocked = false;
    }
    return movers >> index & 1 && (blocked || is_barred(field, target));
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
    if (!snake->sliding)
        snake_drop_turn(&snake->steering);
    snake->sliding = field->level->features[target] == ICE;
    field->gates_swapped ^= field->level->features[target] == SWITCH;
}

bool snake_field_move(Field *field, unsigned movers)
{
    bool crash = false;
    for (int i = 0; i < field->snake_count; i++) {
        field->snakes[i].crashed = snake_would_crash(field, i, movers);
        crash = crash || field->snakes[i].crashed;
    }
    if (crash)
        return false;

    // All tails go first, so that a head may take the tile that any of them leaves.
    for (int i = 0; i < field->snake_count; i++)
        if (movers >> i & 1)
            move_tail(field, &field->snakes[i]);
    for (int i = 0; i < field->snake_count; i++)
        if (movers >> i & 1)
            move_head(field, &field->snakes[i]);
    if (field->apple == NO_TILE)
        add_apple(field);
    return true;
}

void snake_field_shed(Field *field, int index)
{
    Snake *snake = &field->snakes[index];
    if (snake->growth > 0) {
        snake->growth--;
    } else {
        field->taken[tail_tile(snake)] = false;
        snake->length--;
    }
}

// It turns back at the end of its track, and at a snake.
static void patrol(Field *field, Hedgehog *hedgehog)
{
    const uint8_t *features = field->level->features;
    int ahead = tile_beside(hedgehog->tile, hedgehog->heading);
    hedgehog->last_tile = hedgehog->tile;
    if (features[ahead] == features[hedgehog->tile] && !field->taken[ahead])
        hedgehog->tile = ahead;
    else
        hedgehog->heading = opposite(hedgehog->heading);
}

static int tiles_apart(int a, int b)
{
    return abs(tile_col(a) - tile_col(b)) + abs(tile_row(a) - tile_row(b));
}

static void flee(Field *field)
{
    int head = head_tile(&field->snakes[0]);
    if (field->snake_count > 1 &&
        tiles_apart(head_tile(&field->snakes[1]), field->apple) < tiles_apart(head, field->apple))
        head = head_tile(&field->snakes[1]);
    int distance = tiles_apart(head, field->apple),
        first = random_below(&field->random, DIRECTION_COUNT);
    for (int turn = 0; turn < DIRECTION_COUNT && distance > 1 && distance <= SHY_TILES; turn++) {
        int tile = tile_beside(field->apple, turned((Direction)first, turn));
        if (is_free(field, tile) && tiles_apart(head, tile) > distance) {
            field->last_apple = field->apple;
            field->apple = tile;
            return;
        }
    }
}

void snake_field_age(Field *field)
{
    field->steps++;
    field->bonus_left -= field->bonus != NO_TILE;
    for (int i = 0; i < field->level->track_count && field->steps % PATROL_STEPS == 0; i++)
        patrol(field, &field->hedgehogs[i]);
    field->last_apple = NO_TILE;
    if (field->level->apples_flee && field->apple != NO_TILE && field->steps % FLIGHT_STEPS == 0)
        flee(field);
}

void snake_field_close_ring(Field *field)
{
    field->closed_rings++;
    if (field->apple != NO_TILE && snake_ring_of(field->level, field->apple) <= field->closed_rings)
        add_apple(field);
}

int snake_steps_to_apple(const Field *field, int index)
{
    const Snake *snake = &field->snakes[index];
    Walk walk;
    snake_walk_begin(
        &walk, field->level,
        (Walker){(uint16_t)head_tile(snake), (uint8_t)heading_of(snake), field->gates_swapped, 0});
    snake_walk_everywhere(&walk);
    return min(walk.arrives.at[field->apple], GRID_COLS + GRID_ROWS);
}
