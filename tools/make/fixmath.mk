# `make FIXMATH_DIR=../libfixmath` builds libfixmath from a copy of its source (the folder that
# holds libfixmath/fix16.h), for systems that do not package it.

ifdef FIXMATH_DIR
PROJECT_CFLAGS += -isystem $(FIXMATH_DIR)
FIXMATH_LIBS :=

$(CORE): $(BUILD)/obj/fixmath/fix16.o $(BUILD)/obj/fixmath/fix16_sqrt.o

$(BUILD)/obj/fixmath/%.o: $(FIXMATH_DIR)/libfixmath/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -c $< -o $@
endif
