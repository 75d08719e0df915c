"""An emulated Pi with the card in it. QEMU runs no firmware, so this does that part."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable

from machine import Machine

BUILD = Path(os.environ.get("CELLCADE_BUILD", Path(__file__).parents[2] / "build"))
WIDTH, HEIGHT = 640, 480
MIB = 1 << 20

# The machine, its device tree, where its framebuffer lies, and what else the emulator needs.
MODELS = {
    "3b": ("raspi3b", "bcm2837-rpi-3-b", 0x3C100000, ""),
    "zero2w": ("raspi3ap", "bcm2837-rpi-zero-2-w", 0x1C100000,
               "initcall_blacklist=bcm2835_power_driver_init"),
    "4": ("raspi4b", "bcm2711-rpi-4-b", 0x3C100000, ""),
}
NOT_IN_QEMUS_PI_4 = ["/gpu", "/soc/interrupt-controller@7ef00100", "/soc/clock@7ef00000",
                     "/soc/i2c@7ef04500", "/soc/i2c@7ef09500"]


class Card:
    def __init__(self, image: Path, folder: Path) -> None:
        self.path = folder / "card.img"
        subprocess.check_call(["cp", "--sparse=always", image, self.path])
        os.truncate(self.path, 4096 * MIB)  # QEMU wants a power of two
        self.windows = f"{self.path}@@{4 * MIB}"

    def read(self, name: str) -> bytes | None:
        found = subprocess.run(["mtype", "-i", self.windows, f"::{name}"], capture_output=True)
        return None if found.returncode else found.stdout

    def write(self, name: str, content: bytes) -> None:
        command = ["mcopy", "-o", "-i", self.windows, "-", f"::{name}"]
        subprocess.run(command, input=content, check=True)

    def partition_start(self, number: int) -> int:
        with self.path.open("rb") as disk:
            disk.seek(446 + 16 * (number - 1) + 8)
            return int.from_bytes(disk.read(4), "little") * 512

    def peek(self, offset: int, size: int) -> bytes:
        with self.path.open("rb") as disk:
            disk.seek(offset)
            return disk.read(size)

    def poke(self, offset: int, content: bytes) -> None:
        with self.path.open("r+b") as disk:
            disk.seek(offset)
            disk.write(content)

    def slots(self) -> tuple[int, str]:
        """The good slot, and the stage of any update."""
        records = [self.peek(at * MIB, 512).rstrip(b"\0").decode().split() for at in (1, 2)]
        _, _, good, stage, _ = max(filter(None, records), key=lambda words: int(words[1]))
        return int(good), stage


def emulator() -> tuple[list[str], dict[str, str]]:
    """Only QEMU 9 and later have a Pi 4, so trixie's is used, with its own libraries."""
    fetch = [Path(__file__).parents[2] / "tools/debian-root", "amd64", "qemu-system-arm"]
    root = subprocess.check_output(fetch, text=True, env={**os.environ, "RELEASE": "trixie"})
    libraries = f"{root.strip()}/usr/lib/x86_64-linux-gnu"
    command = [f"{libraries}/ld-linux-x86-64.so.2", "--library-path", libraries]
    command += [f"{root.strip()}/usr/bin/qemu-system-aarch64"]
    return command, {**os.environ, "QEMU_MODULE_DIR": f"{libraries}/qemu"}


class Pi(Machine):
    def __init__(self, model: str, image: Path) -> None:
        self.model = model
        self.folder = Path(tempfile.mkdtemp(prefix="pi-"))
        self.card = Card(image, self.folder)
        self._qemu = None

    def _describe_hardware(self, screen: bool) -> None:
        _, name, address, _ = MODELS[self.model]
        tree = self.folder / "dtb"
        tree.write_bytes(self.card.read(f"{name}.dtb") or b"")
        node, high = f"/framebuffer@{address:x}", "0 " * (self.model == "4")
        edits = ["-r /soc/serial@7e201000/bluetooth", "-t s /soc/usb@7e980000 dr_mode host"]
        edits += screen * [
            f"-p -t s {node} compatible simple-framebuffer",
            f"-t s {node} format x8r8g8b8",
            f"{node} reg {high}{address} {WIDTH * HEIGHT * 4}",
            f"{node} width {WIDTH}",
            f"{node} height {HEIGHT}",
            f"{node} stride {WIDTH * 4}",
        ]
        if self.model == "4":
            edits += [f"-t s {node} status disabled" for node in NOT_IN_QEMUS_PI_4]
            edits += ["-d /soc/mmc@7e300000 mmc-pwrseq non-removable"]
        for edit in edits:
            subprocess.check_call(["fdtput", tree, *edit.split()])

    def switch_on(self, screen: bool = True, trial_seconds: int = 600) -> None:
        """A reboot ends the emulator, as the firmware would start afresh."""
        self.power_cut()
        machine, _, _, quirk = MODELS[self.model]
        config = (self.card.read("config.txt") or b"").decode().replace("initramfs ", "initramfs=")
        files = dict(line.split("=") for line in config.splitlines() if line[:1].isalpha())
        for name in ("kernel", "initramfs"):
            (self.folder / name).write_bytes(self.card.read(files[name]) or b"")
        self._describe_hardware(screen)
        cmdline = (self.card.read("cmdline.txt") or b"").decode().strip()
        cmdline += f" usbcore.autosuspend=-1 systemd.debug_shell=ttyAMA0 {quirk}"
        cmdline += f" cellcade_trial_seconds={trial_seconds}"
        command, environment = emulator()
        command += f"""-M {machine} -kernel kernel -initrd initramfs -dtb dtb -no-reboot
            -drive if=sd,format=raw,file=card.img -device usb-kbd -display none
            -serial unix:shell,server=on,wait=off -serial file:console.log
            -qmp unix:qmp,server=on,wait=off -global bcm2835-fb.xres={WIDTH}
            -global bcm2835-fb.yres={HEIGHT} -global bcm2835-fb.bpp=32
            -global bcm2835-fb.pixo=0""".split()
        self._qemu = subprocess.Popen(
            [*command, "-append", cmdline], cwd=self.folder, env=environment,
            stdin=subprocess.DEVNULL)
        self._qmp = self._connect("qmp")
        self._qmp.readline()
        self.qmp("qmp_capabilities")
        self._shell = self._connect("shell")

    def log_in(self) -> None:
        """To systemd's debugging shell, which only the command line above starts."""
        while self._shell.read(1) != "#":
            assert self.is_on(), "it went off"
        print("exec sh -c 'stty raw -echo; echo @@rea''dy; cat | bash'",
              file=self._shell, flush=True)
        while not self._shell.readline().strip().endswith("@@ready"):
            assert self.is_on(), "it went off"

    def boot_to_menu(self) -> None:
        self.switch_on()
        self.log_in()
        self.wait_for_keys()

    def wait_for_keys(self) -> None:
        self.expect("menu")
        self.until(lambda: self.run("ls -l /proc/$(pidof cellcade)/fd | grep input/", False),
                   "keys")

    def is_on(self) -> bool:
        return self._qemu is not None and self._qemu.poll() is None

    def until(self, condition: Callable[[], object], what: str, pause: float = 1) -> None:
        deadline = time.monotonic() + 600
        while not condition():
            if time.monotonic() > deadline:
                self.screenshot().save(BUILD / "card-failure.png")
                raise AssertionError(f"gave up waiting for {what}")
            time.sleep(pause)

    def status(self) -> str:
        return self.run("systemctl show cellcade --value -p StatusText", check=False)

    def expect(self, status: str) -> None:
        self.until(lambda: self.status() == status, f"the status '{status}'")

    def keys(self, names: str) -> None:
        for name in names.split():
            self.key(name, 100)
            time.sleep(0.4)

    def press_until(self, key: str, status: str) -> None:
        """A key can be lost while the emulated Pi is still starting."""
        self.until(lambda: self.status() == status or self.keys(key), f"the status '{status}'", 10)

    def open_card_page(self) -> None:
        self.press_until("f2", "service")
        self.keys("up " * 10 + "ret")

    def journal(self) -> str:
        return self.run("journalctl -b -o cat -u cellcade")

    def close(self) -> None:
        self.power_cut()
        shutil.rmtree(self.folder)
