"""An emulated Pi 3B: Debian's arm64 kernel, busybox and /dev/fb0, with no udev and no /dev/dri."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).parent
WIDTH, HEIGHT = 640, 480
FRAMEBUFFER_ADDRESS = 0x3C100000  # where QEMU's stand-in for the firmware puts it
PIXEL_FORMATS = {16: ("r5g6b5", 1), 32: ("x8r8g8b8", 0)}  # the kernel's name, and QEMU's order
PATIENCE_SECONDS = 300


def find(root: Path, pattern: str) -> Path:
    """Releases differ in where they keep a file."""
    for path in root.rglob(pattern):
        return path
    raise FileNotFoundError(f"no {pattern} under {root}")


class Pi:
    def __init__(self, folder: Path, programs: list[Path]) -> None:
        fetch = [HERE.parents[1] / "tools/debian-root", "arm64"]
        fetch += ["linux-image-arm64", "busybox-static"]
        self.linux = Path(subprocess.check_output(fetch, text=True).strip())
        self.folder = folder
        self.root = folder / "root"
        self._fill_root(programs)

    def run(self, script: str, depth: int, photograph: Path) -> str:
        """Boot, run a shell script, photograph the screen, and return what the script printed."""
        (self.root / "script").write_text(script)
        pack = "find . | cpio --quiet -o -H newc -R 0:0 >../initramfs"
        subprocess.check_call(pack, shell=True, cwd=self.root)
        self._describe_framebuffer(depth)
        qemu = self._boot(depth)
        try:
            status = self._wait_for_script(qemu)
            shot = {"filename": str(photograph), "format": "png"}
            steps = [("qmp_capabilities", {}), ("screendump", shot), ("quit", {})]
            lines = [json.dumps({"execute": name, "arguments": values}) for name, values in steps]
            assert qemu.stdin
            # Left open, since QEMU drops the commands of a client that has gone.
            print(*lines, sep="\n", file=qemu.stdin, flush=True)
            qemu.wait(PATIENCE_SECONDS)
        finally:
            qemu.kill()
            qemu.communicate()
        assert status == 0, self._read("output")
        return self._read("output")

    def _fill_root(self, programs: list[Path]) -> None:
        for name in ("bin", "dev", "modules", "proc", "sys"):
            (self.root / name).mkdir(parents=True)
        for program in [*programs, find(self.linux, "bin/busybox")]:
            shutil.copy(program, self.root / "bin")
        for module in ("evdev", "uinput"):
            shutil.copy(find(self.linux, f"{module}.ko*"), self.root / "modules")
        unwanted = shutil.ignore_patterns("*.a", "gconv")
        for name in ("lib", "usr/lib", "usr/share/alsa"):
            source = Path(os.environ["SYSROOT"], name)
            shutil.copytree(source, self.root / name, ignore=unwanted, symlinks=True)
        shutil.copy(HERE / "init", self.root)

    def _describe_framebuffer(self, depth: int) -> None:
        """A Pi's firmware would add this to the device tree."""
        tree = shutil.copy(find(self.linux, "bcm2837-rpi-3-b.dtb"), self.folder / "dtb")
        node, pitch = f"/framebuffer@{FRAMEBUFFER_ADDRESS:x}", WIDTH * depth // 8
        for edit in (
            f"-p -t s {node} compatible simple-framebuffer",
            f"-t s {node} format {PIXEL_FORMATS[depth][0]}",
            f"{node} reg {FRAMEBUFFER_ADDRESS} {pitch * HEIGHT}",
            f"{node} width {WIDTH}",
            f"{node} height {HEIGHT}",
            f"{node} stride {pitch}",
            "-r /soc/serial@7e201000/bluetooth",  # frees ttyAMA0 for the script's output
        ):
            subprocess.check_call(["fdtput", tree, *edit.split()])

    def _boot(self, depth: int) -> "subprocess.Popen[str]":
        for name in ("output", "console"):
            (self.folder / name).write_text("")
        command = f"""qemu-system-aarch64 -M raspi3b -dtb dtb -initrd initramfs
            -serial file:output -serial file:console -display none -qmp stdio
            -global bcm2835-fb.xres={WIDTH} -global bcm2835-fb.yres={HEIGHT}
            -global bcm2835-fb.bpp={depth} -global bcm2835-fb.pixo={PIXEL_FORMATS[depth][1]}
            """.split()
        command += ["-kernel", str(find(self.linux / "boot", "vmlinuz-*"))]
        command += ["-append", "console=ttyS1 quiet vt.global_cursor_default=0"]
        return subprocess.Popen(
            command, cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
        )

    def _wait_for_script(self, qemu: "subprocess.Popen[str]") -> int:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (end := re.search(r"script ended: (\d+)\.", self._read("output"))):
            if qemu.poll() is not None or time.monotonic() > deadline:
                said = self._read("output") + self._read("console")
                raise RuntimeError(f"the script did not end. The Pi said:\n{said}")
            time.sleep(0.2)
        return int(end[1])

    def _read(self, name: str) -> str:
        return (self.folder / name).read_text(errors="replace")
