// A cocktail table, whose two players sit opposite one another.
#pragma once

#include "engine/match.h"
#include "records/data.h"

static inline bool table_is_shared(const CabinetData *data, const Match *match)
{
    return data_setting(data, SET_COCKTAIL) && match->game->plays_face_to_face &&
           match_is_person(match, 0) && match_is_person(match, 1);
}

// Whether a game can be played from both sides of this cabinet's panel at once.
static inline bool table_seats_two(const CabinetData *data, const Game *game)
{
    return !data_setting(data, SET_COCKTAIL) || game->plays_face_to_face;
}
