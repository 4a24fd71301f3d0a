# The files in tests/frozen, which lock what was released. tests/frozen/README.md describes them.

FROZEN_PLAYER := $(BUILD)/tests/frozen/test_player
COVERAGE := $(BUILD)/coverage

# The rules are the code that a tick runs. Code that lists, hashes, serializes or validates the
# state is left out, and so is code that reads or prints rule files and setups.
NOT_RULES := src/match/state/% src/match/rules/% src/match/mode.c
RULES_SOURCES := $(filter-out $(NOT_RULES),$(filter src/match/% src/island/%,$(CORE_SOURCES)))

RELEASE_CHECKS += check-frozen-coverage
PACKAGES.check-frozen-coverage += $(PACKAGES.headless) gcc
PACKAGES.check-frozen += $(PACKAGES.test) retroarch-dev
PACKAGES.golden += $(PACKAGES.check-frozen)

.PHONY: check-frozen check-frozen-coverage

# `make test` and `make check` already run each part, so this goal is not in CHECKS.
check-frozen: headless $(FROZEN_PLAYER) check-frozen-states
	tests/frozen/test_manifest.sh
	BUILD=$(BUILD) tests/frozen/test_verify.sh
	$(FROZEN_PLAYER)

# New golden hashes would hide a change to the rules, so the frozen files must pass first.
golden golden-replays: check-frozen

# The counters are atomic because `verify` plays on every core.
check-frozen-coverage:
	+$(MAKE) BUILD=$(COVERAGE) CC=gcc CFLAGS='-O0 --coverage -fprofile-update=atomic' headless
	tools/check-frozen-coverage.sh $(COVERAGE) $(RULES_SOURCES)
