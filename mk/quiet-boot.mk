# The tests of cellcade-quiet-boot, which are part of make test.
.PHONY: test-quiet-boot
test: $(call only,test-quiet-boot)
test-quiet-boot:
	@tests/boot/test-quiet-boot
