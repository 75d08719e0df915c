"""A venue run from the panel: the books, a USB stick and reloading."""

import io
import random
import re
import time
import zipfile

import pytest

from cabinet import STATE, wait_for
from panels import A, B, COIN, DOWN, RIGHT, START, UP
from stick import Stick

HOLD = "ABS_X 0, BTN_THUMB 1, wait 300,"
LET_GO = "ABS_X 127, BTN_THUMB 0, wait 200,"
YES = RIGHT + A
BACK_UP, RESTORE, EXPORT, IMPORT, REPORT = range(5)


class Operator:
    """Stands at the service menu's first row between jobs."""

    def __init__(self, cabinet):
        self.cabinet, self.panel = cabinet, cabinet.plug_stick()
        self.send = self.panel.send

    def open_menu(self):
        self.send(HOLD)
        self.cabinet.expect("service")
        self.send(LET_GO)

    def outcomes(self):
        said = ("Saved as", "Restored", "The stick", "It failed", "Choose", "Files on", "The files")
        lines = [line.removeprefix("cellcade: ") for line in self.cabinet.journal().splitlines()]
        return [line for line in lines if line.startswith(said)]

    def start(self, steps):
        self.count = len(self.outcomes())
        self.send(steps)

    def finish(self):
        wait_for(lambda: len(self.outcomes()) > self.count, "an outcome", 120)
        time.sleep(1)
        return self.outcomes()[-1]

    def do(self, steps):
        self.start(steps)
        return self.finish()

    def wait_for_mount(self):
        wait_for(lambda: "/media/cellcade" in self.cabinet.run("cat /proc/mounts"), "the mount")


def to_stick(item):
    return UP * 11 + A + DOWN * item + "wait 1500," + A


def stored(cabinet):
    settings = cabinet.run("cellcade --check-config | grep 'service menu'", check=False)
    books = [line.rsplit(",", 1)[0] for line in cabinet.run("cellcade --books").splitlines()]
    return cabinet.run("cellcade --scores 2>&-"), settings, books


def trade(cabinet):
    """Take coins, earn a score, change a setting, and collect."""
    cabinet.configure("coins_per_credit = 1")
    operator = Operator(cabinet)
    operator.send(COIN * 3 + A + START)
    cabinet.expect("initials dino:arcade")
    operator.send("wait 1500," + UP + START + "wait 1500,")
    cabinet.expect("gameover dino:arcade")
    operator.send("wait 1500," + RIGHT + A)
    cabinet.expect("menu")
    operator.open_menu()
    operator.send(DOWN * 3 + A + RIGHT + B + DOWN * 2 + A + A + YES + B + UP * 5 + "wait 1000")
    scores, settings, books = stored(cabinet)
    assert "BAA" in scores and "coins_per_credit = 2" in settings and "1,whole cabinet,1,3" in books
    return operator


def afresh(cabinet, operator=None):
    if operator:
        cabinet.configure("coins_per_credit = 5")
    operator = Operator(cabinet)
    operator.open_menu()
    return operator


@pytest.mark.parametrize("kind", ["vfat", pytest.param("exfat", marks=pytest.mark.long)])
def test_a_backup_on_a_stick_restores_a_fresh_cabinet(installed, tmp_path, kind):
    cabinet, stick = installed, Stick(tmp_path / "stick", kind)
    operator = trade(cabinet)
    before = stored(cabinet)
    stick.plug(cabinet)
    assert "/media/cellcade" not in cabinet.run("cat /proc/mounts")
    assert "Saved as cellcade-backup-1.zip" in operator.do(to_stick(BACK_UP))
    assert "/media/cellcade" not in cabinet.run("cat /proc/mounts")
    options = cabinet.run("""systemctl start media-cellcade.mount
        findmnt -no OPTIONS /media/cellcade
        systemctl stop media-cellcade.mount""")
    assert "nosuid,nodev,noexec" in options

    operator = afresh(cabinet, operator)
    assert stored(cabinet) != before
    operator.do(to_stick(RESTORE))
    assert "Restored" in operator.do(A + YES)
    stick.pull()
    assert stored(cabinet) == before


def test_an_edited_ini_takes_effect_on_reload_with_no_restart(cabinet):
    pid, panel = cabinet.unit("MainPID"), cabinet.plug_stick()
    cabinet.run("echo 'games = blocks' >>/etc/cellcade/cellcade.ini; systemctl reload cellcade")
    wait_for(lambda: "reloaded" in cabinet.journal(), "the reload")
    panel.send(A + START)
    cabinet.expect("game blocks:marathon")
    assert cabinet.unit("MainPID") == pid
    assert "Unicode" not in cabinet.run("kbd_mode -C /dev/tty1")
    assert cabinet.screenshot().getcolors(4) is None


@pytest.mark.long
def test_the_speed_test_measures_the_real_screen_and_goes_into_the_report(cabinet, tmp_path):
    stick, operator = Stick(tmp_path / "stick"), afresh(cabinet)
    operator.send(UP * 6 + A)
    wait_for(lambda: "speed test: " in cabinet.journal(), "the speed test", 400)
    result = re.search("speed test: (.*)", cabinet.journal())[1]
    figures = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", result)}
    assert 1790 <= figures["frames"] <= 1810 and figures["missed"] <= figures["frames"]
    assert 0 < figures["mean_us"] <= figures["worst_us"]
    assert figures["latency_us"] > 1_000_000 / 120 and figures["pixels"] == 640 * 480
    stick.plug(cabinet)
    operator.do(B + DOWN * 6 + to_stick(REPORT))
    stick.pull()
    assert result.encode() in stick.get("cellcade-report-1.txt")


def test_the_service_may_start_no_other_unit(cabinet):
    start = ("setpriv --reuid cellcade --regid cellcade --clear-groups"
             " systemctl --no-ask-password start")
    assert "authentication required" in cabinet.run(f"{start} getty@tty3", check=False)


def test_a_shell_can_back_up_and_restore(installed):
    installed.configure("coins_per_credit = 1")
    installed.plug_stick().send(COIN * 2 + "wait 1000")
    installed.run("cellcade --backup /tmp/kept.zip")
    installed.configure("coins_per_credit = 1")
    installed.run("cellcade --restore /tmp/kept.zip; systemctl reload cellcade")
    installed.plug_stick().send(COIN + "wait 1000")
    assert "credits 3 0" in installed.run(f"cat {STATE}/books.txt")
    assert installed.run(f"find {STATE} ! -user cellcade") == ""


@pytest.mark.long
def test_export_report_import_and_sticks_that_are_full_or_damaged(cabinet, tmp_path):
    stick, operator = Stick(tmp_path / "stick"), afresh(cabinet)
    stick.put("cellcade.ini", "[cabinet]\r\ntitle = Café\r\n".encode("utf-16"))
    stick.plug(cabinet)
    operator.do(to_stick(EXPORT))
    operator.do(B + DOWN * 2 + A)
    assert "Problems: 0" in operator.do(B + UP + A)
    assert "imported" in operator.do(A + YES)
    stick.pull()
    assert "title = Café" in cabinet.run("cellcade --check-config")
    assert b"lifetime,whole cabinet" in stick.get("cellcade-books-1.csv")
    assert b"DragonRise" in stick.get("cellcade-report-1.txt")

    stick.plug(cabinet)
    cabinet.run("""systemctl start media-cellcade.mount; cd /media/cellcade
        cat /dev/zero >filler; dd if=/dev/zero of=rest""", check=False)
    assert "No space left" in operator.do(B + to_stick(BACK_UP))
    cabinet.run("head -c 2 /dev/zero | dd of=/dev/cellcade-stick bs=1 seek=11 conv=notrunc,fsync &"
                "udevadm control --stop-exec-queue; wait")
    outcome = operator.do(B + A)
    cabinet.run("udevadm control --start-exec-queue")
    assert "cannot be opened" in outcome or "pulled out" in outcome
    stick.pull()


@pytest.mark.long
def test_pulling_the_stick_or_the_plug_half_way_loses_nothing(installed, tmp_path):
    cabinet, stick, chance = installed, Stick(tmp_path / "stick"), random.Random(1)
    operator = trade(cabinet)
    cabinet.run(f"""mkdir -p {STATE}/imported/fonts; cd {STATE}/imported/fonts
        for n in $(seq 300); do head -c 9000 /dev/urandom >$n; done
        chown -R cellcade: {STATE}; sync""")
    fonts = f"cat {STATE}/imported/fonts/* 2>&- | cksum"
    full = stored(cabinet), cabinet.run(fonts)

    def interrupt(operator, cut):
        operator.wait_for_mount()
        time.sleep(2 + chance.random())
        if not cut:
            stick.pull()
            assert "pulled out" in operator.finish()
        cabinet.boot()
        cabinet.expect("menu")
        return afresh(cabinet)

    for cut in (False, True):
        stick.plug(cabinet, 200_000)
        operator.start(to_stick(BACK_UP))
        operator = interrupt(operator, cut)
        assert (stored(cabinet), cabinet.run(fonts)) == full
        assert not [name for name in stick.names() if name.endswith(".zip")]
    stick.plug(cabinet)
    assert "Saved as cellcade-backup-1.zip" in operator.do(to_stick(BACK_UP))
    stick.pull()
    assert zipfile.ZipFile(io.BytesIO(stick.get("cellcade-backup-1.zip"))).testzip() is None

    operator = afresh(cabinet, operator)
    time.sleep(2)
    empty = stored(cabinet), cabinet.run(fonts)
    for cut in (False, True):
        stick.plug(cabinet, 200_000)
        operator.do(to_stick(RESTORE))
        operator.start(A + YES)
        operator = interrupt(operator, cut)
        assert (stored(cabinet), cabinet.run(fonts)) == empty

    # This cut comes while the state folder is half old and half new.
    stick.plug(cabinet)
    operator.do(to_stick(RESTORE))
    cabinet.qmp("block_set_io_throttle", device="virtio0", iops_wr=20,
                bps=0, bps_rd=0, bps_wr=0, iops=0, iops_rd=0)
    operator.start(A + YES)
    cabinet.run(f"until [ -e {STATE}/books.txt -a -e {STATE}/restoring.zip ]; do sleep 0.02; done")
    cabinet.boot()
    cabinet.expect("menu")
    assert (stored(cabinet), cabinet.run(fonts)) == full
