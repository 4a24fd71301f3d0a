/* SDL's disk driver stands in for a sound card. Time here is how much it has been given. */
#include "sdl/windowed.h"

#include "os/files.h"

#include <string.h>
#include <sys/stat.h>

enum { BYTES_PER_MS = AUDIO_RATE / 1000 * AUDIO_CHANNELS * 2 };

static Path card;

static void use_card(void) {
    card = path_join(&home, "card.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", card.text, 1);
}

static size_t card_size(void) {
    struct stat file;
    assert_int_equal(stat(card.text, &file), 0);
    return file.st_size;
}

/* The loop stands still meanwhile. */
static void stall(int milliseconds) {
    size_t wanted = card_size() + milliseconds * BYTES_PER_MS;
    for (int tries = 0; card_size() < wanted; tries++) {
        assert_true(tries < 3000);
        SDL_Delay(10);
    }
}

static Text card_contents(void) {
    Text text;
    Error error;
    speaker_close(&game.speaker);
    assert_true(file_read(&text, card.text, 1 << 26, &error));
    return text;
}

static size_t silence_at(const void *bytes, size_t size) {
    size_t count = 0;
    while (count < size && ((const char *)bytes)[count] == 0) {
        count++;
    }
    return count;
}

TEST(through_stalls_and_catching_up_the_card_gets_the_tune_sample_for_sample) {
    use_card();
    open_game(APP_START_TITLE);
    for (int i = 0; i < 6; i++) {
        stall(100);
        step(6);
    }
    Text played = card_contents();
    size_t lead = silence_at(played.bytes, played.size);
    assert_true(played.size - lead > 300 * BYTES_PER_MS);

    size_t ticks = played.size / (2 * AUDIO_TICK_SAMPLES) + TICKS_PER_SECOND;
    int16_t *tune = calloc(ticks, 2 * AUDIO_TICK_SAMPLES);
    Driver driver = {0};
    driver_open(&driver, (AppOptions){0});
    for (size_t i = 0; i < ticks; i++) {
        driver_tick(&driver, 1);
        app_sound(driver.app, tune + i * AUDIO_TICK_SAMPLES);
    }
    driver_close(&driver);
    assert_true(memcmp(played.bytes + lead, (char *)tune + silence_at(tune, played.size),
                       played.size - lead) == 0);
    free(tune);
    file_release(&played);
}

/* The pause that follows a suspend silences the tune. Effects are off, or it would blip. */
TEST(after_a_suspend_no_old_sound_is_left_to_play) {
    use_card();
    open_match();
    run(10 * TICKS_PER_SECOND);
    stall(300);
    now.microseconds += INT64_C(8) * 3600 * 1000000;
    app_settings(game.app)->values[SETTING_EFFECTS_VOLUME] = 0;
    step(1);
    size_t woken = card_size();
    stall(300);
    Text played = card_contents();
    size_t window = 100 * BYTES_PER_MS;
    assert_true(silence_at(played.bytes + woken - window, window) < window);
    assert_int_equal(silence_at(played.bytes + woken + 2 * window, window), window);
    file_release(&played);
}

TEST(sound_goes_on_when_its_device_is_unplugged) {
    use_card();
    open_game(APP_START_TITLE);
    card = path_join(&home, "another card.raw");
    setenv("SDL_DISKAUDIOFILE", card.text, 1);
    SDL_PushEvent(
        &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = game.speaker.device}});
    step(1);
    stall(300);
    Text played = card_contents();
    assert_true(silence_at(played.bytes, played.size) < played.size);
    file_release(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOWED(through_stalls_and_catching_up_the_card_gets_the_tune_sample_for_sample),
        WINDOWED(after_a_suspend_no_old_sound_is_left_to_play),
        WINDOWED(sound_goes_on_when_its_device_is_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
