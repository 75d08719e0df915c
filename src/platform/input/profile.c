#include "platform/input/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/ini.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#define KEYBOARD_FILE "config/panels/keyboard.ini"

static void read_key(void *context, Reader *reader, const char *section, const char *key,
                     char *value)
{
    static const char *const sections[] = {"player1", "player2", "match", NULL};
    Profile *profile = context;
    int player = text_index(sections, section);
    if (!key || player < 0) {
        if (player < 0 && (!key || !*section))
            reader_fail(reader, "expected [match], [player1] or [player2]");
        return;
    }
    int control = text_index(control_names, key);
    Binding binding, *target = player < PLAYERS && control >= 0
                                   ? &profile->bindings.controls[player][control]
                                   : NULL;
    char cause[PROBLEM_SIZE];

    if (player == PLAYERS && text_same(key, "names"))
        text_copy(profile->names, sizeof profile->names, value);
    else if (player == PLAYERS && text_same(key, "ids"))
        text_copy(profile->ids, sizeof profile->ids, value);
    else if (!target && !(player == PLAYERS && text_same(key, "has")))
        reader_fail(reader, "unknown key '%s': expected %s", key,
                    player < PLAYERS ? "a control" : "names, ids or has");
    else if (!binding_parse(&binding, value, cause, sizeof cause))
        reader_fail(reader, "%s", cause);
    else
        *(target ? target : &profile->has) = binding;
    if (target)
        profile->players = max(profile->players, player + 1);
}

Profiles profiles_load(TextFiles owners, Problems *problems)
{
    TextFiles built_in = assets_under("config/panels/");
    int total = owners.count + built_in.count;
    Profiles profiles = {.items = allocate((size_t)total, sizeof(Profile))};
    for (int i = 0; i < total; i++) {
        const TextFile *file =
            i < owners.count ? &owners.files[i] : &built_in.files[i - owners.count];
        bool is_keyboard = strcmp(file->name, KEYBOARD_FILE) == 0;
        Profile *profile = is_keyboard ? &profiles.keyboard : &profiles.items[profiles.count++];
        ini_parse(*file, problems, read_key, profile);
        if (!is_keyboard && !*profile->names && !*profile->ids)
            problems_add(problems, file->name, 0, "it matches nothing: [match] needs names or ids");
    }
    return profiles;
}

void profiles_free(Profiles *profiles)
{
    free(profiles->items);
    profiles->items = NULL;
}

static bool matches_any(const Device *device, const char *list,
                        bool (*matches)(const Device *, const char *))
{
    char copy[256], *rest = copy;
    text_copy(copy, sizeof copy, list);
    for (const char *item; (item = text_field(&rest, '|'));)
        if (*item && matches(device, item))
            return true;
    return false;
}

static bool fits(const Profile *profile, const Device *device)
{
    for (int i = 0; i < profile->has.count; i++)
        if (!device->has[profile->has.sources[i]])
            return false;
    return matches_any(device, profile->names, device_name_holds) ||
           matches_any(device, profile->ids, device_matches);
}

const Profile *profiles_find(const Profiles *profiles, const Device *device)
{
    for (int i = 0; i < profiles->count; i++)
        if (fits(&profiles->items[i], device))
            return &profiles->items[i];
    return NULL;
}
