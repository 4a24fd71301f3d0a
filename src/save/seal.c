#include "save/seal.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

enum { SLICE_SUMMED_MAX = 512 };

static uint32_t add_slice(uint32_t checksum, Slice slice) {
    char plain[SLICE_SUMMED_MAX];
    size_t size = 0;
    for (int32_t i = 0; i < slice.length && size < sizeof plain - 1; i++) {
        char c = slice.start[i];
        if (c != ' ' && c != '\t') {
            plain[size++] = (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
        }
    }
    plain[size++] = '\n';
    return libdeflate_crc32(checksum, plain, size);
}

static bool add_entry(void *checksum, const IniEntry *entry, Error *error) {
    (void)error;
    uint32_t *sum = checksum;
    *sum = add_slice(add_slice(add_slice(*sum, entry->section), entry->key), entry->value);
    return true;
}

typedef struct {
    IniHandler *handler;
    void *user;
    uint32_t checksum;
    bool sealed;
} Reading;

static Slice unquoted(Slice value) {
    bool quoted =
        value.length >= 2 && value.start[0] == '"' && value.start[value.length - 1] == '"';
    return quoted ? (Slice){value.start + 1, value.length - 2} : value;
}

static bool read_entry(void *user, const IniEntry *typed, Error *error) {
    const IniEntry *entry =
        &(IniEntry){typed->section, typed->key, unquoted(typed->value), typed->line};
    Reading *reading = user;
    if (reading->sealed) {
        return error_set(error, "nothing may follow the checksum");
    }
    if (slice_is(entry->key, "checksum")) {
        char expected[12];
        snprintf(expected, sizeof expected, "%08x", (unsigned)reading->checksum);
        reading->sealed = slice_is(entry->value, expected);
        return reading->sealed || error_set(error, "the checksum does not match");
    }
    add_entry(&reading->checksum, entry, error);
    return reading->handler(reading->user, entry, error);
}

bool sealed_text_read(Text text, IniHandler *handler, void *user, Error *error) {
    Reading reading = {.handler = handler, .user = user};
    if (!ini_text_read(text, read_entry, &reading, error)) {
        return false;
    }
    if (memchr(text.bytes, 0, text.size)) { /* A comment can hide zeros from the reader. */
        return error_set(error, "%s: part of it is zeroed", text.name);
    }
    return reading.sealed || error_set(error, "%s: it is cut short", text.name);
}

void seal_append(Buffer *text) {
    uint32_t checksum = 0;
    Error ignored;
    text->failed = text->failed || !ini_text_read((Text){"", text->bytes, text->size}, add_entry,
                                                  &checksum, &ignored);
    buffer_print(text, "\n[end]\nchecksum = %08x\n", (unsigned)checksum);
}
