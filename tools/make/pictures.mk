# `make pictures`: the README's screenshot and animation, from bots' matches.

PACKAGES.pictures += $(PACKAGES.headless) ffmpeg:ffmpeg

.PHONY: pictures
pictures: $(BUILD)/faultwarden-headless
	$< bot --skill careful --island 2 -o $(BUILD)/screenshot.fwr
	$< shot $(BUILD)/screenshot.fwr --tick 1652 --size 854x480 -o docs/screenshot.png
	$< bot --skill careful --island 3 -o $(BUILD)/cut.fwr
	$< export $(BUILD)/cut.fwr --from 2590 --to 2930 --size 426x240 -o docs/cut.gif
