// Layouts of known encoders, read from config/panels/.
#pragma once

#include "base/assets.h"
#include "engine/controls.h"
#include "platform/input/device.h"

typedef struct {
    Binding controls[PLAYERS][CONTROL_COUNT];
} Bindings;

typedef struct {
    char names[256], ids[128]; // lists: any one name, or any one id, matches
    Binding has;               // all of these must be there too
    Bindings bindings;
    int players; // 0 for a node to ignore
} Profile;

typedef struct {
    Profile *items;
    int count;
    Profile keyboard; // for any keys that no profile claims
} Profiles;

// The owner's come before the built-in ones. A broken line spoils only itself.
Profiles profiles_load(TextFiles owners, Problems *problems);
void profiles_free(Profiles *profiles);
const Profile *profiles_find(const Profiles *profiles, const Device *device); // or NULL
