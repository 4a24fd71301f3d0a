# `make pictures`: the README's screenshot and animation, from bots' matches.

PACKAGES.pictures += $(PACKAGES.headless) ffmpeg:ffmpeg

.PHONY: pictures
pictures: $(BUILD)/faultwarden-headless
	$< bot --skill careful --island 4 -o $(BUILD)/screenshot.fwr
	$< shot $(BUILD)/screenshot.fwr --tick 3820 --size 854x480 -o docs/screenshot.png
	$< bot --skill careful --island 2 -o $(BUILD)/cut.fwr
	$< export $(BUILD)/cut.fwr --from 6200 --to 6440 --size 426x240 -o docs/cut.gif
