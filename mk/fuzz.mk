# make fuzz: each reader under libFuzzer, for FUZZ_SECONDS. ONLY=ini runs one.
# make soak: a day of play with no display, then an hour of it under the sanitizers; then power cuts.

FUZZ_SECONDS ?= 300
FUZZ_FLAGS := -O2 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -w
$(eval $(call flavour,fuzzing,$(FUZZ_FLAGS)))
FUZZ_LINK := -fsanitize=address,undefined,fuzzer
$(eval $(call programs,fuzzing,$(FUZZ_LINK)))
FUZZERS := $(patsubst %.c,$(BUILD)/fuzzing/%,$(call only,$(wildcard tests/fuzz/test_*.c)))

.PHONY: fuzz fuzzers soak
fuzz:
	@tools/need clang libclang-rt-dev
	@$(MAKE) CC=clang fuzzers

fuzzers: $(FUZZERS:=.fuzzed)

%.fuzzed: % always
	@mkdir -p $<.corpus
	@cp --backup=numbered $$(sed -n 's/^FUZZ_[A-Z]*("\(.*\)".*/\1/p' tests/fuzz/$(<F).c) $<.corpus/
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -handle_int=0 -artifact_prefix=$<- \
		$<.corpus >$<.log 2>&1 || { tail -60 $<.log; exit 1; }
	@echo "$(<F): $$(tail -1 $<.log)"

soak: $(BUILD)/plain/tests/soak/soak $(BUILD)/checked/tests/soak/soak
	$(BUILD)/plain/tests/soak/soak 24
	$(BUILD)/checked/tests/soak/soak 1
	@$(MAKE) soak-power
