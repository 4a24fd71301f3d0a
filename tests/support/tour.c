#include "support/tour.h"

#include "support/test.h"

const int TOUR_SIZES[TOUR_SIZE_COUNT][2] = {{240, 160}, {320, 240}, {480, 320},
                                            {640, 480}, {720, 720}, {1280, 720}};

uint32_t tour_run(Device device, TourStop *stop, void *user) {
    Path home = driver_make_folder();
    uint32_t seen = 0;
    Error error;
    if (!tour_screens((TourOptions){home.text, device, stop, user}, &seen, &error)) {
        fail_msg("%s", error.message);
    }
    driver_remove_folder(&home);
    return seen;
}
