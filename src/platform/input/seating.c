#include "platform/input/seating.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { UNSEATED = -2 };

typedef struct {
    Panel **panels;
    int count;
    const InputSettings *settings;
} Seating;

void panel_init(Panel *panel, const Device *device, const Profiles *profiles)
{
    *panel =
        (Panel){.device = *device, .profile = profiles_find(profiles, device), .player = UNSEATED};
    panel->places = panel->profile ? panel->profile->players : device_kind(device) == DEVICE_STICK;
}

bool panel_is_ignored(const Panel *panel)
{
    return panel->profile ? panel->profile->players == 0
                          : device_kind(&panel->device) == DEVICE_IGNORED;
}

static int by_port(const void *first, const void *second)
{
    const Device *a = &(*(Panel *const *)first)->device, *b = &(*(Panel *const *)second)->device;
    if (!*a->phys != !*b->phys)
        return *a->phys ? -1 : 1;
    int order = strverscmp(a->phys, b->phys);
    return order ? order : a->order - b->order;
}

static bool names_a_device(const char *pattern)
{
    return *pattern && !text_same(pattern, "auto");
}

// How many panels before `end` match and take a place.
static int count_matches(const Seating *seating, const char *pattern, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++)
        count +=
            seating->panels[i]->places > 0 && device_matches(&seating->panels[i]->device, pattern);
    return count;
}

static bool is_named_by(const Seating *seating, int index, int player)
{
    char pattern[DEVICE_PATTERN_SIZE];
    text_copy(pattern, sizeof pattern, seating->settings->devices[player]);
    char *at = strrchr(pattern, '@');
    int wanted = 0;
    if (at && text_to_int(at + 1, 1, 99, &wanted))
        *at = '\0';
    const Panel *panel = seating->panels[index];
    if (!names_a_device(pattern) || !device_matches(&panel->device, pattern))
        return false;

    // A name that fits several sticks gives them out in order; a board's spare nodes never count.
    int matches = count_matches(seating, pattern, seating->count);
    if (wanted == 0 && matches > 1)
        wanted = text_same(seating->settings->devices[0], seating->settings->devices[1])
                     ? player + 1
                     : 1;
    if (panel->places == 0)
        return matches == 0;
    return wanted == 0 || count_matches(seating, pattern, index) + 1 == wanted;
}

static int panels_serving(const Seating *seating, int player)
{
    int count = 0;
    for (int i = 0; i < seating->count; i++)
        count += seating->panels[i]->places > 0 && (seating->panels[i]->player == player ||
                                                    seating->panels[i]->player == BOTH_PLAYERS);
    return count;
}

static void choose_players(const Seating *seating)
{
    for (int i = 0; i < seating->count; i++) {
        Panel *panel = seating->panels[i];
        for (int player = 0; player < PLAYERS; player++)
            panel->named_by[player] = is_named_by(seating, i, player);
        bool first = panel->named_by[0], second = panel->named_by[1];
        if (panel->places != 1 || (first && second))
            panel->player = BOTH_PLAYERS;
        else if (!panel->settled)
            panel->player = first ? 0 : second ? 1 : UNSEATED;
    }
    for (int i = 0; i < seating->count; i++)
        if (seating->panels[i]->player == UNSEATED)
            seating->panels[i]->player = panels_serving(seating, 1) < panels_serving(seating, 0);
}

static void write_selector(const Seating *seating, int index)
{
    Panel *panel = seating->panels[index];
    const Device *device = &panel->device;
    *panel->selector = '\0';
    if (panel->places == 0 && device_kind(device) != DEVICE_BUTTONS)
        return;
    if (*device->phys)
        text_copy(panel->selector, sizeof panel->selector, device->phys);
    else
        text_append(panel->selector, sizeof panel->selector, "%04x:%04x", device->vendor,
                    device->product);
    if (count_matches(seating, panel->selector, seating->count) > 1)
        text_append(panel->selector, sizeof panel->selector, "@%d",
                    count_matches(seating, panel->selector, index) + 1);
}

static void map_usually(Panel *panel, const Profiles *profiles)
{
    DeviceKind kind = device_kind(&panel->device);
    int player = panel->player == 1;
    panel->keymap = (Keymap){0};
    if (panel->profile)
        keymap_add_profile(&panel->keymap, &panel->device, panel->profile, player);
    else if (kind == DEVICE_STICK)
        keymap_add_guess(&panel->keymap, &panel->device, player);
    else if (kind == DEVICE_KEYBOARD || kind == DEVICE_KEYS)
        panel->keymap = keymap_of_keys(&panel->device, &profiles->keyboard);

    // A keyboard or GPIO panel that only player 2 names is wholly player 2's.
    if (panel->places == 0 && panel->named_by[1] && !panel->named_by[0])
        for (Target *target = panel->keymap.of; target < panel->keymap.of + SOURCE_COUNT; target++)
            *target = (Target){target->mapped, false, 1, target->control};
}

// The part of a player's binding that is meant for this panel.
static Binding binding_for(const Seating *seating, const Panel *panel, int player,
                           const Binding *whole)
{
    bool own = panel->player == player || panel->player == BOTH_PLAYERS;
    // A player with no panel may use what the other's leaves spare: it may be a two-player board.
    bool lodging = !own && panels_serving(seating, player) == 0;
    Binding part = {.given = whole->given && whole->count == 0 && own};
    for (int i = 0; i < whole->count; i++) {
        Source source = whole->sources[i];
        if (whole->on_other[i] ? panel->player == 1 - player
                               : own || (lodging && !panel->keymap.of[source].mapped))
            part.sources[part.count++] = source;
    }
    return part;
}

static void map_by_settings(const Seating *seating, Panel *panel)
{
    for (int player = 0; player < PLAYERS; player++) {
        bool named = panel->named_by[player];
        bool bystander =
            panel->places == 0 && !named && names_a_device(seating->settings->devices[player]);
        if (panel_is_ignored(panel) && !named)
            continue;
        if (bystander && device_kind(&panel->device) == DEVICE_BUTTONS)
            continue;
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            Binding part = binding_for(seating, panel, player,
                                       &seating->settings->bindings.controls[player][control]);
            keymap_override(&panel->keymap, &panel->device, player, control, &part, !bystander);
        }
    }
}

void seating_assign(Panel **panels, int count, const Profiles *profiles,
                    const InputSettings *settings)
{
    Seating seating = {panels, count, settings};
    qsort(panels, (size_t)count, sizeof(Panel *), by_port);
    choose_players(&seating);
    for (int i = 0; i < count; i++) {
        write_selector(&seating, i);
        map_usually(panels[i], profiles);
        map_by_settings(&seating, panels[i]);
    }
}
