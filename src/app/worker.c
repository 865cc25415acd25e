#include "app/worker.h"

#include "base/memory.h"
#include "platform/system.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Ticket ticket;
    JobFunction *run;
    void *data;
    size_t size;
} Job;

struct Worker {
    pthread_t thread;
    void (*wake)(void);
    atomic_bool stop;
    pthread_mutex_t mutex; // guards all below
    pthread_cond_t changed;
    Job waiting;
    Job done;
    Ticket wanted;
    Ticket issued;
    bool quitting;
};

static void discard(Job *job) {
    free(job->data);
    *job = (Job){0};
}

// Sleeps until there is a job. False when it is time to quit.
static bool take_job(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->mutex);
    while (!worker->waiting.ticket && !worker->quitting) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    *job = worker->waiting;
    worker->waiting = (Job){0};
    atomic_store(&worker->stop, false);
    pthread_mutex_unlock(&worker->mutex);
    return job->ticket != 0;
}

static void deliver(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->mutex);
    const bool wanted = job->ticket == worker->wanted;
    if (wanted) {
        worker->done = *job;
    }
    pthread_mutex_unlock(&worker->mutex);
    if (wanted) {
        worker->wake();
    } else {
        discard(job);
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
    Searcher *searcher = searcher_create(DEFAULT_HASH_MIB);
    for (Job job; take_job(worker, &job);) {
        job.run(job.data, searcher, &worker->stop);
        deliver(worker, &job);
    }
    searcher_destroy(searcher);
    return NULL;
}

Worker *worker_create(void (*wake)(void)) {
    Worker *worker = memory_zeroed(1, sizeof *worker);
    worker->wake = wake;
    atomic_init(&worker->stop, false);
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (!system_start_thread(&worker->thread, work, worker)) {
        fputs("chinese-checkers: cannot start a thread\n", stderr);
        exit(EXIT_FAILURE);
    }
    return worker;
}

static void cancel_locked(Worker *worker) {
    discard(&worker->waiting);
    discard(&worker->done);
    worker->wanted = 0;
    atomic_store(&worker->stop, true);
}

void worker_cancel(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    cancel_locked(worker);
    pthread_mutex_unlock(&worker->mutex);
}

void worker_destroy(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    cancel_locked(worker);
    worker->quitting = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

Ticket worker_submit(Worker *worker, JobFunction *run, const void *data, size_t size) {
    void *copy = memcpy(memory_zeroed(1, size), data, size);
    pthread_mutex_lock(&worker->mutex);
    cancel_locked(worker);
    const Ticket ticket = worker->wanted = ++worker->issued;
    worker->waiting = (Job){ticket, run, copy, size};
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    return ticket;
}

bool worker_holds(Worker *worker, Ticket ticket) {
    pthread_mutex_lock(&worker->mutex);
    const bool holds = ticket != 0 && ticket == worker->wanted;
    pthread_mutex_unlock(&worker->mutex);
    return holds;
}

bool worker_collect(Worker *worker, Ticket ticket, void *data) {
    pthread_mutex_lock(&worker->mutex);
    const bool ready = ticket != 0 && ticket == worker->done.ticket;
    if (ready) {
        memcpy(data, worker->done.data, worker->done.size);
        discard(&worker->done);
        worker->wanted = 0;
    }
    pthread_mutex_unlock(&worker->mutex);
    return ready;
}

WorkerState worker_state(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    const WorkerState state = worker->done.ticket ? WORKER_ANSWERED
                              : worker->wanted    ? WORKER_BUSY
                                                  : WORKER_IDLE;
    pthread_mutex_unlock(&worker->mutex);
    return state;
}

void worker_withdraw(Worker *worker, Ticket ticket) {
    if (worker_holds(worker, ticket)) {
        worker_cancel(worker);
    }
}

bool worker_ask(Worker *worker, Ticket *ticket, JobFunction *run, void *data, size_t size) {
    if (worker_holds(worker, *ticket)) {
        return worker_collect(worker, *ticket, data);
    }
    *ticket = worker_submit(worker, run, data, size);
    return false;
}
