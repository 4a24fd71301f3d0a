# `make check-size`: the stripped game fits on a 1.44 MB floppy disk, after the file system's share.

FLOPPY_BYTES := 1457664
CHECKS += check-size

.PHONY: check-size
check-size: $(BUILD)/faultwarden
	@strip -o $<.stripped $<
	@size=$$(wc -c <$<.stripped); echo "stripped: $$size bytes, of $(FLOPPY_BYTES)"; \
	    [ $$size -le $(FLOPPY_BYTES) ]
