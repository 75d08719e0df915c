"""Steps that the tests of outside programs share."""

from cabinet import BUILD, share_unlike, wait_for
from panels import A, COIN, DOWN, START

LEFTOVERS = """pgrep -au cellcade-program; grep 'Cellcade virtual' /proc/bus/input/devices
    systemctl list-units --no-legend 'cellcade-program@*'; ipcs -m | grep cellcade; true"""


def two_sticks(cabinet):
    return [cabinet.plug_stick(f"usb-3f980000.usb-1.{port}/input0") for port in (2, 3)]


def begin(cabinet, stick, name):
    stick.send(COIN + (A + "wait 300,") * (1 + ("/" in name)) + A)
    cabinet.expect(f"program program:{name}")


def leave_by_the_chord(cabinet, stick):
    stick.send("BTN_BASE4 1, BTN_TRIGGER 1")
    cabinet.expect("menu")
    stick.send("BTN_BASE4 0, BTN_TRIGGER 0, wait 200")
    wait_for(lambda: not cabinet.run(LEFTOVERS), "nothing to be left")


def is_heard(cabinet, mark):
    return max(cabinet.samples_since(mark), default=0) > 500


def play_dino_aloud(cabinet, stick):
    """It is second in the menu."""
    mark = cabinet.sound_mark()
    stick.send(COIN + DOWN + A + "wait 300," + START)
    cabinet.expect("game dino:arcade")
    wait_for(lambda: is_heard(cabinet, mark), "Dino's sound")
    before = cabinet.screenshot()
    wait_for(lambda: share_unlike(before, cabinet.screenshot()) > 0.01, "Dino to move")


def wait_for_change(cabinet, act, share, what):
    before = cabinet.screenshot()

    def has_changed():
        act()
        return share_unlike(before, cabinet.screenshot()) > share

    wait_for(has_changed, what, 120)


def photograph(cabinet, name):
    cabinet.screenshot().save(BUILD / f"vm-{name}.png")
