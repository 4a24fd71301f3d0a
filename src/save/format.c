#include "save/format.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

enum { SLICE_SUMMED_MAX = 512 };

/* Over what was parsed, in lower case and without blanks, so that a file survives being copied
 * through an editor or to another system. */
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
    const Format *format;
    void *data;
    uint32_t checksum;
    bool newer, sealed;
} Reading;

static bool read_version(Reading *reading, Slice value, Error *error) {
    int32_t version = 0;
    if (!slice_int32(value, "version", 1, INT32_MAX, &version, error)) {
        return false;
    }
    reading->newer = version > reading->format->version;
    return !reading->newer || error_set(error, "it was written by a newer Faultwarden");
}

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
    if (reading->format->sealed && slice_is(entry->key, "checksum")) {
        char expected[12];
        snprintf(expected, sizeof expected, "%08x", (unsigned)reading->checksum);
        reading->sealed = slice_is(entry->value, expected);
        return reading->sealed || error_set(error, "the checksum does not match");
    }
    add_entry(&reading->checksum, entry, error);
    if (slice_is(entry->key, "version")) {
        return read_version(reading, entry->value, error);
    }
    return reading->format->read(reading->data, entry, error);
}

ReadResult format_read(const Format *format, void *data, Text text, Error *error) {
    Reading reading = {.format = format, .data = data};
    format->reset(data);
    bool valid = ini_text_read(text, read_entry, &reading, error);
    if (valid && memchr(text.bytes, 0, text.size)) { /* a comment can hide them from the reader */
        valid = error_set(error, "%s: part of it is zeroed", text.name);
    }
    if (valid && format->sealed && !reading.sealed) {
        valid = error_set(error, "%s: it is cut short", text.name);
    }
    if (valid) {
        return READ_VALID;
    }
    format->reset(data);
    return reading.newer ? READ_NEWER : READ_DAMAGED;
}

Buffer format_write(const Format *format, const void *data) {
    Buffer out = {0};
    buffer_print(&out, "%s\nversion = %d\n", format->comment, format->version);
    format->write(data, &out);
    if (format->sealed && !out.failed) {
        uint32_t checksum = 0;
        Error error;
        Text text = {format->name, out.bytes, out.size};
        out.failed = !ini_text_read(text, add_entry, &checksum, &error);
        buffer_print(&out, "\n[end]\nchecksum = %08x\n", (unsigned)checksum);
    }
    return out;
}
