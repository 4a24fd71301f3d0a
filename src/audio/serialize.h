/* These functions write or read audio state for save states. No state read can overflow the mix. */
#pragma once

#include "audio/listener.h"
#include "audio/sequencer.h"

void synth_serialize(Synth *synth, const Bank *bank, Serializer *io);
void sequencer_serialize(Sequencer *sequencer, const Score *score, Serializer *io);
void listener_serialize(Listener *listener, Serializer *io);
