"""Two hundred power cuts in the midst of saving."""

import random
import re
import time

import pytest

from cabinet import STATE, Cabinet

# In place of systemd, which takes a minute to boot here: the same kernel, disk and program.
INIT = """#!/bin/bash
export PATH=/usr/bin:/usr/sbin:/usr/local/bin
mount -t devtmpfs dev /dev; mount -t proc proc /proc; mount -t sysfs sys /sys
modprobe virtio_console
until [ -e /dev/vport*p1 ]; do sleep 0.05; done
exec bash <>"$(echo /dev/vport*p1)" >&0 2>&0
"""
PLAY = f"cellcade --display terminal --config /root/paid.ini --state-dir {STATE}"


def coins(cabinet):
    books = cabinet.run(f"cellcade --books --state-dir {STATE}")
    return int(re.search(r"^lifetime,whole cabinet,\d+,(\d+)", books, re.M)[1]), books


@pytest.mark.soak
def test_two_hundred_power_cuts():
    cabinet, chance = Cabinet(), random.Random(1)
    try:
        cabinet.boot()
        cabinet.install()
        (cabinet.shared / "init").write_text(INIT)
        cabinet.run(f"""set -e; install -T /host/init /sbin/light-init; ln -sf light-init /sbin/init
            mkdir -p {STATE}
            printf '[cabinet]\\ncoins_per_credit = 1\\n[audio]\\ndevice = none\\n' >/root/paid.ini
            printf 'cellcade scores 1\\ndino:arcade normal 500 OLD\\nend\\n' >{STATE}/scores.txt
            cellcade --display none --state-dir {STATE} --ticks 1; sync""")
        seen = interrupted = 0
        for cut in range(201):
            cabinet.boot(None, systemd=False)
            found, books = coins(cabinet)
            assert found >= seen and "damaged" not in books, f"after cut {cut}: {books}"
            assert "500 OLD" in cabinet.run(f"cellcade --scores --state-dir {STATE}")
            interrupted += cabinet.run(f"""cd {STATE}
                if ! cmp -s books.txt books.bak || ls *.new >/dev/null 2>&1
                then echo 1; fi""") == "1"
            cabinet.run(f"""mkdir -p /dev/pts; mount -t devpts pts /dev/pts
                (while printf 5; do sleep 0.02; done) |
                    script -qfc 'stty rows 24 cols 80; {PLAY}' /dev/null >/dev/null 2>&1 &
                until [ "$(sed -n 's/^coins //p' {STATE}/books.bak 2>&-)" -gt {found} ] 2>&-
                do sleep 0.05; done""")
            # The copy is written only once the file itself is safe.
            seen = int(cabinet.run(f"sed -n 's/^coins //p' {STATE}/books.bak"))
            time.sleep(chance.random() / 2)
            print(f"cut {cut + 1}: {seen} coins are safe", flush=True)
        print(f"200 cuts, {interrupted} of them in the middle of a save; {seen} coins")
    finally:
        cabinet.close()
