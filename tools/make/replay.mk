# The golden replays and their hashes, selftest's answers, and the checks that need ffmpeg.

HEADLESS_PROGRAM = $(BUILD)/faultwarden-headless

CHECKS += check-ffmpeg
PACKAGES.check += ffmpeg
PACKAGES.check-ffmpeg += $(PACKAGES.headless) ffmpeg
GOLDEN += golden-hashes golden-selftest
FUZZ_SEEDS.replay += tests/golden/lesson.fwr

.PHONY: check-ffmpeg golden-replays golden-hashes golden-selftest frozen-replay

check-ffmpeg: $(HEADLESS_PROGRAM)
	BUILD=$(BUILD) tests/cli/ffmpeg.sh

golden-replays: $(BUILD)/record-golden
	cd tests/golden && $(abspath $<)

golden-hashes: $(HEADLESS_PROGRAM) golden-replays
	tests/golden/hashes.sh $< >$(BUILD)/hashes.txt
	cp $(BUILD)/hashes.txt tests/golden/hashes.txt

golden-selftest: $(HEADLESS_PROGRAM)
	$< selftest --answers >$(BUILD)/selftest.txt
	cp $(BUILD)/selftest.txt data/selftest.txt

# Not part of `make golden`: a frozen replay is written once, for the release that brings its format.
frozen-replay: $(BUILD)/record-golden $(HEADLESS_PROGRAM)
	cd tests/frozen && $(abspath $<) frozen
	$(HEADLESS_PROGRAM) verify --json tests/frozen/replay-1.fwr >tests/frozen/replay-1.json

$(BUILD)/record-golden: $(call objects,tests/golden/record.c) $(CORE)
	$(LINK) $(LIBS)
