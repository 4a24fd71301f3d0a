# `make check-lss`: livesplit-core parses the files that `splits` writes.

PACKAGES.check += nodejs:node npm:npm
CHECKS += check-lss

.PHONY: check-lss
check-lss: $(BUILD)/faultwarden-headless node-modules
	node tools/check-lss.mjs $<

$(BUILD)/tests/speedrun/test_history: \
    $(call objects,tests/speedrun/test_history.c src/cli/markup.c \
    $(addprefix src/cli/splits/,attempt.c history.c lss.c)) \
    $(CORE)
	@mkdir -p $(@D)
	$(LINK) -lcmocka $(LIBS)
