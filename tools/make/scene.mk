# The drawing order against a depth buffer: a sample of frames in CI, and every frame for a release.

.PHONY: check-order check-order-full
CHECKS += check-order
RELEASE_CHECKS += check-order-full

check-order: $(BUILD)/tests/scene/depth_check
	$< 23 1

check-order-full: $(BUILD)/tests/scene/depth_check
	$< 1 1 $(BUILD)/worst-order
