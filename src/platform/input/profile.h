// Layouts of known encoders and pads, from config/panels/ and the owner's files.
#pragma once

#include "base/assets.h"
#include "engine/controls.h"
#include "platform/input/device.h"

typedef struct {
    Binding controls[PLAYERS][CONTROL_COUNT];
} Bindings;

typedef struct {
    Bindings bindings;
    int players;   // with 0, and no doubt, the node is to be ignored
    bool doubtful; // it is usually silent
} Profile;

typedef struct {
    struct KnownPanel *known; // in the order that they are tried
    int count, first_pad;
    char *community;        // the lines for Linux of a gamecontrollerdb.txt, or NULL
    Profile keyboard, mame; // for any keys that no profile claims
} Profiles;

// The owner's come before the built-in ones. A broken line spoils only itself.
Profiles profiles_load(TextFiles owners, Problems *problems);
// SDL's mapping lines, which come after the encoders and before our own table of pads.
void profiles_add_community(Profiles *profiles, TextFile file, Problems *problems);
void profiles_free(Profiles *profiles);
bool profiles_find(const Profiles *profiles, const Device *device, Profile *profile);
