# The lists that other makefiles add to with +=. CHECKS run in CI, RELEASE_CHECKS are the long
# ones, and GOLDEN targets write recorded hashes afresh after an intended change.

.PHONY: check release-check golden

check: $(CHECKS)
	@echo "passed: $^"

release-check: $(RELEASE_CHECKS)
	@echo "passed: $^"

# The list of official rules is built into the program that records the rest.
golden:
	$(MAKE) golden-rules
	$(MAKE) $(filter-out golden-rules,$(GOLDEN))
