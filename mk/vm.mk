# make test-vm: the installed program on a real kernel, under QEMU. ONLY=panels runs one file.

.PHONY: test-vm vm-stage
test-vm: vm-stage deb
	cd tests/vm && CELLCADE_BUILD=$(abspath $(BUILD)) CELLCADE_DEB=$(abspath $(DEB)) \
		/usr/bin/python3 -B -m pytest -v -p no:cacheprovider $(if $(ONLY),-k '$(ONLY)') \
		--durations=25

vm-stage: $(BUILD)/cellcade
	@tools/need python3-pytest python3-pil qemu-system-x86
	@rm -rf $(BUILD)/vm-stage
	@$(MAKE) -s install DESTDIR=$(abspath $(BUILD))/vm-stage PREFIX=/usr
