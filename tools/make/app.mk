# The app's screens and its long run.

.PHONY: screens golden-screens check-soak

$(BUILD)/tests/app/test_text_fit: LIBS += -Wl,--wrap=stage_item,--wrap=stage_rect,--wrap=stage_bitmap \
    -Wl,--wrap=advice_message

# Every screen at six sizes, as PNG files. LOOK may hold: large-text high-contrast device=touch
screens: $(BUILD)/faultwarden-headless
	for size in 240x160 320x240 480x320 640x480 720x720 1280x720; do \
	    $< screens --size $$size $(LOOK:%=--%) -o $(BUILD)/screens/$$size >/dev/null || exit; done

GOLDEN += golden-screens
golden-screens: $(BUILD)/faultwarden-headless
	$< screens >$(BUILD)/screens.txt
	mv $(BUILD)/screens.txt tests/app/screens.txt

# LeakSanitizer needs no special objects, and costs little.
$(BUILD)/tests/app/soak-leaks: LIBS += -fsanitize=leak
$(BUILD)/obj/tests/app/soak-leaks.o: $(BUILD)/obj/tests/app/soak.o
	cp $< $@

# Ten hours for a flat heap, the same ten for leaks, and half an hour under the other sanitizers.
RELEASE_CHECKS += check-soak
check-soak: $(BUILD)/tests/app/soak $(BUILD)/tests/app/soak-leaks
	$< 600
	$<-leaks 600
	+$(MAKE_SANITIZED) $(SANITIZED)/tests/app/soak
	$(SANITIZED)/tests/app/soak 30
