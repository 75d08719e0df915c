// The small foes: how the hunters go after the hero, and what comes of touching any of them.
#include "games/jumper/play.h"

enum {
    FOE_POINTS = 100,
    MOST_DOUBLINGS = 5,
    FOE_SIZE = PIXELS(6),
    WATCH_DISTANCE = 11 * TILE,
    CHARGE_SPEED = 124,
    DROP_SPEED = 230,
    CLIMB_SPEED = 44,
    CHASE_SPEED = 72,
    CHASE_TICKS = 240,
    PAW_HEIGHT = PIXELS(9),
};

// In the order of Kind.
static const struct {
    int across, above, below; // how far off it notices him
    int alert_ticks, rest_ticks;
} habits[] = {
    {7 * TILE, 2 * TILE, TILE, 30, 60},
    {4 * TILE, 0, 8 * TILE, 16, 30},
    {7 * TILE, 5 * TILE, 5 * TILE, 30, 60},
    {10 * TILE, 5 * TILE, 7 * TILE, 30, 80},
};

void jumper_foes_reset(Play *play)
{
    for (int i = 0; i < play->level->hunter_count; i++)
        play->hunters[i] = (Hunter){play->level->lairs[i].home, .facing = -1};
}

static void set_mood(Hunter *hunter, Mood mood)
{
    hunter->mood = (uint8_t)mood;
    hunter->ticks = 0;
}

static void fly_to(Hunter *hunter, Point goal, int speed)
{
    hunter->at = (Point){approach(hunter->at.x, goal.x, speed),
                         approach(hunter->at.y, goal.y, speed * 2 / 3)};
}

static void watch(Hunter *hunter, const Lair *lair, Point prey, Events *events)
{
    int habit = (int)lair->kind - KIND_BOAR, down = prey.y - hunter->at.y;
    hunter->facing = prey.x < hunter->at.x ? -1 : 1;
    if (abs(prey.x - hunter->at.x) < habits[habit].across && down >= -habits[habit].above &&
        down <= habits[habit].below) {
        set_mood(hunter, MOOD_ALERT);
        event_add(events, EVENT_NOTICE, hunter->at);
    }
}

// False once the attack is over.
static bool attack(Play *play, Hunter *hunter, const Lair *lair, Events *events)
{
    const Hero *prey = hero_nearest(play, hunter->at.x);
    int end = hunter->facing < 0 ? lair->left : lair->right;
    switch (lair->kind) {
    case KIND_BOAR:
        hunter->at.x = approach(hunter->at.x, end, CHARGE_SPEED);
        return hunter->at.x != end;
    case KIND_SPIDER:
        hunter->at.y = approach(hunter->at.y, lair->floor, DROP_SPEED);
        return hunter->at.y != lair->floor;
    case KIND_WASP:
        hunter->facing = prey->at.x < hunter->at.x ? -1 : 1;
        fly_to(hunter, (Point){prey->at.x, prey->at.y - PIXELS(1)}, CHASE_SPEED);
        return hunter->ticks < CHASE_TICKS;
    default:
        jumper_shoot(play, jumper_lob((Point){hunter->at.x, hunter->at.y - PAW_HEIGHT}, prey));
        event_add(events, EVENT_THROW, hunter->at);
        return false;
    }
}

// False once it has got its breath back. A boar stays where its charge ended.
static bool rest(Hunter *hunter, const Lair *lair)
{
    if (hunter->ticks < habits[lair->kind - KIND_BOAR].rest_ticks)
        return true;
    if (lair->kind == KIND_BOAR)
        return false;
    fly_to(hunter, lair->home, CLIMB_SPEED * 3 / 2);
    return hunter->at.x != lair->home.x || hunter->at.y != lair->home.y;
}

void jumper_foes_tick(Play *play, Events *events)
{
    for (int i = 0; i < play->level->hunter_count; i++) {
        const Lair *lair = &play->level->lairs[i];
        Hunter *hunter = &play->hunters[i];
        Point prey = hero_nearest(play, hunter->at.x)->at;
        if ((hunter->mood == MOOD_CALM && abs(prey.x - hunter->at.x) > WATCH_DISTANCE) ||
            prize_is_gone(play, lair->prize))
            continue;
        hunter->ticks = (uint8_t)min(hunter->ticks + 1, UINT8_MAX);
        if (hunter->mood == MOOD_CALM) {
            watch(hunter, lair, prey, events);
        } else if (hunter->mood == MOOD_ALERT) {
            if (hunter->ticks == habits[lair->kind - KIND_BOAR].alert_ticks)
                set_mood(hunter, MOOD_ATTACKING);
        } else if (hunter->mood == MOOD_ATTACKING) {
            if (!attack(play, hunter, lair, events))
                set_mood(hunter, MOOD_RESTING);
        } else if (!rest(hunter, lair)) {
            set_mood(hunter, MOOD_CALM);
        }
    }
}

// Each foe pays once, and twice as much as the last, until he lands.
static void pay_for(Play *play, int prize, Point at, Events *events)
{
    if (!prize_take(play, prize)) {
        event_add(events, EVENT_BOUNCE, at);
        return;
    }
    int points = FOE_POINTS << min(play->hero.chain, MOST_DOUBLINGS);
    play->points += points;
    event_add_points(events, EVENT_STOMP, at, points);
    if (play->hero.chain++ > 0)
        event_add(events, EVENT_CHAIN, at);
}

// True if he beats it, which he can only do to a soft one.
static bool meet(Play *play, Point at, bool soft, int feet_before, Events *events)
{
    Hero *hero = &play->hero;
    bool above = feet_before <= at.y - FOE_SIZE / 3;
    // A foe is a wider target than it is a danger.
    int width = soft && above && hero->at.y > feet_before ? 2 * FOE_SIZE : FOE_SIZE;
    if (!rect_overlaps(hero_box(hero->at), box_on(at, width, FOE_SIZE)))
        return false;
    if (!soft || (hero->dash_left == 0 && !above)) {
        jumper_hurt(play, events);
        return false;
    }
    if (hero->dash_left == 0) {
        hero_refill(hero);
        jumper_hero_launch(hero, STOMP_SPEED, false);
    }
    return true;
}

void jumper_meet_foes(Play *play, int feet_before, Events *events)
{
    const Level *level = play->level;
    int x = play->hero.at.x;
    for (const Mover *foe = level->movers; foe < level->movers + level->mover_count; foe++) {
        if (foe->kind == KIND_PLATFORM || !mover_may_reach(foe, x, 2 * TILE) ||
            !mover_is_present(play, foe))
            continue;
        Point at = jumper_mover_at(foe, play->clock);
        if (!meet(play, at, foe->kind == KIND_BEETLE || foe->kind == KIND_BAT, feet_before, events))
            continue;
        pay_for(play, foe->prize, at, events);
        if (foe->kind == KIND_BAT) // it may be a stepping stone, so it comes back
            play->timers[foe->timer] = 1;
    }
    for (int i = 0; i < level->hunter_count; i++) {
        Point at = play->hunters[i].at;
        if (abs(at.x - x) < 2 * TILE && !prize_is_gone(play, level->lairs[i].prize) &&
            meet(play, at, true, feet_before, events))
            pay_for(play, level->lairs[i].prize, at, events);
    }
}
