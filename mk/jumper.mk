# make jumper-tools   builds the route search and the level viewer.
# make jumper-routes  finds the bot's routes again, after a change to a level or to the rules.
#                     ONLY=2-1 finds one.

JUMPER_TOOLS := $(BUILD)/plain/tools/jumper
JUMPER_SEARCHERS := $(JUMPER_TOOLS)/find_route $(BUILD)/plain/tests/games/jumper/long_search

$(JUMPER_SEARCHERS): $(JUMPER_TOOLS)/search.o
$(JUMPER_TOOLS)/find_route $(JUMPER_TOOLS)/view_level: $(JUMPER_TOOLS)/level_path.o
# Those objects are linked after the archive, so it is named once more.
$(JUMPER_SEARCHERS) $(JUMPER_TOOLS)/view_level: EXTRA_LIBS = $(BUILD)/plain/cellcade.a

.PHONY: jumper-tools jumper-routes
jumper-tools: $(JUMPER_TOOLS)/find_route $(JUMPER_TOOLS)/view_level
	@echo "Built $^"

jumper-routes: $(JUMPER_TOOLS)/find_route
	@for level in $(call only,$(wildcard src/games/jumper/levels/*.txt)); do \
		$< $$level >$(BUILD)/route && \
		mv $(BUILD)/route src/games/jumper/routes/$${level##*/} || exit 1; \
	done
