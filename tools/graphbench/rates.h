/* What the hardware gives when it is asked without the library. */
#ifndef GRAPHBENCH_RATES_H
#define GRAPHBENCH_RATES_H

#include "graphbench/host.h"

typedef struct hardware_rates {
    double device_bytes_per_ms; /* of a copy, read and written */
    double bus_bytes_per_ms;    /* from pinned memory; on the CPU, the same as the device's */
    double launch_ms;           /* starting no work and waiting for it */
    double barrier_ms;          /* from one step of no work to the next */
} hardware_rates;

/* Of the current GPU, or else of the host's threads. Takes about a tenth of a second. */
fault rates_measure(bool gpu, hardware_rates *rates);

#endif
