#include "host/crew.h"

#include "base/memory.h"
#include "base/util.h"
#include "platform/thread.h"

#include <glib.h>
#include <stdlib.h>

struct Crew {
    CrewOptions options;
    Thread **threads;
    int thread_count;
    void *own_tool; // for when there are no threads
    Mutex *mutex;
    Condition *work;
    GQueue waiting, done;
    bool finishing;
};

static void free_tool(const Crew *crew, void *tool) {
    if (tool) {
        crew->options.free_tool(tool);
    }
}

static void work(void *argument) {
    Crew *crew = argument;
    void *tool = NULL;
    mutex_lock(crew->mutex);
    while (!crew->finishing || crew->waiting.length > 0) {
        void *data = g_queue_pop_head(&crew->waiting);
        if (!data) {
            condition_wait(crew->work, crew->mutex);
            continue;
        }
        mutex_unlock(crew->mutex);
        crew->options.chore(data, &tool);
        mutex_lock(crew->mutex);
        g_queue_push_tail(&crew->done, data);
        if (crew->done.length == 1) {
            crew->options.wake(crew->options.context);
        }
    }
    mutex_unlock(crew->mutex);
    free_tool(crew, tool);
}

Crew *crew_create(CrewOptions options) {
    Crew *crew = memory_zeroed(1, sizeof *crew);
    *crew = (Crew){options, memory_zeroed((size_t)options.threads, sizeof(Thread *)),
                   .mutex = mutex_create(), .work = condition_create()};
    while (crew->thread_count < options.threads &&
           (crew->threads[crew->thread_count] = thread_start(work, crew))) {
        crew->thread_count++;
    }
    return crew;
}

void crew_finish(Crew *crew) {
    mutex_lock(crew->mutex);
    crew->finishing = true;
    condition_broadcast(crew->work);
    mutex_unlock(crew->mutex);
    while (crew->thread_count > 0) {
        thread_join(crew->threads[--crew->thread_count]);
    }
}

void crew_destroy(Crew *crew) {
    free_tool(crew, crew->own_tool);
    condition_destroy(crew->work);
    mutex_destroy(crew->mutex);
    free((void *)crew->threads);
    free(crew);
}

void crew_add(Crew *crew, void *data) {
    mutex_lock(crew->mutex);
    g_queue_push_tail(&crew->waiting, data);
    condition_signal(crew->work);
    mutex_unlock(crew->mutex);
}

int crew_backlog(Crew *crew) {
    mutex_lock(crew->mutex);
    const int waiting = (int)crew->waiting.length;
    mutex_unlock(crew->mutex);
    return waiting / max_int(crew->thread_count, 1);
}

void *crew_collect(Crew *crew) {
    mutex_lock(crew->mutex);
    void *data = g_queue_pop_head(&crew->done);
    if (!data && crew->thread_count == 0 && (data = g_queue_pop_head(&crew->waiting))) {
        crew->options.chore(data, &crew->own_tool);
    }
    mutex_unlock(crew->mutex);
    return data;
}
