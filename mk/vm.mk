# make test-vm: the installed program on a real kernel, under QEMU. ONLY=panels runs one file.
# make test-vm-long: those of its tests that take minutes each.

FIRST_RELEASE := 2793ee2
FIRST_DEB = $(BUILD)/first/build/cellcade_0.1.0_$(NATIVE_ARCH).deb

# $(call vm_tests,MARKS)
vm_tests = cd tests/vm && CELLCADE_BUILD=$(abspath $(BUILD)) CELLCADE_DEB=$(abspath $(DEB)) \
	CELLCADE_FIRST_DEB=$(abspath $(FIRST_DEB)) \
	/usr/bin/python3 -B -m pytest -v -p no:cacheprovider --durations=25 --tb=short -m '$1' \
	$(if $(ONLY),-k '$(ONLY)')

.PHONY: test-vm test-vm-long soak-power vm-stage
test-vm: vm-stage deb
	$(call vm_tests,not long and not soak)

test-vm-long: vm-stage deb $(FIRST_DEB)
	$(call vm_tests,long)

$(FIRST_DEB):
	mkdir -p $(BUILD)/first && git archive $(FIRST_RELEASE) | tar -x -C $(BUILD)/first
	env -u MAKEFLAGS make -C $(BUILD)/first -j$$(nproc) BUILD=build deb

soak-power: vm-stage
	$(call vm_tests,soak) -s

vm-stage: $(BUILD)/cellcade
	@tools/need python3-pytest python3-pil qemu-system-x86 dosfstools exfatprogs mtools
	@rm -rf $(BUILD)/vm-stage
	@$(MAKE) -s install DESTDIR=$(abspath $(BUILD))/vm-stage PREFIX=/usr
