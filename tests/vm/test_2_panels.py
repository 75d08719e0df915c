"""Real panels, as --watch-input and the service see them."""

import time

import pytest

from cabinet import STATE, wait_for
from panels import A, MODELS, START, Panel, arguments, tap

PLAYING = [name for name, model in MODELS.items() if model["stick"]]
BYSTANDERS = [name for name, model in MODELS.items() if not model["stick"]]
DOUBTFUL = ["ipac2-gamepad", "aimtrak-stick", "dolphinbar"]  # silent, but heard if they speak
WAYS = ["up", "down", "left", "right"]


class Watcher:
    def __init__(self, cabinet, ini=""):
        self.cabinet, self.seen = cabinet, 0
        (cabinet.shared / "watch.ini").write_text(ini)
        self.pid = cabinet.run("""pkill make-device; systemctl stop cellcade
            cellcade --config /host/watch.ini --state-dir /none --watch-input >/tmp/watched 2>&1 &
            until ls -l /proc/$!/fd 2>&1 | grep -q input/event; do sleep 0.1; done; echo $!""")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cabinet.run(f"kill {self.pid}")

    def lines(self):
        return self.cabinet.run("cat /tmp/watched").splitlines()[self.seen:]

    def expect(self, lines):
        wait_for(lambda: len(self.lines()) >= len(lines), str(lines), 15)
        assert self.lines() == lines
        self.seen += len(lines)

    def expect_taps(self, player, *controls):
        self.expect([f"p{player} {sign}{control}" for control in controls for sign in "+-"])


def push(model, stick, way):
    if stick["type"] == "keys":
        return tap(stick[way])
    name = stick["y" if way in ("up", "down") else "x"]
    axis = model["abs"][name]
    return tap(name, axis["min" if way in ("up", "left") else "max"], axis["rest"])


def first_buttons(name, player):
    """What a player would take for A and B."""
    if "a" in MODELS[name]:
        return [MODELS[name][control][player] for control in "ab"]
    if "KEY_LEFTCTRL" in MODELS[name]["keys"]:
        return [["KEY_LEFTCTRL", "KEY_LEFTALT"], ["KEY_A", "KEY_S"]][player]
    return MODELS[name]["keys"][12 * player:][:2]


def test_every_panel_works_with_an_empty_ini_beside_every_other_node(installed):
    with Watcher(installed) as watcher:
        bystanders = {}
        for name in BYSTANDERS:
            model = MODELS[name]
            noise = [tap(key) for key in model["keys"][:2] if key != "KEY_POWER"]
            noise += [tap(axis, limits["max"]) for axis, limits in list(model["abs"].items())[:1]]
            bystanders[name] = Panel(installed, model, "a-first-port")
            bystanders[name].send("" if name in DOUBTFUL else "".join(noise))
        for name in PLAYING:
            model = MODELS[name]
            print(name)
            if name == "ipac2-as-gamepad":  # the same board in another mode, not its twin
                bystanders["ipac2-gamepad"].unplug()
            panel = Panel(installed, model)
            for player, stick in enumerate(model["stick"]):
                extras = [control for control in ("c", "start", "coin") if model.get(control)]
                keys = first_buttons(name, player) + [model[extra][player] for extra in extras]
                panel.send("".join([push(model, stick, way) for way in WAYS] + [*map(tap, keys)]))
                watcher.expect_taps(player + 1, *WAYS, "a", "b", *extras)
            panel.unplug()


def test_twins_keep_their_players_in_any_order(installed):
    with Watcher(installed) as watcher:
        right = installed.plug_stick("usb-1.10/input0")
        left = installed.plug_stick("usb-1.2/input0")
        right.send(A)
        watcher.expect_taps(2, "a")
        left.send("ABS_X 0, wait 100")
        left.unplug()
        watcher.expect_taps(1, "left")
        right.send(A)
        watcher.expect_taps(2, "a")
        installed.plug_stick("usb-1.2/input0").send(A)
        watcher.expect_taps(1, "a")


def test_silent_nodes_on_lower_ports_swap_nobody_and_are_seated_when_pressed(installed):
    receiver = {**MODELS["n64-huijia"], "name": "2.4G Receiver", "vendor": "0x7777"}
    with Watcher(installed) as watcher:
        gun = Panel(installed, MODELS["aimtrak-stick"], "usb-1.1/input0")
        for model in receiver, MODELS["dolphinbar"], MODELS["dolphinbar"], MODELS["dolphinbar"]:
            Panel(installed, model, "usb-1.1/input1")
        left, right = installed.plug_stick("usb-1.2/input0"), installed.plug_stick("usb-1.3/input0")
        presses = (right, A, 2), (left, A, 1), (gun, tap("BTN_0"), 1), (right, A, 2)
        for panel, steps, player in presses:
            panel.send(steps)
            watcher.expect_taps(player, "a")


def test_a_bluetooth_pad_retakes_its_place_and_the_other_keeps_its_own(installed):
    def connect():
        return Panel(installed, MODELS["8bitdo-xinput-bt"], "b8:27:eb:00:00:01")

    def expect_players(*pads):
        for player, pad in enumerate(pads):
            pad.send(tap("BTN_SOUTH"))
            watcher.expect_taps(player + 1, "a")

    with Watcher(installed) as watcher:
        first, second = connect(), connect()
        expect_players(first, second)
        first.unplug()
        Panel(installed, MODELS["dolphinbar"])
        expect_players(connect(), second)


def test_mames_keys_and_a_list_of_pads_beside_the_ini(installed):
    mappings = installed.shared / "gamecontrollerdb.txt"
    mappings.write_text("03000000c82d000020ab000010010000,Pad,a:b4,start:b0,platform:Linux,\n")
    with Watcher(installed, "[input]\nlayout = MAME") as watcher:
        mappings.unlink()
        pad = Panel(installed, MODELS["8bitdo-snes30-usb"])
        pad.send(tap("BTN_TOP2") + tap("BTN_TRIGGER") + tap("ABS_X", 0, 128))
        watcher.expect_taps(1, "a", "start", "left")
        unknown = Panel(installed, {**MODELS["jammasd"], "name": "Encoder", "vendor": "0x7777"})
        unknown.send(tap("KEY_F") + tap("KEY_Q"))
        watcher.expect_taps(2, "down", "c")


def test_an_axis_that_has_not_reported_is_not_held(installed):
    with Watcher(installed) as watcher:
        stick = Panel(installed, MODELS["dragonrise-0006"], centred=False)
        stick.send(A + "ABS_X 127, ABS_Y 127, ABS_Z 3, wait 50," + tap("ABS_X", 0, 127))
        watcher.expect_taps(1, "a", "left")


def test_the_ini_maps_anything_and_repeats_are_no_presses(installed):
    ini = "[player2]\ndevice = dragonrise inc. generic\nleft = ABS_Y+\na = BTN_BASE6, KEY_Z"
    with Watcher(installed, ini) as watcher:
        steps = tap("ABS_Y", 255, 127) + A + "BTN_BASE6 1, wait 50, BTN_BASE6 2, wait 50,"
        installed.plug_stick().send(steps + "BTN_BASE6 0")
        watcher.expect_taps(2, "left", "a")


def test_the_final_state_survives_dropped_events(installed):
    with Watcher(installed) as watcher:
        stick = installed.plug_stick()
        stick.send("BTN_TRIGGER 1")
        watcher.expect(["p1 +a"])
        installed.run(f"kill -STOP {watcher.pid}")
        stick.send("BTN_TRIGGER 0, ABS_X 255," + "ABS_Z 1, ABS_Z 2," * 400 + "wait 1500")
        installed.run(f"kill -CONT {watcher.pid}")
        wait_for(lambda: sorted(watcher.lines()) == ["p1 +right", "p1 -a"], "the net changes")


CLOSE, OPEN = "BTN_BASE3 1,", "BTN_BASE3 0,"
CLEAN = CLOSE + "wait 10," + OPEN + "wait 30,"
BOUNCING = CLOSE + OPEN + CLOSE + "wait 10," + OPEN + CLOSE + OPEN + "wait 60,"


@pytest.mark.parametrize("pulse", [CLEAN, BOUNCING], ids=["clean", "bouncing"])
def test_a_hundred_pulses_are_a_hundred_coins(installed, pulse):
    installed.configure("coins_per_credit = 3")
    installed.plug_stick().send(pulse * 100)
    books = f"cat {STATE}/books.txt"
    wait_for(lambda: "coins 100\n" in installed.run(books, check=False), "100 coins", 20)
    time.sleep(1)
    assert "credits 33 1\ncoins 100\n" in installed.run(books)


def test_unplugging_pauses_and_the_same_player_resumes(cabinet):
    cabinet.plug_stick("usb-1.2/input0")
    second = cabinet.plug_stick("usb-1.3/input0")
    second.send(A + START + "BTN_THUMB 1")
    second.unplug()
    cabinet.expect("pause dino:arcade")
    cabinet.plug_stick("usb-1.1/input0").send(START)
    cabinet.expect("game dino:arcade")


@pytest.mark.long
def test_two_hundred_plug_cycles_leak_nothing(installed):
    cabinet = installed
    # The kernel may gather pages into a huge one at any time, which would look like a leak.
    cabinet.run("echo never >/sys/kernel/mm/transparent_hugepage/enabled")
    cabinet.configure("[audio]\ndevice = none")  # a sound card's descriptors come and go
    stick = arguments(MODELS["dragonrise-0006"])
    process = "/proc/" + cabinet.unit("MainPID")
    # The cycle waits until the service has the stick open, so that every one counts.
    cycle = f"""count() {{ set -- {process}/fd/*; now=$#; read -t .02 <>/tmp/nap; }}
    cycle() {{
        count; before=$now
        while count; (( now <= before )); do :; done | make-device {stick} >/dev/null
        while count; (( now > before )); do :; done
    }}; mkfifo /tmp/nap 2>&-;"""
    usage = f"sleep 1; ls {process}/fd | wc -l; awk '/RssAnon/ {{ print $2 }}' {process}/status"
    before = cabinet.run(cycle + "for i in {1..10}; do cycle; done;" + usage).split()
    after = cabinet.run(cycle + "for i in {1..200}; do cycle; done;" + usage, seconds=500).split()
    assert after[0] == before[0]
    assert int(after[1]) - int(before[1]) < 200  # kB: under one for each cycle


def is_grabbed(cabinet, panel):
    """By trying EVIOCGRAB, which one reader alone may hold."""
    probe = 'open F, "<", shift or die $!; print ioctl(F, 0x40044590, 1) ? "free" : "grabbed"'
    return cabinet.run(f"perl -e '{probe}' {panel.node}") == "grabbed"


def test_with_no_console_to_mute_panels_are_grabbed_but_a_power_key_is_heard(installed):
    installed.run("pkill make-device; systemctl stop cellcade")
    stick, picade = installed.plug_stick(), Panel(installed, MODELS["picade"])
    presses = "journalctl -b -u systemd-logind | grep -c 'Power key pressed'"
    installed.run("""systemd-run -q --unit=by-hand systemd-inhibit --what=handle-power-key \
        cellcade --display drm --state-dir /tmp/by-hand""")
    try:
        wait_for(lambda: is_grabbed(installed, stick), "the grab")
        assert not is_grabbed(installed, picade)
        picade.send(tap("KEY_POWER"))
        wait_for(lambda: installed.run(presses, check=False) == "1", "logind to hear it", 20)
    finally:
        installed.run("systemctl stop by-hand")
    assert not is_grabbed(installed, stick)
