# make test-arm: the unit and game tests on arm64 and armhf under qemu-user, then the same
#                recordings on those two and on this machine. ONLY picks tests, as for make test.
# make test-armv6: those tests on the first Pi's processor; then the painter's, on one with NEON.
# make test-pi:  the arm64 program on an emulated Pi 3B, photographed into build/pi/.

ARM := arm64 armhf
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
# Every Pi that can run Debian's ARMv7 code has NEON.
MACHINE_FLAGS_armhf := -mfpu=neon
# Debian's armel libraries are ARMv5, so with these flags nothing in the program is past a Pi 1.
TRIPLET_armel := arm-linux-gnueabi
MACHINE_FLAGS_armel := -march=armv6 -mfpu=vfp -mfloat-abi=softfp -marm
CPU_armel := arm1176

SYSROOT_PACKAGES := $(filter %-dev,$(BUILD_PACKAGES)) libcmocka-dev
sysroot = $$(tools/debian-root $1 $(SYSROOT_PACKAGES))
emulator = qemu-$(firstword $(subst -, ,$(TRIPLET_$1))) -L $(call sysroot,$1) \
	$(addprefix -cpu ,$(CPU_$1))

# The cross compiler would put its own C library first, which may be of another release.
in_sysroot = --sysroot=$$root -B$$root/usr/lib/$(TRIPLET_$1) -L$$root/usr/lib/$(TRIPLET_$1) \
	-isystem $$root/usr/include/$(TRIPLET_$1) -isystem $$root/usr/include

# $(call cross,ARCH) COMMAND runs a build with that processor's compiler and libraries.
cross = tools/need pkg-config gcc-$(TRIPLET_$1) libc6-dev-$1-cross && root=$(call sysroot,$1) && \
	SYSROOT=$$root CC="$(TRIPLET_$1)-gcc $(call in_sysroot,$1) $(MACHINE_FLAGS_$1)" \
	AR=$(TRIPLET_$1)-ar PKG_CONFIG=pkg-config PKG_CONFIG_SYSROOT_DIR=$$root \
	PKG_CONFIG_LIBDIR=$$root/usr/lib/$(TRIPLET_$1)/pkgconfig:$$root/usr/share/pkgconfig
cross_make = $(call cross,$1) $(MAKE) BUILD=$(BUILD)/$1 CFLAGS=-O2

.PHONY: test-arm test-armv6 test-armel $(ARM:%=test-%) emulated-tests test-pi
$(ARM:%=$(BUILD)/%/cellcade) $(BUILD)/armel/cellcade: $(BUILD)/%/cellcade: always
	+@$(call cross_make,$*)

test-arm: $(BUILD)/cellcade $(ARM:%=test-%)
	@tests/arm/compare-recordings $(BUILD)/recordings $(BUILD)/cellcade \
		$(foreach arch,$(ARM),"$(call emulator,$(arch)) $(BUILD)/$(arch)/cellcade")

test-armv6: test-armel
	@$(MAKE) test-armel CPU_armel=cortex-a7 ONLY=render/

$(ARM:%=test-%) test-armel: test-%: $(BUILD)/%/cellcade
	@tools/need qemu-user
	+@$(call cross_make,$*) EMULATOR="$(call emulator,$*)" emulated-tests

# The sanitizers do not work under qemu-user, nor does a subreaper, which launches need.
# The games' long_* programs are too slow there.
EMULATED_TESTS = $(patsubst %.c,$(BUILD)/plain/%, \
	$(filter-out %/test_launches.c %/test_program_output.c,$(call find_tests,test)) \
	$(filter tests/render/%,$(call find_tests,long)))
emulated-tests:
	@$(MAKE) $(EMULATED_TESTS:=.run)
	@echo "All $(words $(EMULATED_TESTS)) test programs passed in $(BUILD)."

test-pi: $(BUILD)/cellcade $(BUILD)/arm64/cellcade
	@tools/need python3-pytest python3-pil qemu-system-arm cpio device-tree-compiler
	@mkdir -p $(BUILD)/pi
	@$(call cross,arm64) sh -c '$$CC -O2 tests/vm/make-device.c -o $(BUILD)/pi/make-device'
	@CELLCADE_BUILD=$(abspath $(BUILD)) SYSROOT=$(call sysroot,arm64) PYTHONPATH=tests/vm \
		/usr/bin/python3 -B -m pytest -v -p no:cacheprovider tests/pi
