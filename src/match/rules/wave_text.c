#include "match/rules/wave_text.h"

#include <stdio.h>

/* Reads the name of a kind, with or without a plural s. */
static bool read_kind(Slice word, int32_t *kind, Error *error) {
    bool plural = word.length > 0 && (word.start[word.length - 1] | ' ') == 's';
    *kind = slice_find((Slice){word.start, word.length - plural}, ENEMY_NAMES, ENEMY_KIND_COUNT);
    return *kind >= 0 || slice_choice(word, "an enemy", ENEMY_NAMES, ENEMY_KIND_COUNT, kind, error);
}

static bool read_pack(Slice text, Pack *pack, Error *error) {
    int32_t size = 0;
    for (Slice word = slice_word(&text); word.length > 0; word = slice_word(&text)) {
        int32_t count = 0;
        int32_t kind = 0;
        if (!slice_int32(word, "the number of enemies", 1, PACK_ENEMY_MAX, &count, error) ||
            !read_kind(slice_word(&text), &kind, error)) {
            return false;
        }
        size += count;
        if (size > PACK_ENEMY_MAX) {
            break;
        }
        pack->counts[kind] += (uint8_t)count;
    }
    if (size < 1 || size > PACK_ENEMY_MAX) {
        return error_set(error, "a pack must have 1 to %d enemies; \"none\" removes a wave",
                         PACK_ENEMY_MAX);
    }
    return true;
}

bool wave_text_read(Slice text, WaveRules *wave, Error *error) {
    WaveRules read = {0};
    int32_t start = 0;
    bool none = slice_is(text, "none");
    for (int32_t i = 0; i <= text.length && !none; i++) {
        if (i < text.length && text.start[i] != '/' && text.start[i] != '&') {
            continue;
        }
        if (read.pack_count == WAVE_PACK_MAX) {
            return error_set(error, "a wave must have 1 to %d packs", WAVE_PACK_MAX);
        }
        Pack *pack = &read.packs[read.pack_count++];
        pack->joined = start > 0 && text.start[start - 1] == '&';
        if (!read_pack((Slice){text.start + start, i - start}, pack, error)) {
            return false;
        }
        start = i + 1;
    }
    *wave = read;
    return true;
}

void wave_text_write(const WaveRules *wave, char text[RULE_VALUE_SIZE]) {
    int32_t length = 0;
    text[0] = 0;
    for (int32_t i = 0; i < wave->pack_count; i++) {
        const Pack *pack = &wave->packs[i];
        const char *before = pack->joined ? " & " : " / ";
        for (int32_t kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
            if (pack->counts[kind] > 0) {
                length += snprintf(text + length, (size_t)(RULE_VALUE_SIZE - length), "%s%d %.*s",
                                   length == 0 ? "" : before, pack->counts[kind], ENEMY_NAME_MAX,
                                   ENEMY_NAMES[kind]);
                before = " ";
            }
        }
    }
}
