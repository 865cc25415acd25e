// Synthesises the sounds on the sound device. Without a device it is silent.
#pragma once

#include "ui/sound.h"

#include <stdbool.h>

typedef struct Speaker Speaker;

// The device is opened at the first sound, so it never delays the first frame.
Speaker *speaker_create(void);
void speaker_destroy(Speaker *speaker);
SoundSink speaker_sink(Speaker *speaker);

// Pauses the device if everything has been played. False while it still plays.
bool speaker_rest(Speaker *speaker);
