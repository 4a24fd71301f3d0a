# The SDL front end's tests. Those of `make test` use SDL's dummy drivers; `make check-window` plays
# in a real X11 window.

$(BUILD)/obj/tests/sdl/%.o: PROJECT_CFLAGS += $(SDL_CFLAGS)

$(BUILD)/tests/sdl/%: $(BUILD)/obj/tests/sdl/%.o $(filter-out %/main.o,$(SDL_OBJECTS)) \
    $(call objects,src/cli/checksums/checksum_list.c) $(TEST_SUPPORT) $(CORE)
	@mkdir -p $(@D)
	$(LINK) -lcmocka $(SDL_LIBS) $(LIBS) -lm

FUZZ_SEEDS.settings += $(wildcard tests/frozen/settings-*.ini)
FUZZ_SEEDS.progress += $(wildcard tests/frozen/progress-*.ini)

PACKAGES.check += xvfb xauth xdotool x11-apps x11-xkb-utils ffmpeg:ffmpeg
CHECKS += check-window

.PHONY: check-window
check-window: $(BUILD)/faultwarden
	BUILD=$(BUILD) xvfb-run -a -s '-screen 0 1024x768x24 -noreset' tests/sdl/window.sh
