# make deb: build/cellcade_VERSION_ARCH.deb, checked by lintian. ARCH=arm64 or armhf cross-builds.

NATIVE_ARCH := $(shell dpkg --print-architecture 2>/dev/null)
ARCH := $(NATIVE_ARCH)
DEB := $(BUILD)/cellcade_$(VERSION)_$(ARCH).deb
DEB_INPUTS := Makefile completion config debian docs fonts man mk po src systemd tests tools
# dpkg-buildpackage cleans the tree and writes beside it, so it is given a copy.
DEB_TREE := $(BUILD)/deb-$(ARCH)/cellcade

.PHONY: deb
deb: $(DEB)
	@tools/need lintian
	lintian --fail-on error $<

$(DEB): $(shell find $(filter-out tests,$(DEB_INPUTS))) | packages
	$(if $(NATIVE_ARCH),,$(error make deb needs Debian or Raspberry Pi OS; try make install))
	$(if $(filter $(ARCH),$(NATIVE_ARCH) $(ARM)),, \
		$(error ARCH=$(ARCH): expected one of $(sort $(NATIVE_ARCH) $(ARM))))
	@tools/need debhelper
	@rm -rf $(dir $(DEB_TREE)) && mkdir -p $(DEB_TREE) && cp -a $(DEB_INPUTS) $(DEB_TREE)
	@$(if $(filter-out $(NATIVE_ARCH),$(ARCH)),$(call cross,$(ARCH))) \
		env -C $(DEB_TREE) -u MAKEFLAGS -u BUILD DEB_BUILD_OPTIONS='nocheck noautodbgsym' \
		dpkg-buildpackage --build=binary --no-sign --no-check-builddeps --host-arch $(ARCH)
	@mv $(dir $(DEB_TREE))$(@F) $@ && rm -rf $(dir $(DEB_TREE))
