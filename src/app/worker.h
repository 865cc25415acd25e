// The thread that searches. It does one job at a time, on its own copy of the job's data, and
// sleeps in between. Nothing here makes the window wait, except worker_destroy.
#pragma once

#include "ai/ai.h"

typedef struct Worker Worker;

// Names one job. Zero is no job.
typedef uint64_t Ticket;

// Reads its question from `data` and leaves its answer there. `data` holds no pointer to anything
// that the window may change or free.
typedef void JobFunction(void *data, Searcher *searcher, const atomic_bool *stop);

// `wake` is called from the worker thread whenever an answer is ready.
Worker *worker_create(void (*wake)(void));
void worker_destroy(Worker *worker);

// Cancels the job before, whoever submitted it.
Ticket worker_submit(Worker *worker, JobFunction *run, const void *data, size_t size);
// Stops the job; should it still come up with an answer, that is dropped.
void worker_cancel(Worker *worker);

// Whether the job is still wanted: not cancelled, replaced or collected.
bool worker_holds(Worker *worker, Ticket ticket);
// Copies out the data of a job that is done, once.
bool worker_collect(Worker *worker, Ticket ticket, void *data);

typedef enum { WORKER_IDLE, WORKER_BUSY, WORKER_ANSWERED } WorkerState;

// For whoever must wait on the worker, as tests and benchmarks do. A cancelled job counts as none.
WorkerState worker_state(Worker *worker);

// Cancels the job if it is still wanted, and leaves anyone else's alone.
void worker_withdraw(Worker *worker, Ticket ticket);
// For a caller who asks the same question until it is answered: submits the job unless `ticket`
// holds it, and returns true once its answer is in `data`.
bool worker_ask(Worker *worker, Ticket *ticket, JobFunction *run, void *data, size_t size);
