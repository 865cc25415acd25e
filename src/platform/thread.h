// Threads, and what they wait on. Nothing outside platform knows whose they are.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Thread Thread;
typedef struct Mutex Mutex;
typedef struct Condition Condition;

// Runs `run` on a thread with stack enough for a search. NULL when the system has none to give.
Thread *thread_start(void (*run)(void *argument), void *argument);
// Waits for the thread to end, and frees it.
void thread_join(Thread *thread);
// Frees it without waiting, once it has begun to run.
void thread_detach(Thread *thread);
// Runs `run` on up to that many threads, of which number 0 is the caller's own, and waits for all.
// The system may give fewer, so the work must not depend on any but that one.
void threads_run(int count, void (*run)(void *argument, int thread), void *argument);
// Tries whether that many more threads can run at once, with `bytes` of memory still to be had.
bool threads_fit(int count, size_t bytes);

Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

Condition *condition_create(void);
void condition_destroy(Condition *condition);
// Lets go of the locked mutex meanwhile. It may return early, so call it in a loop.
void condition_wait(Condition *condition, Mutex *mutex);
void condition_signal(Condition *condition);
void condition_broadcast(Condition *condition);
