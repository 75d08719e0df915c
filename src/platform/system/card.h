// Cellcade's own SD card, whose privileged chores lie in card/root. Elsewhere there is none.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define CARD_FOLDER "/boot/firmware" // the partition that Windows shows

bool card_is_ours(void);
bool card_data_failed(void);   // the state is in memory until it is repaired
bool card_update_failed(void); // so this is the old version

void card_note_frames_drawn(void);         // an update on trial is kept
void card_post_problems(const char *text); // as problems.txt; empty to take that away
// Both wait until it is done, and a reboot follows.
bool card_update(const char *path, char *cause, size_t size);
bool card_repair(char *cause, size_t size);
