# make jumper-tools   builds the searches for routes and traps, and the level viewer.
# make jumper-routes  finds the bot's routes again, after a change to a level or to the rules.
# make jumper-check   searches every level for traps, ten times as hard as make test does, and
#                     plays on from every flag. ONLY=2-1 narrows either search to one level.

JUMPER_TOOLS := $(BUILD)/plain/tools/jumper
JUMPER_PROGRAMS := $(addprefix $(JUMPER_TOOLS)/,find_route find_traps view_level)
JUMPER_SEARCHERS := $(JUMPER_TOOLS)/find_route $(BUILD)/plain/tests/games/jumper/long_search
JUMPER_LEVELS = $(call only,$(sort $(wildcard src/games/jumper/levels/*.txt)))

$(JUMPER_SEARCHERS): $(JUMPER_TOOLS)/search.o
$(JUMPER_PROGRAMS): $(JUMPER_TOOLS)/level_path.o
# Those objects are linked after the archive, so it is named once more.
$(JUMPER_SEARCHERS) $(JUMPER_PROGRAMS): EXTRA_LIBS = $(BUILD)/plain/cellcade.a

.PHONY: jumper-tools jumper-routes jumper-check
jumper-tools: $(JUMPER_PROGRAMS)
	@echo "Built $^"

jumper-routes: $(JUMPER_TOOLS)/find_route
	@for level in $(JUMPER_LEVELS); do \
		$< $$level carrot=on >$(BUILD)/route && \
		mv $(BUILD)/route src/games/jumper/routes/$${level##*/} || exit 1; \
	done

jumper-check: $(JUMPER_TOOLS)/find_traps $(BUILD)/plain/tests/games/jumper/slow_flags.run
	@$< $(JUMPER_LEVELS)
