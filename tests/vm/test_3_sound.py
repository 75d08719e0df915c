"""Which sound card plays."""

from cabinet import wait_for
from panels import A, DOWN, RIGHT, UP

# A USB pad of eight buttons and two axes. The dummy controller cannot carry sound as well.
GADGET = r"""set -e; modprobe dummy_hcd; modprobe libcomposite
    mkdir -p /sys/kernel/config/usb_gadget/test; cd /sys/kernel/config/usb_gadget/test
    echo 0x7777 >idVendor; echo 0x0001 >idProduct
    mkdir -p configs/c.1 functions/hid.0 strings/0x409
    echo Fighter >strings/0x409/product; echo 3 >functions/hid.0/report_length
    printf '\x05\x01\x09\x05\xa1\x01\x05\x09\x19\x01\x29\x08\x15\x00\x25\x01%b%b' \
        '\x75\x01\x95\x08\x81\x02\x05\x01\x09\x30\x09\x31' \
        '\x25\x7f\x75\x08\x95\x02\x81\x02\xc0' >/tmp/descriptor
    cat /tmp/descriptor >functions/hid.0/report_desc
    ln -s functions/hid.0 configs/c.1/; echo dummy_udc.0 >UDC
    until grep -q Fighter /proc/bus/input/devices; do sleep 0.2; done; udevadm settle"""
# So the first card is made to seem part of it.
AS_PART_OF_THE_PAD = """unshare -m sh -c 'mount -t tmpfs none /sys/class/sound
    mkdir /sys/class/sound/card0
    ln -s /sys/bus/platform/devices/dummy_hcd.0/usb*/*-1/*:1.0 /sys/class/sound/card0/device
    cellcade --doctor'"""
CARDS = " | grep -o '^  card [A-Za-z0-9]*'"
PLAYING = "for pcm in $(grep -l RUNNING /proc/asound/card*/pcm*p/sub0/status); do"
PLAYING += " cat ${pcm%/pcm*}/id; done"


def test_a_pads_own_card_ranks_last_and_the_service_menu_can_choose_another(cabinet):
    cabinet.run("modprobe snd-dummy")
    cabinet.qmp("device_add", driver="usb-audio", id="speaker", audiodev="sound")
    try:
        cabinet.run(GADGET)
        wait_for(lambda: "Audio" in cabinet.run("cellcade --doctor" + CARDS), "the USB card")
        cards = cabinet.run("cellcade --doctor" + CARDS).split()[1::2]
        assert cards == ["Intel", "Audio", "Dummy"]
        assert cabinet.run(AS_PART_OF_THE_PAD + CARDS).split()[1::2] == ["Audio", "Intel", "Dummy"]
        wait_for(lambda: cabinet.run(PLAYING, check=False) == "Intel", "the cabinet's own card")
        stick = cabinet.plug_stick()
        cabinet.key("f2")
        cabinet.expect("service")
        stick.send(DOWN * 2 + A + UP * 2 + RIGHT * len(cards))
        wait_for(lambda: cabinet.run(PLAYING, check=False) == "Dummy", "the chosen card")
    finally:
        cabinet.qmp("device_del", id="speaker")
        cabinet.run("""systemctl stop cellcade; echo >/sys/kernel/config/usb_gadget/test/UDC
            rmmod snd-dummy""", check=False)
