# The tests that play toy matches on a disk that fails: see tests/save/toy_game.h and faults.h.

SAVE_TEST_WRAPS := match_start match_tick match_over ruleset_find rules_each rules_check \
    fsync fwrite system_create system_open system_lock system_sync system_remove system_replace

$(BUILD)/tests/save/test_losses $(BUILD)/tests/save/test_model: \
    LIBS += $(SAVE_TEST_WRAPS:%=-Wl,--wrap=%)
$(BUILD)/tests/save/test_model: LIBS += -Wl,--wrap=pthread_create

# `make bench-saves`: the table in docs/saves.md.
.PHONY: bench-saves
bench-saves: $(BUILD)/tests/save/bench_runs
	@$< 100 10000 100000
