// The course of a game: seats, stages, and the four acts of each stage.
#include <string.h>

#include "games/shooter/shooter.h"

enum {
    HARDEST_LOOP = 6,
    BRAKING = 3, // the square of the scroll's speed is at most the distance left over this
    CLOCK_PERIOD = 1 << 22,
};

static Threat threat_of(Difficulty difficulty, int loop)
{
    static const Threat first_loop[DIFFICULTY_COUNT] = {
        [EASY] = {SLOWEST_ENEMY_SHOT, 200, 60, false},
        [NORMAL] = {146, 100, 100, false},
        [HARD] = {168, 75, 125, true},
    };
    Threat threat = first_loop[difficulty];
    loop = min(loop, HARDEST_LOOP);
    threat.shot_speed = min(threat.shot_speed + 16 * loop, FASTEST_ENEMY_SHOT);
    threat.reload_percent = threat.reload_percent * 4 / (4 + loop);
    threat.boss_health_percent += 25 * loop;
    threat.swarms_shoot |= loop > 0;
    return threat;
}

static void begin_act(Shooter *game, Act act)
{
    game->act = act;
    game->act_ticks = 0;
}

void shooter_begin_stage(Shooter *game, int number)
{
    game->stage_number = number;
    game->stage = game->stages->levels[(number - 1) % game->stages->count];
    game->threat = threat_of(game->difficulty, (number - 1) / game->stages->count);
    game->scroll = game->next_wave = 0;
    game->enemy_count = game->shot_count = game->enemy_shot_count = game->capsule_count = 0;
    game->boss = (Boss){0};
    memset(game->kills, 0, sizeof game->kills);
    begin_act(game, ACT_FLIGHT);
    for (int seat = 0; seat < PLAYERS; seat++)
        shooter_place_ship(game, seat);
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

static void tick_flight(Shooter *game)
{
    int left = shooter_scroll_left(game);
    int speed = min(SCROLL_SPEED, square_root((left + BRAKING - 1) / BRAKING));
    if (game->scroll == 0)
        game->cues |= CUE(SOUND_STAGE_START);
    if (speed < SCROLL_SPEED && game->act == ACT_FLIGHT) {
        begin_act(game, ACT_BRAKING);
        game->cues |= CUE(SOUND_ALARM);
    }
    game->scroll_speed = speed;
    game->scroll += speed;
    shooter_launch_waves(game);
    if (left == 0) {
        begin_act(game, ACT_BOSS);
        shooter_begin_boss(game);
    }
}

static void tick_fight(Shooter *game)
{
    shooter_tick_boss(game);
    if (game->boss.dying < BOSS_DEATH_TICKS)
        return;
    begin_act(game, ACT_CLEARED);
    game->boss.part_count = 0;
    game->cues |= CUE(SOUND_STAGE_CLEAR);
    for (int seat = 0; seat < PLAYERS; seat++)
        shooter_score(game, seat, shooter_clear_bonus(game));
}

static void tick_act(Shooter *game)
{
    game->act_ticks = min(game->act_ticks + 1, CLOCK_PERIOD);
    if (game->act == ACT_FLIGHT || game->act == ACT_BRAKING)
        tick_flight(game);
    else if (game->act == ACT_BOSS)
        tick_fight(game);
    else if (shooter_departure(game) == 0)
        game->cues |= CUE(SOUND_WARP);
    else if (game->act_ticks == CLEARED_TICKS)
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

    for (int seat = 0; seat < PLAYERS; seat++) {
        shooter_tick_ship(game, seat, pads[seat]);
        shooter_tick_bomb(game, seat);
    }
    tick_act(game);
    shooter_tick_enemies(game);
    shooter_tick_shots(game);
    shooter_tick_enemy_shots(game);
    shooter_tick_capsules(game);
    return game->cues;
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
    status.music = game_has_ended(&status) ? (Music){.tune = TUNE_RESULT}
                                           : (Music){.haste = game->act == ACT_BOSS ? 15 : 0};
    return status;
}
