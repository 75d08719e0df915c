#include "platform/input/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/ini.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/input/sdl_mapping.h"

#define FOLDER "config/panels/"

typedef struct KnownPanel {
    char names[512], ids[1536]; // lists: any one name, or any one id, matches
    Binding has, lacks;         // all of the first must be there too, and none of the second
    Profile profile;
} KnownPanel;

static KnownPanel *begin_panel(Profiles *profiles)
{
    profiles->known = reallocate(profiles->known, (size_t)++profiles->count, sizeof(KnownPanel));
    return memset(&profiles->known[profiles->count - 1], 0, sizeof(KnownPanel));
}

static bool is_named(const KnownPanel *panel)
{
    return *panel->names || *panel->ids;
}

static void extend_list(char *list, size_t size, Reader *reader, const char *more)
{
    if (strlen(list) + strlen(more) + 1 < size)
        text_append(list, size, "%s|", more);
    else
        reader_fail(reader, "a profile's list has at most %zu bytes", size - 2);
}

static void read_binding(Binding *binding, Reader *reader, const char *value)
{
    char cause[PROBLEM_SIZE];
    Binding parsed;
    if (binding_parse(&parsed, value, cause, sizeof cause))
        *binding = parsed;
    else
        reader_fail(reader, "%s", cause);
}

static void read_match(KnownPanel *panel, Reader *reader, const char *key, const char *value)
{
    static const char *const no_yes[] = {"no", "yes", NULL};
    int doubtful;
    if (text_same(key, "names"))
        extend_list(panel->names, sizeof panel->names, reader, value);
    else if (text_same(key, "ids"))
        extend_list(panel->ids, sizeof panel->ids, reader, value);
    else if (text_same(key, "has") || text_same(key, "lacks"))
        read_binding(text_same(key, "has") ? &panel->has : &panel->lacks, reader, value);
    else if (!text_same(key, "doubtful"))
        reader_fail(reader, "unknown key '%s': expected names, ids, has, lacks or doubtful", key);
    else if (field_choice(reader, "doubtful", value, no_yes, &doubtful))
        panel->profile.doubtful = doubtful;
}

static void read_control(Profile *profile, int player, Reader *reader, const char *key,
                         const char *value)
{
    int control = text_index(control_names, key);
    if (control < 0) {
        reader_fail(reader, "unknown key '%s': expected a control", key);
        return;
    }
    read_binding(&profile->bindings.controls[player][control], reader, value);
    profile->players = max(profile->players, player + 1);
}

static void read_key(void *context, Reader *reader, const char *section, const char *key,
                     char *value)
{
    static const char *const sections[] = {"player1", "player2", "match", NULL};
    Profiles *profiles = context;
    KnownPanel *panel = &profiles->known[profiles->count - 1];
    int player = text_index(sections, section);
    bool is_whole = is_named(panel) && (panel->profile.players > 0 || panel->profile.doubtful);
    if (player < 0 && (!key || !*section))
        reader_fail(reader, "expected [match], [player1] or [player2]");
    else if (player == PLAYERS && !key && is_whole)
        begin_panel(profiles);
    else if (player == PLAYERS && key)
        read_match(panel, reader, key, field_value(value));
    else if (player >= 0 && key)
        read_control(&panel->profile, player, reader, key, field_value(value));
}

static const KnownPanel *read_file(Profiles *profiles, TextFile file, Problems *problems)
{
    begin_panel(profiles);
    ini_parse(file, problems, read_key, profiles);
    return &profiles->known[profiles->count - 1];
}

Profiles profiles_load(TextFiles owners, Problems *problems)
{
    Profiles profiles = {0};
    for (int i = 0; i < owners.count; i++)
        if (!is_named(read_file(&profiles, owners.files[i], problems)))
            problems_add(problems, owners.files[i].name, 0,
                         "it matches nothing: [match] needs names or ids");

    TextFiles built_in = assets_under(FOLDER);
    const TextFile *pads = asset_find(FOLDER "pads.ini");
    for (const TextFile *file = built_in.files; file < built_in.files + built_in.count; file++) {
        if (file == asset_find(FOLDER "keyboard.ini"))
            profiles.keyboard = read_file(&profiles, *file, problems)->profile;
        else if (file == asset_find(FOLDER "mame.ini"))
            profiles.mame = read_file(&profiles, *file, problems)->profile;
        else if (file != pads)
            read_file(&profiles, *file, problems);
    }
    profiles.first_pad = profiles.count;
    read_file(&profiles, *pads, problems);
    return profiles;
}

void profiles_add_community(Profiles *profiles, TextFile file, Problems *problems)
{
    free(profiles->community);
    profiles->community = sdl_mappings_read(file, problems);
}

void profiles_free(Profiles *profiles)
{
    free(profiles->known);
    free(profiles->community);
    *profiles = (Profiles){0};
}

static bool matches_any(const Device *device, const char *list,
                        bool (*matches)(const Device *, const char *))
{
    char *copy = duplicate(list), *rest = copy;
    bool found = false;
    for (const char *item; !found && (item = text_field(&rest, '|'));)
        found = *item && matches(device, item);
    free(copy);
    return found;
}

static int count_present(const Device *device, const Binding *binding)
{
    bool numbered = device_kind(device) == DEVICE_STICK && device_numbers_buttons(device);
    int count = 0;
    for (int i = 0; i < binding->count; i++)
        count += (binding->sources[i] < FIRST_NUMBERED || numbered) &&
                 device_source(device, binding->sources[i]) != NO_SOURCE;
    return count;
}

// Boards that share a name or an id may have nothing else in common.
static bool has_its_buttons(const Profile *profile, const Device *device)
{
    int named = 0, present = 0;
    for (int player = 0; player < PLAYERS; player++) {
        for (Control control = CONTROL_A; control < CONTROL_D; control++) {
            const Binding *binding = &profile->bindings.controls[player][control];
            named += binding->count;
            present += count_present(device, binding);
        }
    }
    return named == 0 || present > 0;
}

static bool fits(const KnownPanel *panel, const Device *device)
{
    return count_present(device, &panel->has) == panel->has.count &&
           count_present(device, &panel->lacks) == 0 && has_its_buttons(&panel->profile, device) &&
           (matches_any(device, panel->names, device_name_holds) ||
            matches_any(device, panel->ids, device_matches));
}

bool profiles_find(const Profiles *profiles, const Device *device, Profile *profile)
{
    for (int i = 0; i < profiles->count; i++) {
        if (i == profiles->first_pad && profiles->community &&
            sdl_mappings_find(profiles->community, device, &profile->bindings)) {
            profile->players = 1;
            return true;
        }
        if (fits(&profiles->known[i], device)) {
            *profile = profiles->known[i].profile;
            return true;
        }
    }
    return false;
}
