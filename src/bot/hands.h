/* These functions turn what a bot wants into one tick's command, within what its controls can do.
 */
#pragma once

#include "bot/bot.h"

/* Walks by the shortest route towards `point`, which is on `plate`. */
Command hands_travel(Bot *bot, const Match *match, int32_t plate, Vec2 point);

Command hands_rest(const Player *player);
Command hands_walk(const Bot *bot, const Match *match, Angle heading);

/* True if hands_aim would begin with a step, which is how a d-pad turns far. */
bool hands_must_step(const Bot *bot, const Player *player, Direction facing);

/* Turns towards `facing`, with the strike button down. */
Command hands_aim(const Bot *bot, const Match *match, Direction facing);

/* Presses `button` afresh. Any strike that is being aimed is called off first. */
Command hands_press(const Player *player, Button button);

/* Walks towards `heading`, and dashes if the bot can. */
Command hands_flee(const Bot *bot, const Match *match, Angle heading);
