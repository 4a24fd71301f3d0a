# The golden replays and their hashes, selftest's answers, and the checks that need ffmpeg.

HEADLESS_PROGRAM = $(BUILD)/faultwarden-headless

CHECKS += check-ffmpeg
PACKAGES.check += ffmpeg
PACKAGES.check-ffmpeg += $(PACKAGES.headless) ffmpeg
GOLDEN += golden-hashes golden-selftest
FUZZ_SEEDS.replay += tests/golden/lesson.fwr

.PHONY: check-ffmpeg golden-replays golden-hashes golden-selftest

check-ffmpeg: $(HEADLESS_PROGRAM)
	BUILD=$(BUILD) tests/cli/ffmpeg.sh

# Not part of `make golden`: a replay carries its rule values, so it stays valid. Record these again
# only to show a new island, mode or enemy, and then run `make golden`.
golden-replays: $(BUILD)/record-golden
	cd tests/golden && $(abspath $<)

golden-hashes: $(HEADLESS_PROGRAM)
	tests/golden/hashes.sh $< >$(BUILD)/hashes.txt
	cp $(BUILD)/hashes.txt tests/golden/hashes.txt

golden-selftest: $(HEADLESS_PROGRAM)
	$< selftest --answers >$(BUILD)/selftest.txt
	cp $(BUILD)/selftest.txt data/selftest.txt

$(BUILD)/record-golden: $(call objects,tests/golden/record.c) $(CORE)
	$(LINK) $(LIBS)

$(BUILD)/tests/cli/test_pixel_repair: $(call objects,src/cli/regress/pixel_repair.c)
