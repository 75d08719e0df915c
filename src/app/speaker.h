// Plays what the shell asks for. With no sound card, all of these still work, in silence.
#pragma once

#include "platform/audio/cards.h"
#include "shell/output.h"

typedef struct Speaker Speaker;

// It opens suspended. Even once resumed, it takes no device until there is something to play.
Speaker *speaker_open(const Settings *settings, Problems *problems);
void speaker_resume(Speaker *speaker);
void speaker_suspend(Speaker *speaker);
void speaker_close(Speaker *speaker); // NULL is allowed

// The rest are for a speaker that is resumed.
// After the volumes or the device have changed.
void speaker_configure(Speaker *speaker, const Settings *settings);
void speaker_lend(Speaker *speaker, bool lent); // it has let go of the card by the time it returns
// The id of the card that it would use, or "".
void speaker_name_card(Speaker *speaker, char out[SOUND_CARD_ID_SIZE]);
// After a mode set, and on sound or display hot-plug. `connector` is as "HDMI-A-1", or "".
void speaker_rescan(Speaker *speaker, const char *connector, unsigned pictures);
void speaker_list_cards(Speaker *speaker, char *out, size_t size); // their ids, best first
void speaker_describe(Speaker *speaker, char *out, size_t size);   // the device that it would use
// Once a tick. It never blocks or allocates.
void speaker_play(Speaker *speaker, Sounds sounds);
