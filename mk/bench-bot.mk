# make bench-bot: how well the Blocks computer plays. Fails if a figure misses its target.
.PHONY: bench-bot
bench-bot: $(BUILD)/plain/tests/bench/bot_ladder $(BUILD)/plain/tests/bench/bot_published
	@$(BUILD)/plain/tests/bench/bot_ladder
	@$(BUILD)/plain/tests/bench/bot_published

# make bench-play: how long simulated players last. ONLY=dino narrows it to one game.
BENCH_PLAY := $(BUILD)/plain/tests/bench/play/main
$(BENCH_PLAY): $(patsubst %.c,$(BUILD)/plain/%.o,$(wildcard tests/bench/play/*.c))
# Those objects are linked after the archives, so those are named once more.
$(BENCH_PLAY): EXTRA_LIBS = $(BUILD)/plain/support.a $(BUILD)/plain/cellcade.a $(LIBS)

.PHONY: bench-play
bench-play: $(BENCH_PLAY)
	@$< $(ONLY)
