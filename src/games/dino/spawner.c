#include "games/dino/spawner.h"

enum { RULES_STREAM };
enum {
    QUIET_START = 2 * TICKS_PER_SECOND,
    QUIET_END = 150, // of a landscape, so that the next begins on empty ground
    MAX_REPEATS = 2,
    LOOKS = 6,
    GEM_PERCENT = 40,
    ENTRANCE_X = STAGE_WIDTH + PIXELS(56), // with room for a gem before it
    RUNNER_LENGTH = PIXELS(26),
    HOP_TICKS = 30,  // between two: less than a full jump, and more than a tap
    DIVE_TICKS = 12, // likewise, to come down before an arch
    SWAMP_TICKS = 15,
};

static const struct {
    int first_second, weight;
} figures[FIGURES] = {
    [SMALL_ONES] = {0, 4}, [TALL_ONES] = {10, 4},     [THE_LOCAL_HAZARD] = {14, 6},
    [A_BIRD] = {20, 3},    [AN_ARCH] = {30, 3},       [GUARDED] = {60, 2},
    [TWO_HOPS] = {45, 2},  [JUMP_AND_DUCK] = {90, 2},
};

Spawner spawner_start(uint32_t seed, bool classic)
{
    return (Spawner){.random = random_seeded(seed, RULES_STREAM),
                     .wait = classic ? TICKS_PER_SECOND / 2 : QUIET_START};
}

bool figure_is_due(Figure figure, const Course *course)
{
    return course->ticks >= (unsigned)figures[figure].first_second * TICKS_PER_SECOND;
}

static Figure choose_figure(Spawner *spawner, const Course *course)
{
    for (;;) {
        Figure figure = (Figure)random_below(&spawner->random, FIGURES);
        bool tired = figure == spawner->last && spawner->repeats >= MAX_REPEATS &&
                     figure_is_due(TALL_ONES, course);
        if (tired || !figure_is_due(figure, course) ||
            random_below(&spawner->random, figures[THE_LOCAL_HAZARD].weight) >=
                figures[figure].weight)
            continue;
        spawner->repeats = figure == spawner->last ? spawner->repeats + 1 : 1;
        return spawner->last = figure;
    }
}

// A jump covers more ground at speed, so wide groups wait until it can span them with room to
// spare.
static int largest_group(ObstacleKind kind, int speed)
{
    return kind == SMALL ? 1 + (speed >= 6400) + (speed >= 7600)
                         : 1 + (speed >= 8400) + (speed >= 11500);
}

// Only the first or the last few ticks in which a jump would clear the obstacle also reach its gem.
static int gem_distance(const Obstacle *obstacle, int step)
{
    int clear_ticks = obstacle->kind == SMALL ? 28 : 25;
    return (clear_ticks / 2 + 3) * step - (obstacle_end(obstacle) - obstacle->x) / 2 + PIXELS(3);
}

static Obstacle *add(Course *course, Obstacle like, ObstacleKind kind, int x)
{
    like.kind = kind;
    like.x = x;
    course->obstacles[course->obstacle_count] = like;
    return &course->obstacles[course->obstacle_count++];
}

static Obstacle *add_group(Course *course, Obstacle like, ObstacleKind kind, Random *random)
{
    like.count = random_between(random, 1, largest_group(kind, course->speed));
    Obstacle *group = add(course, like, kind, ENTRANCE_X);
    if (random_percent(random, GEM_PERCENT))
        group->gem =
            gem_distance(group, course_step(course)) * (random_percent(random, 50) ? 1 : -1);
    return group;
}

int figure_place(Figure figure, Course *course, const Shapes *shapes, Random *random)
{
    const Obstacle one = {.look = random_below(random, LOOKS), .count = 1, .shapes = shapes};
    int step = course_step(course);
    Obstacle *last;
    if (figure <= TALL_ONES) {
        last = add_group(course, one, figure == TALL_ONES ? TALL : SMALL, random);
    } else if (figure == A_BIRD) {
        last =
            add(course, one, (ObstacleKind)random_between(random, LOW_BIRD, HIGH_BIRD), ENTRANCE_X);
    } else if (figure == THE_LOCAL_HAZARD) {
        last = add(course, one, TUMBLEWEED + course_landscape(course), ENTRANCE_X);
        if (last->kind == SWAMP)
            last->count = max(4, SWAMP_TICKS * step / (obstacle_end(last) - last->x));
    } else if (figure == AN_ARCH) {
        last = add(course, one, ARCH, ENTRANCE_X);
    } else {
        const Obstacle *first =
            add(course, one, figure == JUMP_AND_DUCK ? TALL : SMALL, ENTRANCE_X);
        last = figure == GUARDED    ? add(course, one, SKY_BIRD, ENTRANCE_X - PIXELS(2))
               : figure == TWO_HOPS ? add(course, one, SMALL, ENTRANCE_X + HOP_TICKS * step)
                                    : add(course, one, ARCH,
                                          obstacle_end(first) + RUNNER_LENGTH + DIVE_TICKS * step);
        last->joined = figure != TWO_HOPS;
    }
    return (obstacle_end(last) - ENTRANCE_X) / step + 1;
}

static void place_classic(Spawner *spawner, Course *course, const Shapes *shapes)
{
    int look = random_below(&spawner->random, shapes->of[TALL].count);
    add(course, (Obstacle){.look = look, .count = 1, .shapes = shapes}, TALL, STAGE_WIDTH);
    spawner->wait = random_between(&spawner->random, 1, TICKS_PER_SECOND / 2);
}

void spawner_tick(Spawner *spawner, Course *course, const Shapes *shapes)
{
    if (course->obstacle_count > (course->classic ? 0 : MAX_OBSTACLES - 2) || --spawner->wait > 0)
        return;
    if (course->classic) {
        place_classic(spawner, course, shapes);
    } else if (course_landscape_ticks(course) >= LANDSCAPE_TICKS - QUIET_END) {
        spawner->wait = 1;
    } else {
        int gap = course_least_gap(course);
        spawner->wait =
            figure_place(choose_figure(spawner, course), course, shapes, &spawner->random);
        spawner->wait += random_between(&spawner->random, gap, gap * 3 / 2);
    }
}
