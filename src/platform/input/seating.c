#include "platform/input/seating.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { UNSEATED = -2 };

typedef struct {
    Panel **panels;
    int count;
    const InputSettings *settings;
} Seating;

static bool can_steer(const Panel *panel)
{
    const Device *device = &panel->device;
    return device_kind(device) != DEVICE_KEYS || device->has[KEY_UP] || device->has[BTN_DPAD_UP] ||
           panel->profile.bindings.controls[0][CONTROL_UP].count > 0 ||
           panel->profile.players == PLAYERS;
}

void panel_init(Panel *panel, const Device *device, const Profiles *profiles)
{
    *panel = (Panel){.device = *device, .seniority = device->order, .player = UNSEATED};
    panel_find_profile(panel, profiles);
}

void panel_find_profile(Panel *panel, const Profiles *profiles)
{
    const Device *device = &panel->device;
    panel->profile = (Profile){0};
    panel->has_profile = profiles_find(profiles, device, &panel->profile);
    if (panel->profile.players > 0)
        panel->places = can_steer(panel) ? panel->profile.players : 0;
    else
        panel->places = device_kind(device) == DEVICE_STICK && !panel_is_ignored(panel);
}

bool panel_is_ignored(const Panel *panel)
{
    return panel->profile.players == 0 && ((panel->has_profile && !panel->profile.doubtful) ||
                                           device_kind(&panel->device) == DEVICE_IGNORED);
}

bool panel_is_in_doubt(const Panel *panel)
{
    return panel->profile.doubtful && !panel->in_use;
}

static bool same_model(const Device *a, const Device *b)
{
    return a->vendor == b->vendor && a->product == b->product && strcmp(a->name, b->name) == 0;
}

static bool same_port(const Device *a, const Device *b)
{
    return strcmp(a->phys, b->phys) == 0;
}

int panel_likeness(const Panel *gone, const Panel *newcomer)
{
    const Device *a = &gone->device, *b = &newcomer->device;
    bool same_serial = strcmp(a->serial, b->serial) == 0;
    if (!same_model(a, b) || gone->places != newcomer->places ||
        (a->bus == BUS_BLUETOOTH && !same_serial))
        return 0;
    return 1 + same_port(a, b) + 2 * same_serial;
}

void panel_take_place_of(Panel *panel, const Panel *gone)
{
    panel->player = gone->player;
    panel->settled = panel->player != BOTH_PLAYERS;
    panel->turn = gone->turn ? gone->turn : panel->turn;
    if (same_port(&panel->device, &gone->device))
        panel->seniority = gone->seniority;
}

static int by_port(const void *first, const void *second)
{
    const Panel *a = *(Panel *const *)first, *b = *(Panel *const *)second;
    if (!*a->device.phys != !*b->device.phys)
        return *a->device.phys ? -1 : 1;
    int order = strverscmp(a->device.phys, b->device.phys);
    return order ? order : a->seniority - b->seniority;
}

// Itself included. An adapter with many sockets has a node for each, filled or not: no twins.
static int count_twins(const Seating *seating, const Panel *panel, int *first_turn)
{
    int twins = 0, on_its_port = 0;
    *first_turn = 0;
    for (int i = 0; i < seating->count; i++) {
        const Panel *other = seating->panels[i];
        if (other->places != panel->places || !same_model(&other->device, &panel->device))
            continue;
        twins++;
        on_its_port += same_port(&other->device, &panel->device);
        if (other->turn > 0 && (*first_turn == 0 || other->turn < *first_turn))
            *first_turn = other->turn;
    }
    if (on_its_port <= PLAYERS)
        return twins;
    *first_turn = panel->turn;
    return 1;
}

// The lowest chooses first: a cabinet's own panel, then a guest's pad, then what may be nothing.
static int precedence(const Seating *seating, const Panel *panel)
{
    enum { TWIN, WIRED, DOUBTFUL, WIRELESS, NEVER_PRESSED = INT_MAX - 1 };
    int turn, twins = count_twins(seating, panel, &turn);
    if (turn == 0)
        return NEVER_PRESSED + panel->profile.doubtful;
    if (panel->device.bus == BUS_BLUETOOTH) // it has no port to go by
        return WIRELESS + turn;
    return panel->profile.doubtful ? DOUBTFUL : twins > 1 ? TWIN : WIRED;
}

static bool takes_a_place(const Panel *panel)
{
    return panel->places > 0 && !panel_is_in_doubt(panel);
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
        count += takes_a_place(seating->panels[i]) &&
                 device_matches(&seating->panels[i]->device, pattern);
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
    if (!takes_a_place(panel))
        return matches == 0;
    return wanted == 0 || count_matches(seating, pattern, index) + 1 == wanted;
}

static int panels_serving(const Seating *seating, int player, bool only_sure)
{
    int count = 0;
    for (int i = 0; i < seating->count; i++) {
        const Panel *panel = seating->panels[i];
        count += panel->places > 0 && (panel->player == player || panel->player == BOTH_PLAYERS) &&
                 (!only_sure || panel->in_use || panel->named_by[player]);
    }
    return count;
}

static Panel *next_to_seat(const Seating *seating)
{
    Panel *next = NULL;
    for (int i = 0; i < seating->count; i++) {
        Panel *panel = seating->panels[i];
        if (panel->player == UNSEATED &&
            (!next || precedence(seating, panel) < precedence(seating, next)))
            next = panel;
    }
    return next;
}

static void choose_players(const Seating *seating)
{
    for (int i = 0, turn; i < seating->count; i++) {
        count_twins(seating, seating->panels[i], &turn);
        seating->panels[i]->in_use = turn > 0;
    }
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
    for (Panel *panel; (panel = next_to_seat(seating));)
        panel->player = panels_serving(seating, 1, false) < panels_serving(seating, 0, false);
}

static void write_selector(const Seating *seating, int index)
{
    Panel *panel = seating->panels[index];
    const Device *device = &panel->device;
    *panel->selector = '\0';
    if (panel->places == 0 && device_kind(device) != DEVICE_BUTTONS)
        return;
    if (device->bus == BUS_BLUETOOTH && *device->serial)
        text_copy(panel->selector, sizeof panel->selector, device->serial);
    else if (*device->phys)
        text_copy(panel->selector, sizeof panel->selector, device->phys);
    else
        text_append(panel->selector, sizeof panel->selector, "%04x:%04x", device->vendor,
                    device->product);
    if (count_matches(seating, panel->selector, seating->count) > 1)
        text_append(panel->selector, sizeof panel->selector, "@%d",
                    count_matches(seating, panel->selector, index) + 1);
}

// A pad may have some of its buttons on a second node.
static int player_of_stick(const Seating *seating, const Panel *panel)
{
    const Device *device = &panel->device;
    for (int i = 0; i < seating->count && panel->places == 0 && panel->has_profile; i++) {
        const Panel *other = seating->panels[i];
        if (other->places == 1 && other->device.product == device->product &&
            same_port(&other->device, device) && strcmp(other->device.serial, device->serial) == 0)
            return other->player == 1;
    }
    return panel->player == 1;
}

static void map_usually(const Seating *seating, Panel *panel, const Profiles *profiles)
{
    const Device *device = &panel->device;
    bool mame = seating->settings->mame_keys && !panel->has_profile;
    int player = player_of_stick(seating, panel);
    Keymap guess = keymap_guess(device, mame ? &profiles->mame : &profiles->keyboard, player);
    if (panel->profile.players > 0)
        panel->keymap = keymap_of_profile(device, &panel->profile, &guess, player);
    else
        panel->keymap = panel_is_ignored(panel) ? (Keymap){0} : guess;
    if (panel->places == 0 && device_kind(device) == DEVICE_KEYBOARD && !mame)
        keymap_share(&panel->keymap);

    // A keyboard or GPIO panel that only player 2 names is wholly player 2's.
    if (panel->places == 0 && panel->named_by[1] && !panel->named_by[0])
        for (Target *target = panel->keymap.of; target < panel->keymap.of + SOURCE_COUNT; target++)
            *target =
                (Target){target->mapped, false, target->spare, 1, target->control, target->extra};
}

// The part of a player's binding that is meant for this panel.
static Binding binding_for(const Seating *seating, const Panel *panel, int player,
                           const Binding *whole)
{
    bool own = panel->player == player || panel->player == BOTH_PLAYERS;
    // A player with no panel may use what the other's leaves spare: it may be a two-player board.
    bool lodging = !own && panels_serving(seating, player, true) == 0;
    Binding part = {.given = whole->given && whole->count == 0 && own};
    for (int i = 0; i < whole->count; i++) {
        Source source = device_source(&panel->device, whole->sources[i]);
        bool spare = source != NO_SOURCE && !target_is_known(panel->keymap.of[source]);
        if (whole->on_other[i] ? panel->player == 1 - player : own || (lodging && spare))
            part.sources[part.count++] = whole->sources[i];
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
        map_usually(&seating, panels[i], profiles);
        map_by_settings(&seating, panels[i]);
    }
}
