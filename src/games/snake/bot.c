// Works the stick for the demo's player and for the computer's side of a duel.
#include <stdlib.h>
#include <string.h>

#include "games/snake/snake.h"

enum {
    FAR = 200,
    STARVING_STEPS = 150,
    WARY_STEPS = 4,      // within which a vent or a hedgehog is in the way
    LOST_RACE_STEPS = 4, // behind the rival, on the way to the apple
};

// What a move is worth, from the weightiest down.
enum {
    ESCAPE_WORTH = 1 << 24,
    NO_CLASH_WORTH = 1 << 22,
    ELBOW_ROOM_WORTH = 1 << 20,
    CRAMPED_TILE_WORTH = 1 << 10,
    STEP_WORTH = 16,
    STRAIGHT_WORTH = 3,
};

typedef struct {
    int reaction_steps;  // before it notices a new apple
    int blunder_percent; // of steps on which it looks only one tile ahead
    bool fights;         // for ground, when the apple is lost
} Temper;

static const Temper tempers[] = {
    [EASY] = {40, 50, false}, [NORMAL] = {7, 16, false}, [HARD] = {0, 0, true}};

typedef struct {
    const Field *field;
    const Snake *snake, *rival;
    Temper temper;
    int detour; // steps that a bonus fruit may lie beyond the apple
    Times opens, rival_arrives;
} Outlook;

typedef struct {
    Times arrives;
    int room;     // tiles reached
    int ground;   // those reached before the rival
    bool escapes; // it reaches a tile of body as that opens, and can follow a tail from there
} Flood;

static void forget(Times *times)
{
    memset(times, UNREACHED & 0xff, sizeof *times);
}

static void note_body(Times *opens, const Snake *snake, int growth)
{
    for (int i = 0; i < snake->length; i++)
        opens->at[segment_at(snake, i).tile] = (int16_t)(snake->length - i + growth);
}

// Its own steps and the field's are not quite in time, so it allows one either way.
static bool is_perilous(const Outlook *outlook, int tile, int step)
{
    const Field *field = outlook->field;
    int phase = snake_vent_phase(field, tile);
    if (phase >= 0 && (phase + step + 1) % VENT_PERIOD < VENT_STEPS + 3)
        return true;
    for (int i = 0; step <= WARY_STEPS && i < field->level->track_count; i++) {
        const Hedgehog *hedgehog = &field->hedgehogs[i];
        if (tile == hedgehog->tile || (tile == tile_beside(hedgehog->tile, hedgehog->heading) &&
                                       field->level->features[tile] >= TRACK_ACROSS))
            return true;
    }
    return field->closed_rings > 0 &&
           snake_ring_of(field->level, tile) < field->closed_rings + (step > 2);
}

static void flood_from(const Outlook *outlook, Walker first, Flood *flood)
{
    const Field *field = outlook->field;
    Walk walk;
    snake_walk_begin(&walk, field->level, first);
    *flood = (Flood){.room = 0};
    for (; walk.next < walk.count; walk.next++) {
        Walker from = walk.queue[walk.next];
        int step = from.step + 1;
        // An apple on the way would hold the tail back.
        int delay = walk.arrives.at[field->apple] < step ? field->apple_growth : 0;
        flood->room += walk.arrives.at[from.tile] == from.step;
        flood->ground += from.step < outlook->rival_arrives.at[from.tile];
        flood->escapes = flood->escapes || field->taken[from.tile];
        for (Direction way = EAST; way < DIRECTION_COUNT; way++) {
            int next = snake_walk_target(&walk, from, way);
            if (next != NO_TILE && way != opposite(from.heading) &&
                !(field->taken[next] && outlook->opens.at[next] + delay > step) &&
                !is_perilous(outlook, next, step))
                snake_walk_visit(&walk, from, way);
        }
    }
    flood->arrives = walk.arrives;
}

// Least for a bonus fruit that it can reach in time, then for the apple.
static int hunger_after(const Outlook *outlook, const Flood *flood)
{
    const Field *field = outlook->field;
    if (field->steps - field->apple_step < outlook->temper.reaction_steps)
        return 2 * FAR;
    if (flood->arrives.at[field->bonus] <= field->bonus_left &&
        flood->arrives.at[field->bonus] <= flood->arrives.at[field->apple] + outlook->detour)
        return flood->arrives.at[field->bonus];
    return FAR + min(flood->arrives.at[field->apple], FAR);
}

static int safety_of(const Outlook *outlook, int tile, const Flood *flood)
{
    int length = outlook->snake->length + outlook->snake->growth;
    int worth = outlook->rival_arrives.at[tile] > 1 ? NO_CLASH_WORTH : 0;
    if (flood->escapes || flood->room > 2 * length)
        worth += ESCAPE_WORTH;
    else
        worth += flood->room * CRAMPED_TILE_WORTH;
    if (outlook->temper.fights && flood->ground >= length)
        worth += ELBOW_ROOM_WORTH;
    return worth;
}

static int worth_of(const Outlook *outlook, int tile, Direction way, bool careless)
{
    const Field *field = outlook->field;
    Flood flood;
    flood_from(outlook,
               (Walker){(uint16_t)tile, (uint8_t)way,
                        field->gates_swapped != (field->level->features[tile] == SWITCH), 1},
               &flood);
    int worth = careless ? ESCAPE_WORTH : safety_of(outlook, tile, &flood);
    worth -= is_perilous(outlook, tile, 1) ? 2 * ESCAPE_WORTH : 0;
    int apple = field->apple;
    if (outlook->temper.fights &&
        outlook->rival_arrives.at[apple] + LOST_RACE_STEPS < flood.arrives.at[apple])
        return worth + flood.ground - 2 * FAR * STEP_WORTH;
    return worth - hunger_after(outlook, &flood) * STEP_WORTH;
}

static bool may_eat_next(const Field *field, const Snake *snake)
{
    for (Direction way = EAST; way < DIRECTION_COUNT; way++)
        if (field->level->next[head_tile(snake)][way] == field->apple)
            return true;
    return false;
}

static void look(Outlook *outlook)
{
    const Field *field = outlook->field;
    const Snake *rival = outlook->rival;
    forget(&outlook->rival_arrives);
    note_body(&outlook->opens, outlook->snake, outlook->snake->growth);
    if (!rival)
        return;
    note_body(&outlook->opens, rival,
              rival->growth + (may_eat_next(field, rival) ? field->apple_growth : 0));
    Flood flood;
    flood_from(
        outlook,
        (Walker){(uint16_t)head_tile(rival), (uint8_t)heading_of(rival), field->gates_swapped, 0},
        &flood);
    outlook->rival_arrives = flood.arrives;
}

// Plays mazes and duels. For each of the three ways on, it floods the field, counting a tile of
// body as open from the step on which its tail will have left it.
static Direction forage(const Field *field, int index, Difficulty skill, int detour, Random *random)
{
    Outlook outlook = {.field = field,
                       .snake = &field->snakes[index],
                       .rival = field->snake_count > 1 ? &field->snakes[!index] : NULL,
                       .temper = tempers[skill],
                       .detour = detour};
    look(&outlook);
    // A snake that has long gone hungry is going round in circles. Chance may get it out, and
    // failing that it takes a risk.
    int fasted = field->steps - field->apple_step;
    int whim = fasted > STARVING_STEPS ? 4 * STEP_WORTH : STRAIGHT_WORTH + 2;
    bool careless =
        random_percent(random, outlook.temper.blunder_percent) || fasted > 2 * STARVING_STEPS;

    Direction heading = heading_of(outlook.snake), best = heading;
    int most = INT32_MIN;
    for (int turn = -1; turn <= 1; turn++) {
        int tile = field->level->next[head_tile(outlook.snake)][turned(heading, turn)];
        if (tile == NO_TILE || outlook.opens.at[tile] > 1 ||
            gate_is_shut(field->level->features[tile], field->gates_swapped))
            continue;
        int worth = worth_of(&outlook, tile, turned(heading, turn), careless) +
                    (turn == 0 ? STRAIGHT_WORTH : 0);
        worth += random_below(random, whim);
        if (worth > most) {
            most = worth;
            best = turned(heading, turn);
        }
    }
    return best;
}

// Skipped tiles are out of reach until the tail has passed them, so late shortcuts cost steps.
enum { SHORTCUTS_UNTIL_PERCENT = 50 };

// The cycle sweeps the rows from the top, even ones rightwards, and returns up the left column.
static int place_in_cycle(const Level *level, int tile)
{
    int col = tile_col(tile) - level->area.x - 1, row = tile_row(tile) - level->area.y - 1;
    int sweep = level->area.width - 3;
    if (col == 0)
        return level->floor_count - 1 - row;
    return row * sweep + (row % 2 == 0 ? col - 1 : sweep - col);
}

static int steps_along(const Level *level, int from, int to)
{
    return wrap(place_in_cycle(level, to) - place_in_cycle(level, from), level->floor_count);
}

// Fills a box. The body always lies in the order of one cycle through every tile, so the next tile
// of the cycle is free, or is the tail, which leaves. A shortcut that passes neither the tail nor
// the apple keeps that order.
static Direction follow_cycle(const Field *field)
{
    const Level *level = field->level;
    const Snake *snake = &field->snakes[0];
    int head = head_tile(snake), limit = 1;
    if (snake->length * 100 < level->floor_count * SHORTCUTS_UNTIL_PERCENT)
        limit =
            min(steps_along(level, head, field->apple), steps_along(level, head, tail_tile(snake)));

    Direction best = heading_of(snake);
    int longest = 0;
    for (Direction way = EAST; way < DIRECTION_COUNT; way++) {
        int next = level->next[head][way];
        int leap = next == NO_TILE ? 0 : steps_along(level, head, next);
        if (leap > longest && leap <= limit) {
            longest = leap;
            best = way;
        }
    }
    return best;
}

static bool has_hazard_near(const Field *field, int head)
{
    for (int row = -2; row <= 2; row++) {
        for (int col = -2; col <= 2; col++) {
            int tile = clamp(head + tile_at(col, row), 0, TILE_COUNT - 1);
            if (snake_vent_phase(field, tile) >= 0 || field->level->features[tile] >= TRACK_ACROSS)
                return true;
        }
    }
    return false;
}

// To save a chain, or to win a close race for the apple.
static bool should_hurry(const SnakeGame *game, int seat, Difficulty skill)
{
    const Field *field = &game->field;
    if (game->setup.mode == MODE_CLASSIC || skill == EASY ||
        has_hazard_near(field, head_tile(&field->snakes[seat])))
        return false;
    int steps = snake_steps_to_apple(field, seat);
    if (game->setup.mode == MODE_MAZE)
        return game->chain_left > 0 && (steps + 4) * STRIDE > game->chain_left * snake_speed(game);
    int lag = steps - snake_steps_to_apple(field, !seat);
    return lag >= 0 && lag < steps / 3 && steps < (skill == HARD ? 16 : 8);
}

// It turns half-way through a tile, where a person aims.
Buttons snake_think(Brain *brain, const SnakeGame *game, int seat, Difficulty skill)
{
    const Snake *snake = &game->field.snakes[seat];
    if (game->phase != PHASE_MOVING) {
        brain->decided_at = 0;
        return 0;
    }
    Direction way = heading_of(snake);
    if (brain->decided_at != snake->head &&
        2 * game->seats[seat].progress + 3 * snake_seat_speed(game, seat) >= STRIDE) {
        brain->decided_at = snake->head;
        brain->hurries = !brain->careful && should_hurry(game, seat, skill);
        if (game->setup.mode == MODE_CLASSIC && !brain->greedy)
            way = follow_cycle(&game->field);
        else if (!snake->sliding)
            way = forage(&game->field, seat, skill, brain->careful || game->chain < 3 ? FAR : -4,
                         &brain->random);
    }
    return (way == heading_of(snake) ? 0 : snake_button(way)) | (brain->hurries ? BUTTON_A : 0);
}

Buttons snake_bot(void *memory, const void *state, int seat)
{
    Brain *brain = memory;
    // Two bots with one run of luck would mirror each other.
    if (brain->random.state == 0)
        brain->random = random_seeded((uint32_t)seat, 0);
    return snake_think(brain, state, seat, HARD);
}
