#include "base/maths.h"
#include "base/text.h"
#include "platform/input/debounce.h"
#include "platform/input/node.h"
#include "platform/input/router.h"
#include "platform/input/seating.h"
#include "support/testing.h"

enum { X_LEFT = KEY_CNT + 2 * ABS_X };

static Panel panels[6];
static int panel_count;
static Profiles profiles;
static InputSettings settings;

static void unplug_all(void)
{
    static Problems problems;
    profiles_free(&profiles);
    profiles = profiles_load((TextFiles){0}, &problems);
    assert_int_equal(problems.count, 0);
    settings = (InputSettings){0};
    panel_count = 0;
}

static Panel *plug(const char *phys, bool axes, Source first, Source last)
{
    Device device = {.name = "Some  Encoder ", .bus = BUS_USB, .order = panel_count};
    text_copy(device.phys, sizeof device.phys, phys);
    for (Source source = first; source <= last; source++)
        device.has[source] = true;
    for (Source source = X_LEFT; axes && source <= axis_source(ABS_Y, true); source++)
        device.has[source] = true;
    panel_init(&panels[panel_count], &device, &profiles);
    return &panels[panel_count++];
}

static Panel *plug_stick(const char *phys)
{
    return plug(phys, true, BTN_TRIGGER, BTN_BASE6);
}

static void bind(int player, Control control, const char *text)
{
    char cause[200];
    assert_true(
        binding_parse(&settings.bindings.controls[player][control], text, cause, sizeof cause));
}

static const char *does(const Panel *panel, Source source)
{
    static char text[32];
    Panel *list[COUNT(panels)];
    for (int i = 0; i < panel_count; i++)
        list[i] = &panels[i];
    seating_assign(list, panel_count, &profiles, &settings);
    Target target = panel->keymap.of[source];
    snprintf(text, sizeof text, "p%d %s", target.player + 1, control_names[target.control]);
    return target.mapped ? text : "nothing";
}

TEST(unknown_sticks_and_pads_follow_the_conventions)
{
    unplug_all();
    Panel *six = plug("1", true, BTN_TRIGGER, BTN_PINKIE);
    assert_string_equal(does(six, BTN_PINKIE), "p1 start");
    assert_string_equal(does(six, BTN_TOP2), "p1 coin");
    Panel *counted = plug("2", true, BTN_SOUTH, BTN_TR2);
    assert_string_equal(does(counted, BTN_TR2), "p2 start");
    assert_string_equal(does(counted, BTN_TL2), "p2 coin");
    Panel *named = plug("3", true, BTN_SOUTH, BTN_THUMBR);
    assert_string_equal(does(named, BTN_START), "p1 start");
    assert_string_equal(does(named, BTN_TL2), "nothing");
}

TEST(a_keyboards_phantom_joystick_takes_no_place)
{
    unplug_all();
    Panel *phantom = plug("1", true, KEY_MUTE, KEY_VOLUMEUP);
    phantom->device.has[BTN_0] = true;
    Device device = phantom->device;
    panel_init(phantom, &device, &profiles);
    assert_string_equal(does(plug_stick("2"), BTN_TRIGGER), "p1 a");
    assert_string_equal(does(phantom, X_LEFT), "nothing");
}

TEST(many_small_nodes_form_one_panel)
{
    unplug_all();
    Panel *up = plug("gpio-keys/input0", false, KEY_UP, KEY_UP);
    Panel *fire = plug("gpio-keys/input0", false, BTN_SOUTH, BTN_SOUTH);
    Panel *spare = plug("gpio-keys/input0", false, KEY_P, KEY_P);
    bind(1, CONTROL_A, "KEY_P");
    assert_string_equal(does(up, KEY_UP), "p1 up");
    assert_string_equal(does(fire, BTN_SOUTH), "p1 a");
    assert_string_equal(does(spare, KEY_P), "p2 a");
    assert_string_equal(does(plug_stick("usb"), BTN_TRIGGER), "p1 a");
}

TEST(twins_can_be_wired_differently_and_change_sides)
{
    unplug_all();
    Panel *second = plug_stick("usb-1.10/input0"), *first = plug_stick("usb-1.2/input0");
    bind(1, CONTROL_UP, "abs_x-");
    bind(1, CONTROL_START, "other:BTN_BASE6");
    assert_string_equal(does(first, X_LEFT), "p1 left");
    assert_string_equal(does(second, X_LEFT), "p2 up");
    assert_string_equal(does(second, axis_source(ABS_Y, false)), "nothing");
    assert_string_equal(does(first, BTN_BASE6), "p2 start");

    text_copy(settings.devices[0], DEVICE_PATTERN_SIZE, "usb-1.10");
    assert_string_equal(does(second, BTN_TRIGGER), "p1 a");
    assert_string_equal(does(first, BTN_TRIGGER), "p2 a");
    text_copy(settings.devices[0], DEVICE_PATTERN_SIZE, "some encoder");
    text_copy(settings.devices[1], DEVICE_PATTERN_SIZE, "some encoder");
    assert_string_equal(does(second, BTN_TRIGGER), "p2 a");
}

TEST(a_binding_for_a_stick_leaves_the_keyboard_alone)
{
    unplug_all();
    Panel *keyboard = plug("ps2", false, KEY_ESC, KEY_DELETE), *stick = plug_stick("usb");
    bind(0, CONTROL_A, "BTN_TOP");
    bind(0, CONTROL_COIN, "none");
    assert_string_equal(does(keyboard, KEY_SPACE), "p1 a");
    assert_string_equal(does(stick, BTN_TRIGGER), "nothing");
    assert_string_equal(does(stick, BTN_BASE3), "nothing");
}

TEST(both_key_sets_serve_whoever_plays_alone)
{
    unplug_all();
    Panel *keyboard = plug("ps2", false, KEY_ESC, KEY_DELETE);
    assert_string_equal(does(keyboard, KEY_2), "p2 start");
    Target w = keyboard->keymap.of[KEY_W], arrow = keyboard->keymap.of[KEY_UP];
    Router router = {0};
    Press press;
    assert_true(router_route(&router, w, true, 0, &press) && press.player == 0);
    assert_false(router_route(&router, arrow, true, 0, &press));
    assert_false(router_route(&router, arrow, false, 0, &press));
    assert_true(router_route(&router, w, false, -1, &press) && press.player == 0);
    assert_true(router_route(&router, w, true, -1, &press) && press.player == 1);
}

TEST(an_axis_switches_at_half_travel_with_hysteresis)
{
    assert_int_equal(axis_direction(185, 0, 255, 0), 0);
    assert_int_equal(axis_direction(195, 0, 255, 0), 1);
    assert_int_equal(axis_direction(185, 0, 255, 1), 1);
    assert_true(axis_direction(-1, -1, 1, 1) == -1);
    assert_int_equal(axis_direction(0, 0, 0, 0), 0);
}

// The contact closes and opens in turn at these milliseconds.
static const char *debounced(const int *edges, int count, bool coin)
{
    static char text[128];
    Debounce debounce = {0};
    *text = '\0';
    for (int now = 0, next = 0; now < 100; now++) {
        if (debounce_settle(&debounce, now * MILLISECOND))
            text_append(text, sizeof text, "%c%d ", debounce.down ? '+' : '-', now);
        if (next < count && edges[next] == now &&
            debounce_edge(&debounce, next++ % 2 == 0, now * MILLISECOND, 9 * MILLISECOND, coin))
            text_append(text, sizeof text, "%c%d ", debounce.down ? '+' : '-', now);
    }
    return text;
}

TEST(the_first_edge_counts_at_once_and_the_last_state_is_kept)
{
    assert_string_equal(debounced((int[]){1, 2, 3, 40, 42, 43}, 6, false), "+1 -40 ");
    assert_string_equal(debounced((int[]){1, 3}, 2, false), "+1 -12 ");
    assert_string_equal(debounced((int[]){1, 20, 21, 30}, 4, true), "+1 -39 ");
    assert_string_equal(debounced((int[]){0, 10, 20, 30, 40, 50}, 6, true),
                        "+0 -19 +20 -39 +40 -59 ");
}
