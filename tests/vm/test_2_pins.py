"""Switches on GPIO pins, through the kernel's gpio-sim."""

import pytest

from cabinet import wait_for
from test_2_panels import Watcher

PANEL = """[player1]
up = GPIO17
down = gpio 27
left = GPIO22
right = GPIO23
a = GPIO24
start = GPIO5
coin = GPIO6
[player2]
a = GPIO26
b = GPIO4
"""

# Its line 4 is taken, as by an overlay.
HEADER = """set -e; modprobe gpio-sim; cd /sys/kernel/config/gpio-sim
    [ -d pi ] && exit
    mkdir -p pi/bank/line4/hog; cd pi
    echo 54 >bank/num_lines; echo pinctrl-bcm2835 >bank/label
    echo onewire >bank/line4/hog/name; echo input >bank/line4/hog/direction
    echo 1 >live; udevadm settle"""
PULL = "/sys/devices/platform/gpio-sim.0/gpiochip*/sim_gpio{}/pull"


@pytest.fixture
def wired(installed):
    installed.run(HEADER)
    return installed


def tap(cabinet, *pins):
    for pull in map(PULL.format, pins):
        cabinet.run(f"echo pull-down >{pull}; sleep 0.1; echo pull-up >{pull}; sleep 0.1")


def test_named_pins_are_pulled_up_and_work_their_controls(wired):
    wired.plug_stick()
    with Watcher(wired, PANEL) as watcher:
        wait_for(lambda: wired.run(f"cat {PULL.format(26)}") == "pull-up", "the pull-ups")
        assert wired.run(f"cat {PULL.format(18)}") == "pull-down"
        tap(wired, 17, 27, 24, 18, 6)
        watcher.expect_taps(1, "up", "down", "a", "coin")
        tap(wired, 26)
        watcher.expect_taps(2, "a")


def test_the_service_plays_by_pins_and_the_doctor_names_one_that_is_taken(wired):
    wired.configure("coins_per_credit = 1\n" + PANEL)
    tap(wired, 6, 24, 5)
    wired.expect("game dino:arcade")
    report = wired.run("cellcade --doctor")
    assert "GPIO4 is in use by onewire" in report and "1 fault found" in report
    assert '"GPIO pins", 0000:0000, port unknown: both players' in report
