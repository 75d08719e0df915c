"""Outside programs, under the service."""

import re
import time

import pytest

from cabinet import STATE, wait_for
from panels import A, B, COIN, DOWN, LEFT, tap
from programs import (LEFTOVERS, begin, is_heard, leave_by_the_chord, photograph, play_dino_aloud,
                      two_sticks, wait_for_change)

HOME = "/var/lib/cellcade-programs"
HOLDS_THE_CARD = "modetest -M bochs-drm -s Virtual-1:640x480"


def script(cabinet, name, text, keys="kind = screen"):
    """Its section."""
    (cabinet.shared / name).write_text("#!/bin/bash\ncd\n" + text)
    cabinet.run(f"install /host/{name} /usr/local/games/")
    return f"[program {name}]\ncommand = {name}\n{keys}\n"


@pytest.mark.parametrize("name, first_key", [("ninvaders", " "), ("bastet", r"\r")])
def test_a_terminal_game_is_played_paid_for_and_left(installed, name, first_key):
    cabinet = installed
    cabinet.configure(f"coins_per_credit = 1\ngames = program:{name}, dino")
    stick, other = two_sticks(cabinet)
    begin(cabinet, stick, name)
    wait_for(lambda: cabinet.run(f"pgrep -xu cellcade-program {name}", check=False), name)
    cabinet.run(f"strace -e read -o /tmp/keys -p $(pgrep -x {name}) >&- 2>&- &")
    time.sleep(2)
    wait_for_change(cabinet, lambda: stick.send(A + "wait 500"), 0.01, "the game to begin")
    other.send(LEFT + COIN)

    def keys_read():
        return "".join(re.findall(r'read\(0, "(.*?)"', cabinet.run("cat /tmp/keys")))

    wait_for(lambda: keys_read().endswith(r"\33OD"), "the stick")
    assert keys_read().startswith(first_key)
    photograph(cabinet, name)
    leave_by_the_chord(cabinet, stick)
    assert f",program:{name},1,1," in cabinet.run("cellcade --books")
    assert "credits 1 0" in cabinet.run(f"cat {STATE}/books.txt")
    play_dino_aloud(cabinet, stick)


def test_a_screen_program_has_the_screen_the_sound_and_virtual_controls_alone(installed):
    cabinet = installed
    section = script(cabinet, "probe", f"""
        for node in /dev/input/*; do
            [[ -c $node && -r $node ]] && evtest $node >>"seen-$(printf %03d ${{node##*t}})" &
        done 2>&-
        speaker-test -t sine & {HOLDS_THE_CARD}""", "kind = screen\nb = z")
    cabinet.run(f"rm -f {HOME}/seen*")
    cabinet.configure("games = program:probe, dino\n[audio]\nmusic_volume = 0\n" + section)
    first, second = two_sticks(cabinet)
    begin(cabinet, first, "probe")
    wait_for(lambda: cabinet.screenshot().getpixel((2, 2)) == (192, 192, 192), "its test card")
    mark = cabinet.sound_mark()
    wait_for(lambda: is_heard(cabinet, mark), "its tone")
    first.send(A + LEFT)
    second.send(B + tap("BTN_TOP") + tap("BTN_BASE2"))

    def seen():
        logs = cabinet.run(f"grep -l . {HOME}/seen* | xargs cat").split("Input dri")[1:]
        return [(re.search(r'name: "(.*)"', log)[1], re.findall(r"\((\w+)\), value -?[1-9]", log))
                for log in logs]

    wait_for(lambda: "ABS_RZ" in seen()[1][1], "the presses")
    assert seen() == [("Cellcade virtual pad", ["BTN_SOUTH", "ABS_X", "ABS_HAT0X"]),
                      ("Cellcade virtual pad", ["BTN_EAST", "BTN_WEST", "ABS_RZ"]),
                      ("Cellcade virtual keyboard", ["KEY_LEFT", "KEY_Z"])]
    leave_by_the_chord(cabinet, second)
    play_dino_aloud(cabinet, first)


def test_a_screen_program_is_told_the_sound_card_that_was_chosen_by_number(installed):
    cabinet = installed
    section = script(cabinet, "told", "echo $ALSA_CARD >card; sleep 999")
    cabinet.run("modprobe snd-dummy index=5")
    try:
        cabinet.configure("games = program:told\n[audio]\ndevice = plughw:5,0\n" + section)
        begin(cabinet, cabinet.plug_stick(), "told")
        wait_for(lambda: cabinet.run(f"cat {HOME}/card 2>&-", check=False), "its answer")
        assert cabinet.run(f"cat {HOME}/card") == "Dummy"
    finally:
        cabinet.run("systemctl stop cellcade; rmmod snd-dummy", check=False)


def test_a_program_keeps_its_saves_and_can_reach_nothing_of_the_cabinets(installed):
    cabinet = installed
    tries = [f"cat {STATE}/books.txt", f"ls {STATE}", f"touch {STATE}/new",
             "cat /etc/cellcade/cellcade.ini", "touch /etc/cellcade/new", "true </dev/uinput",
             "true >/dev/tty1", "grep -v 'lo:\\||' /proc/net/dev", "pkill -0 -u cellcade",
             "test -w /run/cellcade-program.socket", "touch save"]
    section = script(cabinet, "nosy", "".join(
        f"({line}) >/dev/null 2>&1 && echo {number}\n" for number, line in enumerate(tries)
    ).join(["{\n", "} >tried; mv tried allowed; read"]), "")
    cabinet.configure("coins_per_credit = 1\ngames = program:nosy\n" + section)
    stick = cabinet.plug_stick()
    begin(cabinet, stick, "nosy")
    wait_for(lambda: cabinet.run(f"cat {HOME}/allowed 2>&-", check=False), "its tries")
    assert [tries[int(line)] for line in cabinet.run(f"cat {HOME}/allowed").split()] == tries[-1:]
    cabinet.run("pkill -KILL -xu cellcade cellcade")
    wait_for(lambda: not cabinet.run(LEFTOVERS), "it to end with the cabinet")
    cabinet.expect("menu")
    cabinet.run(f"test -f {HOME}/save")


UNRULY = {
    "crashes": "kill -SEGV $$",
    "hangs": f"trap '' TERM; touch begun; {HOLDS_THE_CARD}",
    "forks": "for i in $(seq 30); do setsid sleep 999 & done; touch begun; wait",
    "orphans": f"(trap '' TERM HUP; sleep 999 | setsid {HOLDS_THE_CARD}) & sleep 2; exit 1",
    "mutinies": f"touch begun; kill -STOP $PPID; {HOLDS_THE_CARD}",
}


def launch_in_turn(cabinet, count):
    names = list(UNRULY)
    cabinet.configure(f"games = {', '.join('program:' + name for name in names)}\n" + "".join(
        script(cabinet, name, text, "kind = screen\na = Space") for name, text in UNRULY.items()))
    stick = cabinet.plug_stick()
    process = cabinet.unit("MainPID")
    descriptors = f"ls -l /proc/{process}/fd | grep -vc snd/"
    before = cabinet.run(descriptors)
    for name in (names * count)[:count]:
        cabinet.run(f"rm -f {HOME}/begun")
        stick.send(A + "wait 300," + A)
        if "begun" in UNRULY[name]:
            wait_for(lambda: cabinet.run(f"ls {HOME}/begun 2>&-", check=False), name)
            stick.send("BTN_BASE4 1, BTN_TRIGGER 1")
        else:
            cabinet.expect(f"gameover program:{name}")
        cabinet.expect("menu")
        stick.send("BTN_BASE4 0, BTN_TRIGGER 0, wait 200," + DOWN)
    assert cabinet.unit("MainPID") == process
    wait_for(lambda: not cabinet.run(LEFTOVERS), "nothing to be left")
    wait_for(lambda: cabinet.run(descriptors) == before, "as many descriptors as before")
    wait_for_change(cabinet, lambda: stick.send(A), 0.2, "the menu to answer")


def test_each_unruly_program_gives_the_menu_back(installed):
    launch_in_turn(installed, len(UNRULY))


@pytest.mark.long
def test_fifty_launches_leave_nothing_behind(installed):
    launch_in_turn(installed, 50)
