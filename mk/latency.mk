# make bench-latency: from a press to the screen, in the virtual cabinet. Run it on an idle machine.
.PHONY: bench-latency
bench-latency: vm-stage
	@CELLCADE_BUILD=$(abspath $(BUILD)) /usr/bin/python3 -B tests/vm/bench_latency.py
