"""A virtual machine: a stock Debian kernel and systemd, with real DRM, fbdev, evdev and ALSA."""

import base64
import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, TextIO

from PIL import Image

BOCHS = "bochs-display,xres=640,yres=480"


class Machine:
    """Writes to its disk survive power_cut(), and are dropped by close()."""

    def __init__(self, *more_packages: str) -> None:
        build = Path(__file__).with_name("build-image")
        self.image = Path(subprocess.check_output([build, *more_packages], text=True).strip())
        self.folder = Path(tempfile.mkdtemp(prefix="cabinet-"))
        self.shared = self.folder / "host"  # /host in the guest
        self.shared.mkdir()
        self.sound = self.folder / "sound.wav"  # all that the guest's sound card played
        self._qemu: subprocess.Popen[bytes] | None = None
        subprocess.check_call(["cp", "--sparse=always", self.image / "disk.img", self.folder])

    def close(self) -> None:
        self.power_cut()
        shutil.rmtree(self.folder)

    def boot(self, display: str | None = BOCHS, cmdline: str = "", systemd: bool = True) -> None:
        self.power_cut()
        here = self.folder
        self._qemu = subprocess.Popen(
            f"""qemu-system-x86_64 -M q35 -accel tcg -smp 2 -m 1024
            -nodefaults -display none -nic none
            -kernel {self.image}/kernel -initrd {self.image}/initramfs
            -drive file={here}/disk.img,format=raw,if=virtio
            -virtfs local,path={self.shared},mount_tag=host,security_model=none
            -serial file:{here}/console.log -qmp unix:{here}/qmp,server=on,wait=off
            -chardev socket,id=shell,path={here}/shell,server=on,wait=off
            -device virtio-serial -device virtserialport,chardev=shell,name=shell
            -audiodev wav,id=sound,path={self.sound}
            -device intel-hda -device hda-output,audiodev=sound -device qemu-xhci""".split()
            + (["-device", display] if display else [])
            + ["-append", f"console=ttyS0 quiet mitigations=off {cmdline}"],
            stdin=subprocess.DEVNULL,
        )
        self._qmp = self._connect("qmp")
        self._qmp.readline()
        self.qmp("qmp_capabilities")
        self._shell = self._connect("shell")
        self.run("systemctl is-system-running --wait" if systemd else "true", check=False)

    def power_cut(self) -> None:
        """Stop dead: whatever the guest had not written to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def wait_until_off(self) -> None:
        assert self._qemu
        self._qemu.wait(120)

    def shut_down(self) -> None:
        self.run("systemd-run -q --on-active=1 --timer-property=AccuracySec=1ms systemctl poweroff")
        self.wait_until_off()

    def _connect(self, name: str) -> TextIO:
        link = socket.socket(socket.AF_UNIX)
        link.settimeout(600)
        while link.connect_ex(str(self.folder / name)):
            if not self._qemu or self._qemu.poll() is not None:
                raise RuntimeError("QEMU did not start")
            time.sleep(0.05)
        return link.makefile("rw", errors="replace")

    def qmp(self, command: str, **arguments: Any) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qmp, flush=True)
        while "event" in (reply := json.loads(self._qmp.readline())):
            pass
        if "error" in reply:
            raise RuntimeError(reply["error"]["desc"])
        return reply["return"]

    def run(self, script: str, check: bool = True, seconds: int = 120) -> str:
        """Run a bash script as the guest's root, and return what it printed."""
        packed = base64.b64encode(script.encode()).decode()
        command = f'timeout -k 5 {seconds} bash -c "$(base64 -d <<<{packed})" </dev/null'
        command += '; printf "\\n@@done %d\\n" $?'
        print(command, file=self._shell, flush=True)
        output = ""
        while not (line := self._shell.readline()).startswith("@@done "):
            if not line:
                raise RuntimeError("the guest went away")
            output += line
        if check and line.split()[1] != "0":
            raise RuntimeError(f"{script}: exit {line.split()[1]}\n{output}")
        return output.rstrip("\n")

    def screenshot(self) -> Image.Image:
        """What the display is scanning out."""
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path), format="ppm")
        return Image.open(path).convert("RGB")

    def key(self, name: str, hold_ms: int = 80) -> None:
        """Tap a key of the PS/2 keyboard, by its QEMU name: ret, spc, esc, up, a ..."""
        self.qmp("send-key", keys=[{"type": "qcode", "data": name}], **{"hold-time": hold_ms})
        time.sleep(hold_ms / 500)
