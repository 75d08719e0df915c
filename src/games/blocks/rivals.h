// The five who stand between a player and the top of the ladder.
#pragma once

#include "games/blocks/planner.h"

enum { RIVALS = 5 };

typedef enum { MOOD_CALM, MOOD_BLINKING, MOOD_PLEASED, MOOD_WORRIED, MOOD_BEATEN } Mood;
enum { SAYS_HELLO, SAYS_TAKE_THAT, SAYS_OH_NO, SAYS_I_WIN, SAYS_I_LOSE, SAYINGS };

typedef struct {
    const char *id; // of its pictures
    const char *name, *habit, *says[SAYINGS];
    Skill skill;
    bool cheap_items;
} Rival;

extern const Rival blocks_rivals[RIVALS];

Skill rival_skill(const Rival *rival, Difficulty difficulty);
