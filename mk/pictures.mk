# make pictures: renews those in docs/pictures.
# make filmstrip: builds the tool that shows consecutive frames of a game side by side.

.PHONY: pictures filmstrip
pictures: $(BUILD)/cellcade
	@tools/need imagemagick fonts-dejavu-core
	tools/pictures $< docs/pictures

filmstrip: $(BUILD)/plain/tools/filmstrip
	@echo "Built $<"
