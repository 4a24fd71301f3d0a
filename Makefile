# Builds the game. Each file in tools/make adds one group of targets.

BUILD := build
EXE :=
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
PROJECT_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Isrc $(WARNINGS) \
    -ffunction-sections -fdata-sections -fno-asynchronous-unwind-tables -fno-unwind-tables
FIXMATH_LIBS = -llibfixmath
SYSTEM_LIBS = -pthread
LIBS = $(FIXMATH_LIBS) -linih -lxxhash -ldeflate $(SYSTEM_LIBS)
SDL_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags sdl2))
SDL_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)

COMPILE = $(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--gc-sections $^ -o $@

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
# Those of the files $(1) whose path starts with a word of ONLY; all of them when it is not set.
only = $(filter $(if $(ONLY),$(ONLY:%=%%),%),$(1))
FRONT_ENDS := cli headless libretro sdl
CORE_SOURCES := $(filter-out $(FRONT_ENDS:%=src/%/%),$(sort $(wildcard src/*/*.c src/*/*/*.c)))
CLI_SOURCES := $(sort $(wildcard src/cli/*.c src/cli/*/*.c))
CLI_OBJECTS := $(call objects,$(CLI_SOURCES))
SDL_OBJECTS := $(call objects,$(sort $(wildcard src/sdl/*.c)))
DATA := $(sort $(wildcard data/*.* data/*/*.*))
CORE := $(BUILD)/libfaultwarden.a
SETTINGS := $(strip $(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(FIXMATH_DIR))

.PHONY: all headless run clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/faultwarden$(EXE) headless
headless: $(BUILD)/faultwarden-headless$(EXE)

run: $(BUILD)/faultwarden$(EXE)
	$<

clean:
	rm -rf $(BUILD)

$(BUILD)/faultwarden$(EXE): $(SDL_OBJECTS) $(CLI_OBJECTS) $(CORE)
	$(LINK) $(SDL_LIBS) $(LIBS)

$(BUILD)/faultwarden-headless$(EXE): $(call objects,src/headless/main.c) $(CLI_OBJECTS) $(CORE)
	$(LINK) $(LIBS)

$(CORE): $(call objects,$(CORE_SOURCES)) $(BUILD)/obj/data.o
	rm -f $@
	$(AR) rcs $@ $^

$(SDL_OBJECTS): PROJECT_CFLAGS += $(SDL_CFLAGS)

# Rewritten when the compiler or a flag changes, so that everything is built again.
ifneq ($(SETTINGS),$(file <$(BUILD)/settings))
.PHONY: $(BUILD)/settings
endif
$(BUILD)/settings:
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$(SETTINGS))' >$@

$(BUILD)/obj/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE)

# The folders are prerequisites so that removing a file is noticed too.
$(BUILD)/obj/data.c: tools/embed.sh $(DATA) $(sort $(dir $(DATA)))
	@mkdir -p $(@D)
	tools/embed.sh $(DATA) >$@

$(BUILD)/obj/data.o: $(BUILD)/obj/data.c $(BUILD)/settings
	$(COMPILE)

# checks.mk is last: it gathers the lists that the others add to.
include $(filter-out %/checks.mk,$(sort $(wildcard tools/make/*.mk))) tools/make/checks.mk
-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
