"""The wall switch, and disks that cannot be written."""

import random
import re
import time

from cabinet import STATE, wait_for
from panels import A, COIN, START

PULSE = "BTN_BASE3 1, wait 15, BTN_BASE3 0, wait 35,"


def coins(cabinet):
    return int(re.search(r"^coins (\d+)", cabinet.run(f"cat {STATE}/books.txt"), re.M)[1])


def test_a_full_disk_loses_nothing_and_play_goes_on(installed):
    installed.run("""mkdir -p /mnt/small /etc/systemd/system/cellcade.service.d
        truncate -s 2M /small.img; busybox mke2fs -F /small.img >/dev/null
        modprobe loop; mount -o loop /small.img /mnt/small; chown cellcade /mnt/small
        printf '[Service]\\nReadWritePaths=/mnt/small' \
            >/etc/systemd/system/cellcade.service.d/state.conf; systemctl daemon-reload""")
    installed.configure("coins_per_credit = 1\nstate_dir = /mnt/small")
    stick = installed.plug_stick()
    assert "0 faults" in installed.run("cellcade --doctor")
    stick.send(COIN + "wait 1500")
    installed.run("cat /dev/zero >/mnt/small/filler", check=False)
    stick.send(COIN + COIN + A + START)
    installed.expect("game dino:arcade")
    assert "credits 1 0" in installed.run("cat /mnt/small/books.txt")

    installed.run("rm /mnt/small/filler")
    wait_for(lambda: "credits 2 0" in installed.run("cat /mnt/small/books.txt"), "the retry")
    installed.run("rm -r /etc/systemd/system/cellcade.service.d; systemctl daemon-reload")


def test_the_doctor_knows_why_a_state_folder_cannot_be_written(installed):
    installed.run("mkdir -p /srv/roots")
    installed.configure("state_dir = /srv/roots")
    report = installed.run("cellcade --doctor")
    assert "chown -R cellcade" in report and "ReadWritePaths" in report and "2 faults" in report
    stranger = "setpriv --reuid 9 --regid 9 --clear-groups cellcade --doctor --state-dir /srv/a/b"
    assert "this user may not write there" in installed.run(stranger)


def test_a_state_folder_that_a_reboot_would_empty_is_pointed_out(installed):
    report = installed.run("mkdir -p /run/brief; cellcade --doctor --state-dir /run/brief")
    assert "lost at reboot" in report
    installed.run("systemctl stop cellcade")
    menu = "cellcade --config /dev/null --display drm --ticks 1 --dump-text --state-dir "
    assert "scores will be lost at reboot" in installed.run(menu + "/run/brief")
    assert "Warning" not in installed.run(menu + "/srv/lasting")
    installed.run("mount --bind -o ro /srv/lasting /srv/lasting")
    assert "cannot be saved: Read-only" in installed.run(menu + "/srv/lasting")


def test_three_power_cuts_during_constant_saving(installed):
    cabinet, chance = installed, random.Random(1)
    cabinet.configure("coins_per_credit = 2")
    cabinet.plug_stick().send(COIN + COIN + A + START)
    cabinet.expect("initials dino:arcade")
    time.sleep(2)
    scores = cabinet.run("cellcade --scores")
    assert "dino:arcade" in scores

    for _ in range(3):
        before = coins(cabinet)
        stick = cabinet.plug_stick()
        stick.send(PULSE * 10 + "wait 500")
        # These ten have had their two seconds when the cut comes, amid more coins.
        cabinet.run(f"while echo 1 296 1 -1 0 15 1 296 0 -1 0 35; do :; done >{stick.fifo} 2>&- &")
        time.sleep(2 + chance.random())
        cabinet.boot()
        cabinet.expect("menu")
        assert coins(cabinet) >= before + 10
        assert cabinet.run("cellcade --scores") == scores
        assert "damaged" not in cabinet.run(f"ls {STATE}") + cabinet.journal()
