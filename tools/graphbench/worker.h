/* Running the jobs in a process that can be replaced, so that one which crashes, hangs or loses the
 * device costs no other its result. */
#ifndef GRAPHBENCH_WORKER_H
#define GRAPHBENCH_WORKER_H

#include <stddef.h>

/* What a worker leaves for the next. */
typedef struct progress {
    size_t job;   /* the first that has not been reported */
    bool working; /* on that job; a worker that ends with this set is replaced */
    int signal;   /* if `working` is set at a worker's start, what ended the last one, or 0 */
    bool failed;
} progress;

/* Returns the exit status of the last worker, or -1 with errno set. The process must not have used
 * OpenMP or CUDA yet. */
int supervise(int (*work)(progress *shared, void *argument), void *argument);

#endif
