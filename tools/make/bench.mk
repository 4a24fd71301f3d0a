# `make bench SEED=N`: the tables of docs/speed.md, and build/bench.json.
# `make bench-count`: instruction counts on one CPU from a sample of a match, and where they go.
# `make bench-commands`: the CPU time of every command and screen.

SEED ?= 1
CPU ?= armhf
SIZE ?= 320x240
EVERY ?= 8
FUNCTIONS ?= 12

# Lint compiles the Allegro peer too.
PACKAGES.lint += liballegro4-dev
PACKAGES.bench-count += $(PACKAGES.headless) qemu-user $(PACKAGES.cross-$(CPU))
PACKAGES.bench += $(PACKAGES.all) qemu-user $(PACKAGES.cross-armhf) $(PACKAGES.cross-i586) \
    liballegro4-dev ffmpeg:ffmpeg time valgrind xvfb xauth
PACKAGES.bench-commands += $(PACKAGES.test) ffmpeg:ffmpeg time xvfb xauth

BENCH := $(BUILD)/bench
bench_objects = $(call objects,$(1:%=tools/bench/%.c))
TIMED_OBJECTS := $(call bench_objects,timed game polygons renderer_ours renderer_allegro renderer_sdl)

# The rasterizer with no vector instructions, not even those that a compiler or memset would add.
PORTABLE_OBJECTS := $(patsubst %.c,$(BENCH)/portable/%.o,$(wildcard src/raster/*.c))
$(PORTABLE_OBJECTS): PROJECT_CFLAGS += -DRASTER_NO_VECTORS -mgeneral-regs-only

.PHONY: bench bench-count bench-commands

bench: all $(addprefix $(BENCH)/,timed timed-portable counted count.so)
	+$(MAKE_CROSS) armhf $(BUILD)/armhf/bench/counted
	+$(MAKE_CROSS) i586 $(BUILD)/i586/bench/counted
	@BUILD=$(BUILD) tools/bench/run.sh $(SEED)

bench-count: $(BENCH)/count.so
	+@$(MAKE_CROSS) $(CPU) -s $(BUILD)/$(CPU)/bench/counted
	@BUILD=$(BUILD) tools/bench/count.sh $(CPU) $(SEED) $(SIZE) $(EVERY) $(FUNCTIONS)

bench-commands: all $(BENCH)/screens
	@BUILD=$(BUILD) tools/bench/commands.sh

$(call bench_objects,screens) $(BUILD)/lint/tools/bench/screens%: PROJECT_CFLAGS += -Itests
$(BENCH)/screens: $(call bench_objects,screens game) $(BUILD)/libtestsupport.a $(CORE)
	@mkdir -p $(@D)
	$(LINK) -lcmocka $(LIBS)

$(BENCH)/counted: $(call bench_objects,counted game) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $(LIBS)

$(BENCH)/count.so: tools/bench/count_plugin.c tools/bench/marks.h
	@mkdir -p $(@D)
	$(CC) -O2 -shared -fPIC $< -o $@ \
	    -DQEMU_MAJOR=$$(qemu-arm --version | sed -n '1s/^[^0-9]*\([0-9]*\).*/\1/p')

$(call bench_objects,renderer_sdl): PROJECT_CFLAGS += $(SDL_CFLAGS)

$(BENCH)/timed: $(TIMED_OBJECTS) $(CORE)
$(BENCH)/timed-portable: $(TIMED_OBJECTS) $(PORTABLE_OBJECTS) $(CORE)
$(BENCH)/timed $(BENCH)/timed-portable:
	@mkdir -p $(@D)
	$(LINK) -lalleg $(SDL_LIBS) $(LIBS)

$(BENCH)/portable/%.o: %.c $(BUILD)/settings $(wildcard src/raster/*.h)
	@mkdir -p $(@D)
	$(COMPILE)
