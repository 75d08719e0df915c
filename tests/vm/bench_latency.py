"""From the kernel's time stamp of a press to the completed flip that first shows it, on vkms."""

import random
import re

from cabinet import Cabinet

FRAME_MS = 1000 / 60
SECONDS = 60


def measure(cabinet: Cabinet, late_input: str) -> None:
    (cabinet.shared / "bench.ini").write_text(
        "[cabinet]\ndifficulty = easy\nlives = 9\n[audio]\ndevice = none\n"
        f"[display]\nmode = 640x480@60\nshow_timing = on\nlate_input = {late_input}\n"
    )
    stick = cabinet.plug_stick()
    # The ship moves on the very tick that sees the stick. The waits fall anywhere in a frame.
    chance = random.Random(1)
    moves = "".join(
        f"ABS_X {255 * (i % 2)}, wait {chance.randint(40, 90)}, ABS_X 127, wait 40,"
        for i in range(SECONDS * 9)
    )
    cabinet.run(f"""nice -n -5 cellcade --config /host/bench.ini --display drm --game shooter \
        --ticks {SECONDS * 60} >/tmp/bench 2>&1 & sleep 2""")
    stick.send(moves)
    report = cabinet.run("while pgrep -x cellcade >/dev/null; do sleep 1; done; cat /tmp/bench")
    stick.unplug()

    figures = {name: float(value) for name, value in re.findall(r"(\w+)=([\d.]+)", report)}
    print(
        f"late_input={late_input} presses={figures['presses']:.0f}",
        f"median_frames={figures['median_latency_ms'] / FRAME_MS:.2f}",
        f"missed_percent={100 * figures['missed'] / figures['frames']:.2f}",
        f"frames={figures['frames']:.0f} frame_ms={figures['frame_ms']:.2f}",
    )


def main() -> None:
    cabinet = Cabinet()
    try:
        cabinet.boot(None)
        cabinet.install()
        cabinet.run("modprobe vkms; udevadm settle")
        for late_input in ("on", "off"):
            measure(cabinet, late_input)
    finally:
        cabinet.close()


if __name__ == "__main__":
    main()
