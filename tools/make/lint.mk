# `make lint`: format, clang-tidy, both compilers' warnings, shellcheck and the layers.
# `make lint ONLY="src/island tests/island"` looks only there. A file that passed is not looked at
# again until it, or a header that it includes, changes.

PACKAGES.lint += $(PACKAGES.test) gcc clang clang-format clang-tidy shellcheck
PACKAGES.check += $(PACKAGES.lint)
CHECKS += lint

LINTED := $(call only,$(sort $(wildcard $(foreach top,src tests tools,$(top)/* $(top)/*/* $(top)/*/*/*)) .ci/run))
LINTED_C := $(filter %.c %.h,$(LINTED))
LINTED_SCRIPTS := $(filter %.sh .ci/run,$(LINTED))
LINT_STAMPS := $(patsubst %.c,$(BUILD)/lint/%.passed,$(filter %.c,$(LINTED)))
LINT_CFLAGS = $(PROJECT_CFLAGS) $(CPPFLAGS) $(SDL_CFLAGS) -Werror

# clang-tidy's analyzer gives up on a function after this many steps. Its own default takes five times
# as long, which CI cannot afford, so the release checks use that.
ANALYZER_NODES := 30000
RELEASE_CHECKS += lint-deep

.PHONY: lint-deep
lint-deep:
	+$(MAKE) BUILD=$(BUILD)/deep ANALYZER_NODES=225000 lint-sources

.PHONY: lint lint-format lint-scripts lint-layers lint-includes lint-calls lint-sources format

lint: lint-format lint-scripts lint-layers lint-sources
lint-sources: $(LINT_STAMPS)

format:
	clang-format -i $(LINTED_C)

lint-format:
	@$(if $(LINTED_C),clang-format --dry-run -Werror $(LINTED_C))

lint-scripts:
	@$(if $(LINTED_SCRIPTS),shellcheck -x $(LINTED_SCRIPTS))

lint-layers: lint-includes lint-calls

lint-includes:
	@tools/check-layers.sh $(filter src/%,$(LINTED_C))

# The rules are left out: in src/match, files such as player.c and strike.c call each other.
lint-calls: $(call objects,$(filter-out src/match/%,$(filter src/%.c,$(LINTED))))
	@$(if $^,tools/check-calls.sh $^)

$(BUILD)/lint/tests/%: PROJECT_CFLAGS += $(TEST_CFLAGS)

$(BUILD)/lint/%.passed: %.c .clang-tidy
	@mkdir -p $(@D)
	@echo "lint $<"
	@gcc $(LINT_CFLAGS) -fsyntax-only -MMD -MP -MT $@ -MF $(@:.passed=.d) $<
	@clang $(LINT_CFLAGS) -fsyntax-only $<
	@clang-tidy --quiet $< -- $(LINT_CFLAGS) -fno-caret-diagnostics \
	    -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
	@touch $@

-include $(wildcard $(LINT_STAMPS:.passed=.d))
