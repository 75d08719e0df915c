// The course of a game: seats, stages, and the acts of each stage.
#include "games/shooter/shooter.h"

enum { HARDEST_LOOP = 6, CLOCK_PERIOD = 1 << 22, GENTLE_PRESSURE = 90, ENRAGED_HASTE = 10 };

static Threat threat_of(Difficulty difficulty, int pressure, int loop)
{
    static const Threat first_loop[DIFFICULTY_COUNT] = {
        [EASY] = {SLOWEST_ENEMY_SHOT, 200, 60, false, true},
        [NORMAL] = {146, 100, 100, false, false},
        [HARD] = {168, 75, 125, true, false},
    };
    Threat threat = first_loop[difficulty];
    loop = min(loop, HARDEST_LOOP);
    threat.shot_speed = clamp(threat.shot_speed + 16 * loop + (pressure - USUAL_PRESSURE) / 3,
                              SLOWEST_ENEMY_SHOT, FASTEST_ENEMY_SHOT);
    threat.reload_percent = threat.reload_percent * 4 / (4 + loop) * USUAL_PRESSURE / pressure;
    threat.boss_health_percent =
        threat.boss_health_percent * min(pressure, USUAL_PRESSURE) / USUAL_PRESSURE + 25 * loop;
    threat.swarms_shoot |= loop > 0;
    threat.thin_patterns |= pressure < GENTLE_PRESSURE && loop == 0;
    return threat;
}

static void clear_field(Shooter *game)
{
    game->enemy_count = game->shot_count = game->enemy_shot_count = 0;
    game->capsule_count = game->medal_count = 0;
    game->boss = (Boss){0};
    game->wreck = (Wreck){0};
}

void shooter_begin_stage(Shooter *game, int number)
{
    game->stage_number = number;
    game->stage = game->stages->levels[(number - 1) % game->stages->count];
    game->threat = threat_of(game->difficulty, game->stage->pressure, shooter_loop(game));
    game->stage_ticks = game->scroll = game->next_wave = game->next_leg = game->mood_depth = 0;
    game->scroll_speed = SCROLL_SPEED;
    game->piece = CRUISE;
    clear_field(game);
    shooter_begin_act(game, ACT_FLIGHT);
    for (int seat = 0; seat < PLAYERS; seat++) {
        shooter_place_ship(game, seat);
        game->ships[seat].unscathed = true;
    }
}

// A ship that continues keeps what power its last death left it.
void shooter_join(void *state, int seat)
{
    Shooter *game = state;
    Ship *ship = &game->ships[seat];
    ship->state = SEAT_PLAYING;
    ship->score = 0;
    ship->next_extra_life = FIRST_EXTRA_LIFE;
    ship->lives = game->starting_lives;
    ship->bombs = game->difficulty == EASY ? 4 : 2;
    ship->away = 1;
    ship->best_chain = ship->kills = 0;
    ship->unscathed = game->stage_ticks == 0;
}

void shooter_start(void *state, const GameSetup *setup)
{
    Shooter *game = state;
    game->content = setup->content;
    game->stages = shooter_stages_of(game->content, setup->mode);
    game->difficulty = setup->difficulty;
    game->starting_lives = setup->lives;
    game->swapped = setup->swapped;
    game->random = random_seeded(setup->seed, 0);
    particles_start(&game->effects.particles, setup->seed);
    shooter_begin_stage(game, 1);
    for (int seat = 0; seat < setup->players; seat++)
        shooter_join(game, seat);
}

static void tick_fight(Shooter *game)
{
    shooter_tick_boss(game);
    if (!boss_is_finished(&game->boss))
        return;
    shooter_begin_act(game, ACT_CLEARED);
    shooter_tally_stage(game);
    game->boss.part_count = 0;
    game->cues |= CUE(SOUND_STAGE_CLEAR);
}

static void tick_cleared(Shooter *game)
{
    shooter_tick_tally(game);
    if (shooter_departure(game) == 0)
        game->cues |= CUE(SOUND_WARP);
    if (game->act_ticks < CLEARED_TICKS)
        return;
    if (game->stage->has_ending) {
        clear_field(game);
        shooter_begin_act(game, ACT_ENDING);
    } else {
        shooter_begin_stage(game, game->stage_number + 1);
    }
}

static void tick_act(Shooter *game)
{
    game->stage_ticks = min(game->stage_ticks + 1, CLOCK_PERIOD);
    game->act_ticks = min(game->act_ticks + 1, CLOCK_PERIOD);
    if (game->act == ACT_BOSS)
        tick_fight(game);
    else if (game->act == ACT_CLEARED)
        tick_cleared(game);
    else if (game->act != ACT_ENDING)
        shooter_tick_route(game);
    else if (game->act_ticks < ENDING_TICKS)
        shooter_tick_ending(game);
    else
        shooter_begin_stage(game, game->stage_number + 1);
}

Cues shooter_tick(void *state, const Pad pads[PLAYERS])
{
    Shooter *game = state;
    game->cues = 0;
    game->clock = (game->clock + 1) % CLOCK_PERIOD;
    effects_tick(&game->effects);
    GameStatus status = shooter_status(game);
    if (game_has_ended(&status)) {
        // The world waits for a player to continue, but shots do not hang in the air.
        game->shot_count = 0;
        shooter_tick_enemy_shots(game);
        return 0;
    }

    for (int seat = 0; seat < PLAYERS && game->act != ACT_ENDING; seat++) {
        shooter_tick_ship(game, seat, pads[seat]);
        shooter_tick_bomb(game, seat);
    }
    tick_act(game);
    shooter_tick_enemies(game);
    shooter_tick_shots(game);
    shooter_tick_enemy_shots(game);
    shooter_tick_pickups(game);
    return game->cues;
}

static Music music_of(const Shooter *game)
{
    int haste = game->boss.phase == ENRAGED ? ENRAGED_HASTE : 0;
    switch (game->act) {
    case ACT_FLIGHT:
        return (Music){(int)game->stage->scenery, shooter_set_pieces[game->piece].haste};
    case ACT_MID_BOSS:
        return (Music){TUNE_MID_BOSS, haste};
    case ACT_BRAKING:
    case ACT_BOSS:
        return (Music){game->stage->boss == QUEEN ? TUNE_LAST_BOSS : TUNE_BOSS, haste};
    default:
        return (Music){.tune = game->act == ACT_CLEARED ? TUNE_CLEARED : TUNE_ENDING};
    }
}

GameStatus shooter_status(const void *state)
{
    const Shooter *game = state;
    GameStatus status = {.stage = game->stage_number};
    for (int seat = 0; seat < PLAYERS; seat++) {
        const Ship *ship = &game->ships[seat];
        status.seats[seat] =
            (SeatStatus){ship->state, ship->score, .open = ship->state != SEAT_PLAYING};
    }
    status.music = game_has_ended(&status) ? (Music){.tune = TUNE_RESULT} : music_of(game);
    return status;
}
