"""The cabinet as systemd runs it."""

import re
import statistics
import time

from cabinet import STATE, wait_for
from panels import A, COIN, DOWN, LEFT, RIGHT, SETTLE, START, UP, tap

CONSOLE_MODE = "kbd_mode -C /dev/tty1"
WAV_RATE = 44100
SERVICE_HOLD = "ABS_X 0, BTN_THUMB 1, wait 1500,"


def open_service_menu(cabinet, stick):
    stick.send(SERVICE_HOLD)
    cabinet.expect("service")
    stick.send("ABS_X 127, BTN_THUMB 0, wait 200")


def top_of_dino(picture):
    """The first row with the runner's teal, which a pause dims but leaves greener than blue."""
    for y in range(96, 360):
        for x in range(40, 120):
            red, green, blue = picture.getpixel((x, y))
            if red < 20 and 55 < green < 75 and abs(green - blue) < 15:
                return y
    raise AssertionError("the runner is not on the screen")


def test_boots_into_the_menu_and_nothing_else(installed):
    assert installed.unit("StatusText") in ("menu", "attract")
    assert installed.unit("NRestarts") == "0"
    installed.key("x")
    installed.expect_menu_picture()
    assert installed.run("systemctl is-active getty@tty1", check=False) == "inactive"
    assert installed.run("ps -o user= -C cellcade") == "cellcade"
    assert "showing on /dev/dri/card0 Virtual-1 640x480@60" in installed.journal()


def test_a_hot_plugged_stick_starts_dino_and_jumps(cabinet):
    stick = cabinet.plug_stick()
    stick.send(A + START + "wait 200," + START)
    cabinet.expect("pause dino:arcade")
    time.sleep(1)
    standing = top_of_dino(cabinet.screenshot())

    def is_caught_in_the_air():
        stick.send(START + "BTN_TRIGGER 1, wait 250," + START + "BTN_TRIGGER 0, wait 1000")
        return top_of_dino(cabinet.screenshot()) < standing - 40

    assert any(is_caught_in_the_air() for _ in range(3))


def test_coin_play_initials_and_power_off_from_a_stick_alone(installed):
    cabinet = installed
    cabinet.configure("coins_per_credit = 1")
    stick = cabinet.plug_stick()
    stick.send(A + START + "wait 300")
    assert cabinet.unit("StatusText") == "card"
    stick.send(COIN + COIN + START)
    cabinet.expect("initials dino:arcade")
    stick.send(SETTLE + UP + A + UP + UP + A + DOWN + DOWN + DOWN + DOWN + A)
    cabinet.expect("gameover dino:arcade")
    stick.send(SETTLE + RIGHT + A)
    cabinet.expect("menu")
    open_service_menu(cabinet, stick)
    stick.send(UP + UP + A + RIGHT + "wait 500," + A)
    cabinet.wait_until_off()

    cabinet.boot()
    cabinet.expect("menu")
    assert re.fullmatch(r"dino:arcade normal,edition=2 \d+ BC9", cabinet.run("cellcade --scores"))
    assert "credits 1 0" in cabinet.run(f"cat {STATE}/books.txt")


def test_the_menu_is_back_after_a_kill_or_a_hang(cabinet):
    for signal in ("KILL", "STOP"):
        before = cabinet.unit("MainPID")
        cabinet.run(f"kill -{signal} {before}")
        wait_for(lambda: cabinet.unit("MainPID") not in (before, "0"), "a new process", 90)
        cabinet.expect("menu")
        cabinet.expect_menu_picture()
    assert "Watchdog timeout" in cabinet.journal()


def test_keys_work_the_menu_but_never_reach_the_console(cabinet):
    cabinet.key("esc")
    cabinet.key("ret")
    cabinet.expect("card")
    cabinet.key("spc")
    cabinet.expect("game dino:arcade")
    keys = [{"type": "qcode", "data": name} for name in ("ctrl", "alt", "f3")]
    cabinet.qmp("send-key", keys=keys)
    for name in ("z", "z", "z"):
        cabinet.key(name)
    assert cabinet.run("fgconsole") == "1"
    assert "zzz" not in cabinet.run("cat /dev/vcs1")


def test_exit_to_the_console_gives_a_login(cabinet):
    stick = cabinet.plug_stick()
    open_service_menu(cabinet, stick)
    stick.send(UP * 4 + A + RIGHT + A)
    wait_for(lambda: "login:" in cabinet.run("cat /dev/vcs1"), "a login")
    assert cabinet.unit("ActiveState") == "inactive"
    assert "Unicode" in cabinet.run(CONSOLE_MODE)


def test_a_restart_does_not_give_the_console_away(cabinet):
    cabinet.run("systemctl restart cellcade; sleep 2")
    assert cabinet.unit("ActiveState") == "active"
    cabinet.expect_menu_picture()


def test_the_console_comes_back_after_a_crash_outside_systemd(cabinet):
    cabinet.run("systemctl stop cellcade; setsid -f openvt -c 5 -s -- cellcade; sleep 1")
    mode = "kbd_mode -C /dev/tty5"
    wait_for(lambda: "Unicode" not in cabinet.run(mode), "a muted console")
    cabinet.run("pkill -SEGV -x cellcade")
    wait_for(lambda: "Unicode" in cabinet.run(mode), "a working console")
    cabinet.run("chvt 1")


def test_the_service_is_confined(cabinet):
    report = cabinet.run("systemd-analyze security cellcade --no-pager | tail -1")
    assert float(re.search(r": (\d+\.\d)", report)[1]) <= 2.5


def test_a_broken_ini_still_reaches_the_menu(installed):
    installed.configure("lives = lots\n[dispaly]\n[display]\nfont = /none.ttf\nmode = 999x999")
    installed.expect_menu_picture()
    assert "/etc/cellcade/cellcade.ini:5: lives = lots" in installed.journal()


def test_an_idle_cabinet_writes_nothing(installed):
    installed.configure("attract_seconds = 1", "attract")
    stamp = f"ls --full-time -a {STATE}; journalctl -b -o cat -u cellcade | wc -l"
    before = installed.run(stamp)
    time.sleep(12)
    assert installed.run(stamp) == before


def test_the_wizard_mends_a_stick_mounted_sideways(cabinet):
    stick = cabinet.plug_stick()
    stick.send("BTN_TOP2 1")
    cabinet.expect("wizard")
    buttons = ["TOP", "TOP2", "PINKIE", "BASE", "BASE2", "BASE5", "BASE6"]
    turned = tap("ABS_X", 0, 127) + RIGHT + DOWN + UP
    stick.send("BTN_TOP2 0, wait 300," + turned + "".join(tap("BTN_" + name) for name in buttons))
    # Button D and player 2 are skipped by waiting; until then, A is refused as already taken.
    stick.send("wait 20000")
    stick.send(tap("BTN_TOP"))
    cabinet.expect("menu")
    cabinet.run("systemctl restart cellcade")
    assert re.search(r"up = ABS_X- +; service menu", cabinet.run("cellcade --check-config"))
    stick.send("wait 500," + UP + tap("BTN_TOP"))  # right, to the classic mode
    cabinet.expect("title")


def test_two_sticks_play_a_match(installed):
    installed.configure("games = blocks")
    first, second = installed.plug_stick("usb-1.2/input0"), installed.plug_stick("usb-1.3/input0")
    first.send(A + START)
    installed.expect("game blocks:marathon")
    second.send(START)
    first.send(START)
    installed.expect("game blocks:versus")
    # Player 2 drops every piece where it appears, and so loses both rounds.
    first.send("wait 4000," + LEFT + A + UP)
    wait_for(lambda: second.send(UP * 8) or "game " not in installed.unit("StatusText"), "an end")
    installed.expect("initials blocks:versus")
    first.send(SETTLE + UP + START)
    second.send(UP + UP + START)
    installed.expect("gameover blocks:versus")
    wait_for(lambda: " CAA" in installed.run("cellcade --scores"), "both scores")
    assert re.search(r"blocks:versus normal\S* \d+ BAA", installed.run("cellcade --scores"))


def test_the_doctor_sees_everything_and_disturbs_nothing(cabinet):
    cabinet.plug_stick()
    process = cabinet.unit("MainPID")
    report = cabinet.run("cellcade --doctor")
    for finding in ("enabled, active", "Virtual-1: ", "0079:0006", "card Intel", "0 faults"):
        assert finding in report
    locked_out = cabinet.run("setpriv --reuid 9 --regid 9 --clear-groups cellcade --doctor")
    assert "usermod -aG input" in locked_out and "usermod -aG video" in locked_out
    cabinet.expect_menu_picture()
    assert cabinet.unit("MainPID") == process


def loudest_pitch(cabinet, start):
    """By rising crossings of zero, in the unbroken stretches of what has played since `start`."""
    left = cabinet.samples_since(start)
    rises = [i for i in range(1, len(left) - 20) if left[i - 1] <= 0 < left[i] < left[i + 20] - 99]
    periods = [after - before for before, after in zip(rises, rises[10:])]
    return 10 * WAV_RATE / statistics.median(periods) if len(periods) > 100 else 0


def test_a_cue_has_its_pitch_and_sound_returns_with_the_card(cabinet):
    stick = cabinet.plug_stick()
    cabinet.key("f2")
    cabinet.expect("service")
    stick.send(DOWN + DOWN + A + A + "wait 2000")  # the sound test, at its tone of 440 Hz

    def hears_the_tone():
        start = cabinet.sound_mark()
        stick.send(A + "wait 2000")
        return abs(loudest_pitch(cabinet, start) - 440) < 3

    wait_for(hears_the_tone, "the tone")
    driver = "/sys/bus/pci/drivers/snd_hda_intel"
    card = cabinet.run(f"basename {driver}/0000:*")
    cabinet.run(f"echo {card} >{driver}/unbind")
    assert not hears_the_tone()
    cabinet.run(f"echo {card} >{driver}/bind")
    wait_for(hears_the_tone, "the tone's return")
    assert cabinet.unit("StatusText") == "service"
