// What each source of one device does.
#pragma once

#include "platform/input/profile.h"

typedef struct {
    bool mapped;
    bool shared; // on a plain keyboard: it follows whoever is playing alone
    uint8_t player, control;
} Target;

typedef struct {
    Target of[SOURCE_COUNT];
} Keymap;

void keymap_bind(Keymap *keymap, const Device *device, Source source, int player, Control control);
void keymap_add_profile(Keymap *keymap, const Device *device, const Profile *profile,
                        int first_player);
// By capability and convention, for a stick or pad that has no profile.
void keymap_add_guess(Keymap *keymap, const Device *device, int player);
// The keys of a plain keyboard, and any buttons beside them.
Keymap keymap_of_keys(const Device *device, const Profile *keyboard);

// Puts the owner's binding over what the keymap has. It applies only where the device has the
// sources; with `replacing`, the control's other sources there stop working.
void keymap_override(Keymap *keymap, const Device *device, int player, Control control,
                     const Binding *binding, bool replacing);

Buttons keymap_controls(const Keymap *keymap, int player);
