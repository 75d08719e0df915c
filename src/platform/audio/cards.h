// Which ALSA devices to try, and in what order.
#pragma once

#include <stdbool.h>

enum { MAX_SOUND_CARDS = 16, SOUND_DEVICE_SIZE = 512, SOUND_CARD_ID_SIZE = 32 };

typedef struct {
    char id[SOUND_CARD_ID_SIZE], name[80];
    int number;
    bool is_on_a_pad;     // its USB device is also a joystick
    bool has_no_speakers; // its screen lists no kind of sound
} SoundCard;

typedef struct {
    SoundCard cards[MAX_SOUND_CARDS];
    int count;
} SoundCards;

typedef struct {
    char names[2 * MAX_SOUND_CARDS + 1][SOUND_DEVICE_SIZE];
    int count;
} SoundDevices;

// The cards that can play, best first. `connector` is as "HDMI-A-1", or "" if it is unknown.
SoundCards sound_cards_list(const char *connector);
void sound_cards_sort(SoundCards *cards, const char *connector);

// By an ALSA name that sound_devices_choose gave.
bool sound_device_is_hdmi(const char *name);
bool sound_device_is_jack(const char *name);

bool sound_server_is_likely(void);
bool sound_setting_is_off(const char *setting);

// The ALSA names that a `device` setting stands for, given the sorted cards.
void sound_devices_choose(SoundDevices *devices, const char *setting, const SoundCards *cards,
                          bool server);
// The id of the card that the setting names, or else of the best; "" if there is none.
const char *sound_card_chosen(const char *setting, const SoundCards *cards);
