# `make cross`: a static build/CPU/faultwarden-headless for each CPU, and the checks that every CPU
# and compiler gives the same bits. tools/cross/make.sh builds any other goal for a CPU.

CPUS := i586 armhf armhf-neon aarch64 mipsel s390x
CI_CPUS := armhf s390x

PACKAGES.fetch := dpkg-dev xz-utils
PACKAGES.cross-i586 := $(PACKAGES.fetch) zig
PACKAGES.cross-armhf := $(PACKAGES.fetch) gcc-arm-linux-gnueabihf libc6-dev-armhf-cross
PACKAGES.cross-armhf-neon := $(PACKAGES.cross-armhf)
PACKAGES.cross-aarch64 := $(PACKAGES.fetch) gcc-aarch64-linux-gnu libc6-dev-arm64-cross
PACKAGES.cross-mipsel := $(PACKAGES.fetch) gcc-mipsel-linux-gnu libc6-dev-mipsel-cross
PACKAGES.cross-s390x := $(PACKAGES.fetch) gcc-s390x-linux-gnu libc6-dev-s390x-cross
PACKAGES.windows := $(PACKAGES.fetch) gcc-mingw-w64-i686-win32 pkg-config:pkg-config
PACKAGES.cross := $(foreach cpu,$(CPUS),$(PACKAGES.cross-$(cpu)))
PACKAGES.check += qemu-user $(foreach cpu,$(CI_CPUS),$(PACKAGES.cross-$(cpu))) $(PACKAGES.windows)
PACKAGES.release-check += $(PACKAGES.cross)

# Compiler, optimisation and the sign of char: every combination.
VARIANTS := $(foreach cc,gcc clang,$(foreach level,O0 O3,$(cc)-$(level)-signed $(cc)-$(level)-unsigned))

CHECKS += $(CI_CPUS:%=check-cpu-%) check-no-float check-windows-warnings
RELEASE_CHECKS += $(CPUS:%=check-cpu-%) $(VARIANTS:%=check-compiler-%)

MAKE_CROSS = BUILD=$(BUILD) tools/cross/make.sh
STRICT_CFLAGS = $(filter-out -Werror,$(CFLAGS)) -Werror
same_bits = $(1) selftest && tests/golden/check.sh $(1) && tests/frozen/verify.sh $(1)

.PHONY: cross check-no-float check-windows-warnings
.PHONY: $(CPUS:%=cross-%) $(CPUS:%=check-cpu-%) $(VARIANTS:%=check-compiler-%)

cross: $(CPUS:%=cross-%)

$(CPUS:%=cross-%): cross-%:
	+$(MAKE_CROSS) $* headless

$(CPUS:%=check-cpu-%): check-cpu-%:
	+$(MAKE_CROSS) $* CFLAGS='$(STRICT_CFLAGS)' headless
	$(call same_bits,tools/cross/run.sh $* $(BUILD)/$*/faultwarden-headless)

$(VARIANTS:%=check-compiler-%): part = $(word $(1),$(subst -, ,$*))
$(VARIANTS:%=check-compiler-%): check-compiler-%:
	$(MAKE) BUILD=$(BUILD)/$* CC=$(call part,1) \
	    CFLAGS='-$(call part,2) -f$(call part,3)-char -Werror' headless
	$(call same_bits,$(BUILD)/$*/faultwarden-headless)

# png.c includes stb, whose JPEG and HDR writers are compiled but never called or linked.
check-no-float:
	@CPPFLAGS='$(PROJECT_CFLAGS)' tools/check-no-float.sh \
	    $(filter-out src/render/png.c,$(CORE_SOURCES)) $(CLI_SOURCES) $(wildcard src/headless/*.c)

check-windows-warnings:
	@libraries=$$(tools/cross/libraries.sh windows) && sdl=$$(tools/cross/debian.sh source libsdl2) && \
	i686-w64-mingw32-gcc $(PROJECT_CFLAGS) -Werror -fsyntax-only -isystem $$libraries/include \
	    -isystem $$sdl/include $(CORE_SOURCES) $(CLI_SOURCES) $(wildcard src/headless/*.c src/sdl/*.c)
