#include "platform/input/inputs.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/input/node.h"
#include "platform/input/switches.h"

enum { MAX_NODES = 96 };

typedef struct {
    Inputs *inputs;
    Panel panel;
    Switches switches;
    Node *node;  // NULL if it is of no use, or unplugged
    ino_t inode; // a path is reused by the next device
    bool absent; // unplugged, but keeping its player's place
} Entry;

struct Inputs {
    const Profiles *profiles;
    InputSettings settings;
    InputListener listener;
    bool grab, holding_places, keyboard_used_last;
    int epoll, forbidden, turns;
    uint32_t pins; // those that are open
    char pin_fault[PIN_FAULT_SIZE];
    int count;
    Entry *entries[MAX_NODES];
    InputStatus status;
};

static void remove_entry(Inputs *inputs, Entry *entry)
{
    int kept = 0;
    for (int i = 0; i < inputs->count; i++)
        if (inputs->entries[i] != entry)
            inputs->entries[kept++] = inputs->entries[i];
    inputs->count = kept;
    node_close(entry->node);
    free(entry);
}

static bool can_work_menu(Buttons controls)
{
    return (controls & STICK_BUTTONS) == STICK_BUTTONS && controls & (BUTTON_A | BUTTON_START);
}

static bool is_mapped(const Panel *panel)
{
    return keymap_controls(&panel->keymap, 0) | keymap_controls(&panel->keymap, 1);
}

static void take_stock(Inputs *inputs)
{
    InputStatus status = {.forbidden = inputs->forbidden};
    Buttons controls[PLAYERS] = {0};
    bool has_panel = false;
    for (int i = 0; i < inputs->count; i++) {
        const Entry *entry = inputs->entries[i];
        const Panel *panel = &entry->panel;
        bool is_keyboard = panel->places == 0 && device_kind(&panel->device) == DEVICE_KEYBOARD;
        status.devices +=
            entry->node && (device_kind(&panel->device) != DEVICE_KEYS || is_mapped(panel));
        bool counts = entry->node && !panel_is_in_doubt(panel);
        has_panel |= counts && (panel->places > 0 || device_kind(&panel->device) == DEVICE_BUTTONS);
        for (int player = 0; player < PLAYERS; player++) {
            status.unplugged[player] |=
                entry->absent && (panel->player == player || panel->player == BOTH_PLAYERS);
            controls[player] |=
                counts && !is_keyboard ? keymap_controls(&panel->keymap, player) : 0;
        }
    }
    bool usable = can_work_menu(controls[0]) || can_work_menu(controls[1]);
    status.panel_unusable = has_panel && !usable;
    status.keyboard_in_use = !usable;
    inputs->status = status;
}

// A grab would hide a panel's power button from logind.
static bool may_grab(const Panel *panel)
{
    return !panel->device.has[KEY_POWER] || device_kind(&panel->device) == DEVICE_KEYBOARD;
}

static void reseat(Inputs *inputs)
{
    Panel *panels[MAX_NODES];
    for (int i = 0; i < inputs->count; i++) {
        panels[i] = &inputs->entries[i]->panel;
        panels[i]->settled &= inputs->holding_places;
    }
    seating_assign(panels, inputs->count, inputs->profiles, &inputs->settings);

    for (int i = 0; i < inputs->count; i++) {
        Entry *entry = inputs->entries[i];
        Panel *panel = &entry->panel;
        bool mapped = is_mapped(panel);
        panel->settled = panel->in_use;
        entry->switches.window = inputs->settings.debounce_ms * MILLISECOND;
        if (entry->node && !mapped && panel_is_ignored(panel)) {
            node_close(entry->node);
            entry->node = NULL;
        } else if (entry->node && inputs->grab) {
            node_grab(entry->node, mapped && may_grab(panel));
        }
    }
    take_stock(inputs);
}

static Entry *find_vacancy(const Inputs *inputs, const Panel *newcomer, int least_likeness)
{
    Entry *best = NULL;
    for (int i = 0; i < inputs->count; i++) {
        Entry *entry = inputs->entries[i];
        int likeness = panel_likeness(&entry->panel, newcomer);
        if (!entry->absent || likeness < least_likeness ||
            (best && likeness == least_likeness && entry->panel.seniority > best->panel.seniority))
            continue;
        best = entry;
        least_likeness = likeness;
    }
    return best;
}

// A newcomer takes over the place of the absent panel most like it.
static void take_place(Inputs *inputs, Panel *panel, Entry *vacancy)
{
    if (!vacancy)
        return;
    panel_take_place_of(panel, &vacancy->panel);
    remove_entry(inputs, vacancy);
}

// A stranger may be a light gun, or a receiver with no pad, until it is first pressed.
static void welcome(Inputs *inputs, Panel *panel)
{
    Entry *vacancy = panel->in_use || panel->places == 0 ? NULL : find_vacancy(inputs, panel, 0);
    bool starts_afresh = vacancy && !inputs->holding_places;
    panel->turn = ++inputs->turns;
    take_place(inputs, panel, vacancy);
    // Between games, a stranger means a new set-up, with nobody to wait for.
    for (int i = inputs->count - 1; i >= 0 && starts_afresh; i--)
        if (inputs->entries[i]->absent)
            remove_entry(inputs, inputs->entries[i]);
    reseat(inputs);
}

// The first press is already that of the player whose place it takes.
static void take_edge(void *context, Source source, bool on, Nanoseconds time)
{
    Entry *entry = context;
    Panel *panel = &entry->panel;
    bool is_press = on && (!source_is_axis(source) || panel->keymap.of[source].mapped);
    if (is_press && panel->turn == 0 && !panel_is_ignored(panel))
        welcome(entry->inputs, panel);
    switches_edge(&entry->switches, source, on, time);
}

static void add_entry(Inputs *inputs, Node *node, const Device *device, ino_t inode)
{
    Entry *entry = allocate(1, sizeof *entry);
    panel_init(&entry->panel, device, inputs->profiles);
    entry->inputs = inputs;
    entry->node = node;
    entry->inode = inode;
    entry->switches.panel = &entry->panel;
    entry->switches.listener = &inputs->listener;
    take_place(inputs, &entry->panel, find_vacancy(inputs, &entry->panel, 1));
    inputs->entries[inputs->count++] = entry;
    epoll_ctl(inputs->epoll, EPOLL_CTL_ADD, node_fd(node),
              &(struct epoll_event){.events = EPOLLIN, .data.ptr = entry});
}

static bool add_node(Inputs *inputs, const char *path, ino_t inode)
{
    Device device;
    Node *node = inputs->count < MAX_NODES ? node_open(path, &device) : NULL;
    if (node)
        add_entry(inputs, node, &device, inode);
    else
        inputs->forbidden += errno == EACCES || errno == EPERM;
    return node != NULL;
}

static void unplug(Inputs *inputs, Entry *entry)
{
    switches_release_all(&entry->switches, clock_now());
    node_close(entry->node);
    entry->node = NULL;
    entry->absent = true;
    if (entry->panel.places == 0 || !entry->panel.in_use)
        remove_entry(inputs, entry);
    reseat(inputs);
}

static ino_t inode_of(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? file.st_ino : 0;
}

static bool is_known(const Inputs *inputs, const char *path)
{
    for (int i = 0; i < inputs->count; i++)
        if (!inputs->entries[i]->absent && strcmp(inputs->entries[i]->panel.device.path, path) == 0)
            return true;
    return false;
}

static uint32_t named_pins(const Bindings *bindings)
{
    uint32_t pins = 0;
    for (int player = 0; player < PLAYERS; player++)
        for (const Binding *binding = bindings->controls[player];
             binding < bindings->controls[player] + CONTROL_COUNT; binding++)
            for (int i = 0; i < binding->count; i++)
                pins |= source_is_pin(binding->sources[i]) ? 1U << (binding->sources[i] - FIRST_PIN)
                                                           : 0;
    return pins;
}

// True if they have been opened anew.
static bool follow_pins(Inputs *inputs)
{
    uint32_t wanted = named_pins(&inputs->settings.bindings);
    if (wanted == inputs->pins && (is_known(inputs, PINS_PATH) || !wanted))
        return false;
    for (int i = inputs->count - 1; i >= 0; i--)
        if (strcmp(inputs->entries[i]->panel.device.path, PINS_PATH) == 0)
            unplug(inputs, inputs->entries[i]);
    Device device;
    inputs->pins = wanted;
    *inputs->pin_fault = '\0';
    Pins *pins =
        wanted && inputs->count < MAX_NODES ? pins_open(wanted, &device, inputs->pin_fault) : NULL;
    if (pins)
        add_entry(inputs, node_of_pins(pins), &device, inode_of(PINS_PATH));
    return pins != NULL;
}

static int by_number(const void *first, const void *second)
{
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

void inputs_rescan(Inputs *inputs)
{
    for (int i = inputs->count - 1; i >= 0; i--)
        if (!inputs->entries[i]->absent &&
            inode_of(inputs->entries[i]->panel.device.path) != inputs->entries[i]->inode)
            unplug(inputs, inputs->entries[i]);

    glob_t found = {0};
    bool added = follow_pins(inputs);
    inputs->forbidden = 0;
    glob("/dev/input/event*", 0, NULL, &found);
    if (found.gl_pathc > 0)
        qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), by_number);
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (!is_known(inputs, found.gl_pathv[i]))
            added |= add_node(inputs, found.gl_pathv[i], inode_of(found.gl_pathv[i]));
    globfree(&found);
    inputs->status.forbidden = inputs->forbidden;
    if (added)
        reseat(inputs);
}

Inputs *inputs_open(const Profiles *profiles, const InputSettings *settings, bool grab,
                    InputListener listener)
{
    Inputs *inputs = allocate(1, sizeof *inputs);
    *inputs = (Inputs){.profiles = profiles,
                       .settings = *settings,
                       .listener = listener,
                       .grab = grab,
                       .epoll = epoll_create1(EPOLL_CLOEXEC)};
    inputs_rescan(inputs);
    return inputs;
}

void inputs_close(Inputs *inputs)
{
    if (!inputs)
        return;
    while (inputs->count > 0)
        remove_entry(inputs, inputs->entries[0]);
    close(inputs->epoll);
    free(inputs);
}

void inputs_release_all(Inputs *inputs)
{
    for (int i = 0; i < inputs->count; i++)
        switches_release_all(&inputs->entries[i]->switches, clock_now());
}

int inputs_fd(const Inputs *inputs)
{
    return inputs->epoll;
}

void inputs_read(Inputs *inputs, Nanoseconds now)
{
    // Reading one may remove those that are absent.
    Entry *open[MAX_NODES];
    int count = 0;
    for (int i = 0; i < inputs->count; i++)
        if (inputs->entries[i]->node)
            open[count++] = inputs->entries[i];

    for (int i = 0; i < count; i++) {
        Entry *entry = open[i];
        bool present = !entry->node || node_read(entry->node, take_edge, entry);
        switches_settle(&entry->switches, now);
        if (entry->switches.pressed)
            inputs->keyboard_used_last =
                entry->panel.places == 0 && device_kind(&entry->panel.device) == DEVICE_KEYBOARD;
        entry->switches.pressed = false;
        if (!present)
            unplug(inputs, entry);
    }
}

Nanoseconds inputs_deadline(const Inputs *inputs)
{
    Nanoseconds deadline = NEVER;
    for (int i = 0; i < inputs->count; i++)
        deadline = earlier(deadline, switches_deadline(&inputs->entries[i]->switches));
    return deadline;
}

void inputs_configure(Inputs *inputs, const InputSettings *settings)
{
    inputs->settings = *settings;
    for (int i = inputs->count - 1; i >= 0; i--) {
        Entry *entry = inputs->entries[i];
        panel_find_profile(&entry->panel, inputs->profiles);
        if (!entry->node && !entry->absent) // ignored so far: the next scan thinks again
            remove_entry(inputs, entry);
    }
    follow_pins(inputs);
    reseat(inputs);
}

void inputs_hold_places(Inputs *inputs, bool hold)
{
    bool released = inputs->holding_places && !hold;
    inputs->holding_places = hold;
    if (released)
        reseat(inputs);
}

const Panel *inputs_panel(const Inputs *inputs, int index)
{
    return index < inputs->count ? &inputs->entries[index]->panel : NULL;
}

InputStatus inputs_status(const Inputs *inputs)
{
    InputStatus status = inputs->status;
    text_copy(status.pin_fault, PIN_FAULT_SIZE, inputs->pin_fault);
    status.keyboard_in_use |= inputs->keyboard_used_last;
    return status;
}
