"""A USB stick that can be plugged into the machine, and read or filled from outside."""

import subprocess
from pathlib import Path

from cabinet import Cabinet, wait_for


class Stick:
    def __init__(self, path: Path, kind: str = "vfat", megabytes: int = 40) -> None:
        self.path = path
        subprocess.check_call(["truncate", "-s", f"{megabytes}M", path])
        subprocess.check_output([f"/sbin/mkfs.{kind}", path])

    def plug(self, cabinet: Cabinet, bytes_a_second: int = 0) -> None:
        """A slow one gives a test time to pull it out half-way."""
        self.cabinet = cabinet
        if cabinet.run("ls /dev/cellcade-stick 2>&-", check=False):
            self.pull()
        cabinet.qmp("human-monitor-command", **{
            "command-line": f"drive_add 0 if=none,id=stick,format=raw,file={self.path}"})
        cabinet.qmp("device_add", driver="usb-storage", id="usb-stick", drive="stick",
                    removable=True)
        wait_for(lambda: cabinet.run("ls /dev/cellcade-stick 2>&-", check=False), "the stick")
        cabinet.qmp("block_set_io_throttle", device="stick", bps=bytes_a_second,
                    bps_rd=0, bps_wr=0, iops=0, iops_rd=0, iops_wr=0)

    def pull(self) -> None:
        self.cabinet.qmp("device_del", id="usb-stick")
        wait_for(lambda: not self.cabinet.run("ls /dev/cellcade-stick 2>&-", check=False),
                 "no stick")

    def put(self, name: str, content: bytes) -> None:
        subprocess.run(["mcopy", "-o", "-i", self.path, "-", f"::{name}"],
                       input=content, check=True)

    def make_folder(self, name: str) -> None:
        subprocess.check_call(["mmd", "-i", self.path, f"::{name}"])

    def names(self) -> list[str]:
        listing = subprocess.check_output(["mdir", "-b", "-i", self.path], text=True)
        return [line.removeprefix("::/") for line in listing.splitlines()]

    def get(self, name: str) -> bytes:
        return subprocess.check_output(["mtype", "-i", self.path, f"::{name}"])
