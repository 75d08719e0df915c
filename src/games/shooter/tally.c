// The bonuses after each stage, and the ending that leads up to the last of them.
#include "games/shooter/shooter.h"

enum {
    STAGE_POINTS = 2000, // times its number
    MOST_STAGES_PAID = 10,
    UNSCATHED_POINTS = 10000,
    BOMB_POINTS = 1000,
    MISSION_POINTS = 50000,
    LIFE_POINTS = 10000,
    KILL_POINTS = 20,
    CHAIN_POINTS = 500,
};

// A seat that is not playing now has no share, even if it is taken before the line is paid.
static void reckon(Shooter *game, int line, int seat, int count, int each)
{
    Bonus *bonus = &game->tally.bonuses[line];
    bonus->counts[seat] = game->ships[seat].state == SEAT_PLAYING ? count : 0;
    bonus->points[seat] = bonus->counts[seat] * each;
}

void shooter_tally_stage(Shooter *game)
{
    game->tally = (BonusTally){.bonuses = {{.title = N_("Stage")},
                                           {.title = N_("Quick boss")},
                                           {.title = N_("No ship lost")},
                                           {N_("Bombs kept"), .shows_counts = true}}};
    for (int seat = 0; seat < PLAYERS; seat++) {
        const Ship *ship = &game->ships[seat];
        reckon(game, 0, seat, min(game->stage_number, MOST_STAGES_PAID), STAGE_POINTS);
        reckon(game, 1, seat, 1, boss_bonus(&game->boss));
        reckon(game, 2, seat, ship->unscathed, UNSCATHED_POINTS);
        reckon(game, 3, seat, ship->bombs, BOMB_POINTS);
    }
}

static void tally_mission(Shooter *game)
{
    game->tally = (BonusTally){.bonuses = {{.title = N_("Mission")},
                                           {N_("Shot down"), .shows_counts = true},
                                           {N_("Best medal chain"), .shows_counts = true},
                                           {N_("Ships left"), .shows_counts = true}}};
    for (int seat = 0; seat < PLAYERS; seat++) {
        Ship *ship = &game->ships[seat];
        reckon(game, 0, seat, 1, MISSION_POINTS);
        reckon(game, 1, seat, ship->kills, KILL_POINTS);
        reckon(game, 2, seat, ship->best_chain, CHAIN_POINTS);
        reckon(game, 3, seat, ship->lives, LIFE_POINTS);
        body_move_to(&ship->body, HOME_BERTH.x, HOME_BERTH.y); // for an extra life's call-out
        ship->kills = ship->best_chain = 0;
        ship->chain = min(ship->chain, TOP_MEDAL / MEDAL_STEP);
    }
}

void shooter_tick_tally(Shooter *game)
{
    BonusTally *tally = &game->tally;
    int line = ++tally->age / BONUS_TICKS - 2; // the first waits for the fanfare
    if (tally->age % BONUS_TICKS != 0 || line < 0 || line >= MAX_BONUSES)
        return;
    for (int seat = 0; seat < PLAYERS; seat++)
        shooter_score(game, seat, tally->bonuses[line].points[seat]);
    game->cues |= CUE(SOUND_BONUS);
}

// The hive breaks up behind the ships, and there are fireworks over the harbour.
void shooter_tick_ending(Shooter *game)
{
    int ticks = game->act_ticks;
    if (ticks < MOON_BURSTS && ticks % (ticks < MOON_BURSTS / 2 ? 16 : 7) == 0) {
        effects_explode_within(&game->effects, MOON, ticks % 5 == 0);
        game->cues |= CUE(SOUND_EXPLOSION);
    } else if (ticks == MOON_BURSTS) {
        for (int i = 0; i < 8; i++)
            effects_explode_within(&game->effects, MOON, true);
        game->effects.shake = 50;
        game->cues |= CUE(SOUND_BIG_EXPLOSION) | CUE(SOUND_THUNDER);
    } else if (ticks > HOMECOMING && ticks % 24 == 0) {
        particles_firework(&game->effects.particles,
                           (Rect){PIXELS(10), PIXELS(12), PIXELS(140), PIXELS(36)});
    }
    if (ticks == LAST_TALLY)
        tally_mission(game);
    else if (ticks > LAST_TALLY)
        shooter_tick_tally(game);
}
