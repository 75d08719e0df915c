# In the virtual cabinet. make bench-latency: from a press to the screen; run it on an idle machine.
# make bench-memory: what the service holds.
.PHONY: bench-latency bench-memory
bench-latency bench-memory: bench-%: vm-stage
	@CELLCADE_BUILD=$(abspath $(BUILD)) /usr/bin/python3 -B tests/vm/bench_$*.py
