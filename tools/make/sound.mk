# `make sound-sheets`: a WAV file and a spectrogram of every effect and tune, in $(BUILD)/sound.

PACKAGES.sound-sheets += $(PACKAGES.all) sox imagemagick fonts-dejavu-core
FUZZ_SEEDS.sound += data/sound/victory.tune data/sound/instruments.ini

.PHONY: sound-sheets

sound-sheets: $(BUILD)/audition
	tools/sound/sheets.sh $< $(BUILD)/sound

$(BUILD)/audition: $(call objects,tools/sound/audition.c) $(CORE)
	$(LINK) $(LIBS)
