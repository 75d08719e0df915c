// The computer's players. They see the field and work a stick, as a person does.
#pragma once

#include "engine/game.h"
#include "games/snake/field.h"

typedef struct {
    Random random;
    unsigned decided_at; // the snake's `head` when it last chose
} Brain;

// Follows a cycle through every tile of a box, with shortcuts. It cannot lose.
Direction snake_follow_cycle(const Field *field);
// Makes for food by the safest way, on any level.
Direction snake_forage(const Field *field, int index, Difficulty skill, Random *random);
