#include "support/puzzle_play.h"

Command puzzle_random_command(Random *random, Command last) {
    static const uint8_t BUTTONS[] = {0,
                                      0,
                                      0,
                                      0,
                                      0,
                                      0,
                                      BUTTON_STRIKE,
                                      BUTTON_STRIKE,
                                      BUTTON_STRIKE,
                                      BUTTON_RAISE,
                                      BUTTON_DASH,
                                      BUTTONS_ALL};
    if (random_between(random, 0, 11) != 0) {
        return last;
    }
    Command command = {.moving = random_between(random, 0, 3) != 0};
    command.move = command.moving ? (Direction)random_between(random, 0, DIRECTION_COUNT - 1) : 0;
    command.buttons = BUTTONS[random_between(random, 0, sizeof BUTTONS - 1)];
    return command;
}
