# The game's fairness and soundness at full size, and the digest of the current rule set.

CHECKS += check-balance
RELEASE_CHECKS += check-balance-all check-invariants
GOLDEN += golden-rules
FUZZ_SEEDS.rules += data/rules.ini
PACKAGES.check-invariants += $(PACKAGES.test) clang libclang-rt-dev

.PHONY: check-balance check-balance-all check-invariants golden-rules

check-balance: $(BUILD)/faultwarden-headless
	tests/bot/measures.sh $< 5001 20

check-balance-all: $(BUILD)/faultwarden-headless
	tests/bot/measures.sh $< 40001 100
	tests/bot/handicaps.sh $< 40001 100

check-invariants:
	+$(MAKE_SANITIZED) $(SANITIZED)/tests/match/test_invariants
	$(SANITIZED)/tests/match/test_invariants 10000000

golden-rules: $(BUILD)/rules-digest
	{ grep -v ' current$$' data/rules-official.txt && echo "$$($<) current"; } >$(BUILD)/official.txt
	cmp -s $(BUILD)/official.txt data/rules-official.txt || cp $(BUILD)/official.txt data/rules-official.txt

$(BUILD)/rules-digest: $(call objects,tools/rules-digest.c) $(CORE)
	$(LINK) $(LIBS)

# `make search-tactics`: the best play that a search finds on each campaign island, with the lure
# and without it.

SEARCHES := $(foreach island,1 2 3 4 5,search-$(island) search-$(island)-no-lure)

.PHONY: search-tactics $(SEARCHES)
search-tactics: $(SEARCHES)

$(SEARCHES): search-%: $(BUILD)/search
	@$< $(firstword $(subst -, ,$*)) $(firstword $(subst -, ,$*)) $(findstring no-lure,$*)

$(BUILD)/search: $(call objects,tools/search/search.c) $(CORE)
	$(LINK) $(LIBS)

# `make balance-upgrades`: the table of upgrades in docs/balance.md.

UPGRADES = none $(shell awk '/^upgrade[0-9]/ { print $$3 }' data/rules.ini)

.PHONY: balance-upgrades
balance-upgrades: $(BUILD)/faultwarden-headless
	@echo "upgrade, wins, stops held, seconds for each"
	@for name in $(UPGRADES); do \
	    $< balance --seeds 60001..60060 --expedition --difficulty 4 --skill careful --upgrade $$name | \
	        awk -v name=$$name 'NR == 2 { printf "%s %d %s %d\n", name, $$4, $$19, $$16 / ($$19 + 0.5 - $$4 / $$3 / 2) }'; \
	done
