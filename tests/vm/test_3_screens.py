"""Every kind of screen, and screens that come and go."""

import time

import pytest
from PIL import Image

from cabinet import STATE, share_unlike, wait_for
from machine import BOCHS
from panels import A, B, DOWN, RIGHT, START, UP

CONNECTOR = "/sys/class/drm/card0-Virtual-1/status"
POWER = "cat /sys/class/drm/card0-Virtual-1/dpms"
# FBIOGET_VSCREENINFO, the size and depth from the arguments, and FBIOPUT_VSCREENINFO.
SET_MODE = """open F, "+<", "/dev/fb0"; ioctl F, 0x4600, $v = "0" x 160;
    substr($v, 0, 28) = pack "L7", @ARGV; ioctl F, 0x4601, $v or die $!"""
ANNOUNCE = "udevadm trigger -c change /sys/class/drm/card0"


@pytest.fixture(scope="module", autouse=True)
def usual_screen_afterwards(installed):
    yield
    installed.run("sync")
    installed.boot(BOCHS)


def reboot(cabinet, display, cmdline=""):
    cabinet.configure()
    cabinet.boot(display, cmdline)
    cabinet.expect("menu")


def ticks_a_second(cabinet, ini=""):
    """From the difference between a short run and a long one, which leaves out starting up."""
    (cabinet.shared / "pace.ini").write_text("[audio]\ndevice = none\n" + ini)
    cabinet.run("systemctl stop cellcade")
    play = "cellcade --config /host/pace.ini --display drm --game dino:classic --demo --ticks"
    stamps = cabinet.run(f"""set -e; for ticks in 1 30 630; do
        {play} $ticks >/dev/null; echo $EPOCHREALTIME; done""")
    start, middle, end = map(float, stamps.split())
    return 600 / ((end - middle) - (middle - start))


def test_the_pace_is_sixty_with_no_vertical_blank(cabinet):
    assert ticks_a_second(cabinet) == pytest.approx(60, rel=0.06)


def test_a_rotated_screen_in_a_chosen_mode(installed):
    installed.configure("[display]\nrotation = 90\nmode = 800x600\nconnector = HDMI-A-2")
    installed.expect_menu_picture((800, 600), "--config", str(installed.shared / "cellcade.ini"))
    assert "is not there" in installed.journal()


def test_an_unplugged_screen_pauses_the_game_until_it_is_back(installed):
    cabinet = installed
    cabinet.configure("games = jumper")
    process, stick = cabinet.unit("MainPID"), cabinet.plug_stick()
    stick.send(A + START)
    cabinet.expect("game jumper:adventure")
    cabinet.run(f"echo off >{CONNECTOR}; {ANNOUNCE}")
    cabinet.expect("pause jumper:adventure")
    stick.send("wait 1500," + START + "wait 500")
    cabinet.expect("pause jumper:adventure")
    assert cabinet.screen_in_use().startswith("waiting")
    cabinet.run(f"echo detect >{CONNECTOR}; {ANNOUNCE}")
    wait_for(lambda: "on /dev/dri/card0" in cabinet.screen_in_use(), "the screen's return")
    stick.send("wait 500," + DOWN + A)
    cabinet.expect_menu_picture((640, 480), "--config", str(cabinet.shared / "cellcade.ini"))
    assert cabinet.unit("MainPID") == process


def test_a_new_video_mode_reverts_unless_it_is_confirmed(cabinet):
    def expect_usual_size(usual):
        wait_for(lambda: (cabinet.screenshot().size == (640, 480)) == usual, "the mode to change")

    stick = cabinet.plug_stick()
    cabinet.key("f2")
    cabinet.expect("service")
    stick.send(DOWN + A + UP * 2 + A + DOWN * 2 + A)
    expect_usual_size(False)
    expect_usual_size(True)
    assert "display.mode" not in cabinet.run(f"cat {STATE}/settings.txt", check=False)
    stick.send(DOWN * 2 + A + "wait 1500," + RIGHT + A + B)
    wait_for(lambda: "display.mode" in cabinet.run(f"cat {STATE}/settings.txt", False), "the save")
    expect_usual_size(False)


def test_a_second_framebuffer_is_used_when_it_is_named_or_the_only_one_with_a_screen(installed):
    installed.run("modprobe vfb vfb_enable=1; udevadm settle")
    try:
        installed.run(f"perl -e '{SET_MODE.replace('fb0', 'fb1')}' 480 320 480 320 0 0 16")
        installed.configure("[display]\nconnector = fb1")
        assert installed.screen_in_use() == "showing on /dev/fb1 480x320, 16 bits"
        installed.configure()
        assert "card0" in installed.screen_in_use()
        installed.run(f"echo off >{CONNECTOR}; {ANNOUNCE}")
        wait_for(lambda: "on /dev/fb1" in installed.screen_in_use(), "the other screen")
    finally:
        installed.run(f"echo detect >{CONNECTOR}; systemctl stop cellcade; rmmod vfb")


def test_a_sleeping_screen_is_off_costs_nothing_and_wakes_at_a_press(installed):
    installed.configure("sleep_minutes = 1")
    stick = installed.plug_stick()
    wait_for(lambda: installed.run(POWER) == "Off", "the screen to go off", 120)
    assert installed.unit("StatusText") == "sleep"
    waits = f"awk '/^voluntary/ {{ print $2 }}' /proc/{installed.unit('MainPID')}/status"
    before, after = map(int, installed.run(f"{waits}; sleep 3; {waits}").split())
    assert after - before < 30  # ticking would take 180
    stick.send(A)
    installed.expect("menu")
    installed.expect_menu_picture()
    assert installed.run(POWER) == "On"
    assert installed.unit("NRestarts") == "0"


def test_another_program_has_the_screen_for_a_while(cabinet):
    cabinet.run("""systemctl stop cellcade
        sleep 600 3<>/dev/dri/card0 >&- 2>&- & sleep 0.5; systemctl start cellcade; sleep 2""")
    assert "card0" not in cabinet.screen_in_use()
    cabinet.run("pkill -f '^sleep 600$'")
    wait_for(lambda: "card0" in cabinet.screen_in_use(), "the move to DRM")
    cabinet.expect_menu_picture()


def test_suspending_gives_every_device_back_and_resuming_takes_them_again(installed):
    cabinet = installed
    cabinet.configure("games = jumper, dino")
    stick = cabinet.plug_stick()
    stick.send(A + START + "BTN_THUMB 1")
    cabinet.expect("game jumper:adventure")
    process = cabinet.unit("MainPID")
    held = f"ls -l /proc/{process}/fd | grep -oE '/dev/(dri|input|snd/pcm)' | sort -u"
    wait_for(lambda: len(cabinet.run(held).split()) == 3, "a screen, a stick and sound")
    cabinet.run(f"kill -TSTP {process}")
    wait_for(lambda: cabinet.run(f"ps -o state= {process}") == "T", "the process to stop")
    assert cabinet.run(held) == ""
    assert "Unicode" in cabinet.run("kbd_mode -C /dev/tty1")
    stick.send("BTN_THUMB 0")
    cabinet.run(f"kill -CONT {process}")
    cabinet.expect("pause jumper:adventure")
    stick.send("wait 500," + DOWN + A)
    cabinet.expect_menu_picture((640, 480), "--config", str(cabinet.shared / "cellcade.ini"))
    wait_for(lambda: len(cabinet.run(held).split()) == 3, "all three again")
    assert cabinet.unit("MainPID") == process


def test_a_screens_shape_the_kernels_command_line_and_a_panel_on_its_side(installed):
    wide = "bochs-display,xres=1280,yres=720"
    reboot(installed, wide)
    assert installed.screen_in_use().endswith("1920x1080@60")
    reboot(installed, wide, "video=Virtual-1:800x600,panel_orientation=right_side_up")
    turned = installed.shared / "turned.ini"
    turned.write_text("[cabinet]\nhouse_scores = off\n[display]\nrotation = 90")
    still = (60, 0, 380, 600)  # the list of games: night falls in the preview on a slow boot
    expected = installed.expected_picture((800, 600), "--ticks", "1", "--config", str(turned))
    wait_for(lambda: share_unlike(installed.screenshot().crop(still), expected.crop(still)) < 0.02,
             "a turned menu")
    installed.configure("[display]\nrotation = 0\nmode = 640x480")
    installed.expect_menu_picture()


def test_no_screen_at_boot_then_one_with_a_true_blank(installed):
    reboot(installed, None, "video=Virtual-1:720x576@50e")
    assert "waiting for a screen" in installed.journal()
    installed.run("modprobe vgem; modprobe vkms")  # the first card has no outputs
    wait_for(lambda: "showing on /dev/dri/card1" in installed.journal(), "the screen")
    assert installed.unit("NRestarts") == "0"
    for mode in ("640x480@60", "720x576@50"):
        pace = ticks_a_second(installed, f"[display]\nmode = {mode}")
        assert pace == pytest.approx(60, rel=0.06), mode


@pytest.mark.parametrize("bits, layout", [(16, "RGB;16"), (24, "RGB"), (32, "RGBX")])
def test_a_framebuffer_with_no_drm_shows_the_same_game(installed, bits, layout):
    installed.run("systemctl stop cellcade; rmmod vkms vgem; modprobe vfb vfb_enable=1", False)
    (installed.shared / "presses").write_text("game dino\nseed 4\n200 p1 +a\n")
    installed.run(f"""set -e; echo 0 | tee /sys/class/vtconsole/vtcon1/bind || true
        node=/dev/$(grep -l Virtual /sys/class/graphics/fb*/name | cut -d/ -f5)
        if [ $node != /dev/fb0 ] && [ -e $node ]; then mv $node /dev/fb0; fi
        perl -e '{SET_MODE}' 512 384 512 384 0 0 {bits}
        cellcade --config /dev/null --display fbdev --inputs /host/presses --ticks 215
        head -c {512 * 384 * bits // 8} /dev/fb0 >/host/pixels""")
    pixels = (installed.shared / "pixels").read_bytes()
    picture = Image.frombytes("RGB", (512, 384), pixels, "raw", layout)
    presses = str(installed.shared / "presses")
    expected = installed.expected_picture((512, 384), "--inputs", presses, "--ticks", "215")
    assert share_unlike(picture, expected, 8 if bits == 16 else 0) == 0


def test_the_firmware_framebuffer_is_evicted_by_drm(installed):
    reboot(installed, "VGA,xres=800,yres=600", "vga=0x311 modprobe.blacklist=bochs")
    assert "showing on /dev/fb0 640x480, 16 bits" in installed.journal()
    installed.expect_menu_picture()
    installed.plug_stick().send(A + START + "wait 200," + START)
    installed.expect("pause dino:arcade")
    process = installed.unit("MainPID")
    installed.run("modprobe bochs")
    wait_for(lambda: "showing on /dev/dri/card0" in installed.journal(), "the move to DRM")
    time.sleep(1)
    assert installed.unit("MainPID") == process
    assert installed.screenshot().size == (800, 600)
    assert len(installed.screenshot().getcolors(1 << 16)) > 50
