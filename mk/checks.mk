# make test: every tests/**/test_*.c under ASan and UBSan, and every long_*.c (whole games on
# many seeds) at full speed. ONLY=dino runs those whose path holds that word.

SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
$(eval $(call flavour,checked,$(SANITIZE)))

only = $(if $(ONLY),$(foreach file,$1,$(if $(findstring $(ONLY),$(file)),$(file))),$1)
find_tests = $(call only,$(sort $(shell find tests -name '$1_*.c')))
TESTS := $(patsubst %.c,$(BUILD)/plain/%,$(call find_tests,long)) \
	$(patsubst %.c,$(BUILD)/checked/%,$(call find_tests,test))
SUPPORT := $(wildcard tests/support/*.c)

.PHONY: test test-packages
test: $(TESTS:=.run)
	$(if $^,,$(error ONLY=$(ONLY) matches no test))
	@echo "All $(words $(TESTS)) test programs passed."

test-packages:
	@tools/need libcmocka-dev fonts-dejavu-core

# Output is kept together, since programs run side by side.
%.run: % always
	@$(EMULATOR) $< >$@ 2>&1; status=$$?; echo "== $<"; \
	if [ $$status = 0 ]; then grep -v '^\[ *RUN\|^\[ *OK' $@; else cat $@; fi; exit $$status

# The games that this machine happens to have must not change a test's menu.
NOTHING_INSTALLED := -Wl,--wrap=program_is_installed,--undefined=__wrap_program_is_installed

# $(call programs,FLAVOUR,FLAGS): any one C file under tests/ or tools/ links to a program.
define programs
$(BUILD)/$1/tests/%.o $(BUILD)/$1/tools/%.o: EXTRA_FLAGS = -Itests
$$(patsubst %.c,$(BUILD)/$1/%.o,$$(shell find tests tools -name '*.c')): | test-packages

$(BUILD)/$1/support.a: $$(patsubst %.c,$(BUILD)/$1/%.o,$$(SUPPORT))
	@rm -f $$@
	@$$(AR) rcs $$@ $$^

$(BUILD)/$1/%: $(BUILD)/$1/%.o $(BUILD)/$1/support.a $(BUILD)/$1/cellcade.a
	@$$(CC) $$(CFLAGS) $2 $$(LDFLAGS) $$^ $$(LIBS) -lcmocka -lm $$(NOTHING_INSTALLED) \
		$$(EXTRA_LIBS) -o $$@
endef
$(eval $(call programs,plain,))
$(eval $(call programs,checked,$(SANITIZE)))

# make lint, which also takes ONLY. make format mends what clang-format finds.

C_FILES := $(call only,$(sort $(shell find src tests tools -name '*.[ch]')))
PYTHON_FILES := $(shell find tests tools -name '*.py') tools/check-circles
SHELL_FILES := $(shell grep -rIlE '^.!/bin/(ba|busybox )?sh' tools tests .ci debian card 2>/dev/null)

.PHONY: lint lint-packages format
lint: $(patsubst %,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES))) $(BUILD)/cellcade | lint-packages
	$(if $(C_FILES),,$(error ONLY=$(ONLY) matches no C file))
	@clang-format --dry-run -Werror $(C_FILES)
	tools/check-includes
	@tools/check-circles $(SOURCES:%.c=$(BUILD)/plain/%.o)
ifndef ONLY
	shellcheck $(SHELL_FILES)
	/usr/bin/python3 -m flake8 --max-line-length 100 $(PYTHON_FILES)
endif

format: | lint-packages
	@clang-format -i $(C_FILES) </dev/null

lint-packages: packages test-packages
	@tools/need clang-format clang-tidy shellcheck python3-flake8

$(BUILD)/lint/%.ok: % .clang-tidy | lint-packages
	@mkdir -p $(@D)
	@echo "LINT $<"
	@$(COMPILE) -Itests $(if $(filter src/%,$<),-Werror) -MT $@ -MF $@.d -S $< -o /dev/null
	@clang-tidy --quiet $< -- $(LANGUAGE) -Itests >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

# One test makes each system call of a save fail in turn.
%/test_failing_saves: EXTRA_LIBS = \
	$(foreach call,open64 read write fsync close rename unlink mkdir flock,-Wl,--wrap=$(call))
