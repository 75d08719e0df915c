"""The package, from install to purge. The tests tell one story, in order, on their own machine."""

import os
import shutil
import subprocess

import pytest

from cabinet import STATE, Cabinet, wait_for
from panels import A, COIN, RIGHT, SETTLE, START

INI = "/etc/cellcade/cellcade.ini"

# A network that comes up only after the menu, and so gives up if the menu waits for it.
LATE_NETWORK = """
[Unit]
Wants=network.target network-online.target
Before=network.target network-online.target
[Service]
Type=oneshot
RemainAfterExit=yes
TimeoutStartSec=120
ExecStart=sh -c 'until systemctl is-active -q cellcade; do sleep 1; done'
[Install]
WantedBy=multi-user.target
"""


def make_next_version(package, scratch, path):
    """The same program, with a higher version and a changed INI."""
    subprocess.check_call(["dpkg-deb", "--raw-extract", package, scratch])
    subprocess.check_call(["sed", "-i", "s/^Version: .*/&+next/", scratch / "DEBIAN/control"])
    with open(f"{scratch}{INI}", "a") as ini:
        print("; A comment from the next version.", file=ini)
    subprocess.check_call(["dpkg-deb", "--root-owner-group", "--build", scratch, path])


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Cabinet()
    try:
        package = os.environ["CELLCADE_DEB"]
        shutil.copy(package, machine.shared / "first.deb")
        make_next_version(package, tmp_path_factory.mktemp("next"), machine.shared / "next.deb")
        machine.boot()
        yield machine
    finally:
        machine.close()


def dpkg(machine, arguments):
    """Asked about a changed INI, it gives the default answer."""
    return machine.run(f"yes '' | dpkg {arguments}", seconds=600)


def systemctl(machine, arguments):
    return machine.run(f"systemctl {arguments}", check=False)


def test_beside_a_display_manager_it_is_not_enabled_and_says_how(machine):
    link = "/etc/systemd/system/display-manager.service"
    machine.run(f"""printf '[Service]\\nExecStart=true' >/lib/systemd/system/desktop.service
        ln -s /lib/systemd/system/desktop.service {link}""")
    assert "sudo systemctl enable cellcade" in dpkg(machine, "--install /host/first.deb")
    assert systemctl(machine, "is-enabled cellcade") == "disabled"
    dpkg(machine, "--remove cellcade")
    machine.run(f"rm {link}")


def test_installing_enables_it_and_leaves_the_console_alone(machine):
    login = systemctl(machine, "show getty@tty1 -p MainPID -p ActiveState")
    assert "ActiveState=active" in login
    dpkg(machine, "--install /host/first.deb")
    assert systemctl(machine, "is-enabled cellcade") == "enabled"
    assert machine.unit("ActiveState") == "inactive"
    assert systemctl(machine, "show getty@tty1 -p MainPID -p ActiveState") == login


def test_it_reboots_into_the_menu_without_waiting_for_the_network(machine):
    (machine.shared / "late.service").write_text(LATE_NETWORK)
    machine.run(f"""set -e; cp /host/late.service /etc/systemd/system; systemctl enable late
        printf '[cabinet]\\nattract_seconds = 0\\n' >>{INI}""")
    machine.shut_down()
    machine.boot()
    machine.expect("menu")
    machine.expect_menu_picture()
    wait_for(lambda: systemctl(machine, "is-active late") == "active", "the late network")


def test_upgrading_keeps_the_ini_the_score_and_the_credit(machine):
    machine.run(f"echo 'coins_per_credit = 1' >>{INI}; systemctl restart cellcade")
    machine.expect("menu")
    stick = machine.plug_stick()
    stick.send(COIN + COIN + A + START)
    machine.expect("gameover dino:arcade")
    stick.send(SETTLE * 2 + RIGHT + A)
    machine.expect("menu")
    wait_for(lambda: "dino:arcade" in machine.run("cellcade --scores"), "the score")
    owners = f"cat {INI}; cellcade --scores; grep '^credits 1 0' {STATE}/books.txt"
    before, process = machine.run(owners), machine.unit("MainPID")

    dpkg(machine, "--install /host/next.deb")
    assert machine.run("dpkg-query -W cellcade").endswith("+next")
    assert machine.unit("MainPID") not in (process, "0")
    machine.expect("menu")
    assert machine.run(owners) == before


def test_upgrading_leaves_a_disabled_service_disabled(machine):
    machine.run("systemctl disable cellcade")
    dpkg(machine, "--install /host/next.deb")
    assert systemctl(machine, "is-enabled cellcade") == "disabled"
    machine.run("systemctl enable cellcade")


def test_removing_gives_the_login_back_and_keeps_the_scores(machine):
    scores = machine.run(f"cat {STATE}/scores.txt")
    machine.run("printf '\\033c' >/dev/tty1")
    dpkg(machine, "--remove cellcade")
    wait_for(lambda: "login:" in machine.run("cat /dev/vcs1"), "a login")
    assert "Unicode" in machine.run("kbd_mode -C /dev/tty1")
    assert machine.run("find /etc/systemd /usr/bin -name 'cellcade*'") == ""
    assert machine.run(f"cat {STATE}/scores.txt") == scores


def test_purging_deletes_the_scores_and_the_ini(machine):
    dpkg(machine, "--purge cellcade")
    assert machine.run("find /etc /var/lib -name '*cellcade*'") == ""
