# `make sound-sheets`: a WAV file and a spectrogram of every effect and tune, in $(BUILD)/sound.

PACKAGES.sound-sheets += $(PACKAGES.all) sox imagemagick fonts-dejavu-core
FUZZ_SEEDS.sound += data/sound/victory.tune

.PHONY: sound-sheets

sound-sheets: $(BUILD)/audition
	tools/sound/sheets.sh $< $(BUILD)/sound

$(BUILD)/audition: $(call objects,tools/sound/audition.c) $(CORE)
	$(LINK) $(LIBS)

# `make bench-sound`: ARMv7 instructions a tick with every voice busy.

PACKAGES.bench-sound += $(PACKAGES.headless) qemu-user $(PACKAGES.cross-armhf)

.PHONY: bench-sound

bench-sound: $(BUILD)/bench/count.so
	+@$(MAKE_CROSS) armhf -s $(BUILD)/armhf/storm
	@tools/cross/run.sh armhf -plugin $< $(BUILD)/armhf/storm >$(BUILD)/bench/storm.log
	@awk '$$1 == "sound" { sum += $$2; ticks++; if ($$2 > worst) worst = $$2 } \
	    END { printf "mean %d  worst %d\n", sum / ticks, worst }' $(BUILD)/bench/storm.log

$(BUILD)/storm: $(call objects,tools/sound/storm.c) $(CORE)
	$(LINK) $(LIBS)
