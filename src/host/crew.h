// Threads that do a host's slow chores, first come first served, while its own thread serves on.
#pragma once

#include <stdbool.h>

typedef struct Crew Crew;

// `tool` is the thread's own: NULL at first, and kept from one chore to the next.
typedef void Chore(void *data, void **tool);

typedef struct {
    int threads; // with none, a chore is done when it is collected
    Chore *chore;
    void (*free_tool)(void *tool); // may be NULL
    void (*wake)(void *context);   // called from a crew's thread when a chore is done
    void *context;
} CrewOptions;

Crew *crew_create(CrewOptions options);
// Waits for the chores in hand and those in line. They remain to be collected.
void crew_finish(Crew *crew);
void crew_destroy(Crew *crew);

void crew_add(Crew *crew, void *data);
// How many chores wait for each thread.
int crew_backlog(Crew *crew);
// The data of a chore that is done, or NULL.
void *crew_collect(Crew *crew);
