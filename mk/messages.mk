# make messages: build/cellcade.pot, with all that a player or an operator reads.

MESSAGES := $(BUILD)/cellcade.pot
LEVELS := $(wildcard src/games/*/levels/*.txt src/games/*/stages/*.txt src/games/*/art/ending.txt)

.PHONY: messages
messages: $(MESSAGES)

$(BUILD)/level-messages.c: $(LEVELS) tools/level-messages
	@mkdir -p $(@D)
	@tools/level-messages $(LEVELS) >$@

# Why an update or a repair of the card failed.
$(BUILD)/card-messages.c: card/root/usr/lib/cellcade/chore
	@mkdir -p $(@D)
	@sed -n 's/.*fail \("[^"]*"\).*/N_(\1);/p' $< >$@

$(MESSAGES): $(SOURCES) $(BUILD)/level-messages.c $(BUILD)/card-messages.c
	@tools/need gettext
	xgettext --from-code=UTF-8 --no-wrap --add-comments=TRANSLATORS --package-name=cellcade \
		--keyword=_ --keyword=N_ --keyword=message_plural:1,2 --output=$@ $(filter %.c,$^)
.SILENT: $(MESSAGES)

# This test stands between the screens and ui/, and watches what each word covers.
LAYOUT_TEST := $(BUILD)/plain/tests/shell/long_layout
$(LAYOUT_TEST): $(BUILD)/plain/tests/shell/proofreader.o
$(LAYOUT_TEST): EXTRA_LIBS = $(BUILD)/plain/support.a $(BUILD)/plain/cellcade.a $(LIBS) \
	$(foreach name,label_aged banner draw_panel frame_fade messages_use phrasebook_find,-Wl,--wrap=$(name))
$(LAYOUT_TEST).run: export CELLCADE_MESSAGES = $(abspath $(MESSAGES))
$(LAYOUT_TEST).run: $(MESSAGES)

# make translations: brings po/*.po up to date with the source, for a translator to fill in.
.PHONY: translations lint-translations
translations: $(MESSAGES)
	for file in po/*.po; do msgmerge -q --no-wrap --no-location --no-fuzzy-matching $$file $< | \
		msgattrib --no-wrap --no-obsolete | sed '/^"POT-Creation-Date/d' >$(BUILD)/merged.po && \
		mv $(BUILD)/merged.po $$file; done

# Each catalogue is sound, and has every message and no other.
lint: lint-translations
lint-translations: $(MESSAGES)
	@for file in po/*.po; do msgfmt --check -o /dev/null $$file && msgcmp $$file $< && \
		msgcmp --use-untranslated $< $$file || exit 1; done
