"""Updates that work, that do not, and that are cut short."""

import os
import subprocess
import time
from pathlib import Path

import pytest

from emulated_pi import MIB

GOOD = Path(os.environ["CELLCADE_IMAGE"] + ".update")
HEADER_SIZE = 4096
SCORES = "cellcade scores 1\ndino:arcade normal 500 OLD\nend\n"

# It says that it is ready, and spoils the scores, but draws nothing.
BROKEN_PROGRAM = """#!/bin/sh
echo 'cellcade scores 99' | tee /var/lib/cellcade/scores.txt >/var/lib/cellcade/scores.bak
sync
exec systemd-notify --ready --exec ';' sleep 1d
"""


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    subprocess.check_output(["unsquashfs", "-offset", str(HEADER_SIZE), GOOD], cwd=folder)
    (folder / "squashfs-root/usr/bin/cellcade").write_text(BROKEN_PROGRAM)
    pack = "mksquashfs squashfs-root root.fs -comp zstd -Xcompression-level 1"
    subprocess.check_output(pack.split(), cwd=folder)
    make_update = Path(__file__).parents[2] / "card/make-update"
    return subprocess.check_output([make_update, folder / "root.fs", "9.9"])


def prepare(pi, update):
    pi.card.write("cellcade.ini", b"[cabinet]\nattract_seconds = 0")
    pi.card.write("new.update", update)
    pi.boot_to_menu()
    pi.run(f"""cd /data/state; printf '{SCORES}' | tee scores.txt >scores.bak
        chown cellcade: *; sync""")


def start_update(pi):
    pi.open_card_page()
    pi.keys("ret")
    pi.until(lambda: "Choose an update" in pi.journal(), "the list")
    pi.keys("ret right ret")


def assert_working(pi, slot):
    pi.boot_to_menu()
    assert pi.run("findmnt -no SOURCE /").endswith(f"p{slot}")
    assert "500 OLD" in pi.run("cellcade --scores")


def test_a_good_update_is_kept(pi):
    prepare(pi, GOOD.read_bytes())
    start_update(pi)
    pi.until(lambda: not pi.is_on(), "a reboot")
    assert_working(pi, 3)
    pi.until(lambda: pi.card.slots() == (3, "kept"), "the update to be kept")
    assert_working(pi, 3)


def test_a_broken_update_falls_back_by_itself_with_its_data(pi, broken):
    prepare(pi, broken)
    start_update(pi)
    pi.until(lambda: not pi.is_on(), "a reboot")
    pi.switch_on(trial_seconds=150)
    pi.until(lambda: not pi.is_on(), "the trial to end")
    assert_working(pi, 2)
    assert "scores 99" in pi.run("cat /data/failed-trial/scores.txt")
    pi.run("test -e /run/cellcade-card/update-failed")


def test_a_file_that_will_not_do_is_refused(pi):
    good = GOOD.read_bytes()
    pi.card.write("short.update", good[:MIB])
    pi.card.write("board.update", good[:MIB].replace(b"board arm64", b"board armhf", 1))
    pi.card.write("text.update", b"$(reboot)")
    prepare(pi, good[:MIB] + bytes([good[MIB] ^ 1]) + good[MIB + 1:])
    causes = {"short": "not copied", "board": "another board", "text": "not an update"}
    for name, cause in causes.items():
        said = pi.run(f"""echo /boot/firmware/{name}.update >/run/cellcade/update
            systemctl start cellcade-chore@update; cat /run/cellcade-card/cause""")
        assert cause in said
    pi.open_card_page()
    pi.keys("ret")
    pi.until(lambda: "Choose an update" in pi.journal(), "the list")
    pi.keys("down down ret right ret")
    pi.until(lambda: "It failed: the file is damaged" in pi.journal(), "the refusal")
    assert pi.card.slots() == (2, "settled")


def test_cuts_at_five_points_of_an_update(pi):
    update, card = GOOD.read_bytes(), pi.card
    root, slot = update[HEADER_SIZE:], card.partition_start(3)

    def cut_once_written(at):
        card.poke(slot + at, bytes(512))
        start_update(pi)
        pi.until(lambda: card.peek(slot + at, 512) == root[at:at + 512], "the copy", 0.05)
        pi.power_cut()
        assert card.slots() == (2, "settled")
        assert_working(pi, 2)

    prepare(pi, update)
    cut_once_written(len(root) // 3)  # while it is copied
    cut_once_written(len(root) - 2 * HEADER_SIZE)  # while it is checked

    start_update(pi)
    pi.until(lambda: card.slots()[1] == "written", "the record", 0.05)
    pi.power_cut()  # before the reboot
    pi.switch_on()
    pi.until(lambda: card.slots()[1] == "trying", "the trial", 0.05)
    time.sleep(10)
    pi.power_cut()  # early in the trial
    assert_working(pi, 2)

    start_update(pi)
    pi.until(lambda: not pi.is_on(), "a reboot")
    pi.switch_on()
    pi.until(lambda: card.slots()[1] == "kept", "the update to be kept", 0.05)
    pi.power_cut()  # while that record is written, which leaves it torn
    card.poke((1 if b"kept" in card.peek(MIB, 512) else 2) * MIB + 24, bytes(100))
    assert_working(pi, 2)
