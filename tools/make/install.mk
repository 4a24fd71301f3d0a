# `make install` and `make uninstall`, with PREFIX and DESTDIR as usual.

PREFIX ?= /usr/local
INSTALLED = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall

install: all
	install -D -m 755 -t "$(INSTALLED)/bin" $(BUILD)/faultwarden $(BUILD)/faultwarden-headless
	install -D -m 644 -t "$(INSTALLED)/share/applications" tools/dist/faultwarden.desktop
	install -D -m 644 -t "$(INSTALLED)/share/icons/hicolor/scalable/apps" tools/dist/faultwarden.svg
	install -D -m 644 -t "$(INSTALLED)/share/man/man6" tools/dist/faultwarden.6
	echo '.so man6/faultwarden.6' >"$(INSTALLED)/share/man/man6/faultwarden-headless.6"
	install -D -m 644 -t "$(INSTALLED)/share/doc/faultwarden" $(wildcard *.md)
	install -D -m 644 -t "$(INSTALLED)/share/doc/faultwarden/docs" $(wildcard docs/*.* docs/*/*.*)

uninstall:
	cd "$(INSTALLED)" && rm -rf bin/faultwarden bin/faultwarden-headless share/doc/faultwarden \
	    share/applications/faultwarden.desktop share/icons/hicolor/scalable/apps/faultwarden.svg \
	    share/man/man6/faultwarden.6 share/man/man6/faultwarden-headless.6
