// The built-in games, for tests that need no cabinet.
#pragma once

#include "catalogue/catalogue.h"
#include "games/games.h"

const Catalogue *usual_catalogue(void); // their content is not loaded
const Game *game_named(const char *id);
BannerFont *usual_banner_font(void);
