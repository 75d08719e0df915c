# make filmstrip: builds the tool that shows consecutive frames of a game side by side.
.PHONY: filmstrip
filmstrip: $(BUILD)/plain/tools/filmstrip
	@echo "Built $<"
