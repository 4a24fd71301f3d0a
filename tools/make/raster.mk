# The rasterizer's tests on other CPUs, for the stores that this one cannot run: NEON, the 32-bit
# ladder, ARM's own long fill, and big-endian bytes.

RASTER_CHECKS := $(CPUS:%=check-raster-%)
CHECKS += check-raster-armhf
RELEASE_CHECKS += $(RASTER_CHECKS)

.PHONY: $(RASTER_CHECKS)
$(RASTER_CHECKS): check-raster-%:
	+$(MAKE_CROSS) $* $(BUILD)/$*/tests/raster/test_raster
	tools/cross/run.sh $* $(BUILD)/$*/tests/raster/test_raster fewer
