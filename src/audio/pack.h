/* The players' places, for save states. What is read cannot overflow the mix. */
#pragma once

#include "audio/listener.h"
#include "audio/sequencer.h"

void synth_pack(Synth *synth, const Bank *bank, Packer *packer);
void sequencer_pack(Sequencer *sequencer, const Score *score, Packer *packer);
void listener_pack(Listener *listener, Packer *packer);
