#include "platform/thread.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    pthread_mutex_t handle;
};

struct Condition {
    pthread_cond_t handle;
};

static void *enter(void *argument) {
    const Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    // The search recurses, and some systems give a thread very little stack unless asked.
    enum { STACK_BYTES = 8 << 20 };
    Thread *thread = calloc(1, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread->handle, &attributes, enter, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

void thread_detach(Thread *thread) {
    pthread_detach(thread->handle);
    free(thread);
}

typedef struct {
    void (*run)(void *argument, int thread);
    void *argument;
    int number;
    Thread *thread;
} Helper;

static void help(void *argument) {
    const Helper *helper = argument;
    helper->run(helper->argument, helper->number);
}

void threads_run(int count, void (*run)(void *argument, int thread), void *argument) {
    Helper *helpers = memory_zeroed((size_t)count, sizeof *helpers);
    int running = 1;
    for (; running < count; running++) {
        helpers[running] = (Helper){run, argument, running, NULL};
        helpers[running].thread = thread_start(help, &helpers[running]);
        if (!helpers[running].thread) {
            break;
        }
    }
    run(argument, 0);
    while (running > 1) {
        thread_join(helpers[--running].thread);
    }
    free(helpers);
}

static void pass_gate(void *gate) {
    mutex_lock(gate);
    mutex_unlock(gate);
}

bool threads_fit(int count, size_t bytes) {
    Thread **threads = memory_zeroed((size_t)count, sizeof(Thread *));
    Mutex *gate = mutex_create();
    mutex_lock(gate);
    int started = 0;
    while (started < count && (threads[started] = thread_start(pass_gate, gate))) {
        started++;
    }
    void *volatile spare = malloc(bytes); // or the compiler would assume success
    const bool fit = started == count && spare;
    free(spare);
    mutex_unlock(gate);
    while (started > 0) {
        thread_join(threads[--started]);
    }
    mutex_destroy(gate);
    free(threads);
    return fit;
}

Mutex *mutex_create(void) {
    Mutex *mutex = memory_zeroed(1, sizeof *mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}

Condition *condition_create(void) {
    Condition *condition = memory_zeroed(1, sizeof *condition);
    pthread_cond_init(&condition->handle, NULL);
    return condition;
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(&condition->handle);
    free(condition);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    pthread_cond_wait(&condition->handle, &mutex->handle);
}

void condition_signal(Condition *condition) {
    pthread_cond_signal(&condition->handle);
}

void condition_broadcast(Condition *condition) {
    pthread_cond_broadcast(&condition->handle);
}
