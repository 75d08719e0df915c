#include "platform/audio/output.h"

#include <string.h>

#include "base/log.h"
#include "base/maths.h"
#include "base/text.h"

// Screens and amplifiers are slow to wake, so the device stays open through short silences.
enum { REST_AFTER_MS = 20000 };
// A device that opens, but fails sooner than this, has not come back.
enum { PROVEN_AFTER_MS = 1000 };

// A Pi's jack works in batches, which need more room.
enum { BUFFER_MS = 30, JACK_BUFFER_MS = 60, LONGEST_BUFFER_MS = 240 };
// This many, with no long gap between them, double the buffer.
enum { MANY_UNDERRUNS = 3, FORGIVEN_AFTER_MS = 30000 };

#define FIRST_RETRY_GAP SECOND
#define LONGEST_RETRY_GAP (8 * SECOND)

static void list_devices(Output *output, SoundDevices *devices)
{
    output->cards = sound_cards_list(output->choice.connector);
    sound_devices_choose(devices, output->choice.device, &output->cards, sound_server_is_likely());
}

static int buffer_for(const Output *output, const char *device)
{
    return (sound_device_is_jack(device) ? JACK_BUFFER_MS : BUFFER_MS)
           << (strcmp(device, output->struggling) == 0 ? output->doublings : 0);
}

// Once for each spell without sound, however many attempts fail in it.
static void complain(Output *output, const char *device, int error)
{
    if (!output->complained && device)
        log_message("no sound: %s: %s", device, pcm_explain(error));
    else if (!output->complained)
        log_message("no sound: there is no sound card that this user may open");
    output->complained = true;
}

static void retry_later(Output *output)
{
    output->retry_gap = earlier(later(2 * output->retry_gap, FIRST_RETRY_GAP), LONGEST_RETRY_GAP);
    output->retry_at = clock_now() + output->retry_gap;
}

// The first that opens, among the first `count`. `error` is that of the best.
static Pcm *open_first(const Output *output, const SoundDevices *devices, int count, int *error)
{
    Pcm *pcm = NULL;
    int later_error = 0;
    for (int i = 0; i < count && !pcm; i++)
        pcm = pcm_open(devices->names[i], buffer_for(output, devices->names[i]),
                       i == 0 ? error : &later_error);
    return pcm;
}

static void open_best(Output *output)
{
    SoundDevices devices;
    int error = 0;
    pcm_forget_configuration();
    list_devices(output, &devices);
    output->pcm = open_first(output, &devices, devices.count, &error);
    output->idle_ms = output->played_ms = 0;
    if (output->pcm)
        return;
    complain(output, devices.count > 0 ? devices.names[0] : NULL, error);
    retry_later(output);
}

static void drop(Output *output)
{
    pcm_close(output->pcm);
    output->pcm = NULL;
}

static void stop_gently(Output *output)
{
    int16_t samples[PCM_CHUNK_FRAMES];
    mixer_render(output->mixer, samples, PCM_CHUNK_MS);
    pcm_finish(output->pcm, samples);
    drop(output);
}

void output_choose(Output *output, const OutputChoice *choice)
{
    output->complained &= strcmp(choice->device, output->choice.device) == 0;
    // vc4 sets its audio clock only as a stream starts.
    if (output->pcm && choice->pictures != output->choice.pictures &&
        sound_device_is_hdmi(pcm_name(output->pcm)))
        drop(output);
    output->choice = *choice;
    output->retry_at = output->retry_gap = 0;
    SoundDevices devices;
    list_devices(output, &devices);
    if (!output->pcm)
        return;

    int place = 0, error = 0;
    while (place < devices.count && strcmp(devices.names[place], pcm_name(output->pcm)) != 0)
        place++;
    if (place == devices.count) {
        stop_gently(output);
    } else if (place > 0) {
        pcm_forget_configuration();
        Pcm *better = open_first(output, &devices, place, &error);
        if (better) {
            stop_gently(output);
            output->pcm = better;
        }
    }
}

static bool keeps_breaking_up(Output *output)
{
    int underruns = pcm_take_underruns(output->pcm);
    output->steady_ms = underruns ? 0 : min(output->steady_ms + PCM_CHUNK_MS, FORGIVEN_AFTER_MS);
    output->underruns = output->steady_ms < FORGIVEN_AFTER_MS ? output->underruns + underruns : 0;
    return output->underruns >= MANY_UNDERRUNS &&
           buffer_for(output, pcm_name(output->pcm)) < LONGEST_BUFFER_MS;
}

static void lengthen_buffer(Output *output)
{
    const char *device = pcm_name(output->pcm);
    if (strcmp(device, output->struggling) != 0) {
        log_message("sound keeps breaking up on %s, so it gets a longer buffer", device);
        text_copy(output->struggling, sizeof output->struggling, device);
        output->doublings = 0;
    }
    output->doublings++;
    output->underruns = 0;
    drop(output);
}

static void play_chunk(Output *output)
{
    int16_t samples[PCM_CHUNK_FRAMES];
    output->idle_ms = mixer_is_idle(output->mixer) ? output->idle_ms + PCM_CHUNK_MS : 0;
    mixer_render(output->mixer, samples, PCM_CHUNK_MS);
    int error = pcm_write(output->pcm, samples);
    if (error < 0) {
        complain(output, pcm_name(output->pcm), error);
        drop(output);
        retry_later(output);
        return;
    }
    output->played_ms = min(output->played_ms + PCM_CHUNK_MS, PROVEN_AFTER_MS);
    if (output->complained && output->played_ms == PROVEN_AFTER_MS) {
        log_message("sound is back, on %s", pcm_name(output->pcm));
        output->complained = false;
        output->retry_gap = 0;
    }
    if (output->idle_ms >= REST_AFTER_MS)
        stop_gently(output);
    else if (keeps_breaking_up(output))
        lengthen_buffer(output);
}

Nanoseconds output_serve(Output *output)
{
    bool wanted = !mixer_is_idle(output->mixer) && !sound_setting_is_off(output->choice.device);
    if (!output->pcm && wanted && clock_now() >= output->retry_at)
        open_best(output);
    if (output->pcm) {
        play_chunk(output);
        return 0;
    }
    mixer_drop_sounds(output->mixer); // late would be worse than never
    return wanted ? output->retry_at : NEVER;
}

void output_close(Output *output)
{
    if (output->pcm)
        stop_gently(output);
    pcm_forget_configuration();
}
