// On Cellcade's own card: what the service tells the card, and what it passes on to the players.
#pragma once

#include "app/devices.h"

// Zeroed, nothing has been told.
typedef struct {
    bool told_of_frames;
    int seconds_without_screen;
    char *problems; // as they were last posted
} CardWatch;

void card_watch(CardWatch *watch, Devices *devices); // about once a second
void card_watch_free(CardWatch *watch);
