# `make mine-puzzles IDEA=bedrock STRIKES=3` writes new puzzles to build/mined, with a contact sheet
# to choose from. tools/puzzles/mine.c lists the ideas.

IDEA := necks
STRIKES := 2
FIRST_SEED := 1
COUNT := 12

FUZZ_SEEDS.puzzle += data/puzzles

PACKAGES.mine-puzzles += $(PACKAGES.headless) imagemagick:montage

.PHONY: mine-puzzles

mine-puzzles: $(BUILD)/mine-puzzles $(BUILD)/faultwarden-headless
	@mkdir -p $(BUILD)/mined
	$< $(IDEA) $(STRIKES) $(FIRST_SEED) $(COUNT) $(BUILD)/mined
	tools/puzzles/sheet.sh $(BUILD)/faultwarden-headless $(BUILD)/mined/$(IDEA)-$(STRIKES).png \
	    $(BUILD)/mined/$(IDEA)-$(STRIKES)-*.ini

$(call objects,tools/puzzles/mine.c) $(BUILD)/lint/tools/puzzles/mine.passed: PROJECT_CFLAGS += -Itests

$(BUILD)/mine-puzzles: $(call objects,tools/puzzles/mine.c tests/support/greedy.c) $(CORE)
	$(LINK) $(LIBS)
