#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"
#include "platform/audio/cards.h"
#include "support/testing.h"

static const SoundCards pi4 = {{{"Headphones", .name = "bcm2835 Headphones"},
                                {"vc4hdmi0", .name = "vc4-hdmi-0"},
                                {"vc4hdmi1", .name = "vc4-hdmi-1"}},
                               3};
static const SoundCards pi3_with_usb = {{{"Loopback", .name = "Loopback"},
                                         {"vc4hdmi", .name = "vc4-hdmi"},
                                         {"Device", .name = "USB Audio Device"}},
                                        3};

static const char *order(SoundCards cards, const char *connector)
{
    static char text[200];
    sound_cards_sort(&cards, connector);
    *text = '\0';
    for (int i = 0; i < cards.count; i++)
        text_append(text, sizeof text, "%s ", cards.cards[i].id);
    return text;
}

static const char *names(const char *setting, bool server)
{
    static const SoundCards cards = {{{"Device", .name = "USB"}, {"vc4hdmi", .name = "vc4-hdmi"}},
                                     2};
    static SoundDevices devices;
    static char text[400];
    sound_devices_choose(&devices, setting, &cards, server);
    *text = '\0';
    for (int i = 0; i < devices.count; i++)
        text_append(text, sizeof text, "%s ", devices.names[i]);
    return text;
}

TEST(the_hdmi_card_follows_the_screen)
{
    assert_string_equal(order(pi4, "HDMI-A-1"), "vc4hdmi0 Headphones vc4hdmi1 ");
    assert_string_equal(order(pi4, "HDMI-A-2"), "vc4hdmi1 Headphones vc4hdmi0 ");
    assert_string_equal(order(pi4, "Composite-1"), "Headphones vc4hdmi0 vc4hdmi1 ");
    assert_string_equal(order(pi4, ""), "vc4hdmi0 vc4hdmi1 Headphones ");
}

TEST(an_added_card_comes_before_hdmi)
{
    assert_string_equal(order(pi3_with_usb, "HDMI-A-1"), "Device vc4hdmi Loopback ");
}

TEST(the_setting_becomes_alsa_names)
{
    assert_string_equal(names("auto", false),
                        "plughw:CARD=Device sysdefault:CARD=Device sysdefault:CARD=vc4hdmi ");
    assert_true(text_starts_with(names("Auto", true), "default plughw:CARD=Device "));
    assert_string_equal(names("VC4HDMI", true), "sysdefault:CARD=vc4hdmi ");
    assert_string_equal(names("hw:1,0", true), "hw:1,0 ");
    assert_string_equal(names("none", true), "");
    assert_string_equal(names("OFF", true), "");
}

TEST(a_program_gets_the_card_that_the_setting_names)
{
    static const SoundCards cards = {
        {{"vc4hdmi", .number = 2}, {"Amp", .number = 1}, {"Jack", .number = 0}}, 3};
    static const char *const amp[] = {
        "amp", "hw:Amp", "plughw:CARD=Amp,DEV=0", "hw:DEV=0,CARD=Amp", "hw:1,0", "plughw:CARD=1"};
    for (int i = 0; i < COUNT(amp); i++)
        assert_string_equal(sound_card_chosen(amp[i], &cards), "Amp");
    assert_string_equal(sound_card_chosen("hw:0,1", &cards), "Jack");
    assert_string_equal(sound_card_chosen("auto", &cards), "vc4hdmi");
    assert_string_equal(sound_card_chosen("hw:Unplugged", &cards), "vc4hdmi");
    assert_string_equal(sound_card_chosen("auto", &(SoundCards){0}), "");
}

TEST(a_desktop_has_a_sound_server_and_a_service_has_none)
{
    clearenv();
    assert_false(sound_server_is_likely());
    setenv("XDG_RUNTIME_DIR", "/nonexistent", true);
    assert_false(sound_server_is_likely());
    setenv("WAYLAND_DISPLAY", "wayland-0", true);
    assert_true(sound_server_is_likely());
}

TEST(a_pads_own_card_ranks_last)
{
    SoundCards cards = pi4;
    cards.cards[cards.count++] = (SoundCard){"Controller", .name = "DualSense Wireless Controller"};
    cards.cards[cards.count++] = (SoundCard){"Stick", "Fighting Stick", .is_on_a_pad = true};
    cards.cards[cards.count++] = (SoundCard){"Amp", .name = "USB Audio Controller"};
    assert_string_equal(order(cards, "HDMI-A-1"),
                        "Amp vc4hdmi0 Headphones vc4hdmi1 Controller Stick ");
}

TEST(a_monitor_with_no_speakers_ranks_below_the_jack)
{
    SoundCards cards = pi4;
    cards.cards[1].has_no_speakers = true;
    assert_string_equal(order(cards, "HDMI-A-1"), "Headphones vc4hdmi0 vc4hdmi1 ");
}
