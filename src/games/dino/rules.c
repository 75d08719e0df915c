// A run from start to crash: the score, night and day, and the dust that it raises.
#include "games/dino/dino.h"

enum { DISTANCE_PER_POINT = 40000, LONGEST_CRASH = 1 << 20 };

static const ParticleStyle dust = {.size = 3, .life = 22, .speed = 50, .gravity = -2, .drag = 12};
static const ParticleStyle splinters = {
    .size = 3, .life = 70, .speed = 330, .gravity = 14, .drag = 4};
static const ParticleStyle stars = {.glyphs = U"★★*+·", .life = 44, .speed = 420, .drag = 20};

void dino_start(void *state, const GameSetup *setup)
{
    Dino *dino = state;
    dino->art = setup->content;
    dino->course = course_start(&dino->art->shapes[setup->mode], setup->mode, setup->difficulty);
    dino->spawner = spawner_start(setup->seed, dino->course.classic);
    particles_start(&dino->particles, setup->seed);
}

static Cues keep_score(Dino *dino)
{
    uint32_t before = dino->score;
    dino->distance += dino->course.speed;
    dino->score =
        dino->course.classic ? before + 1 : (uint32_t)(dino->distance / DISTANCE_PER_POINT);
    if (dino->course.classic)
        return 0;

    Cues cues = 0;
    if (dino->score / CHIME_POINTS > before / CHIME_POINTS) {
        dino->chime_left = CHIME_TICKS;
        cues |= CUE(CUE_CHIME);
    }
    if (dino->score / NIGHT_POINTS > before / NIGHT_POINTS) {
        dino->night_left = NIGHT_TICKS;
        cues |= CUE(CUE_NIGHT);
    }
    return cues;
}

static void pass_time(Dino *dino)
{
    dino->chime_left = max(0, dino->chime_left - 1);
    dino->night_left = max(0, dino->night_left - 1);
    dino->darkness = approach(dino->darkness, dino->night_left > 0 ? TWILIGHT_TICKS : 0, 1);
}

static void raise_dust(Dino *dino, Cues cues)
{
    const Course *course = &dino->course;
    int count = course->air_ticks == 0 && course->stride % (course->ducking ? 2 : 4) == 0;
    if (cues & (CUE(CUE_JUMP) | CUE(CUE_LAND)))
        count = 7;
    particles_burst(
        &dino->particles,
        (Burst){
            .style = &dust,
            .x = RUNNER_X + PIXELS(5),
            .y = GROUND_Y - PIXELS(1),
            .dx = -course_step(course) / 2,
            .dy = -30,
            .from = colour_mix(RGB(0xfff8e8), RGB(0x9c98c8), dino->darkness, TWILIGHT_TICKS),
            .to = colour_mix(RGB(0xe4b884), RGB(0x38345c), dino->darkness, TWILIGHT_TICKS),
            .count = count,
        });
}

static void scatter_wreckage(Dino *dino)
{
    const Course *course = &dino->course;
    bool bird = course->obstacles[0].kind >= LOW_BIRD;
    Burst burst = {
        .style = &splinters,
        .x = RUNNER_X + PIXELS(17),
        .y = GROUND_Y - course->height - PIXELS(9),
        .dx = course_step(course) / 2,
        .dy = -200,
        .from = bird ? RGB(0xb080f0) : RGB(0x6cc84c),
        .to = bird ? RGB(0x6a34a8) : RGB(0x185c34),
        .count = 36,
    };
    particles_burst(&dino->particles, burst);
    particles_burst(&dino->particles,
                    (Burst){&stars, burst.x, burst.y, 0, -80, WHITE, RGB(0xff9020), 14});
}

Cues dino_tick(void *state, const Pad pads[PLAYERS])
{
    Dino *dino = state;
    particles_tick(&dino->particles);
    if (dino->course.crashed) {
        dino->crash_ticks = (dino->crash_ticks + 1) % LONGEST_CRASH;
        return 0;
    }

    Cues cues = course_tick(&dino->course, pads[0]);
    spawner_tick(&dino->spawner, &dino->course);
    dino->travelled += course_step(&dino->course);
    pass_time(dino);
    cues |= keep_score(dino);
    if (!dino->course.classic) {
        raise_dust(dino, cues);
        if (dino->course.crashed)
            scatter_wreckage(dino);
    }
    return cues;
}

GameStatus dino_status(const void *state)
{
    const Dino *dino = state;
    return (GameStatus){.seats[0] = {.state = dino->course.crashed ? SEAT_OVER : SEAT_PLAYING,
                                     .score = dino->score}};
}
