/* Runs tasks each in a process of its own, so that one which hangs or dies spoils nothing for the rest. */
#ifndef CRESSET_PACKCHECK_WORKERS_H
#define CRESSET_PACKCHECK_WORKERS_H

#include <jansson.h>

typedef struct Workers {
    int tasks;
    int at_once;
    int cpu_seconds; /* For each task; 0 for no limit. */
    /* Runs in the new process, and gives the task's result, or NULL after saying on stderr why not. */
    json_t *(*work)(void *context, int task);
    /* Called in this process several times a second while it waits. May be NULL. */
    void (*waiting)(void *context);
    void *context;
} Workers;

/* The results in the order of the tasks. One that gave none is {"unfinished": reason}. */
json_t *workers_run(const Workers *workers);

#endif
