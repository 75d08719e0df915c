# make install and make uninstall. Neither touches an INI file that is already there, or scores.

PREFIX ?= /usr/local
# polkit reads no rules under /usr/local.
POLKIT_DIR ?= $(if $(filter /usr,$(PREFIX)),/usr/share,/etc)/polkit-1/rules.d
ROOT := $(DESTDIR)$(PREFIX)
UNIT := $(ROOT)/lib/systemd/system/cellcade.service
OTHER_UNITS := systemd/media-cellcade.mount systemd/cellcade-program.socket \
	systemd/cellcade-program@.service
SHARE := $(ROOT)/share/cellcade
UDEV_RULES := $(ROOT)/lib/udev/rules.d/70-cellcade.rules
INI := $(DESTDIR)/etc/cellcade/cellcade.ini
COMPLETION := $(ROOT)/share/bash-completion/completions/cellcade
PAGES := $(wildcard man/*)
installed_page = $(ROOT)/share/man/man$(subst .,,$(suffix $1))/$(notdir $1)

.PHONY: install uninstall
install: $(BUILD)/cellcade
	install -D -m 755 $< $(ROOT)/bin/cellcade
	install -D -m 644 systemd/cellcade.service $(UNIT)
	install -D -m 644 -t $(dir $(UNIT)) $(OTHER_UNITS)
	install -D -m 644 systemd/70-cellcade.rules $(UDEV_RULES)
	install -D -m 644 systemd/cellcade.sysusers $(ROOT)/lib/sysusers.d/cellcade.conf
	install -D -m 644 systemd/50-cellcade.rules $(DESTDIR)$(POLKIT_DIR)/50-cellcade.rules
	install -D -m 644 -t $(SHARE)/panels config/panels/*.ini
	install -D -m 644 -t $(SHARE)/programs config/programs/*.ini
	install -D -m 644 -t $(SHARE)/retroarch config/retroarch/cellcade.cfg
	install -D -m 644 -t $(SHARE)/retroarch/udev config/retroarch/udev/cellcade.cfg
	install -D -m 644 config/retroarch/home.cfg $(SHARE)/home/.config/retroarch/retroarch.cfg
	sed -i -E 's#/usr/(bin|share)/cellcade#$(PREFIX)/\1/cellcade#' $(UNIT) \
		$(dir $(UNIT))cellcade-program@.service $(SHARE)/retroarch/cellcade.cfg \
		$(SHARE)/home/.config/retroarch/retroarch.cfg
	install -D -m 755 tools/quiet-boot $(ROOT)/sbin/cellcade-quiet-boot
	install -D -m 644 completion/cellcade.bash $(COMPLETION)
	$(foreach page,$(PAGES),install -D -m 644 $(page) $(call installed_page,$(page)) &&) true
	test -e $(INI) || install -D -m 644 config/cellcade.ini $(INI)
ifeq ($(DESTDIR),)
	-systemd-sysusers $(ROOT)/lib/sysusers.d/cellcade.conf
	test ! -d /run/systemd/system || systemctl daemon-reload
	@echo "To boot into the menu: sudo systemctl enable cellcade && sudo reboot"
endif

uninstall:
ifeq ($(DESTDIR),)
	-systemctl disable --now cellcade
endif
	rm -f $(ROOT)/bin/cellcade $(UNIT) $(ROOT)/lib/sysusers.d/cellcade.conf \
		$(DESTDIR)$(POLKIT_DIR)/50-cellcade.rules $(ROOT)/sbin/cellcade-quiet-boot \
		$(UDEV_RULES) $(addprefix $(dir $(UNIT)),$(notdir $(OTHER_UNITS))) \
		$(COMPLETION) $(foreach page,$(PAGES),$(call installed_page,$(page)))
	rm -rf $(SHARE)
