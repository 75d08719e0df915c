#include "platform/storage/saver.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/storage/files.h"
#include "platform/system/thread.h"

enum { RETRY_SECONDS = 20 };

typedef struct {
    const StateFormat *format;
    char *known;   // the thread's own
    char *waiting; // only the latest matters
    bool due;
    const char *fault;
} Slot;

typedef struct Parcel {
    struct Parcel *next;
    char *text;
    char folder[PATH_MAX], name[NAME_MAX + 1];
} Parcel;

struct Saver {
    char *folder;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    bool started, stopping;
    Slot slots[SAVER_FILES];
    Parcel *parcels; // oldest first
};

static void deliver(const Saver *saver, Parcel *parcel)
{
    char path[PATH_MAX];
    path_join(path, parcel->folder, parcel->name);
    int lock = folder_lock(saver->folder);
    int error = parcel->text ? folder_create(parcel->folder) : folder_remove(path);
    if (parcel->text && !error)
        error = file_replace(parcel->folder, parcel->name, parcel->text, strlen(parcel->text));
    if (error)
        log_message("%s: cannot save it: %s", path, strerror(error));
    folder_sync(parcel->folder);
    if (lock >= 0)
        close(lock);
    free(parcel->text);
    free(parcel);
}

// Called with the lock held, which it lets go while the disk works.
static bool save_due(Saver *saver)
{
    bool worked = false;
    for (Slot *slot = saver->slots; slot < saver->slots + SAVER_FILES; slot++) {
        if (!slot->due || !slot->waiting)
            continue;
        char *body = slot->waiting;
        slot->waiting = NULL;
        slot->due = false;
        pthread_mutex_unlock(&saver->lock);
        const char *fault = state_file_save(saver->folder, slot->format, &slot->known, body);
        pthread_mutex_lock(&saver->lock);
        slot->fault = fault;
        if (fault && !slot->waiting)
            slot->waiting = body;
        else
            free(body);
        worked = true;
    }
    for (Parcel *parcel; (parcel = saver->parcels); worked = true) {
        saver->parcels = parcel->next;
        pthread_mutex_unlock(&saver->lock);
        deliver(saver, parcel);
        pthread_mutex_lock(&saver->lock);
    }
    return worked;
}

static void retry_all(Saver *saver)
{
    for (int i = 0; i < SAVER_FILES; i++)
        saver->slots[i].due = true;
}

static void *run(void *context)
{
    Saver *saver = context;
    pthread_mutex_lock(&saver->lock);
    while (!saver->stopping) {
        struct timespec retry;
        clock_gettime(CLOCK_MONOTONIC, &retry);
        retry.tv_sec += RETRY_SECONDS;
        if (!save_due(saver) &&
            pthread_cond_clockwait(&saver->wake, &saver->lock, CLOCK_MONOTONIC, &retry) != 0)
            retry_all(saver);
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

Saver *saver_start(const char *folder)
{
    Saver *saver = allocate(1, sizeof *saver);
    saver->folder = duplicate(folder);
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->wake, NULL);

    saver->started = thread_start(&saver->thread, run, saver);
    return saver;
}

const char *saver_stop(Saver *saver)
{
    pthread_mutex_lock(&saver->lock);
    saver->stopping = true;
    pthread_cond_signal(&saver->wake);
    pthread_mutex_unlock(&saver->lock);
    if (saver->started)
        pthread_join(saver->thread, NULL);

    pthread_mutex_lock(&saver->lock);
    retry_all(saver);
    save_due(saver);
    pthread_mutex_unlock(&saver->lock);

    const char *fault = saver_fault(saver);
    for (int i = 0; i < SAVER_FILES; i++) {
        free(saver->slots[i].known);
        free(saver->slots[i].waiting);
    }
    pthread_cond_destroy(&saver->wake);
    pthread_mutex_destroy(&saver->lock);
    free(saver->folder);
    free(saver);
    return fault;
}

void saver_introduce(Saver *saver, int slot, const StateFormat *format, char *loaded_body)
{
    pthread_mutex_lock(&saver->lock);
    saver->slots[slot].format = format;
    saver->slots[slot].known = loaded_body;
    pthread_mutex_unlock(&saver->lock);
}

// Called with the lock held, which it lets go.
static void hand_over(Saver *saver)
{
    if (!saver->started)
        save_due(saver);
    pthread_cond_signal(&saver->wake);
    pthread_mutex_unlock(&saver->lock);
}

void saver_submit(Saver *saver, int slot, char *body)
{
    pthread_mutex_lock(&saver->lock);
    free(saver->slots[slot].waiting);
    saver->slots[slot].waiting = body;
    saver->slots[slot].due = true;
    hand_over(saver);
}

void saver_put(Saver *saver, const char *subfolder, const char *name, char *text)
{
    Parcel *parcel = allocate(1, sizeof *parcel), **end = &saver->parcels;
    parcel->text = text;
    path_join(parcel->folder, saver->folder, subfolder);
    text_copy(parcel->name, sizeof parcel->name, name);
    pthread_mutex_lock(&saver->lock);
    while (*end)
        end = &(*end)->next;
    *end = parcel;
    hand_over(saver);
}

const char *saver_fault(Saver *saver)
{
    const char *fault = NULL;
    pthread_mutex_lock(&saver->lock);
    for (int i = 0; i < SAVER_FILES && !fault; i++)
        fault = saver->slots[i].fault;
    pthread_mutex_unlock(&saver->lock);
    return fault;
}
