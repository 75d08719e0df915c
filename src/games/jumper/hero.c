// How the hero answers the controls: running, jumping and dashing.
#include <stdlib.h>

#include "games/jumper/play.h"

enum {
    GROUND_GRIP = 28,
    AIR_GRIP = 19,
    OVERSPEED_DRAG = 10,
    JUMP_SPEED = 256,
    AIR_JUMP_SPEED = 232,
    HELD_GRAVITY = 13,
    RELEASED_GRAVITY = 32,
    FALL_GRAVITY = 24,
    APEX_GRAVITY = 8,
    APEX_SPEED = 48,
    FALL_SPEED = 320,
    DASH_SPEED = 384,
    DASH_EXIT_SPEED = 220,
    DASH_FREEZE_TICKS = 3,
    DASH_REPEAT_TICKS = 16,
    COYOTE_TICKS = 6,
    BUFFER_TICKS = 5,
    LANDING_SOON_TICKS = 3,
    STEP_TICKS = 12,
    LIFT = 52, // more than any gravity
    LIFT_SPEED = 210,
    WIND_SPEED = 84,
    GUST_SPEED = 72,
};

static void end_dash(Hero *hero)
{
    hero->dash_left = 0;
    hero->dx = clamp(hero->dx, -DASH_EXIT_SPEED, DASH_EXIT_SPEED);
}

void jumper_hero_launch(Hero *hero, int speed, bool to_the_top)
{
    end_dash(hero);
    hero->dy = -speed;
    hero->launched = to_the_top;
    hero->grounded = false;
    hero->riding = NOT_RIDING;
    hero->coyote = hero->jump_buffer = 0;
}

static void run(Hero *hero, int way)
{
    bool coasting = abs(hero->dx) > RUN_SPEED && sign(hero->dx) == way;
    int grip = hero->grounded ? GROUND_GRIP : AIR_GRIP;
    hero->dx = approach(hero->dx, way * RUN_SPEED, coasting ? OVERSPEED_DRAG : grip);
}

static void fall(Hero *hero, bool jump_held)
{
    int gravity = FALL_GRAVITY;
    if ((jump_held || hero->launched) && abs(hero->dy) < APEX_SPEED)
        gravity = APEX_GRAVITY;
    else if (hero->dy < 0)
        gravity = jump_held || hero->launched ? HELD_GRAVITY : RELEASED_GRAVITY;
    hero->dy = min(hero->dy + gravity, FALL_SPEED);
    hero->launched = hero->launched && hero->dy < 0;
}

// An updraft gives back every move. Holding down, he sinks through it.
static void ride_updraft(Hero *hero, Pad pad)
{
    hero_refill(hero);
    if (pad.held & BUTTON_DOWN || hero->dy < -LIFT_SPEED)
        return;
    hero->dy = max(hero->dy - LIFT, -LIFT_SPEED);
    hero->launched = hero->dy < 0;
}

// A dash cuts through any wind, and on the ground he feels only half of it.
static int wind_on(const Play *play)
{
    Kind air = air_at_hero(play);
    int wind = air == KIND_WIND_RIGHT ? WIND_SPEED : air == KIND_WIND_LEFT ? -WIND_SPEED : 0;
    if (play->boss.act == ACT_GUST)
        wind += play->boss.facing * GUST_SPEED;
    return play->hero.dash_left > 0 ? 0 : play->hero.grounded ? wind / 2 : wind;
}

static void try_jump(Play *play, Events *events)
{
    Hero *hero = &play->hero;
    if (hero->grounded || hero->coyote > 0) {
        jumper_hero_launch(hero, JUMP_SPEED, false);
        event_add(events, EVENT_JUMP, hero->at);
        return;
    }
    // The air jump is not wasted on a press that was meant for the landing, or that would slow
    // a spring's throw.
    bool landing = hero->dy > 0 && jumper_floor_within(play, hero->dy * LANDING_SOON_TICKS);
    if (hero->air_jump && !landing && hero->dy > -AIR_JUMP_SPEED) {
        hero->air_jump = false;
        jumper_hero_launch(hero, AIR_JUMP_SPEED, false);
        event_add(events, EVENT_AIR_JUMP, hero->at);
    }
}

static void try_dash(Play *play, Events *events)
{
    Hero *hero = &play->hero;
    if (hero->dashes == 0 || hero->dash_wait > 0)
        return;
    hero->dashes--;
    hero->dash_left = DASH_FREEZE_TICKS + DASH_TICKS;
    hero->dash_wait = DASH_REPEAT_TICKS;
    hero->dash_buffer = hero->dx = hero->dy = 0;
    hero->launched = false;
    event_add(events, EVENT_DASH, hero->at);
    play->azure = !play->azure;
    if (play->level->counts[KIND_AMBER] + play->level->counts[KIND_AZURE] > 0)
        event_add(events, EVENT_SWAP, hero->at);
}

static void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

static void read_buttons(Hero *hero, Pad pad, int way)
{
    if (pad.pressed & BUTTON_A)
        hero->jump_buffer = 1 + BUFFER_TICKS;
    if (pad.pressed & BUTTON_B)
        hero->dash_buffer = DASH_REPEAT_TICKS / 2;
    // The freeze before a dash is a moment to aim it.
    if (way != 0 && (hero->dash_left == 0 || hero->dash_left > DASH_TICKS))
        hero->facing = way;
    bool crouching = hero->grounded && (pad.held & STICK_BUTTONS) == BUTTON_DOWN;
    hero->crouched = crouching ? hero->crouched + 1 : 0;
}

static void choose_speed(Play *play, Pad pad, int way, Events *events)
{
    Hero *hero = &play->hero;
    if (hero->dash_left == 0) {
        run(hero, way);
        fall(hero, pad.held & BUTTON_A);
        if (air_at_hero(play) == KIND_UPDRAFT)
            ride_updraft(hero, pad);
    }
    if (hero->dash_buffer > 0)
        try_dash(play, events);
    // A jump cuts a dash short, but waits until it is well under way.
    if (hero->jump_buffer > 0 && hero->dash_left <= DASH_TICKS / 2)
        try_jump(play, events);
    if (hero->dash_left > 0 && hero->dash_left <= DASH_TICKS)
        hero->dx = hero->facing * DASH_SPEED;
}

void jumper_hero_tick(Play *play, Pad pad, Events *events)
{
    Hero *hero = &play->hero;
    int way = buttons_x(pad.held);
    read_buttons(hero, pad, way);
    jumper_ride(play, events);
    choose_speed(play, pad, way, events);
    if (!jumper_move_across(play, hero->dx, events))
        hero->dx = 0;
    jumper_move_across(play, wind_on(play), events);
    jumper_move_upright(play, hero->crouched > 0, events);

    if (hero->dash_left <= DASH_TICKS / 2)
        count_down(&hero->jump_buffer);
    if (hero->dash_left == 1)
        end_dash(hero);
    count_down(&hero->dash_left);
    count_down(&hero->dash_buffer);
    count_down(&hero->dash_wait);
    count_down(&hero->coyote);
    count_down(&hero->grace);
    if (!hero->grounded)
        return;
    hero->coyote = 1 + COYOTE_TICKS;
    if (hero->dash_left == 0) {
        hero_refill(hero);
        hero->chain = 0;
    }
    if (hero->dx != 0 && play->clock % STEP_TICKS == 0)
        event_add(events, EVENT_STEP, hero->at);
}
