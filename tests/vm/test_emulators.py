"""Real screen programs, on Mesa's software renderer."""

import time

import pytest

from cabinet import wait_for
from panels import A, B, COIN
from programs import (begin, is_heard, leave_by_the_chord, photograph, play_dino_aloud, two_sticks,
                      wait_for_change)

pytestmark = pytest.mark.long

# For the NES: a tone and a grey screen, which B turns blue on pad 1 and brown on pad 2.
WHOSE_BUTTON = bytes.fromhex("""
    78 d8  a901 8d1540 a9bf 8d0040 a9fd 8d0240 a900 8d0340
    2c0220 10fb  2c0220 10fb  2c0220 10fb
    a901 8d1640 a900 8d1640
    ad1640 ad1640 2901 0a 8500  ad1740 ad1740 2901 0a0a0a 0500  0910 aa
    a93f 8d0620 a900 8d0620 8e0720 8d0620 8d0620  4c20c0""")
CARTRIDGE = (b"NES\x1a\1\1".ljust(16, b"\0") + WHOSE_BUTTON.ljust(0x3FFA, b"\0")
             + b"\x00\xc0" * 3 + bytes(0x2000))


def has_few_colours(cabinet):
    picture = cabinet.screenshot()
    return picture.getbbox() and picture.getcolors(20)


def test_retroarch_plays_efp_with_no_set_up(with_emulators):
    """It is a silent game: the next test hears RetroArch."""
    cabinet = with_emulators
    cabinet.configure("coins_per_credit = 1\ngames = program:nes/efp, dino\nidle_seconds = 0")
    first, _ = two_sticks(cabinet)
    begin(cabinet, first, "nes/efp")
    wait_for(lambda: has_few_colours(cabinet), "its picture", 180)
    wait_for_change(cabinet, lambda: None, 0.001, "its ball to move")
    photograph(cabinet, "efp")
    leave_by_the_chord(cabinet, first)
    first.send(B + "wait 300")
    play_dino_aloud(cabinet, first)


def test_each_player_has_their_own_pad_in_retroarch_which_shows_the_time_left(with_emulators):
    cabinet = with_emulators
    (cabinet.shared / "Whose Button.nes").write_bytes(CARTRIDGE)
    cabinet.run("install -D -t /etc/cellcade/roms/nes /host/*.nes")
    cabinet.configure("coins_per_credit = 1\ngames = program:nes/whose-button, dino\n"
                      "idle_seconds = 0\n[program nes]\nminutes = 2")
    first, second = two_sticks(cabinet)

    def tint():
        red, _, blue = cabinet.screenshot().getpixel((320, 240))
        return "blue" if blue > red + 80 else "brown" if red > blue + 80 else "grey"

    begin(cabinet, first, "nes/whose-button")
    wait_for(lambda: has_few_colours(cabinet), "its picture", 180)
    mark = cabinet.sound_mark()
    wait_for(lambda: is_heard(cabinet, mark), "its tone")
    for stick, colour in ((first, "blue"), (second, "brown")):
        stick.send("BTN_TRIGGER 1")
        wait_for(lambda: tint() == colour, colour)
        stick.send("BTN_TRIGGER 0")
        wait_for(lambda: tint() == "grey", "grey")
    wait_for_change(cabinet, lambda: None, 0.002, "its warning")
    photograph(cabinet, "warning")
    wait_for(lambda: cabinet.unit("StatusText").startswith("continue"), "the end", 180)
    second.send(COIN)
    cabinet.expect("program program:nes/whose-button")
    first.send("BTN_TRIGGER 1")
    wait_for(lambda: tint() == "blue", "it to go on")
    leave_by_the_chord(cabinet, first)


def test_an_sdl_game_obeys_the_virtual_keyboard(with_emulators):
    cabinet = with_emulators
    cabinet.configure("coins_per_credit = 1\ngames = program:freedoom, dino\nidle_seconds = 0")
    first, _ = two_sticks(cabinet)
    begin(cabinet, first, "freedoom")
    time.sleep(3)
    wait_for_change(cabinet, lambda: None, 0.5, "its picture")
    time.sleep(15)
    mark = cabinet.sound_mark()
    wait_for_change(cabinet, lambda: first.send("ABS_X 0, wait 1500, ABS_X 127," + A), 0.4,
                    "a turn")
    assert is_heard(cabinet, mark)
    photograph(cabinet, "doom")
    leave_by_the_chord(cabinet, first)
    play_dino_aloud(cabinet, first)
