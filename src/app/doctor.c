#include "app/doctor.h"

#include <errno.h>
#include <libgen.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/text.h"
#include "base/utf8.h"
#include "platform/audio/cards.h"
#include "platform/display/survey.h"
#include "platform/input/inputs.h"
#include "platform/storage/files.h"
#include "platform/system/card.h"
#include "platform/system/systemd.h"
#include "settings/devices.h"

typedef struct {
    const Cabinet *cabinet;
    const Settings *settings;
    FILE *stream;
    char connector[32];
    bool service_is_installed;
    int faults;
} Doctor;

static void fault(Doctor *doctor, bool found, const char *what, const char *remedy)
{
    if (found)
        fprintf(doctor->stream, "  FAULT: %s\n    Remedy: %s\n", what, remedy);
    doctor->faults += found;
}

// The card has no shell, and its kernel takes no overlays.
static const char *remedy_by_system(const char *on_card, const char *elsewhere)
{
    return card_is_ours() ? on_card : elsewhere;
}

static void check_system(Doctor *doctor)
{
    struct utsname system = {0};
    char active[32], enabled[32], desktop[32];
    uname(&system);
    systemd_unit_property("cellcade.service", "ActiveState", active, sizeof active);
    systemd_unit_property("cellcade.service", "UnitFileState", enabled, sizeof enabled);
    systemd_unit_property("display-manager.service", "ActiveState", desktop, sizeof desktop);
    doctor->service_is_installed = *enabled;
    fprintf(doctor->stream, "Cellcade " VERSION " on Linux %s, %s, as user %u\n", system.release,
            system.machine, geteuid());
    fprintf(doctor->stream, "\nService\n  %s%s%s\n", *enabled ? enabled : "not installed",
            *enabled ? ", " : "", *enabled ? active : "");
    fault(doctor, *enabled && !text_same(enabled, "enabled"), "it will not start at boot",
          "sudo systemctl enable cellcade");
    fault(doctor, text_same(active, "failed"), "it has failed",
          "read why with: journalctl -b -u cellcade");
    fault(doctor, *enabled && text_same(desktop, "active"), "a desktop has the screen",
          "sudo systemctl set-default multi-user.target, then reboot");
}

static void check_screens(Doctor *doctor)
{
    fputs("\nScreens\n", doctor->stream);
    DisplayChoice choice = display_choice(doctor->settings);
    DisplaySurvey survey = survey_displays(&choice, doctor->stream);
    text_copy(doctor->connector, sizeof doctor->connector, survey.connector);
    fault(doctor, survey.forbidden > 0, "this user may not open a screen",
          "sudo usermod -aG video $USER, then log in again");
    fault(doctor, survey.cards == 0,
          survey.has_framebuffer
              ? "there is no card in /dev/dri, so motion may tear"
              : "there is no card in /dev/dri, so only a terminal can show the games",
          remedy_by_system(
              "switch the screen on before the Pi",
              "on Raspberry Pi OS, put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt"));
    fault(doctor, survey.cards > 0 && survey.forbidden == 0 && survey.screens == 0,
          "no screen is connected", "switch the screen on and check its cable");
    fault(doctor, survey.screens > 0 && !survey.choice_is_there,
          "the INI's connector or mode is not there",
          "under [display], name one of those above, or auto");
}

static void describe_panel(const Doctor *doctor, const Panel *panel)
{
    const Device *device = &panel->device;
    Buttons first = keymap_controls(&panel->keymap, 0), second = keymap_controls(&panel->keymap, 1);
    fprintf(doctor->stream, "  %s: \"%s\", %04x:%04x, port %s: %s%s\n", device->path, device->name,
            device->vendor, device->product, *device->phys ? device->phys : "unknown",
            first && second ? "both players"
            : first         ? "player 1"
            : second        ? "player 2"
                            : "not used",
            panel_is_in_doubt(panel)              ? ", once it is pressed"
            : panel->has_profile && panel->places ? ", by its profile"
                                                  : "");
}

static void check_controls(Doctor *doctor)
{
    fputs("\nControls (input devices)\n", doctor->stream);
    InputSettings settings = input_settings(doctor->settings);
    Inputs *inputs = inputs_open(&doctor->cabinet->profiles, &settings, false, (InputListener){0});
    bool found[PLAYERS] = {0};
    const Panel *panel;
    for (int i = 0; (panel = inputs_panel(inputs, i)); i++) {
        describe_panel(doctor, panel);
        for (int player = 0; player < PLAYERS; player++)
            found[player] |= panel->named_by[player];
    }
    InputStatus status = inputs_status(inputs);
    inputs_close(inputs);

    fault(doctor, status.forbidden > 0, "this user may not read /dev/input",
          "sudo usermod -aG input $USER, then log in again");
    fault(doctor, status.devices == 0 && status.forbidden == 0,
          "there is no stick, pad or keyboard in /dev/input",
          "plug one in, or name GPIO pins under [player1]; if it is in, try another cable");
    fault(doctor, *status.pin_fault, status.pin_fault,
          remedy_by_system(
              "name another pin",
              "name another pin, free it in /boot/firmware/config.txt, or join the group gpio"));
    fault(doctor, status.panel_unusable, "no panel has four directions and a button mapped",
          "hold one of its buttons on the menu, for the control wizard");
    for (int player = 0; player < PLAYERS; player++)
        fault(doctor, !found[player] && !text_same(settings.devices[player], "auto"),
              player == 0 ? "nothing matches [player1] device" : "nothing matches [player2] device",
              "copy a name or a port from above, or use auto");
}

static void check_sound(Doctor *doctor)
{
    const char *setting = setting_text(doctor->settings, SET_AUDIO_DEVICE);
    bool wanted = !sound_setting_is_off(setting);
    bool forbidden = access("/dev/snd/timer", R_OK) != 0 && errno == EACCES;
    SoundCards cards = sound_cards_list(doctor->connector);
    fprintf(doctor->stream, "\nSound\n  device = %s, volume = %d\n", setting,
            setting_number(doctor->settings, SET_VOLUME));
    for (int i = 0; i < cards.count; i++) {
        char name[sizeof cards.cards[i].name];
        utf8_copy_printable(name, sizeof name, cards.cards[i].name);
        fprintf(doctor->stream, "  card %s: %s%s\n", cards.cards[i].id, name,
                i == 0 ? " (auto tries it first)" : "");
    }
    fault(doctor, wanted && forbidden, "this user may not open /dev/snd",
          "sudo usermod -aG audio $USER, then log in again");
    fault(doctor, wanted && !forbidden && cards.count == 0, "there is no sound card",
          remedy_by_system("plug in a USB sound card; sound HATs need Raspberry Pi OS",
                           "for the headphone jack on Raspberry Pi OS, put dtparam=audio=on in "
                           "/boot/firmware/config.txt"));
}

static bool user_may_write(const struct passwd *user, const struct stat *folder)
{
    mode_t bit = user->pw_uid == folder->st_uid   ? S_IWUSR
                 : user->pw_gid == folder->st_gid ? S_IWGRP
                                                  : S_IWOTH;
    return folder->st_mode & bit;
}

// A folder that is not there yet will be made, in the nearest one above it that is.
static void check_writers(Doctor *doctor, const char *folder)
{
    if (path_is_within(folder, SERVICE_FOLDER)) // systemd gives it to the service at each start
        return;
    char path[PATH_MAX], *nearest = path;
    struct stat file = {0};
    text_copy(path, sizeof path, folder);
    while (stat(nearest, &file) != 0 && strlen(nearest) > 1)
        nearest = dirname(nearest);

    const struct passwd *user = getpwnam("cellcade");
    bool for_service = doctor->service_is_installed && user &&
                       !doctor->cabinet->options.state_dir &&
                       *setting_text(doctor->settings, SET_STATE_DIR);
    fault(doctor, !for_service && access(nearest, W_OK) != 0 && errno == EACCES,
          "this user may not write there", "sudo chown -R $USER FOLDER, or name another");
    fault(doctor, for_service && !user_may_write(user, &file),
          "the service's user may not write there",
          "sudo mkdir -p FOLDER && sudo chown -R cellcade: FOLDER");
    fault(doctor, for_service && !systemd_service_may_write("cellcade.service", folder),
          "it is outside the service's sandbox",
          "sudo systemctl edit cellcade, and put ReadWritePaths=FOLDER under [Service]");
}

static void check_state(Doctor *doctor)
{
    const char *folder = doctor->cabinet->store.folder;
    char shown[PATH_MAX];
    struct stat file;
    struct statvfs disk;
    utf8_copy_printable(shown, sizeof shown, *folder ? folder : "none");
    fprintf(doctor->stream, "\nState folder\n  %s", shown);
    if (stat(folder, &file) != 0 || statvfs(folder, &disk) != 0) {
        bool missing = errno == ENOENT;
        fprintf(doctor->stream, ": %s\n", missing ? "not made yet" : strerror(errno));
        fault(doctor, !missing, "it cannot be reached",
              "name another with state_dir under [cabinet]");
        if (missing && *folder)
            check_writers(doctor, folder);
        return;
    }
    fprintf(doctor->stream, ": owned by user %u, %llu MB free\n", file.st_uid,
            (unsigned long long)disk.f_bavail * disk.f_frsize / MEBIBYTE);
    fault(doctor, !S_ISDIR(file.st_mode), "it is not a folder", "move that file away");
    check_writers(doctor, folder);
    fault(doctor, disk.f_flag & ST_RDONLY, "it is read-only",
          "name a writable folder with state_dir under [cabinet]");
    fault(
        doctor, disk.f_blocks > 0 && disk.f_bavail == 0, "its disk is full",
        remedy_by_system("forget the imports, under Resets", "make room, as with: sudo apt clean"));
    fault(doctor, folder_is_volatile(folder),
          "it is in memory or an overlay, and will be lost at reboot",
          remedy_by_system(
              "choose Card, then Repair, in the service menu",
              "name a folder on another partition or a USB stick with state_dir under [cabinet]"));
}

static void check_files(Doctor *doctor)
{
    const Problems *problems = &doctor->cabinet->data.problems;
    fprintf(doctor->stream, "\nINI and other files\n  %d problem%s\n", problems->count,
            problems->count == 1 ? "" : "s");
    for (int i = 0; i < min(problems->count, PROBLEMS_KEPT); i++)
        fault(doctor, true, problems->lines[i],
              remedy_by_system("put that right on a PC",
                               "put that right, then: sudo systemctl reload cellcade"));
}

void doctor_report(const Cabinet *cabinet, FILE *stream)
{
    Doctor doctor = {.cabinet = cabinet, .settings = &cabinet->data.settings, stream};
    check_system(&doctor);
    check_screens(&doctor);
    check_controls(&doctor);
    check_sound(&doctor);
    check_state(&doctor);
    check_files(&doctor);
    fprintf(stream, "\n%d fault%s found.\n", doctor.faults, doctor.faults == 1 ? "" : "s");
}
