# make image:      the SD card, with its checksum, an update file and a list for Raspberry Pi Imager.
# make test-image: boots it on three emulated Pis. docs/card.md gives the options of both.

CARD_DEB := $(BUILD)/card/cellcade_$(VERSION)_arm64.deb
CARD_TOOLS := mmdebstrap qemu-user-static arch-test squashfs-tools dosfstools mtools e2fsprogs \
	fdisk kmod cpio xz-utils openssl

ifneq ($(and $(filter test-image,$(MAKECMDGOALS)),$(filter-out 0,$(PI5))),)
$(error QEMU has no Pi 5, so test-image does not take PI5)
endif

.PHONY: image test-image
image:
	@test "$$(id -u)" = 0 || { echo "It takes root to install Debian: sudo make image" >&2; exit 1; }
	@tools/need $(CARD_TOOLS)
	+@RELEASE=trixie $(MAKE) MAKEOVERRIDES= BUILD=$(BUILD)/card ARCH=arm64 $(CARD_DEB)
	PACKAGES='$(PACKAGES)' FULL=$(filter-out 0,$(FULL)) PI5=$(filter-out 0,$(PI5)) card/build $(CARD_DEB) $(BUILD)

test-image: image $(BUILD)/cellcade
	@tools/need python3-pytest python3-pil qemu-system-arm device-tree-compiler
	CELLCADE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/vm \
		CELLCADE_IMAGE=$(abspath $(BUILD))/cellcade-$(VERSION)-arm64$(if $(filter-out 0,$(FULL)),-full) \
		/usr/bin/python3 -B -m pytest -v -p no:cacheprovider --tb=short --durations=20 tests/card \
		$(if $(ONLY),-k '$(ONLY)')
