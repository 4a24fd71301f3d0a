# `make FIXMATH_DIR=../libfixmath` builds libfixmath from a copy of its source (the folder that
# holds libfixmath/fix16.h), for systems that do not package it.

ifdef FIXMATH_DIR
PROJECT_CFLAGS += -isystem $(FIXMATH_DIR)
FIXMATH_LIBS :=

$(CORE): $(patsubst %,$(BUILD)/obj/fixmath/%.o,fix16 fix16_sqrt fix16_str)

$(BUILD)/obj/fixmath/%.o: $(FIXMATH_DIR)/libfixmath/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -c $< -o $@
endif
