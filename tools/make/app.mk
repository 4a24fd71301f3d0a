# The app's screens and its long run.

.PHONY: screens golden-screens check-soak

$(BUILD)/tests/app/test_text_fit: LIBS += -Wl,--wrap=stage_item,--wrap=stage_rect,--wrap=stage_bitmap

# Every screen at six sizes, as PNG files. LOOK may hold: large contrast touch
screens: $(BUILD)/tests/app/screenshots
	mkdir -p $(BUILD)/screens
	$< $(BUILD)/screens $(LOOK)

GOLDEN += golden-screens
golden-screens: $(BUILD)/tests/app/test_screens
	$< --print >$(BUILD)/screens.txt
	mv $(BUILD)/screens.txt tests/app/screens.txt

# Ten hours for a flat heap, and half an hour under the sanitizers, which also find leaks.
RELEASE_CHECKS += check-soak
check-soak: $(BUILD)/tests/app/soak
	$< 600
	+$(MAKE_SANITIZED) $(SANITIZED)/tests/app/soak
	$(SANITIZED)/tests/app/soak 30
