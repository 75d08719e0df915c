# make bench               the painter beside pixman, then memory and the time to start.
#                          ONLY=dino paints one scene, and ONLY='dino 1080' at one size.
# make bench-scaling       its cost with more pixels, more cells, rotation and 16 bits.
# make bench-instructions  instructions a frame, under valgrind. Both take ONLY=GAME[:MODE].
# make bench-arm           the same for ARM, under QEMU, sound included. It also takes ARCHES=armv6,
#                          and PROFILE=1 to name the dearest functions.

BENCH := $(BUILD)/plain/tests/bench
BENCH_TIMED := $(BENCH)/painting $(BENCH)/scaling
BENCH_PROGRAMS := $(BENCH_TIMED) $(BENCH)/footprint $(BENCH)/instructions $(BENCH)/arm/frames
BENCH_GAMES := dino snake blocks shooter jumper
PIXMAN_FLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags pixman-1))

$(BENCH_PROGRAMS): $(BENCH)/scene.o
$(BENCH_TIMED): $(BENCH)/film.o $(BENCH)/peer.o $(BENCH)/timing.o
# Those objects are linked after the archives, so those are named once more.
$(BENCH_PROGRAMS): EXTRA_LIBS = $(BUILD)/plain/support.a $(BUILD)/plain/cellcade.a $(LIBS)
$(BENCH_TIMED): EXTRA_LIBS += $(shell $(PKG_CONFIG) --libs pixman-1)
$(BENCH)/arm/frames: EXTRA_LIBS += -Wl,--wrap=player_play,--wrap=player_set_tune
$(BENCH)/peer.o $(BUILD)/lint/tests/bench/peer.c.ok: LANGUAGE += $(PIXMAN_FLAGS)
$(BENCH)/peer.o $(BENCH)/instructions.o lint-packages: | bench-packages

.PHONY: bench bench-arm bench-scaling bench-instructions bench-packages
bench: $(BENCH)/painting $(BENCH)/footprint $(BUILD)/cellcade
	@$(BENCH)/painting $(ONLY)
	@$(if $(ONLY),,$(BENCH)/footprint $(BUILD)/cellcade $(BENCH)/first-frame)

bench-scaling: $(BENCH)/scaling
	@$< $(or $(ONLY),$(BENCH_GAMES) full)

# callgrind adds a last total of its own, of nothing, as the program ends.
bench-instructions: $(BENCH)/instructions
	@for game in $(or $(ONLY),$(BENCH_GAMES) blocks:cpu); do \
		valgrind -q --tool=callgrind --instr-atstart=no --combine-dumps=yes \
			--callgrind-out-file=$(BENCH)/$$game.out $< $$game || exit 1; \
		sed -n 's/^totals: //p' $(BENCH)/$$game.out | sed '$$d' | sort -n | \
		awk -v game=$$game '{ count[NR] = $$1 } END { print "instructions=" game, "frames=" NR, \
			"median=" count[int(NR / 2)], "p99=" count[int(NR * 0.99)], "most=" count[NR] }'; \
	done

# Each is Debian's name for its libraries, and a screen size.
ARCHES := arm64 armv7 armv6
BENCH_ON_arm64 := arm64 1920x1080
BENCH_ON_armv7 := armhf 1920x1080
BENCH_ON_armv6 := armel 640x480

$(BENCH)/arm/counter.so: tests/bench/arm/counter.c tests/bench/arm/marks.h
	@mkdir -p $(@D)
	$(CC) -O2 -Itests -shared -fPIC $< -o $@

bench-arm: $(ARCHES:%=bench-on-%)
bench-on-%: debian = $(word 1,$(BENCH_ON_$*))
bench-on-%: frames = $(BUILD)/$(debian)/plain/tests/bench/arm/frames
bench-on-%: $(BENCH)/arm/frames $(BENCH)/arm/counter.so
	@tools/need qemu-user
	+@$(call cross_make,$(debian)) -s $(frames) >/dev/null
	@tests/bench/arm/count $< $* $(word 2,$(BENCH_ON_$*)) \
		"$(call emulator,$(debian)) -plugin $(word 2,$^) $(frames)" $(or $(ONLY),$(BENCH_GAMES) blocks:cpu)

bench-packages:
	@tools/need libpixman-1-dev valgrind
