import pytest

from cabinet import Cabinet


@pytest.fixture(scope="session")
def installed():
    """Installed, enabled and rebooted, as an owner would."""
    cabinet = Cabinet()
    try:
        cabinet.boot()
        cabinet.install()
        cabinet.shut_down()
        cabinet.boot()
        yield cabinet
    finally:
        cabinet.close()


@pytest.fixture
def cabinet(installed):
    """At the menu, with no panel plugged in and nothing stored."""
    installed.configure()
    return installed
