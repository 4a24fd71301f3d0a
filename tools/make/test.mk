# `make test`: every tests/AREA/test_*.c is a cmocka program, and every tests/AREA/test_*.sh drives
# the built game. `make test ONLY=tests/island` runs one area or file.

TEST_SOURCES := $(call only,$(sort $(wildcard tests/*/test_*.c)))
TEST_SCRIPTS := $(call only,$(sort $(wildcard tests/*/test_*.sh)))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
TEST_SUPPORT := $(BUILD)/libtestsupport.a
TEST_CFLAGS := -Itests -Wno-conversion

.PHONY: test test-programs

test-programs: $(TEST_PROGRAMS)

test: all $(TEST_PROGRAMS)
	BUILD=$(BUILD) tools/run-tests.sh $(TEST_PROGRAMS) $(TEST_SCRIPTS)

$(BUILD)/obj/tests/%.o: PROJECT_CFLAGS += $(TEST_CFLAGS)

# The parts of the libretro core that need no libretro.h are tested with the rest.
$(TEST_SUPPORT): $(call objects,$(sort $(wildcard tests/support/*.c)) \
    src/libretro/hosted_game.c src/libretro/saves.c src/libretro/saves.c)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) $(CORE)
	@mkdir -p $(@D)
	$(LINK) -lcmocka $(LIBS) -lm
