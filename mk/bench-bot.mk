# make bench-bot: how well the Blocks computer plays. Fails if a figure misses its target.
.PHONY: bench-bot
bench-bot: $(BUILD)/plain/tests/bench/bot_ladder $(BUILD)/plain/tests/bench/bot_published
	@$(BUILD)/plain/tests/bench/bot_ladder
	@$(BUILD)/plain/tests/bench/bot_published
