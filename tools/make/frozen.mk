# The files in tests/frozen, which lock what was released. tests/frozen/README.md describes them.

FROZEN_PLAYER := $(BUILD)/tests/frozen/test_player

PACKAGES.check-frozen += $(PACKAGES.test) retroarch-dev
PACKAGES.golden += $(PACKAGES.check-frozen)

.PHONY: check-frozen

# `make test` and `make check` already run each part, so this goal is not in CHECKS.
check-frozen: headless $(FROZEN_PLAYER) check-frozen-states
	tests/frozen/test_manifest.sh
	BUILD=$(BUILD) tests/frozen/test_verify.sh
	$(FROZEN_PLAYER)

# New golden hashes would hide a change to the rules, so the frozen files must pass first.
golden golden-replays: check-frozen
