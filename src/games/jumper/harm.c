// How a life, or a level, comes to its end.
#include "games/jumper/play.h"

void jumper_finish(Play *play, Outcome outcome, EventKind event, Events *events)
{
    if (play->outcome != OUTCOME_NONE)
        return;
    play->outcome = outcome;
    event_add(events, event, play->hero.at);
}

// A bubble throws him clear in place of losing a life.
void jumper_harm(Play *play, int rescue_speed, Events *events)
{
    Hero *hero = &play->hero;
    if (play->bubbles == 0) {
        jumper_finish(play, OUTCOME_DEAD, EVENT_DEATH, events);
        return;
    }
    play->bubbles--;
    hero->grace = GRACE_TICKS;
    hero_refill(hero);
    jumper_hero_launch(hero, rescue_speed, true);
    event_add(events, EVENT_RESCUE, hero->at);
}

void jumper_hurt(Play *play, Events *events)
{
    if (play->hero.grace == 0)
        jumper_harm(play, STOMP_SPEED, events);
}
