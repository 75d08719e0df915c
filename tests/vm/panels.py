"""Copies of real panels and pads, plugged into a Machine through uinput."""

import json
import re
import shlex
import time
from pathlib import Path
from typing import Any

from machine import Machine

HEADER = Path("/usr/include/linux/input-event-codes.h").read_text()
CODES = {
    name: int(value, 0) for name, value in re.findall(r"#define (\w+)\s+(0x\w+|\d+)\b", HEADER)
}
MODELS = {
    model["id"]: model for model in json.loads(Path(__file__).with_name("devices.json").read_text())
}


def code(name: str) -> int:
    return CODES[name] if name in CODES else int(name, 0)


def arguments(model: dict[str, Any], phys: str | None = None, centred: bool = True) -> str:
    """For make-device. Unless `centred`, the axes read 0 until they first move."""
    words = [model["name"], phys or model["phys"] or ""]
    words += [model["bus"], model["vendor"], model["product"]]
    words += [f"k{code(key)}" for key in model["keys"]]
    words += [f"p{code(prop)}" for prop in model["props"]]
    words += [f"r{code(name)}" for name in model["other_events"] if name.startswith("REL_")]
    for name, axis in model["abs"].items():
        figures = [axis["min"], axis["max"], axis["rest"] * centred, axis["flat"], axis["fuzz"]]
        words.append(f"a{code(name)}:" + ":".join(map(str, figures)))
    return shlex.join(words)


class Panel:
    """It runs at real-time priority, so that a busy guest does not stretch its pulses."""

    def __init__(
        self, machine: Machine, model: dict[str, Any], phys: str | None = None, centred: bool = True
    ) -> None:
        self.machine = machine
        self.pid, self.fifo, self.node = machine.run(f"""
            at=$(mktemp -d); mkfifo $at/in
            chrt -f 50 make-device {arguments(model, phys, centred)} <>$at/in >$at/out 2>&1 &
            until [ -s $at/out ]; do sleep 0.05; done; udevadm settle
            cd /sys/devices/virtual/input/"$(cat $at/out)" && echo $! $at/in /dev/input/$(ls -d ev*)
        """).split()
        time.sleep(0.3)

    def send(self, steps: str) -> None:
        """Send "BTN_TRIGGER 1, wait 30, BTN_TRIGGER 0": a report a step, waits in milliseconds."""
        lines, waited = [], 0
        for name, value in map(str.split, filter(str.strip, steps.split(","))):
            if name == "wait":
                lines.append(f"-1 0 {value}")
                waited += int(value)
            else:
                kind = CODES["EV_ABS" if name.startswith("ABS_") else "EV_KEY"]
                lines.append(f"{kind} {code(name)} {value}")
        self.machine.run(f"echo {' '.join(lines)} >{self.fifo}")
        time.sleep(waited / 1000)

    def unplug(self) -> None:
        self.machine.run(f"kill {self.pid}; while [ -e {self.node} ]; do sleep 0.05; done")


def tap(name: str, on: int = 1, off: int = 0) -> str:
    return f"{name} {on}, wait 80, {name} {off}, wait 120,"


# A DragonRise encoder, wired in the usual way.
A, B, COIN, START = map(tap, ["BTN_TRIGGER", "BTN_THUMB", "BTN_BASE3", "BTN_BASE4"])
UP, DOWN = tap("ABS_Y", 0, 127), tap("ABS_Y", 255, 127)
LEFT, RIGHT = tap("ABS_X", 0, 127), tap("ABS_X", 255, 127)
SETTLE = "wait 1500,"  # the screens after a game ignore presses at first
