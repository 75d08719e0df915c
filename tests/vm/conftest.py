import pytest

from cabinet import Cabinet


def set_up(*more_packages):
    """Installed, enabled and rebooted, as an owner would."""
    cabinet = Cabinet(*more_packages)
    try:
        cabinet.boot()
        cabinet.install()
        cabinet.shut_down()
        cabinet.boot()
        yield cabinet
    finally:
        cabinet.close()


@pytest.fixture(scope="session")
def installed():
    yield from set_up()


@pytest.fixture(scope="module")
def with_emulators():
    yield from set_up("retroarch", "libretro-nestopia", "efp", "libgl1-mesa-dri", "libegl1",
                      "libgles2", "libgl1", "chocolate-doom", "freedoom")


@pytest.fixture
def cabinet(installed):
    """At the menu, with no panel plugged in and nothing stored."""
    installed.configure()
    return installed
