#include "platform/audio/cards.h"

#include <alsa/asoundlib.h>
#include <fnmatch.h>
#include <glob.h>
#include <limits.h>

#include "base/maths.h"
#include "base/text.h"
#include "platform/audio/pcm.h"
#include "platform/storage/files.h"

// A Pi's jack is there whether or not anything is plugged into it, so the screen comes first.
typedef enum {
    RANK_ADDED,
    RANK_SCREEN,
    RANK_JACK,
    RANK_OTHER_HDMI,
    RANK_PAD,
    RANK_NO_SPEAKER
} Rank;

static bool is_hdmi(const SoundCard *card)
{
    return strcasestr(card->id, "hdmi") || strcasestr(card->name, "hdmi");
}

static bool serves_connector(const SoundCard *card, const char *connector)
{
    if (!*connector)
        return true;
    if (text_same(card->id, "vc4hdmi0"))
        return text_same(connector, "HDMI-A-1");
    if (text_same(card->id, "vc4hdmi1"))
        return text_same(connector, "HDMI-A-2");
    return text_starts_with(connector, "HDMI");
}

// Its name counts too, because the card may appear before the joystick does.
static bool is_on_a_pad(const SoundCard *card)
{
    return card->is_on_a_pad || strcasestr(card->name, "gamepad") ||
           (strcasestr(card->name, "controller") && !strcasestr(card->name, "audio") &&
            !strcasestr(card->name, "sound"));
}

static Rank rank_of(const SoundCard *card, const char *connector)
{
    static const char *const speakerless[] = {"Loopback", "Dummy", "pcsp", NULL};
    if (text_index(speakerless, card->id) >= 0)
        return RANK_NO_SPEAKER;
    if (is_on_a_pad(card))
        return RANK_PAD;
    if (is_hdmi(card))
        return serves_connector(card, connector) && !card->has_no_speakers ? RANK_SCREEN
                                                                           : RANK_OTHER_HDMI;
    return text_starts_with(card->name, "bcm2835") ? RANK_JACK : RANK_ADDED;
}

void sound_cards_sort(SoundCards *cards, const char *connector)
{
    SoundCards sorted = {0};
    for (Rank rank = RANK_ADDED; rank <= RANK_NO_SPEAKER; rank++)
        for (int i = 0; i < cards->count; i++)
            if (rank_of(&cards->cards[i], connector) == rank)
                sorted.cards[sorted.count++] = cards->cards[i];
    *cards = sorted;
}

static bool can_play(snd_ctl_t *control)
{
    snd_pcm_info_t *info = NULL;
    if (snd_pcm_info_malloc(&info) < 0)
        return false;
    bool found = false;
    int device = -1;
    while (!found && snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0) {
        snd_pcm_info_set_device(info, (unsigned)device);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        found = snd_ctl_pcm_info(control, info) == 0;
    }
    snd_pcm_info_free(info);
    return found;
}

// The ELD is what a screen says of its sound. The top half of byte 5 counts the kinds that it
// takes.
static bool lacks_speakers(snd_ctl_t *control)
{
    snd_ctl_elem_value_t *eld = NULL;
    if (snd_ctl_elem_value_malloc(&eld) < 0)
        return false;
    snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(eld, "ELD");
    bool lacks =
        snd_ctl_elem_read(control, eld) == 0 && snd_ctl_elem_value_get_byte(eld, 5) >> 4 == 0;
    snd_ctl_elem_value_free(eld);
    return lacks;
}

// A modalias lists a device's keys in hex: 120 is BTN_JOYSTICK, and 130 BTN_GAMEPAD.
static bool shares_usb_with_a_joystick(int number)
{
    glob_t found = {0};
    glob(FORMAT("/sys/class/sound/card%d/device/../*-*:*.*/{,*/}input/input*/modalias", number),
         GLOB_BRACE, NULL, &found);
    bool shares = false;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *alias = file_read_text(found.gl_pathv[i], MEBIBYTE);
        shares |= alias && fnmatch("*[k,]1[23]0,*", alias, 0) == 0;
        free(alias);
    }
    globfree(&found);
    return shares;
}

static bool describe_card(int number, SoundCard *card)
{
    char name[16] = "";
    text_append(name, sizeof name, "hw:%d", number);
    snd_ctl_t *control = NULL;
    if (snd_ctl_open(&control, name, SND_CTL_NONBLOCK) < 0)
        return false;
    snd_ctl_card_info_t *info = NULL;
    bool usable = snd_ctl_card_info_malloc(&info) == 0 && snd_ctl_card_info(control, info) == 0 &&
                  can_play(control);
    if (usable) {
        text_copy(card->id, sizeof card->id, snd_ctl_card_info_get_id(info));
        text_copy(card->name, sizeof card->name, snd_ctl_card_info_get_name(info));
        card->number = number;
        card->is_on_a_pad = shares_usb_with_a_joystick(number);
        card->has_no_speakers = lacks_speakers(control);
    }
    snd_ctl_card_info_free(info);
    snd_ctl_close(control);
    return usable;
}

SoundCards sound_cards_list(const char *connector)
{
    pcm_silence_messages();
    SoundCards cards = {0};
    int number = -1;
    while (cards.count < MAX_SOUND_CARDS && snd_card_next(&number) == 0 && number >= 0)
        cards.count += describe_card(number, &cards.cards[cards.count]);
    sound_cards_sort(&cards, connector);
    return cards;
}

bool sound_device_is_hdmi(const char *name)
{
    return strcasestr(name, "hdmi") != NULL;
}

bool sound_device_is_jack(const char *name)
{
    return strcasestr(name, "Headphones") || text_ends_with(name, "CARD=ALSA"); // its older id
}

bool sound_server_is_likely(void)
{
    static const char *const signs[] = {"DISPLAY", "WAYLAND_DISPLAY", "PULSE_SERVER",
                                        "PIPEWIRE_REMOTE"};
    static const char *const sockets[] = {"pipewire-0", "pulse/native"};
    for (int i = 0; i < COUNT(signs); i++) {
        const char *value = getenv(signs[i]);
        if (value && *value)
            return true;
    }
    const char *folder = getenv("XDG_RUNTIME_DIR");
    for (int i = 0; folder && i < COUNT(sockets); i++) {
        char path[PATH_MAX] = "";
        text_append(path, sizeof path, "%s/%s", folder, sockets[i]);
        if (access(path, F_OK) == 0)
            return true;
    }
    return false;
}

bool sound_setting_is_off(const char *setting)
{
    return text_same(setting, "none") || text_same(setting, "off");
}

static void add_device(SoundDevices *devices, const char *prefix, const char *name)
{
    snprintf(devices->names[devices->count++], SOUND_DEVICE_SIZE, "%s%s", prefix, name);
}

// plughw comes first because sysdefault may go through dmix, whose buffer is longer.
// A Pi's HDMI takes only IEC958 frames, which plughw cannot always make.
static void add_card(SoundDevices *devices, const SoundCard *card)
{
    if (!text_starts_with(card->id, "vc4hdmi"))
        add_device(devices, "plughw:CARD=", card->id);
    add_device(devices, "sysdefault:CARD=", card->id);
}

void sound_devices_choose(SoundDevices *devices, const char *setting, const SoundCards *cards,
                          bool server)
{
    devices->count = 0;
    if (sound_setting_is_off(setting))
        return;
    bool automatic = !*setting || text_same(setting, "auto");
    if (automatic && server)
        add_device(devices, "", "default");
    for (int i = 0; i < cards->count; i++)
        if (automatic || text_same(setting, cards->cards[i].id))
            add_card(devices, &cards->cards[i]);
    if (!automatic && devices->count == 0)
        add_device(devices, "", setting);
}

// ALSA takes a card's id or number, as the first argument or by name: hw:1,0 or hw:DEV=0,CARD=Amp.
const char *sound_card_chosen(const char *setting, const SoundCards *cards)
{
    const char *named = strstr(setting, "CARD="), *first = strchr(setting, ':');
    char *card = FORMAT("%s", named ? named + strlen("CARD=") : first ? first + 1 : setting);
    card[strcspn(card, ",")] = '\0';
    for (int i = 0; i < cards->count; i++)
        if (text_same(card, cards->cards[i].id) ||
            text_same(card, FORMAT("%d", cards->cards[i].number)))
            return cards->cards[i].id;
    return cards->count > 0 ? cards->cards[0].id : "";
}
