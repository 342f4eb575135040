/* The flags that steer an algorithm. */
#ifndef GRAPHRUN_PARAMETERS_H
#define GRAPHRUN_PARAMETERS_H

#include "common/reading_flags.h"

/* Codes for getopt_long(). */
enum {
    FLAG_SOURCE = FIRST_TOOL_FLAG,
    FLAG_DAMPING,
    FLAG_ITERATIONS,
    FLAG_TOLERANCE,
    FLAG_DEPTH,
    FLAG_SAMPLES,
    FLAG_SEED,
    FLAG_HOPS,
    FLAG_IN,
    FIRST_OTHER_FLAG,
};
enum { PARAMETER_COUNT = FIRST_OTHER_FLAG - FLAG_SOURCE };

/* The flag's bit in a set of them. */
#define PARAMETER(code) (1U << ((code) - FLAG_SOURCE))

/* Zero stands for a flag that was not given, as in the library's options. */
typedef struct {
    unsigned given;
    const char *texts[PARAMETER_COUNT];
    const char **sources; /* the caller makes room for one an argument */
    size_t source_count;
    double damping, tolerance;
    uint64_t iterations, depth, samples, seed;
} parameters;

/* These return an exit status of report.h, having reported any failure. */

/* Checks and notes one of the flags above. */
int take_parameter(parameters *all, int code, const char *value);

/* Checks that the flags go together, and with the algorithm `name`. */
int check_parameters(const parameters *all, const char *name, unsigned accepted, unsigned required);

#endif
