"""Flash and play."""

import os
import subprocess
import time

import pytest
from PIL import Image

from cabinet import share_unlike
from emulated_pi import BUILD, MIB, MODELS

RUNNING = {"cellcade", "dbus", "systemd-journald", "systemd-logind", "systemd-udevd"}


def play_dino(pi):
    pi.press_until("ret", "card")
    pi.keys("ret")
    pi.until(lambda: "dino:arcade" in pi.status(), "a game")
    pi.keys("spc")
    pi.screenshot().save(BUILD / f"card/dino-{pi.model}.png")
    pi.expect("gameover dino:arcade")
    pi.until(lambda: "dino" in pi.run("cat /data/state/scores.bak", False), "a saved score")


@pytest.mark.parametrize("pi", MODELS, indirect=True)
def test_it_boots_to_the_menu_with_no_text_and_plays(pi):
    pi.card.write("cellcade.ini", b"[cabinet]\nattract_seconds = 0")
    windows = pi.card.peek(4 * MIB, 16 * MIB)
    pi.switch_on()
    before_the_menu: list[Image.Image] = []
    while len((picture := pi.screenshot()).getcolors(1 << 24)) < 50:
        before_the_menu.append(picture)
        time.sleep(1)
    assert not any(picture.getbbox() for picture in before_the_menu[:-1])
    pi.log_in()
    pi.wait_for_keys()
    play_dino(pi)

    services = pi.run("systemctl list-units -t service --state running --plain --no-legend")
    running = {line.split(".")[0] for line in services.splitlines()}
    assert running - {"debug-shell", "polkit"} == RUNNING
    assert pi.run("systemctl --failed --no-legend") == ""
    assert pi.run("grep -c '^[^:]*:[^!*]' /etc/shadow", check=False) == "0"
    assert "Unknown symbol" not in pi.run("dmesg")
    print(pi.run("grep ^Mem /proc/meminfo"))
    assert pi.card.peek(4 * MIB, 16 * MIB) == windows


@pytest.mark.skipif("full" not in os.environ["CELLCADE_IMAGE"], reason="FULL=1 builds it")
def test_the_full_card_lists_a_copied_rom_and_plays_a_terminal_game(pi):
    folders = subprocess.check_output(["mdir", "-b", "-i", pi.card.windows, "::roms"], text=True)
    for folder in folders.split():
        kind = {"snes": "sfc", "wswan": "ws"}.get(folder.split("/")[2], folder.split("/")[2])
        pi.card.write(f"{folder[3:]}My Game.{kind}", b"")
    pi.card.write("cellcade.ini", b"[cabinet]\nattract_seconds = 0\ngames = program:bastet")
    pi.boot_to_menu()
    games = pi.run("cellcade --list-games")
    assert all(f"program:{folder.split('/')[2]}/my-game " in games for folder in folders.split())
    assert "not found" not in pi.run("ldd /usr/bin/retroarch /usr/lib/*/libretro/*.so")
    assert "RetroArch" in pi.run("retroarch --version")
    pi.press_until("ret", "card")
    pi.keys("ret")
    pi.until(lambda: pi.run("pidof bastet", False), "the game")
    time.sleep(10)
    before = pi.screenshot()
    pi.keys("spc spc left spc spc right spc")
    pi.until(lambda: share_unlike(before, pi.screenshot()) > 0.02, "its well")
    pi.screenshot().save(BUILD / "card/bastet.png")
    pi.keys("esc")
    pi.expect("menu")
    assert ",program:bastet,1," in pi.run("cellcade --books")


def test_notepads_ini_a_cut_and_a_wrecked_data_partition(pi):
    ini = "[cabinet]\r\ntitle = Café\r\nattract_seconds = 0\r\nlivs = 5\r\n"
    pi.card.write("cellcade.ini", ini.encode("utf-8-sig"))
    pi.boot_to_menu()
    assert "title = Café" in pi.run("cellcade --check-config", check=False)
    pi.until(lambda: pi.card.read("problems.txt"), "problems.txt")
    assert b"cellcade.ini:4: [cabinet] has no key 'livs'" in pi.card.read("problems.txt")
    play_dino(pi)
    scores = pi.run("cellcade --scores 2>&-")

    pi.power_cut()
    pi.card.write("cellcade.ini", ini.replace("livs", "lives").encode("utf-16"))
    pi.boot_to_menu()
    assert pi.run("cellcade --scores") == scores
    pi.run(r"printf '[cabinet]\ntitle = Caf\xe9' >/run/ansi.ini")
    assert "title = Café" in pi.run("cellcade --config /run/ansi.ini --check-config")
    pi.until(lambda: pi.card.read("problems.txt") is None, "problems.txt to go")

    for wrecked, survives in (8192, True), (512 * MIB, False):
        pi.power_cut()
        pi.card.poke(pi.card.partition_start(4), bytes(wrecked))
        pi.boot_to_menu()
        pi.screenshot().save(BUILD / "card/needs-repair.png")
        if pi.run("ls /run/cellcade-card/data-failed 2>&-", check=False):
            pi.open_card_page()
            pi.keys("down ret right ret")
            pi.until(lambda: not pi.is_on(), "a reboot")
            pi.boot_to_menu()
        else:
            assert survives
        assert pi.run("findmnt -no FSTYPE /var/lib/cellcade") == "ext4"
        assert (pi.run("cellcade --scores 2>&-") == scores) == survives


def test_a_missing_screen_is_reported_on_the_card(pi):
    pi.switch_on(screen=False)
    pi.until(lambda: pi.card.read("problems.txt"), "problems.txt")
    assert b"No screen was found" in pi.card.read("problems.txt")
