"""The arm64 program on an emulated Pi 3B. The photographs are left in build/pi/."""

import re
import subprocess

import pytest
from PIL import Image

from cabinet import BUILD, share_unlike
from panels import CODES, MODELS, arguments
from pi import HEIGHT, WIDTH, Pi

TICKS = 270
BUTTON = f"{CODES['EV_KEY']} {CODES['BTN_TRIGGER']}"

# A stick's first button, tapped over and over, chooses Dino, starts it and jumps.
PLAY = f"""
    while echo {BUTTON} 1 -1 0 150 {BUTTON} 0 -1 0 350; do :; done |
        make-device {arguments(MODELS["dragonrise-0006"])} >/plugged &
    until [ -s /plugged ]; do sleep 0.1; done
    cellcade --seed 1 --ticks {TICKS} --state-dir /state --record /presses
    sed 's/^/recorded: /' /presses
"""


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    return Pi(tmp_path_factory.mktemp("pi"), [BUILD / "arm64/cellcade", BUILD / "pi/make-device"])


@pytest.mark.parametrize("depth, tolerance", [(32, 0), (16, 8)])
def test_a_stick_starts_a_game_that_looks_as_it_does_here(pi, tmp_path, depth, tolerance):
    photograph = BUILD / f"pi/screen-{depth}.png"
    output = pi.run(PLAY, depth, photograph)
    summary = re.search(r"^screen=.*", output, re.M)[0]
    assert "game=dino:arcade" in summary

    presses, expected = tmp_path / "presses", tmp_path / "expected.png"
    presses.write_text("".join(re.findall(r"^recorded: (.*\n)", output, re.M)))
    replay = [BUILD / "cellcade", "--display", "none", "--inputs", presses, "--ticks", str(TICKS)]
    replay += ["--size", f"{WIDTH}x{HEIGHT}", "--screenshot", expected]
    assert subprocess.check_output(replay, text=True).strip() == summary + " picture=640x384"
    seen, wanted = (Image.open(path).convert("RGB") for path in (photograph, expected))
    assert share_unlike(seen, wanted, tolerance) == 0
