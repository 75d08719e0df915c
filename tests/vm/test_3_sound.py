"""Which sound card plays."""

from cabinet import wait_for
from panels import A, DOWN, RIGHT, UP

# A USB device that is a sound card, and with "hid" also a pad of eight buttons and two axes.
GADGET = r"""set -e; modprobe dummy_hcd; modprobe libcomposite
    mkdir -p /sys/kernel/config/usb_gadget/test; cd /sys/kernel/config/usb_gadget/test
    echo 0x7777 >idVendor; echo 0x0001 >idProduct
    mkdir -p configs/c.1 functions/uac1.0 functions/hid.0 strings/0x409
    echo Fighter >strings/0x409/product; echo 3 >functions/hid.0/report_length
    printf '\x05\x01\x09\x05\xa1\x01\x05\x09\x19\x01\x29\x08\x15\x00\x25\x01%b%b' \
        '\x75\x01\x95\x08\x81\x02\x05\x01\x09\x30\x09\x31' \
        '\x25\x7f\x75\x08\x95\x02\x81\x02\xc0' >/tmp/descriptor
    cat /tmp/descriptor >functions/hid.0/report_desc
    ln -s functions/uac1.0 functions/hid.0 configs/c.1/; echo dummy_udc.0 >UDC
    until grep -q Fighter /proc/asound/cards; do sleep 0.2; done; udevadm settle"""
PLAYING = "for pcm in $(grep -l RUNNING /proc/asound/card*/pcm*p/sub0/status); do"
PLAYING += " cat ${pcm%/pcm*}/id; done"


def test_a_pads_own_card_ranks_last_and_the_service_menu_can_choose_another(cabinet):
    cabinet.run("modprobe snd-dummy")
    try:
        cabinet.run(GADGET)
        cards = cabinet.run("cellcade --doctor | grep -o '^  card [A-Za-z0-9]*'").split()[1::2]
        assert cards[0] == "Intel" and cards[-2:] == ["Fighter", "Dummy"]
        wait_for(lambda: cabinet.run(PLAYING, check=False) == "Intel", "the cabinet's own card")
        stick = cabinet.plug_stick()
        cabinet.key("f2")
        cabinet.expect("service")
        stick.send(DOWN * 2 + A + UP * 2 + RIGHT * len(cards))
        wait_for(lambda: cabinet.run(PLAYING, check=False) == "Dummy", "the chosen card")
    finally:
        cabinet.run("""systemctl stop cellcade; echo >/sys/kernel/config/usb_gadget/test/UDC
            rmmod snd-dummy""", check=False)
