// A run from start to crash: feats and the score, falls, and the dust that they raise.
#include "games/dino/dino.h"

enum { MERIT_PER_POINT = 40000, GEM_POINTS = 10, GRAZE_WAIT = 14, LONGEST_CRASH = 1 << 20 };
enum { BEHIND_X = PIXELS(2), AHEAD_X = PIXELS(27) };

static const ParticleStyle dust = {.size = 3, .life = 22, .speed = 50, .gravity = -2, .drag = 12};
static const ParticleStyle splinters = {
    .size = 3, .life = 70, .speed = 330, .gravity = 14, .drag = 4};
static const ParticleStyle stars = {.glyphs = U"★★*+·", .life = 44, .speed = 420, .drag = 20};
static const ParticleStyle glints = {.glyphs = U"*+·", .life = 24, .speed = 260, .drag = 20};

void dino_start(void *state, const GameSetup *setup)
{
    Dino *dino = state;
    dino->art = setup->content;
    dino->setup = *setup;
    dino->course = course_start(setup->mode, setup->difficulty);
    dino->spawner = spawner_start(setup->seed, dino->course.classic);
    particles_start(&dino->particles, setup->seed);
    bool race = setup->mode == MODE_RACE;
    for (int seat = 0; seat < (race ? PLAYERS : 1); seat++) {
        int x = !race ? RUNNER_X : seat == setup->swapped ? BEHIND_X : AHEAD_X;
        dino->seats[seat] =
            (Dinosaur){{dino->course.classic ? &dino->art->text_poses : &dino->art->poses, .x = x},
                       SEAT_PLAYING,
                       race ? setup->lives : 1,
                       .place = x};
    }
}

int dino_darkness(const Course *course)
{
    return clamp(course_landscape_ticks(course) - NIGHTFALL, 0, TWILIGHT_TICKS);
}

static Point head_of(const Runner *body)
{
    return (Point){body->x + PIXELS(15), GROUND_Y - body->height - PIXELS(20)};
}

static const Palette *local_colours(const Dino *dino)
{
    return dino->art->landscapes[course_landscape(&dino->course)].palette;
}

static Cues reward_feat(Dino *dino, Dinosaur *dinosaur, int cue, const char *words)
{
    int before = dino_multiplier(dinosaur);
    dinosaur->feats = min(dinosaur->feats + 1, (MOST_MULTIPLIER - 1) * FEATS_A_STEP);
    dinosaur->nerve = NERVE_TICKS;
    Point head = head_of(&dinosaur->body), above = {head.x + PIXELS(14), head.y};
    if (words)
        popups_say(&dino->popups, above, words);
    else
        popups_score(&dino->popups, above, GEM_POINTS * before);
    particles_burst(&dino->particles,
                    (Burst){&glints, head.x, head.y, -60, 0, WHITE, RGB(0xffc030), 8});
    return CUE(dino_multiplier(dinosaur) > before ? CUE_CHIME : cue);
}

static Cues judge_feats(Dino *dino, Dinosaur *dinosaur)
{
    Course *course = &dino->course;
    Cues cues = 0;
    for (Obstacle *obstacle = course->obstacles;
         obstacle < course->obstacles + course->obstacle_count; obstacle++) {
        if (runner_reaches_gem(&dinosaur->body, course, obstacle)) {
            obstacle->gem = 0;
            dinosaur->merit += (int64_t)GEM_POINTS * MERIT_PER_POINT * dino_multiplier(dinosaur);
            cues |= reward_feat(dino, dinosaur, CUE_GEM, NULL);
        }
        if (dinosaur->grazed == 0 && runner_grazes(&dinosaur->body, course, obstacle))
            dinosaur->grazed = GRAZE_WAIT;
    }
    if (dinosaur->grazed > 0 && --dinosaur->grazed == 0)
        cues |= reward_feat(dino, dinosaur, CUE_CLOSE, N_("CLOSE!"));
    if (dinosaur->feats > 0 && --dinosaur->nerve == 0) {
        dinosaur->feats = max(0, dino_multiplier(dinosaur) - 2) * FEATS_A_STEP;
        dinosaur->nerve = NERVE_TICKS / 2;
        cues |= CUE(CUE_SLIP);
    }
    return cues;
}

static void raise_dust(Dino *dino, const Runner *body, Cues cues)
{
    const Palette *colours = local_colours(dino);
    int count = body->air_ticks == 0 && dino->course.ticks % (body->ducking ? 2 : 4) == 0;
    particles_burst(&dino->particles,
                    (Burst){&dust, body->x + PIXELS(5), GROUND_Y - PIXELS(1),
                            -course_step(&dino->course) / 2, -30,
                            colour_mix(colours->of['s'], WHITE, 1, 2), colours->of['s'],
                            cues & (CUE(CUE_JUMP) | CUE(CUE_LAND)) ? 7 : count});
}

static void scatter_wreckage(Dino *dino, const Runner *body, ObstacleKind kind)
{
    const Palette *colours = local_colours(dino);
    const char *inks = kind <= TALL ? "LE" : kind < ARCH ? "QP" : kind == ARCH ? "Ab" : "HJ";
    Point at = {body->x + PIXELS(17), GROUND_Y - body->height - PIXELS(9)};
    particles_burst(&dino->particles,
                    (Burst){&splinters, at.x, at.y, course_step(&dino->course) / 2, -200,
                            colours->of[(int)inks[0]], colours->of[(int)inks[1]], 36});
    particles_burst(&dino->particles,
                    (Burst){&stars, at.x, at.y, 0, -80, WHITE, RGB(0xff9020), 14});
}

static Cues fall(Dino *dino, Dinosaur *dinosaur, const Obstacle *obstacle)
{
    if (!dino->course.classic)
        scatter_wreckage(dino, &dinosaur->body, obstacle->kind);
    dinosaur->grazed = 0;
    dinosaur->crash_travelled = dino->travelled;
    if (--dinosaur->lives == 0) {
        dinosaur->state = SEAT_OVER;
    } else {
        dinosaur->stumble = STUMBLE_TICKS;
        dinosaur->feats = 0;
    }
    return CUE(CUE_CRASH);
}

static Cues run(Dino *dino, Dinosaur *dinosaur, Pad pad)
{
    const Course *course = &dino->course;
    Runner *body = &dinosaur->body;
    body->x = approach(body->x, dinosaur->place, PIXELS(1));
    Cues cues = runner_move(body, course, pad);
    const Obstacle *hit = dinosaur->stumble > 0 ? NULL : runner_hit(body, course);
    dinosaur->stumble = max(0, dinosaur->stumble - 1);
    dinosaur->merit +=
        course->classic ? MERIT_PER_POINT : course->speed * dino_multiplier(dinosaur);
    if (!course->classic) {
        raise_dust(dino, body, cues);
        cues |= hit || dinosaur->stumble > 0 ? 0 : judge_feats(dino, dinosaur);
    }
    dinosaur->score = (uint32_t)(dinosaur->merit / MERIT_PER_POINT);
    return hit ? fall(dino, dinosaur, hit) : cues;
}

// Whoever trails on points runs ahead, and is first to the gems.
static void change_places(Dino *dino)
{
    int trailing = dino->seats[1].score < dino->seats[0].score;
    dino->seats[trailing].place = AHEAD_X;
    dino->seats[!trailing].place = BEHIND_X;
}

// The last one running must still pass the other's score.
static void judge_race(Dino *dino)
{
    for (int seat = 0; seat < PLAYERS; seat++) {
        Dinosaur *one = &dino->seats[seat], *other = &dino->seats[!seat];
        bool decided = other->state == SEAT_OVER && one->score > other->score;
        if (decided) {
            dino->winner = seat + 1;
            one->state = SEAT_WON;
        }
    }
}

static Cues pass_time(Dino *dino)
{
    const Course *course = &dino->course;
    int ticks = course_landscape_ticks(course);
    if (ticks == 0 && dino->setup.mode == MODE_RACE)
        change_places(dino);
    return course->classic                                            ? 0
           : ticks == 0                                               ? CUE(CUE_LANDSCAPE)
           : ticks == NIGHTFALL && course_landscape(course) == DESERT ? CUE(CUE_NIGHT)
                                                                      : 0;
}

Cues dino_tick(void *state, const Pad pads[PLAYERS])
{
    Dino *dino = state;
    Course *course = &dino->course;
    particles_tick(&dino->particles);
    popups_tick(&dino->popups);
    for (Dinosaur *dinosaur = dino->seats; dinosaur < dino->seats + PLAYERS; dinosaur++)
        if (dinosaur->lives == 0)
            dinosaur->crash_ticks = min(dinosaur->crash_ticks + 1, LONGEST_CRASH);
    if (dino->seats[0].state != SEAT_PLAYING && dino->seats[1].state != SEAT_PLAYING)
        return 0;

    course_tick(course);
    dino->travelled += course_step(course);
    Cues cues = pass_time(dino);
    for (int seat = 0; seat < PLAYERS; seat++)
        if (dino->seats[seat].state == SEAT_PLAYING)
            cues |= run(dino, &dino->seats[seat], pads[seat]);
    spawner_tick(&dino->spawner, course,
                 course->classic ? &dino->art->text_shapes
                                 : &dino->art->landscapes[course_landscape(course)].shapes);
    if (dino->setup.mode == MODE_RACE)
        judge_race(dino);
    return cues;
}

static Music choose_music(const Course *course)
{
    bool night = course_landscape(course) == DESERT && dino_darkness(course) > 0;
    return course->classic ? (Music){0}
                           : (Music){night ? TUNE_NIGHT : (int)course_landscape(course),
                                     max(0, course->speed - 7000) / 400};
}

GameStatus dino_status(const void *state)
{
    const Dino *dino = state;
    GameStatus status = {.winner = dino->winner};
    for (int seat = 0; seat < PLAYERS; seat++)
        status.seats[seat] =
            (SeatStatus){dino->seats[seat].state, .score = dino->seats[seat].score};
    status.music =
        game_has_ended(&status) ? (Music){.tune = TUNE_RESULT} : choose_music(&dino->course);
    if (dino->setup.mode == MODE_RACE)
        status.verdict = game_match_verdict(&dino->setup, &status);
    return status;
}
