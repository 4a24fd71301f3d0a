# `make check-delaunay`: our plates against d3-delaunay's, on the same sites. Also the programs for
# the `connected` and `island` rows of `make bench`.

DELAUNAY_SEEDS ?= 1000

PACKAGES.check += nodejs:node npm:npm
PACKAGES.bench += nodejs:node npm:npm
CHECKS += check-delaunay

bench: $(BUILD)/tools/bench/island node-modules

.PHONY: check-delaunay
check-delaunay: $(BUILD)/faultwarden-headless node-modules
	node tools/check-delaunay.mjs $< $(DELAUNAY_SEEDS)

$(BUILD)/tools/bench/island: $(call objects,tools/bench/island.c) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $(LIBS)
