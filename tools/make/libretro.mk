# `make libretro`: the core, build/faultwarden_libretro.so, and its checks.

LIBRETRO_CFLAGS = -isystem /usr/include/libretro-common
LIBRETRO := $(BUILD)/faultwarden_libretro.so
LIBRETRO_SOURCES := $(sort $(wildcard src/libretro/*.c))
LIBRETRO_EXPORTS := src/libretro/exports.map
PIC := $(BUILD)/pic
PIC_CORE := $(if $(findstring -fPIC,$(CC)),$(CORE),$(PIC)/libfaultwarden.a)

PACKAGES.libretro += $(PACKAGES.headless) retroarch-dev
PACKAGES.lint += retroarch-dev
PACKAGES.release-check += retroarch ffmpeg xvfb xauth
CHECKS += check-libretro check-frozen-states
RELEASE_CHECKS += check-retroarch check-portable-states

.PHONY: libretro pic-core check-libretro check-frozen-states check-retroarch check-portable-states

libretro: $(LIBRETRO)

# A shared library needs position-independent code, which would slow the game on 32-bit CPUs.
$(PIC)/libfaultwarden.a: pic-core
	+@$(MAKE) --no-print-directory BUILD=$(PIC) CFLAGS='$(CFLAGS) -fPIC -fvisibility=hidden' $@

$(LIBRETRO): $(call objects,$(LIBRETRO_SOURCES)) $(PIC_CORE) $(LIBRETRO_EXPORTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,--gc-sections -Wl,--version-script=$(LIBRETRO_EXPORTS) \
	    $(filter %.o %.a,$^) -o $@ $(LIBS)

$(BUILD)/obj/src/libretro/%.o: PROJECT_CFLAGS += -fPIC
$(foreach folder,obj/src obj/tests lint/src lint/tests,$(BUILD)/$(folder)/libretro/%): \
    PROJECT_CFLAGS += $(LIBRETRO_CFLAGS)

LIBRETRO_HOSTS := $(BUILD)/tests/libretro/core $(BUILD)/tests/libretro/frozen
$(LIBRETRO_HOSTS): $(call objects,tests/libretro/host.c)
$(LIBRETRO_HOSTS): LIBS += $(CORE) -ldeflate -ldl

check-frozen-states: $(LIBRETRO) $(BUILD)/tests/libretro/frozen
	BUILD=$(BUILD) $(BUILD)/tests/libretro/frozen

check-libretro: $(LIBRETRO) $(BUILD)/tests/libretro/core headless
	nm -D --defined-only $< | awk '$$3 !~ /^retro_/ { print "exported:", $$3; bad = 1 } END { exit bad }'
	BUILD=$(BUILD) $(BUILD)/tests/libretro/core

check-retroarch: $(LIBRETRO) $(BUILD)/states headless
	BUILD=$(BUILD) tests/libretro/retroarch.sh $<

# A state of every screen, which also seeds the fuzzer.
$(BUILD)/states: $(BUILD)/tests/libretro/states
	rm -rf $@ && mkdir $@ && $< write $@

FUZZ_SEEDS.state += $(BUILD)/states
fuzz-state: $(BUILD)/states

check-portable-states: $(BUILD)/states
	+for cpu in $(CI_CPUS); do $(MAKE_CROSS) $$cpu $(BUILD)/$$cpu/tests/libretro/states || exit; done
	BUILD=$(BUILD) tests/libretro/portable.sh $(CI_CPUS)
