// The way through a stage: the pace of the scroll, its set pieces, and its stops.
#include "games/shooter/shooter.h"

enum {
    BRAKING = 3,         // the square of the scroll's speed is at most the distance left over this
    MID_BOSS_SPEED = 28, // it comes on once the scroll has slowed to this
    SINKING_SPEED = 22,
    TREMOR_TICKS = 100,
    ROCKFALL = 3,
    LONGEST_PIECE = 1 << 20,
};

const SetPieceDesign shooter_set_pieces[SET_PIECE_COUNT] = {
    [CRUISE] = {NULL, SCROLL_SPEED, 0, BLACK, 0},
    [BLACKOUT] = {N_("KEEP OUT OF THE LIGHT"), 36, 0, RGB(0x040818), 78},
    [ERUPTION] = {N_("ERUPTION"), 36, 8, RGB(0xc03008), 30},
    [WARSHIP] = {N_("SINK THE DREADNOUGHT"), 38, 0, RGB(0x101828), 25},
    [PRESSES] = {N_("THE PRESSES"), 34, 0, RGB(0x702808), 40},
    [RUSH] = {N_("FULL THROTTLE"), RUSH_SPEED, 25, RGB(0x081830), 45},
};

void shooter_begin_act(Shooter *game, Act act)
{
    game->act = act;
    game->act_ticks = 0;
}

// NULL once only the boss is left.
static const Leg *next_mid_boss(const Shooter *game)
{
    for (int i = game->next_leg; i < game->stage->leg_count; i++)
        if (game->stage->legs[i].has_mid_boss)
            return &game->stage->legs[i];
    return NULL;
}

static void follow_legs(Shooter *game)
{
    const Leg *leg = &game->stage->legs[game->next_leg];
    if (game->next_leg == game->stage->leg_count || leg->has_mid_boss ||
        COLS(leg->col) > game->scroll + STAGE_WIDTH)
        return;
    game->next_leg++;
    game->piece = leg->piece;
    game->piece_ticks = 0;
    if (leg->piece != CRUISE)
        game->cues |= CUE(leg->piece == RUSH ? SOUND_WARP : SOUND_SIREN);
}

// It goes down burning, and what is left of it is out of the way.
static void sink_wreck(Shooter *game)
{
    Wreck *wreck = &game->wreck;
    if (wreck->to <= game->scroll || wreck->depth >= FIELD.height)
        return;
    wreck->depth += SINKING_SPEED;
    int x = (int)(random_at(wreck->depth, 0) % STAGE_WIDTH), along = game->scroll + x;
    int deck = shooter_gap(game, along, along).bottom;
    if (game->clock % 5 == 0 && along >= wreck->from && along < wreck->to && deck < FIELD_BOTTOM)
        shooter_explode(game, &(Body){.x = x, .y = deck + PIXELS(4)}, game->clock % 20 == 0);
}

// It shakes rocks off the roof, but none from right over a ship.
static void tremble(Shooter *game)
{
    for (int i = 0; i < ROCKFALL; i++) {
        Body rock = {
            .x = random_between(&game->random, STAGE_WIDTH * 2 / 3, STAGE_WIDTH - PIXELS(4))};
        rock.y = shooter_gap_at(game, &rock).top + PIXELS(2);
        if (body_within(&rock, shooter_nearest_ship(game, &rock), POINT_BLANK))
            continue;
        shooter_add_enemy(game, BOULDER, rock.x, rock.y);
        effects_splash(&game->effects, rock.x, rock.y, RGB(0xff8030));
    }
    game->effects.shake = max(game->effects.shake, 14);
    game->cues |= CUE(SOUND_SLAM);
}

static void tick_set_piece(Shooter *game)
{
    game->piece_ticks = min(game->piece_ticks + 1, LONGEST_PIECE);
    game->mood = game->mood_depth == 0 ? game->piece : game->mood;
    game->mood_depth = approach(
        game->mood_depth, game->mood == game->piece && game->piece != CRUISE ? FADE_TICKS : 0, 1);
    if (game->piece == ERUPTION && game->piece_ticks % TREMOR_TICKS == 1)
        tremble(game);
    sink_wreck(game);
}

static void tick_mid_boss(Shooter *game, const Leg *leg)
{
    shooter_tick_boss(game);
    if (!boss_is_finished(&game->boss))
        return;
    game->boss = (Boss){0};
    game->next_leg = (int)(leg - game->stage->legs) + 1;
    shooter_begin_act(game, ACT_FLIGHT);
}

void shooter_tick_route(Shooter *game)
{
    if (game->scroll == 0)
        game->cues |= CUE(SOUND_STAGE_START);
    follow_legs(game);
    tick_set_piece(game);
    const Leg *stop = next_mid_boss(game);
    int left = stop ? COLS(stop->col - STAGE_COLS) - game->scroll : shooter_scroll_left(game);
    int limit = square_root((left + BRAKING - 1) / BRAKING);
    game->scroll_speed =
        min(approach(game->scroll_speed, shooter_set_pieces[game->piece].speed, 1), limit);
    game->scroll += game->scroll_speed;
    shooter_launch_waves(game);

    if (game->act == ACT_MID_BOSS) {
        tick_mid_boss(game, stop);
    } else if (stop && limit < MID_BOSS_SPEED) {
        game->piece = CRUISE;
        game->cues |= CUE(SOUND_SIREN);
        shooter_begin_act(game, ACT_MID_BOSS);
        shooter_begin_boss(game, stop->mid_boss);
    } else if (left == 0) {
        shooter_begin_act(game, ACT_BOSS);
        shooter_begin_boss(game, game->stage->boss);
    } else if (!stop && limit < SCROLL_SPEED && game->act == ACT_FLIGHT) {
        game->piece = CRUISE;
        game->cues |= CUE(SOUND_ALARM);
        shooter_begin_act(game, ACT_BRAKING);
    }
}
