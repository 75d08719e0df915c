#include "base/maths.h"
#include "base/text.h"
#include "platform/input/debounce.h"
#include "platform/input/node.h"
#include "platform/input/router.h"
#include "platform/input/seating.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { X_LEFT = KEY_CNT + 2 * ABS_X };

static Panel panels[8];
static int panel_count, turns;
static Profiles profiles;
static InputSettings settings;

static void unplug_all(void)
{
    static Problems problems;
    profiles_free(&profiles);
    profiles = profiles_load((TextFiles){0}, &problems);
    assert_int_equal(problems.count, 0);
    settings = (InputSettings){0};
    panel_count = turns = 0;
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
    assert_string_equal(does(named, BTN_TL2), "p1 g");
    assert_string_equal(does(named, BTN_THUMBL), "nothing");
    assert_string_equal(does(counted, BTN_WEST), "p2 c"); // in our games
    assert_int_equal(counted->keymap.of[BTN_WEST].extra, CONTROL_E);
    assert_string_equal(does(six, BTN_TOP), "p1 d");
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

// A node with these sources, as the INI spells them, and with a run of buttons.
static Panel *plug_model(const char *name, int ids, const char *phys, Source first, int buttons,
                         const char *sources)
{
    Device device = {.bus = strchr(phys, ':') ? BUS_BLUETOOTH : BUS_USB,
                     .vendor = ids >> 16,
                     .product = ids & 0xffff,
                     .order = panel_count};
    text_copy(device.name, sizeof device.name, name);
    text_copy(device.phys, sizeof device.phys, phys);
    for (int i = 0; i < buttons; i++)
        device.has[i < 16 ? first + i : BTN_TRIGGER_HAPPY1 + i - 16] = true;
    char *rest = FORMAT("%s", sources), cause[200];
    for (const char *word; *(word = text_word(&rest));) {
        Binding binding;
        bool is_axis = text_starts_with(word, "ABS");
        assert_true(binding_parse(&binding, is_axis ? FORMAT("%s-,%s+", word, word) : word, cause,
                                  sizeof cause));
        for (int i = 0; i < binding.count; i++)
            device.has[binding.sources[i]] = true;
    }
    panel_init(&panels[panel_count], &device, &profiles);
    return &panels[panel_count++];
}

#define AXES "ABS_X ABS_Y "
#define HAT "ABS_HAT0X ABS_HAT0Y "
#define ARROWS "KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT "

static Panel *plug_named(const char *name, const char *phys)
{
    return plug_model(name, 0x12345678, phys, BTN_TRIGGER, 12, AXES);
}

static const char *pressing(Panel *panel)
{
    panel->turn = panel->turn ? panel->turn : ++turns;
    return does(panel, BTN_TRIGGER);
}

TEST(a_node_that_was_never_pressed_displaces_nobody)
{
    unplug_all();
    Panel *gun = plug_named("Gun", "usb-1"), *left = plug_named("Encoder", "usb-2");
    Panel *right = plug_named("Encoder", "usb-3");
    assert_string_equal(pressing(right), "p2 a");
    assert_string_equal(pressing(left), "p1 a");
    assert_string_equal(pressing(gun), "p1 a");
    assert_string_equal(pressing(right), "p2 a");

    unplug_all();
    plug_named("Receiver", "usb-1");
    left = plug_named("One make", "usb-2");
    right = plug_named("Another", "usb-3");
    assert_string_equal(pressing(left), "p1 a");
    assert_string_equal(pressing(right), "p2 a");
}

TEST(the_empty_sockets_of_an_adapter_are_not_twins)
{
    unplug_all();
    Panel *sockets[4], *encoder = plug_named("Encoder", "usb-2");
    for (int i = 0; i < COUNT(sockets); i++)
        sockets[i] = plug_named("Adapter", "usb-1");
    assert_string_equal(pressing(sockets[3]), "p1 a");
    assert_string_equal(pressing(encoder), "p2 a");
}

TEST(wireless_pads_sit_down_in_turn_and_are_known_by_their_address)
{
    unplug_all();
    Panel *first = plug_named("Pad", "b8:27"), *second = plug_named("Other pad", "b8:27");
    assert_string_equal(pressing(second), "p1 a");
    assert_string_equal(pressing(first), "p2 a");

    Panel *twin = plug_named("Pad", "b8:27");
    assert_true(panel_likeness(first, twin) > 0 && panel_likeness(second, twin) == 0);
    text_copy(twin->device.serial, sizeof twin->device.serial, "e4:17:d8:00:00:01");
    assert_int_equal(panel_likeness(first, twin), 0);
    pressing(twin);
    assert_string_equal(twin->selector, "e4:17:d8:00:00:01");
}

TEST(a_profile_applies_only_where_it_fits_and_its_gaps_are_filled)
{
    unplug_all();
    Panel *hat = plug_model("Xin-Mo clone", 0x16c005e1, "1", BTN_TRIGGER, 12, AXES HAT);
    assert_string_equal(does(hat, axis_source(ABS_HAT0X, false)), "p1 left");
    assert_string_equal(does(hat, BTN_BASE), "p1 start");
    assert_string_equal(does(hat, BTN_BASE4), "nothing");
    Panel *pad = plug_model("Xin-Mo clone", 0x16c005e1, "2", BTN_SOUTH, 10, HAT);
    assert_string_equal(does(pad, BTN_SOUTH), "p2 a");
    assert_string_equal(does(pad, BTN_TR2), "p2 start");

    unplug_all();
    Panel *cupcade = plug_model("retrogame", 0, "", 0, 0, ARROWS "KEY_Z KEY_X KEY_R KEY_Q KEY_ESC");
    assert_string_equal(does(cupcade, KEY_Z), "p1 a");
    assert_string_equal(does(cupcade, KEY_Q), "p1 start");
    assert_string_equal(does(cupcade, KEY_ESC), "p1 back");
    unplug_all();
    Panel *mame =
        plug_model("retrogame", 0, "", 0, 0, ARROWS "KEY_LEFTCTRL KEY_LEFTALT KEY_1 KEY_5");
    assert_string_equal(does(mame, KEY_1), "p1 start");
}

TEST(a_family_goes_by_number_unless_the_kernel_names_the_buttons)
{
    unplug_all();
    assert_string_equal(
        does(plug_model("Fight stick", 0x0f0d0092, "1", BTN_SOUTH, 16, HAT), BTN_EAST), "p1 a");
    Panel *named = plug_model("Sony", 0x054c09cc, "2", BTN_TL, 9, HAT "BTN_SOUTH BTN_EAST");
    assert_string_equal(does(named, BTN_EAST), "p2 b");
    Panel *keyboard = plug_model("8BitDo keyboard", 0x2dc85200, "3", KEY_ESC, 16, ARROWS);
    assert_false(keyboard->has_profile);
    Panel *unknown =
        plug_model("X mode", 0x7777aaaa, "4", BTN_SOUTH, 10, AXES HAT "ABS_Z ABS_RX ABS_RY ABS_RZ");
    assert_string_equal(does(unknown, BTN_TR), "p1 start");
}

TEST(a_pads_second_node_serves_the_same_player)
{
    unplug_all();
    pressing(plug_named("Encoder", "usb-1"));
    plug_model("Xbox Wireless Controller", 0x045e02fd, "b8:27", BTN_SOUTH, 15, AXES HAT);
    Panel *keys = plug_model("Consumer Control", 0x045e02fd, "b8:27", 0, 0, "KEY_BACK");
    assert_string_equal(does(keys, KEY_BACK), "p2 coin");
}

TEST(one_choice_gives_a_keyboard_all_of_mames_keys)
{
    unplug_all();
    Panel *encoder = plug("usb", false, KEY_ESC, KEY_DELETE);
    assert_string_equal(does(encoder, KEY_F), "p2 a");
    settings.mame_keys = true;
    assert_string_equal(does(encoder, KEY_F), "p2 down");
    assert_string_equal(does(encoder, KEY_Q), "p2 c");
    assert_false(encoder->keymap.of[KEY_F].shared);
}

TEST(sensors_and_pointers_never_count_but_any_key_can_be_reached)
{
    unplug_all();
    Device touch = plug_model("Touch", 1, "1", 0, 0, AXES "BTN_TOUCH")->device, board = touch;
    touch.is_pointer = board.is_pointer = board.has[BTN_SOUTH] = true;
    assert_int_equal(device_kind(&touch), DEVICE_IGNORED);
    assert_int_equal(device_kind(&board), DEVICE_STICK);
    board.is_sensor = true;
    assert_int_equal(device_kind(&board), DEVICE_IGNORED);
    assert_false(panel_is_ignored(plug_model("gpio", 1, "2", 0, 0, "KEY_PROG1")));
    assert_true(panel_is_ignored(plug_model("button", 1, "3", 0, 0, "KEY_POWER")));
}

TEST(an_owners_profile_with_no_players_still_means_ignore_it)
{
    static Problems problems;
    unplug_all();
    profiles_free(&profiles);
    profiles =
        profiles_load((TextFiles){&(TextFile){"own.ini", "[match]\nnames = Gun"}, 1}, &problems);
    assert_string_equal(pressing(plug_named("Gun", "usb-1")), "nothing");
}

TEST(sdl_mapping_lines_number_buttons_axes_and_hats_as_sdl_does)
{
    static Problems problems;
    unplug_all();
    profiles_add_community(&profiles,
                           (TextFile){"db", scratch_read("tests/samples/2/gamecontrollerdb.txt")},
                           &problems);
    assert_int_equal(problems.count, 0);
    Panel *pad = plug_model("Pad", 0x12345678, "1", BTN_TRIGGER, 12,
                            "KEY_BACK ABS_X ABS_Z ABS_RZ ABS_HAT1X ABS_HAT1Y ABS_MISC");
    assert_string_equal(does(pad, BTN_TOP), "p1 a");
    assert_string_equal(does(pad, BTN_TRIGGER), "p1 start");
    assert_string_equal(does(pad, KEY_BACK), "p1 coin");
    assert_string_equal(does(pad, axis_source(ABS_HAT1Y, false)), "p1 up");
    assert_string_equal(does(pad, axis_source(ABS_Z, true)), "p1 right");
    assert_string_equal(does(pad, axis_source(ABS_MISC, true)), "p1 up");
    assert_string_equal(does(pad, axis_source(ABS_RZ, true)), "p1 b");
    Panel *by_name = plug_model("Nameless pad 2", 0, "b8:27", BTN_SOUTH, 8, AXES);
    assert_string_equal(does(by_name, BTN_C), "p2 a");
    Panel *encoder = plug_model("DragonRise", 0x00790006, "3", BTN_TRIGGER, 12, AXES);
    assert_contains(does(encoder, BTN_TRIGGER), " a");

    profiles_add_community(&profiles,
                           (TextFile){"db", "<html>\n03000000341200007856000000000000,Pad,a:x1"},
                           &problems);
    assert_contains(problems.lines[0], "db:1: expected a GUID");
    assert_contains(problems.lines[1], "db:2: a needs an input");
}
