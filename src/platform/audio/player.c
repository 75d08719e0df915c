#include "platform/audio/player.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/system/thread.h"

enum { QUEUE_SIZE = 128 }; // a power of two, so that the counts may wrap

struct Player {
    Output output; // the thread's own
    pthread_t thread;
    bool started;
    sem_t wake;
    atomic_bool stopping;

    _Atomic(const Tune *) tune;
    atomic_int haste;
    const Passage *queue[QUEUE_SIZE];
    atomic_uint queued, taken;

    pthread_mutex_t lock; // over the rest, and held only to copy them
    OutputChoice choice;
    bool choice_is_new;
    Volumes volumes;
    SoundCards cards;
};

static void take_requests(Player *player)
{
    Mixer *mixer = player->output.mixer;
    // Read first, so that a sound is never played at the volume set before it.
    unsigned queued = player->queued;

    pthread_mutex_lock(&player->lock);
    OutputChoice choice = player->choice;
    Volumes volumes = player->volumes;
    bool choice_is_new = player->choice_is_new;
    player->choice_is_new = false;
    pthread_mutex_unlock(&player->lock);

    if (choice_is_new) {
        output_choose(&player->output, &choice);
        pthread_mutex_lock(&player->lock);
        player->cards = player->output.cards;
        pthread_mutex_unlock(&player->lock);
    }
    mixer_set_volumes(mixer, volumes);
    mixer_set_tune(mixer, player->tune);
    mixer_set_haste(mixer, player->haste);
    for (; player->taken != queued; player->taken++)
        mixer_play(mixer, player->queue[player->taken % QUEUE_SIZE]);
}

static void wait_for_request(Player *player, Nanoseconds deadline)
{
    if (deadline == NEVER)
        sem_wait(&player->wake);
    else if (deadline > 0)
        sem_clockwait(&player->wake, CLOCK_MONOTONIC, (struct timespec[]){timespec_of(deadline)});
    while (sem_trywait(&player->wake) == 0)
        continue;
}

static void *run(void *context)
{
    Player *player = context;
    while (!player->stopping) {
        take_requests(player);
        wait_for_request(player, output_serve(&player->output));
    }
    output_close(&player->output);
    return NULL;
}

Player *player_start(const OutputChoice *choice, Volumes volumes)
{
    Player *player = allocate(1, sizeof *player);
    player->output.mixer = mixer_new(volumes);
    player->output.choice = *choice;
    player->volumes = volumes;
    sem_init(&player->wake, 0, 0);
    pthread_mutex_init(&player->lock, NULL);

    player->started = thread_start(&player->thread, run, player);
    if (!player->started)
        log_message("no sound: its thread could not start");
    return player;
}

void player_choose(Player *player, const OutputChoice *choice)
{
    pthread_mutex_lock(&player->lock);
    player->choice = *choice;
    player->choice_is_new = true;
    pthread_mutex_unlock(&player->lock);
    sem_post(&player->wake);
}

SoundCards player_cards(Player *player)
{
    pthread_mutex_lock(&player->lock);
    SoundCards cards = player->cards;
    pthread_mutex_unlock(&player->lock);
    return cards;
}

void player_set_volumes(Player *player, Volumes volumes)
{
    pthread_mutex_lock(&player->lock);
    player->volumes = volumes;
    pthread_mutex_unlock(&player->lock);
    sem_post(&player->wake);
}

void player_play(Player *player, const Passage *sound)
{
    if (player->queued - player->taken == QUEUE_SIZE)
        return;
    player->queue[player->queued % QUEUE_SIZE] = sound;
    player->queued++;
    sem_post(&player->wake);
}

void player_set_tune(Player *player, const Tune *tune, int haste)
{
    player->haste = haste;
    if (atomic_exchange(&player->tune, tune) != tune)
        sem_post(&player->wake);
}

void player_stop(Player *player)
{
    player->stopping = true;
    sem_post(&player->wake);
    if (player->started)
        pthread_join(player->thread, NULL);
    pthread_mutex_destroy(&player->lock);
    sem_destroy(&player->wake);
    free(player->output.mixer);
    free(player);
}
