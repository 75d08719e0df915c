#include "games/dino/spawner.h"

enum { RULES_STREAM, QUIET_START = 3 * TICKS_PER_SECOND, MAX_REPEATS = 2, LOOKS = 6 };

Spawner spawner_start(uint32_t seed, bool classic)
{
    return (Spawner){.random = random_seeded(seed, RULES_STREAM),
                     .wait = classic ? TICKS_PER_SECOND / 2 : QUIET_START};
}

// A jump covers more ground at speed, so wide groups wait until it can span them with room to
// spare.
int spawner_largest_group(ObstacleKind kind, int speed)
{
    switch (kind) {
    case SMALL_CACTUS:
        return 1 + (speed >= 6400) + (speed >= 7600);
    case TALL_CACTUS:
        return 1 + (speed >= 8400) + (speed >= 11500);
    default:
        return speed >= 8500;
    }
}

static ObstacleKind choose_kind(Spawner *spawner, int speed)
{
    for (;;) {
        int family = random_below(&spawner->random, LOW_BIRD + 1); // all birds are one family
        bool tired = family == (int)spawner->last_kind && spawner->repeats == MAX_REPEATS;
        if (tired || spawner_largest_group((ObstacleKind)family, speed) == 0)
            continue;
        spawner->repeats = family == (int)spawner->last_kind ? spawner->repeats + 1 : 1;
        spawner->last_kind = (ObstacleKind)family;
        return (ObstacleKind)(family == LOW_BIRD
                                  ? random_between(&spawner->random, LOW_BIRD, HIGH_BIRD)
                                  : family);
    }
}

static Obstacle next_arcade(Spawner *spawner, const Course *course)
{
    Obstacle obstacle = {.kind = choose_kind(spawner, course->speed), .x = STAGE_WIDTH};
    obstacle.look = random_below(&spawner->random, LOOKS);
    obstacle.count =
        random_between(&spawner->random, 1, spawner_largest_group(obstacle.kind, course->speed));
    int passing = (obstacle_end(course->shapes, &obstacle) - obstacle.x) / course_step(course) + 1;
    spawner->wait =
        passing + random_between(&spawner->random, course->pace.least_gap, course->pace.most_gap);
    return obstacle;
}

static Obstacle next_classic(Spawner *spawner, const Course *course)
{
    Obstacle obstacle = {.kind = TALL_CACTUS, .count = 1, .x = STAGE_WIDTH};
    obstacle.look = random_below(&spawner->random, course->shapes->tall_cactus.count);
    spawner->wait = random_between(&spawner->random, 1, TICKS_PER_SECOND / 2);
    return obstacle;
}

void spawner_tick(Spawner *spawner, Course *course)
{
    if (course->obstacle_count >= (course->classic ? 1 : MAX_OBSTACLES) || --spawner->wait > 0)
        return;
    Obstacle obstacle =
        course->classic ? next_classic(spawner, course) : next_arcade(spawner, course);
    course->obstacles[course->obstacle_count++] = obstacle;
}
