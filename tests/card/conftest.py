import os
import subprocess

import pytest

from emulated_pi import Pi


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    """What an owner would flash."""
    path = tmp_path_factory.mktemp("image") / "card.img"
    packed = os.environ["CELLCADE_IMAGE"] + ".img.xz"
    path.touch()
    unpack = subprocess.Popen(["xz", "-dc", "-T0", packed], stdout=subprocess.PIPE)
    subprocess.check_call(["dd", f"of={path}", "bs=1M", "conv=sparse", "iflag=fullblock",
                           "status=none"], stdin=unpack.stdout)
    assert unpack.wait() == 0
    yield path
    path.unlink()


@pytest.fixture
def pi(request, image):
    """With a freshly flashed card, and switched off."""
    machine = Pi(getattr(request, "param", "3b"), image)
    yield machine
    machine.close()
