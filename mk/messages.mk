# make messages: build/cellcade.pot, with all that a player or an operator reads.

MESSAGES := $(BUILD)/cellcade.pot
LEVELS := $(wildcard src/games/*/levels/*.txt src/games/*/stages/*.txt src/games/*/art/ending.txt)

.PHONY: messages
messages: $(MESSAGES)

$(BUILD)/level-messages.c: $(LEVELS) tools/level-messages
	@mkdir -p $(@D)
	@tools/level-messages $(LEVELS) >$@

$(MESSAGES): $(SOURCES) $(BUILD)/level-messages.c
	@tools/need gettext
	xgettext --from-code=UTF-8 --no-wrap --add-comments=TRANSLATORS --package-name=cellcade \
		--keyword=_ --keyword=N_ --keyword=message_plural:1,2 --output=$@ $(filter %.c,$^)
.SILENT: $(MESSAGES)

# This test stands between the screens and ui/, and watches what each word covers.
LAYOUT_TEST := $(BUILD)/plain/tests/shell/long_layout
$(LAYOUT_TEST): EXTRA_LIBS = $(foreach name,label_aged banner draw_panel frame_fade,-Wl,--wrap=$(name))
$(LAYOUT_TEST).run: export CELLCADE_MESSAGES = $(abspath $(MESSAGES))
$(LAYOUT_TEST).run: $(MESSAGES)
