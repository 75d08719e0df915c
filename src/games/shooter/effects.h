// Explosions, sparks, call-outs and shake. No rule reads them.
#pragma once

#include "canvas/particles.h"
#include "games/shooter/body.h"
#include "ui/popups.h"

enum { MAX_BLASTS = 16, BLAST_TICKS = 24, FLASH_TICKS = 21 };

typedef struct {
    int x, y, left;
    bool large;
} Blast;

// The oldest blast makes way for a new one.
typedef struct {
    Particles particles;
    Blast blasts[MAX_BLASTS];
    int next_blast;
    Popups popups, medal_popups;
    int shake;
} Effects;

void effects_explode(Effects *effects, int x, int y, bool large);
void effects_explode_within(Effects *effects, Rect area, bool large);
void effects_spark(Effects *effects, int x, int y, Colour colour);
void effects_splash(Effects *effects, int x, int y, Colour colour);
void effects_smoke(Effects *effects, int x, int y);
void effects_call_out(Effects *effects, const Body *where, const char *text);
void effects_show_medal(Effects *effects, const Body *where, int points);
void effects_tick(Effects *effects);

// A flash shows at the start of its timer, and cannot start again until that has run out, which
// keeps it under three a second.
static inline void flash_start(int *timer)
{
    *timer = *timer > 0 ? *timer : FLASH_TICKS;
}
static inline bool flash_shows(int timer)
{
    return timer > FLASH_TICKS - 4;
}
