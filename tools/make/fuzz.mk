# `make fuzz` runs each tests/fuzz/fuzz_NAME.c under libFuzzer and the sanitizers; `make fuzz-NAME`
# runs one. A makefile names starting inputs, files or folders, with `FUZZ_SEEDS.NAME += ...`, and
# FUZZ_SEEDS adds more. The corpus grows in build/fuzz/corpus; a failing input is left beside it.

FUZZ_SECONDS := 60
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_GOALS := $(FUZZ_NAMES:%=fuzz-%)
FUZZED := $(BUILD)/fuzz

$(foreach goal,fuzz $(FUZZ_GOALS),$(eval PACKAGES.$(goal) += $$(PACKAGES.test) clang libclang-rt-dev))
RELEASE_CHECKS += fuzz

.PHONY: fuzz fuzzers $(FUZZ_GOALS)

fuzz: $(FUZZ_GOALS)

fuzzers:
	$(MAKE) BUILD=$(FUZZED) CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
	    $(addprefix $(FUZZED)/fuzz_,$(or $(patsubst fuzz-%,%,$(filter $(FUZZ_GOALS),$(MAKECMDGOALS))),$(FUZZ_NAMES)))

$(FUZZ_GOALS): fuzz-%: fuzzers
	@mkdir -p $(FUZZED)/corpus/$*
	@for seed in $(wildcard tests/fuzz/$*) $(FUZZ_SEEDS.$*) $(FUZZ_SEEDS); do \
	    find $$seed -type f -exec cp -t $(FUZZED)/corpus/$* {} + || exit; done
	$(FUZZED)/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=25 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=$(FUZZED)/$*- $(FUZZ_FLAGS) $(FUZZED)/corpus/$*

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/libtestsupport.a $(CLI_OBJECTS) $(CORE)
	$(LINK) -fsanitize=fuzzer -lcmocka $(LIBS)
