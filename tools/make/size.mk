# What keeps the stripped game under 500 KB, and `make check-size`, which holds it there.

# Code that runs once a command or a key press is built for size, if the rest is built with -O2.
COLD_SOURCES := $(filter-out src/app/picture.c src/app/png.c, \
    $(wildcard src/cli/*.c src/app/*.c src/app/*/*.c src/*/*_read.c src/ui/menu*.c) \
    $(addprefix src/sdl/,display.c game.c icon.c keys.c main.c pads.c) \
    $(addprefix src/ui/,art.c logo.c page.c portrait.c) src/audio/bank.c src/audio/score.c src/scene/biome.c)
$(call objects,$(COLD_SOURCES)): LAST_CFLAGS = $(if $(filter -O2,$(CFLAGS)),-Os)

# Packed relocations take 1 KB in place of 35, where the target's glibc can load them.
PROBE := '\#if (__x86_64__ || __i386__) && __GLIBC_MINOR__ >= 36\n-Wl,-z,pack-relative-relocs\n\#endif\n'
$(BUILD)/faultwarden $(BUILD)/faultwarden-headless: private LIBS += \
    $(shell printf $(PROBE) | $(CC) -include limits.h -E -P - 2>/dev/null | grep -e ^-Wl)

CHECKS += check-size

.PHONY: check-size
check-size: $(BUILD)/faultwarden
	@strip -o $<.stripped $<
	@size=$$(wc -c <$<.stripped); echo "stripped: $$size bytes, of 500000"; [ $$size -le 500000 ]
