# `make deps GOAL...` installs the Debian packages that those goals lack, then makes them.
# A makefile adds what its goal needs with `PACKAGES.GOAL += name`; `name:command` is for a package
# that is not needed when the command is already there.

PACKAGES.headless += libc6-dev libfixmath-dev libinih-dev libxxhash-dev libdeflate-dev libstb-dev
PACKAGES.all += $(PACKAGES.headless) libsdl2-dev pkg-config:pkg-config
PACKAGES.test += $(PACKAGES.all) libcmocka-dev
PACKAGES.check += $(PACKAGES.test)
PACKAGES.release-check += $(PACKAGES.check)

# One check on its own gets the packages of its whole list.
packages_of = $(or $(PACKAGES.$(1)),$(if $(filter $(1),$(CHECKS)),$(PACKAGES.check)), \
    $(if $(filter $(1),$(RELEASE_CHECKS)),$(PACKAGES.release-check)),$(PACKAGES.all))
NEEDED = $(foreach goal,$(or $(filter-out deps,$(MAKECMDGOALS)),all),$(call packages_of,$(goal)))

.PHONY: deps
deps:
	@:

# make brings an included file up to date before any goal, even under -j, and then starts over.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
ifndef MAKE_RESTARTS
include $(BUILD)/deps.mk
.PHONY: deps-unknown
$(BUILD)/deps.mk: deps-unknown
	@tools/install-packages.sh $(sort $(filter-out $(if $(FIXMATH_DIR),libfixmath-dev),$(NEEDED)))
	@mkdir -p $(@D) && touch $@
endif
endif
