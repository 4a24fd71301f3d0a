# The Python scripts that use `drive`: what their test needs, and their part of `make lint`.

PACKAGES.test += python3:python3
PACKAGES.lint += mypy:mypy
PACKAGES.bench-commands += python3:python3

.PHONY: lint-python
lint: lint-python

lint-python: scripts = $(filter %.py,$(LINTED))
lint-python:
	@$(if $(scripts),MYPYPATH=tools/examples mypy --strict --no-error-summary \
	    --cache-dir=$(BUILD)/lint/mypy $(scripts))

# The fuzzer keeps the files that requests write in memory, and cuts each match short.
$(BUILD)/fuzz_drive: LIBS += -Wl,--wrap=output_open,--wrap=match_over
