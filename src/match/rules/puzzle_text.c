#include "match/rules/puzzle_text.h"

#include <stdio.h>
#include <string.h>

_Static_assert(RULE_VALUE_SIZE > 3 * PLATE_MAX, "a value must have room for every plate");

static bool read_plates(Slice text, PlateSet *plates, Error *error) {
    PlateSet read = plates_none();
    for (Slice word = slice_word(&text); word.length > 0; word = slice_word(&text)) {
        int32_t plate = 0;
        if (!slice_int32(word, "a plate", PLATE_HEART, PLATE_MAX - 1, &plate, error)) {
            return false;
        }
        if (plate == PLATE_HEART) {
            return error_set(error, "plate 0 is the heart, which must stay as it is");
        }
        if (plates_has(read, plate)) {
            return error_set(error, "plate %d is in the list twice", (int)plate);
        }
        plates_add(&read, plate);
    }
    *plates = read;
    return true;
}

static bool read_strikes(Slice text, StrikeList *list, Error *error) {
    StrikeList read = {0};
    while (text.length > 0) {
        Slice words = slice_part(&text, '/');
        Slice plate_word = slice_word(&words);
        Slice facing_word = slice_word(&words);
        int32_t plate = 0;
        int32_t facing = 0;
        if (facing_word.length == 0 || slice_word(&words).length > 0) {
            return error_set(error, "a strike is a plate and a direction, as in \"12 40 / 7 8\"");
        }
        if (read.count == PUZZLE_STRIKE_MAX) {
            return error_set(error, "a solution may have %d strikes at most", PUZZLE_STRIKE_MAX);
        }
        if (!slice_int32(plate_word, "a plate", 0, PLATE_MAX - 1, &plate, error) ||
            !slice_int32(facing_word, "a direction", 0, DIRECTION_COUNT - 1, &facing, error)) {
            return false;
        }
        read.strikes[read.count++] = (PuzzleStrike){(uint8_t)plate, (Direction)facing};
    }
    *list = read;
    return true;
}

/* The font has these characters, and none of them starts a comment in a replay. */
static bool is_plain(char letter) {
    return ((letter | ' ') >= 'a' && (letter | ' ') <= 'z') || (letter >= '0' && letter <= '9') ||
           (letter != 0 && strchr(" .,:'!?-", letter));
}

/* A replay would drop extra blanks and a comma at the start, so they are dropped here too. */
static bool read_words(const RuleKey *key, Slice text, char *words, Error *error) {
    char read[PUZZLE_NOTE_MAX + 1] = "";
    int32_t length = 0;
    for (int32_t i = 0; i < text.length; i++) {
        char letter = (char)(text.start[i] == '\t' ? ' ' : text.start[i]);
        if (length == 0 ? letter == ' ' || letter == ','
                        : letter == ' ' && read[length - 1] == ' ') {
            continue;
        }
        if (!is_plain(letter)) {
            return error_set(error, "%s may have only A to Z, digits, spaces and . , : ' ! ? -",
                             key->name);
        }
        if (length == key->high) {
            return error_set(error, "%s may have %d characters at most", key->name, (int)key->high);
        }
        read[length++] = letter;
    }
    memcpy(words, read, (size_t)key->high + 1);
    return true;
}

bool puzzle_text_read(const RuleKey *key, Slice text, void *place, Error *error) {
    if (key->type == RULE_PLATES) {
        return read_plates(text, place, error);
    }
    return key->type == RULE_STRIKES ? read_strikes(text, place, error)
                                     : read_words(key, text, place, error);
}

void puzzle_text_write(const RuleKey *key, const void *place, char text[RULE_VALUE_SIZE]) {
    int32_t length = 0;
    text[0] = 0;
    if (key->type == RULE_PLATES) {
        for (PlateSet left = *(const PlateSet *)place; plates_any(left);) {
            length += snprintf(text + length, (size_t)(RULE_VALUE_SIZE - length), "%s%d",
                               length == 0 ? "" : " ", (int)plates_take(&left));
        }
    } else if (key->type == RULE_STRIKES) {
        const StrikeList *list = place;
        for (int32_t i = 0; i < list->count; i++) {
            length +=
                snprintf(text + length, (size_t)(RULE_VALUE_SIZE - length), "%s%d %d",
                         i == 0 ? "" : " / ", list->strikes[i].plate, list->strikes[i].facing);
        }
    } else {
        snprintf(text, RULE_VALUE_SIZE, "%s", (const char *)place);
    }
}
