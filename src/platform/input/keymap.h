// What each source of one device does.
#pragma once

#include "platform/input/profile.h"

typedef struct {
    bool mapped;
    bool shared; // on a plain keyboard: it follows whoever is playing alone
    bool spare;  // it is only guessed to be one of d to h
    uint8_t player, control;
    uint8_t extra; // a pad's second c is this control in outside programs; or 0
} Target;

static inline bool target_is_known(Target target)
{
    return target.mapped && !target.spare;
}

typedef struct {
    Target of[SOURCE_COUNT];
} Keymap;

// By capability and convention. `keys` is the layout of any keys, and `player` has any stick.
Keymap keymap_guess(const Device *device, const Profile *keys, int player);
// Whatever the profile leaves out, or the device lacks, is filled in from the guess.
Keymap keymap_of_profile(const Device *device, const Profile *profile, const Keymap *guess,
                         int first_player);
// The sticks and buttons of both key sets follow whoever is playing alone.
void keymap_share(Keymap *keymap);

// Puts the owner's binding over what the keymap has. It applies only where the device has the
// sources; with `replacing`, the control's other sources there stop working.
void keymap_override(Keymap *keymap, const Device *device, int player, Control control,
                     const Binding *binding, bool replacing);

Buttons keymap_controls(const Keymap *keymap, int player);
