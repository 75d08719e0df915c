# make        build/cellcade           make test     unit and game tests
# make run    play                     make test-vm  tests on a real kernel
# make lint   format and static checks make install  honours DESTDIR and PREFIX

VERSION := $(word 2,$(shell head -n 1 debian/changelog | tr '()' '  '))
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

LIBRARIES := libdrm libevdev freetype2 libudev libsystemd alsa libutf8proc libpng libzip zlib \
	libgpiod vterm
BUILD_PACKAGES := gcc libc6-dev pkg-config libdrm-dev libevdev-dev libfreetype-dev libudev-dev \
	libsystemd-dev libasound2-dev libutf8proc-dev libpng-dev libzip-dev zlib1g-dev libgpiod-dev \
	libvterm-dev fonts-unifont

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wdouble-promotion
# Expanded late, and once, because pkg-config may have only just been installed.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES))) \
	-DGPIOD_MAJOR=$(firstword $(subst ., ,$(shell $(PKG_CONFIG) --modversion libgpiod))))$(LIBRARY_FLAGS)
LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -pthread
LANGUAGE = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DVERSION='"$(VERSION)"' -fsigned-char -Isrc $(LIBRARY_FLAGS)
# Also a locale variable: if the environment has it, make would expand it for the first recipe.
unexport LANGUAGE
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP

SOURCES := $(sort $(shell find src -name '*.c' ! -name main.c))
FONTS := $(patsubst %.txt,$(BUILD)/%.bdf,$(wildcard fonts/cellcade-*.txt))
ASSETS := $(sort $(shell find src -name '*.txt') $(wildcard config/*/*.ini po/*.po)) \
	fonts/banner.txt $(FONTS)

.PHONY: all run clean packages always
all: $(BUILD)/cellcade

run: $(BUILD)/cellcade
	@$(BUILD)/cellcade $(ARGS)

clean:
	rm -rf $(BUILD)

packages:
	@tools/need $(BUILD_PACKAGES)

$(BUILD)/cellcade: $(BUILD)/plain/src/main.o $(BUILD)/plain/cellcade.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/fonts/%.bdf: fonts/%.txt tools/font-to-bdf
	@mkdir -p $(@D)
	tools/font-to-bdf $< >$@

# Changes when a file is added or removed, which no time stamp would show.
$(BUILD)/files: always
	@mkdir -p $(@D)
	@echo $(SOURCES) $(ASSETS) | cmp -s - $@ || echo $(SOURCES) $(ASSETS) >$@

$(BUILD)/assets.c: $(ASSETS) $(BUILD)/files tools/embed
	@tools/embed $(BUILD) $(ASSETS) >$@

# $(call flavour,NAME,FLAGS): objects, and all but main() as an archive, under $(BUILD)/NAME.
define flavour
$(BUILD)/$1/%.o: %.c | packages
	@mkdir -p $$(@D)
	@echo "CC $1 $$<"
	@$$(COMPILE) $2 $$(EXTRA_FLAGS) -c $$< -o $$@

$(BUILD)/$1/src/cli/program.o $(BUILD)/$1/src/app/doctor.o \
	$(BUILD)/$1/src/shell/service/about.o $(BUILD)/$1/src/app/errands/card.o: \
	 debian/changelog # for the version

$(BUILD)/$1/cellcade.a: $$(patsubst %.c,$(BUILD)/$1/%.o,$$(SOURCES) $(BUILD)/assets.c)
	@rm -f $$@
	@$$(AR) rcs $$@ $$^
endef
$(eval $(call flavour,plain,))

include $(wildcard mk/*.mk)
-include $(shell find $(BUILD) -type f -name '*.d' 2>/dev/null)
