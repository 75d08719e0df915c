// The sound thread. One other thread calls all of these, and only player_stop waits for it.
#pragma once

#include "platform/audio/output.h"

typedef struct Player Player;

Player *player_start(const OutputChoice *choice, Volumes volumes);
void player_choose(Player *player, const OutputChoice *choice); // and look at the cards again
SoundCards player_cards(Player *player);                        // as they were last found
void player_set_volumes(Player *player, Volumes volumes);
// These two take no lock. What they point to must last until player_stop.
void player_play(Player *player, const Passage *sound);
void player_set_tune(Player *player, const Tune *tune, int haste);
void player_stop(Player *player);
