# `make dist`: every package, in build/dist. Each script in tools/dist packs what is built here,
# and its namesake in tests/dist plays the result.

DIST_GOALS := $(addprefix dist-,source deb portmaster windows libretro)
DIST_CHECKS := $(DIST_GOALS:dist-%=check-dist-%) check-dist-install check-dist-fresh-machine
PORTABLE := $(addprefix portable-,x86_64 i686 aarch64 armhf)

PACKAGES.dist += $(PACKAGES.headless) $(PACKAGES.windows) zig git zip icoutils librsvg2-bin \
    retroarch-dev
$(foreach goal,$(DIST_GOALS),$(eval PACKAGES.$(goal) = $$(PACKAGES.dist)))
PACKAGES.release-check += $(PACKAGES.dist) xvfb xdotool procps unzip debootstrap libc6-i386 \
    desktop-file-utils
RELEASE_CHECKS += $(DIST_CHECKS)

.PHONY: dist $(DIST_GOALS) $(DIST_CHECKS) $(PORTABLE) windows

dist: $(DIST_GOALS)

dist-deb: portable-x86_64 portable-i686
dist-portmaster: portable-aarch64 portable-armhf headless
dist-libretro: portable-x86_64 portable-aarch64 portable-armhf
dist-windows: windows

$(DIST_GOALS): dist-%:
	+BUILD=$(BUILD) tools/dist/$*.sh

$(DIST_GOALS:%=check-%): check-%: %

$(DIST_CHECKS): check-dist-%: headless
	BUILD=$(BUILD) tests/dist/$*.sh

$(PORTABLE):
	+$(MAKE_CROSS) $@ all $(if $(filter %i686,$@),,libretro)

windows:
	+$(MAKE_CROSS) $@ all

ifeq ($(EXE),.exe)
$(BUILD)/faultwarden.exe: $(BUILD)/obj/icon.o

$(BUILD)/obj/icon.o: tools/dist/faultwarden.svg
	@mkdir -p $(@D)
	for size in 16 32 48 64; do rsvg-convert -w $$size -o $(@D)/icon-$$size.png $< || exit; done
	icotool --create -o $(@D)/icon.ico $(@D)/icon-*.png
	echo '1 ICON "$(@D)/icon.ico"' | $(AR:ar=windres) -o $@
endif
