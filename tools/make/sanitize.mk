# `make check-sanitizers`: all of `make test` again under AddressSanitizer and UBSan.
# Other makefiles build a sanitized program with `+$(MAKE_SANITIZED) $(SANITIZED)/PROGRAM`.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer \
    -fasynchronous-unwind-tables
SANITIZED := $(BUILD)/sanitized
# The lock keeps two checks from building in one folder at once.
MAKE_SANITIZED = flock tools/make/sanitize.mk \
    $(MAKE) BUILD=$(SANITIZED) CC=clang CFLAGS='-O1 -g $(SANITIZERS)'

PACKAGES.check += clang libclang-rt-dev
CHECKS += check-sanitizers

.PHONY: check-sanitizers
check-sanitizers:
	+$(MAKE_SANITIZED) test
