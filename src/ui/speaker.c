#include "ui/speaker.h"

#include "base/memory.h"
#include "base/util.h"
#include "platform/system.h"
#include "ui/kit/geometry.h"

#include <SDL.h>
#include <stdlib.h>

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 512, VOICE_COUNT = 32 };

// Every sound is a few of these: a sine that is struck and dies away.
typedef struct {
    float delay; // seconds
    float hertz;
    float decay; // seconds to fall to a third
    float volume;
} Tone;

typedef struct {
    Tone tone;
    int age; // samples
} Voice;

struct Speaker {
    SDL_AudioDeviceID device;
    bool tried;
    bool playing;
    Voice voices[VOICE_COUNT]; // shared with the audio thread, under the device's lock
    int next_voice;
};

// Glass on wood is a low knock under two short, unrelated overtones.
static const Tone LAND[] = {
    {0, 520, 0.030F, 0.30F}, {0, 1370, 0.014F, 0.20F}, {0, 3150, 0.006F, 0.12F}};
static const Tone LIFT[] = {{0, 1900, 0.008F, 0.09F}, {0, 820, 0.014F, 0.07F}};
static const Tone REFUSE[] = {{0, 233, 0.040F, 0.22F}, {0.09F, 196, 0.055F, 0.22F}};
static const Tone DICE[] = {{0, 1150, 0.008F, 0.16F},     {0.07F, 880, 0.009F, 0.18F},
                            {0.12F, 1320, 0.007F, 0.13F}, {0.21F, 970, 0.009F, 0.14F},
                            {0.27F, 1210, 0.007F, 0.10F}, {0.34F, 760, 0.012F, 0.12F}};
static const Tone FINISH[] = {{0.1F, 659, 0.16F, 0.16F}, {0.24F, 880, 0.24F, 0.16F}};
static const Tone WIN[] = {{0.1F, 523, 0.2F, 0.15F},   {0.23F, 659, 0.2F, 0.15F},
                           {0.36F, 784, 0.2F, 0.15F},  {0.52F, 1047, 0.42F, 0.16F},
                           {0.52F, 659, 0.42F, 0.08F}, {0.52F, 1568, 0.25F, 0.04F}};

static const struct {
    const Tone *tones;
    int count;
} SOUNDS[] = {
    [SOUND_LIFT] = {LIFT, COUNT_OF(LIFT)},       [SOUND_LAND] = {LAND, COUNT_OF(LAND)},
    [SOUND_REFUSE] = {REFUSE, COUNT_OF(REFUSE)}, [SOUND_DICE] = {DICE, COUNT_OF(DICE)},
    [SOUND_FINISH] = {FINISH, COUNT_OF(FINISH)}, [SOUND_WIN] = {WIN, COUNT_OF(WIN)},
};

static float seconds_since_struck(const Voice *voice) {
    return (float)voice->age / SAMPLE_RATE - voice->tone.delay;
}

static bool is_sounding(const Voice *voice) {
    return seconds_since_struck(voice) < 7 * voice->tone.decay;
}

static void mix(void *context, Uint8 *stream, int bytes) {
    Speaker *speaker = context;
    float *samples = SDL_memset(stream, 0, (size_t)bytes);
    for (Voice *voice = speaker->voices; voice < speaker->voices + VOICE_COUNT; voice++) {
        for (int i = 0; i < bytes / (int)sizeof(float) && is_sounding(voice); i++, voice->age++) {
            const float t = max_float(0, seconds_since_struck(voice));
            const float attack = min_float(1, t * 2000);
            samples[i] += voice->tone.volume * attack * expf(-t / voice->tone.decay) *
                          sinf(TAU * voice->tone.hertz * t);
        }
    }
}

static void open_device(Speaker *speaker) {
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = speaker};
    speaker->tried = true;
    const int muted = system_mute_errors(); // without a device, ALSA complains at length
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_unmute_errors(muted);
}

// Up a major scale, for two octaves at most.
static float pitch_factor(int rise) {
    static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    return exp2f((float)SEMITONES[clamp_int(rise, 0, COUNT_OF(SEMITONES) - 1)] / 12);
}

static void play(void *context, Sound sound, int rise) {
    Speaker *speaker = context;
    if (!speaker->tried) {
        open_device(speaker);
    }
    if (!speaker->device) {
        return;
    }
    SDL_LockAudioDevice(speaker->device);
    for (int i = 0; i < SOUNDS[sound].count; i++) {
        Voice *voice = &speaker->voices[speaker->next_voice];
        speaker->next_voice = (speaker->next_voice + 1) % VOICE_COUNT;
        *voice = (Voice){SOUNDS[sound].tones[i], 0};
        voice->tone.hertz *= pitch_factor(rise);
    }
    SDL_UnlockAudioDevice(speaker->device);
    SDL_PauseAudioDevice(speaker->device, 0);
    speaker->playing = true;
}

Speaker *speaker_create(void) {
    return memory_zeroed(1, sizeof(Speaker));
}

void speaker_destroy(Speaker *speaker) {
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    free(speaker);
}

SoundSink speaker_sink(Speaker *speaker) {
    return (SoundSink){play, speaker};
}

bool speaker_rest(Speaker *speaker) {
    if (speaker->playing) {
        speaker->playing = false;
        SDL_LockAudioDevice(speaker->device);
        for (int i = 0; i < VOICE_COUNT; i++) {
            speaker->playing |= is_sounding(&speaker->voices[i]);
        }
        SDL_UnlockAudioDevice(speaker->device);
        SDL_PauseAudioDevice(speaker->device, !speaker->playing);
    }
    return !speaker->playing;
}
