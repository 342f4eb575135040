/* What a case is, and how one is measured on one input. */
#ifndef GRAPHBENCH_TRIAL_H
#define GRAPHBENCH_TRIAL_H

#include "graphbench/input.h"
#include "graphbench/verify.h"

enum { MOST_RUNS = 1000, TRIAL_ARRAYS = 2 * SEARCHES };

/* How far results that passed their checks are known to be right. */
typedef enum assurance { VERIFIED, MATCHES_KNOWN, ONLY_REPEATS } assurance;

/* A case at work on an input. Its set_up() fills in what its run() and verify() need. */
typedef struct bench_trial bench_trial;
struct bench_trial {
    adj_context *context; /* the input's, until trial_set_budget() */
    bench_input *input;
    int variant;     /* the case's */
    unsigned traits; /* likewise */
    unsigned calls;  /* of run() so far */
    bool trusting;   /* verify() may skip its references, and then lowers `assurance` */
    assurance assurance;

    /* What one run gets through, for the throughput: a unit such as "B" or "edges", and how many.
     */
    const char *unit;
    double work;
    /* A run's time is divided by this: the sources or iterations that it covers. 1 at first. */
    double divisor;
    bool enqueue_only; /* the clock stops before the wait for the device */

    /* For the floor, beyond what floor.h finds by itself: the bytes that must move on the device
     * and that must cross to or from the host, how many times the graph must be read (1 at first),
     * and any time that no work is part of. */
    double device_bytes, bus_bytes, passes, idle_ms;

    /* Operands that belong to the input or to `owned`. */
    adj_graph *graph;
    const adj_array *x, *y, *z;
    const char *path;
    graph_digest expected;
    const uint32_t *sources; /* `divisor` of them */
    double total;            /* a run's result on the host */

    /* `made` is what run() returns, destroyed off the clock before the next run. `owned` lasts
     * until the trial ends. */
    struct {
        adj_graph *graph;
        adj_array *arrays[TRIAL_ARRAYS];
    } made, owned;

    /* For anything else. Both calls are optional, and follow `made` and `owned` in that order. */
    void *state;
    void (*discard)(bench_trial *trial);
    void (*tear_down)(bench_trial *trial);
};

typedef struct bench_steps {
    fault (*set_up)(bench_trial *trial);
    fault (*run)(bench_trial *trial); /* timed, together with the wait for the device */
    fault (*verify)(bench_trial *trial);
} bench_steps;

enum bench_trait {
    ON_LENGTHS = 1, /* its inputs are lengths, not graphs */
    GPU_ONLY = 2,
    SLOW = 4, /* a baseline that takes seconds: repeated only if --runs asks for it */
    STAGE =
        8, /* runs only when named: in full, or with its fellows by the part before the last _ */

    /* The graph that trial_take_graph() gives. */
    DIRECTED = 16,
    WITH_WEIGHTS = 32,
    SPARSE_IDS = 64, /* directed, and never with weights */

    /* It takes only these graphs. */
    ON_FILES = 128,
    ON_DRAWN = 256, /* kron, urand and road, which the library can draw */

    /* In a survey. */
    UNSURVEYED = 512, /* it runs only when named */
    ONE_KIND = 1024,  /* the kind of graph hardly matters, so kron and files stand for all */
    DEEP = 2048,      /* it takes a step for each vertex of a path, which must thus be short */
};

typedef struct bench_case {
    const char *name;
    const char *inputs; /* the default ones, with commas between */
    const bench_steps *steps;
    int variant; /* tells apart cases that share their steps */
    unsigned traits;
    const char *summary;
} bench_case;

typedef struct measurement {
    double first_ms, median_ms;  /* NaN if no run finished */
    int runs;                    /* those after the first; with none, the median is the first */
    uint64_t peak_bytes;         /* the context's memory at its highest, less the operands' */
    double floor_ms, per_second; /* likewise */
    const char *unit;
    assurance assurance;
    fault cause; /* NULL if every timed run passed its checks */
} measurement;

typedef struct trial_rules {
    int runs;         /* after the first */
    double enough_ms; /* no run follows once those after the first have taken this long */
    bool trusting;
} trial_rules;

/* Times a first run and more, and verifies each. */
measurement trial_measure(const bench_case *which, bench_input *input, trial_rules rules);

/* Sets `graph`, and a throughput of its arcs. It is the input's simple graph, or by the case's
 * traits the directed records. WITH_WEIGHTS overrides `weights`. */
fault trial_take_graph(bench_trial *trial, weighting weights);

/* That graph's arcs by their targets, made without the library. Not for SPARSE_IDS. */
host_csr trial_incoming(bench_trial *trial, weighting weights);

/* The digest of those directed records. */
graph_digest trial_digest(bench_trial *trial);

/* Makes `state` memory that is freed when the trial ends. */
void *trial_keep(bench_trial *trial, void *memory);

/* Moves the trial to a context of its own on the same device, with this memory budget. */
fault trial_set_budget(bench_trial *trial, uint64_t bytes);

/* Gives an array in host memory, having checked that it is a vector of this type and size. */
fault trial_vector(bench_trial *trial, const adj_array *vector, adj_type type, uint64_t rows,
                   const void **host);

/* trial_vector() of made.arrays[0]. */
fault trial_made_vector(bench_trial *trial, adj_type type, uint64_t rows, const void **host);

/* For a run() that enqueues LAUNCHES calls: reports the mean time to enqueue one. */
enum { LAUNCHES = 1000 };
void trial_time_launches(bench_trial *trial);

/* Makes owned.arrays[0], which every run writes. */
fault trial_create_output(bench_trial *trial, adj_type type, uint64_t rows, uint32_t columns);

/* Gives owned.arrays[0], an array of floats, in host memory. */
fault trial_output_matrix(bench_trial *trial, host_matrix *host);

/* A verify() step: made.graph against `expected`. */
fault trial_verify_graph(bench_trial *trial);

/* Checks that owned.arrays[0] is alpha * x + y of the input's operands. */
fault trial_verify_axpy(bench_trial *trial, float alpha);

#endif
