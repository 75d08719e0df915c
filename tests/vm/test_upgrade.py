"""From the package of 0.1.0, built from its own commit, to today's."""

import os
import shutil

import pytest

from cabinet import STATE, Cabinet, wait_for
from panels import A, B, COIN, DOWN, RIGHT, SETTLE, START, UP

INI = "/etc/cellcade/cellcade.ini"


@pytest.fixture
def machine():
    machine = Cabinet("libinih1")  # which only 0.1.0 needs
    try:
        shutil.copy(os.environ["CELLCADE_FIRST_DEB"], machine.shared / "first.deb")
        shutil.copy(os.environ["CELLCADE_DEB"], machine.shared / "today.deb")
        machine.boot()
        yield machine
    finally:
        machine.close()


@pytest.mark.long
def test_upgrading_the_first_release_keeps_scores_credits_settings_and_ini(machine):
    machine.run(f"""set -e; dpkg --install /host/first.deb
        printf '[cabinet]\\nattract_seconds = 0\\ncoins_per_credit = 1\\n' >>{INI}
        systemctl start cellcade""", seconds=600)
    machine.expect("menu")
    stick = machine.plug_stick()
    stick.send(COIN * 3 + A + START)
    machine.expect("initials dino:arcade")
    stick.send(SETTLE * 2 + UP + START)
    machine.expect("gameover dino:arcade")
    stick.send(SETTLE * 2 + RIGHT + A)
    machine.expect("menu")
    machine.key("f2")
    machine.expect("service")
    stick.send(DOWN * 3 + A + RIGHT + B + B)
    wait_for(lambda: "coins_per_credit" in machine.run(f"cat {STATE}/settings.txt", False),
             "a save")
    ini, scores = machine.run(f"cat {INI}"), machine.run("cellcade --scores")
    assert machine.run("cellcade --version").endswith("0.1.0") and "BAA" in scores

    machine.run("yes '' | dpkg --install /host/today.deb", seconds=600)
    machine.expect("menu")
    assert not machine.run("cellcade --version").endswith("0.1.0")
    assert machine.run(f"cat {INI}") == ini
    assert machine.run("cellcade --scores") == scores
    assert "coins_per_credit = 2" in machine.run("cellcade --check-config")

    # Two credits were left. Two coins now buy one, and a game takes one.
    stick.send(SETTLE + COIN * 2 + "wait 1000")
    wait_for(lambda: "credits 3 0" in machine.run(f"cat {STATE}/books.txt"), "the third credit")
    stick.send(A + START)
    wait_for(lambda: "credits 2 0" in machine.run(f"cat {STATE}/books.txt"), "a paid game")
