"""What can be told without switching on, which is all that can be told of some parts."""

import hashlib
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from emulated_pi import BUILD, MIB

NAME = os.environ["CELLCADE_IMAGE"]
PROJECT = Path(__file__).parents[2]


def test_the_formats_that_an_older_card_reads_are_unchanged(tmp_path):
    update = (PROJECT / "tests/samples/2/card.update").read_bytes()
    (tmp_path / "root").write_bytes(update[4096:])
    made = subprocess.check_output([PROJECT / "card/make-update", tmp_path / "root", "0.2.0"])
    assert made == update
    record = (PROJECT / "tests/samples/2/slots.txt").read_bytes()
    (tmp_path / "disk").write_bytes(bytes(MIB) + record)
    script = f'disk={tmp_path}/disk; . "$0"; read_slots; echo $good $stage'
    slots = PROJECT / "card/root/usr/lib/cellcade/slots"
    assert subprocess.check_output(["sh", "-c", script, slots]) == b"3 kept\n"


def test_the_sizes_and_checksums_are_as_promised(image):
    packed = Path(NAME + ".img.xz")
    listed = json.loads(Path(NAME + ".json").read_text())["os_list"][0]
    assert hashlib.sha256(packed.read_bytes()).hexdigest() in Path(f"{packed}.sha256").read_text()
    with image.open("rb") as whole:
        assert hashlib.file_digest(whole, "sha256").hexdigest() == listed["extract_sha256"]
    assert listed["extract_size"] == image.stat().st_size < 3_600_000_000
    assert listed["image_download_size"] == packed.stat().st_size
    assert "full" in NAME or packed.stat().st_size <= 150_000_000


def test_an_owner_has_room_and_samples_with_no_mistake(pi, tmp_path):
    listing = subprocess.check_output(["mdir", "-i", pi.card.windows], text=True)
    assert int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", "")) > 1e9
    subprocess.check_call(
        ["mcopy", "-s", "-i", pi.card.windows, "::levels", "::cellcade.ini", tmp_path])
    cellcade = [BUILD / "cellcade", "--display", "none", "--config", tmp_path / "cellcade.ini"]
    subprocess.check_output([*cellcade, "--check-config"])
    games = subprocess.check_output([*cellcade, "--list-games"], text=True)
    assert all(f"{game}:custom " in games for game in ("snake", "shooter", "jumper"))


def suppliers(tree, node):
    """The compatibles of a node, and of all that its driver will wait for."""
    def get(kind, where, name):
        command = ["fdtget", "-d", "", "-t", kind, tree, where, name]
        return subprocess.check_output(command, text=True).split()

    def walk(where):
        yield where
        for child in subprocess.check_output(["fdtget", "-l", tree, where], text=True).split():
            yield from walk(f"{where.rstrip('/')}/{child}")

    by_handle = {handle: where for where in walk("/") for handle in get("u", where, "phandle")}
    found, waiting = {}, [node]
    while waiting:
        where = waiting.pop()
        found[where] = get("s", where, "compatible")
        for name in ("clocks", "dmas", "gpio", "gpios", "vmmc-supply", "vqmmc-supply", "mboxes"):
            waiting += [by_handle[handle] for handle in get("u", where, name)[:1]
                        if by_handle[handle] not in found]
    return [compatibles for compatibles in found.values() if compatibles]


@pytest.mark.parametrize("tree, controller", [
    ("bcm2837-rpi-3-b-plus", "/soc/mmc@7e202000"),
    ("bcm2837-rpi-zero-2-w", "/soc/mmc@7e202000"),
    ("bcm2711-rpi-4-b", "/emmc2bus/mmc@7e340000"),
    ("bcm2711-rpi-400", "/emmc2bus/mmc@7e340000"),
])
def test_the_initramfs_can_drive_a_real_boards_sd_slot(pi, tmp_path, tree, controller):
    """QEMU's Pi 4 has its card on another controller, which needs less."""
    for name in (f"{tree}.dtb", "modules.img", "initrd.img"):
        (tmp_path / name).write_bytes(pi.card.read(name))
    subprocess.check_output(["unsquashfs", "-d", "modules", "modules.img"], cwd=tmp_path)
    aliases = next(tmp_path.glob("modules/*/modules.alias")).read_text()
    early = subprocess.check_output(
        "zcat initrd.img | cpio --quiet -t", shell=True, cwd=tmp_path, text=True)
    needed = {module for compatibles in suppliers(tmp_path / f"{tree}.dtb", controller)
              for compatible in compatibles
              for module in re.findall(rf"C{re.escape(compatible)} (\w+)$", aliases, re.M)}
    assert needed and needed <= set(re.findall(r"modules/\d+_(\w+)\.ko", early.replace("-", "_")))
    assert "bcm2835_wdt.ko" in early
    modules = next(tmp_path.glob("modules/*/modules.dep")).read_text().replace("-", "_")
    for driver in ("vc4", "snd_soc_hdmi_codec", "snd_bcm2835", "snd_usb_audio", "dwc2", "usbhid",
                   "xpad", "reset_raspberrypi", "usb_storage", "exfat"):
        assert f"/{driver}.ko" in modules
