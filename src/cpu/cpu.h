/* The parts of the CPU back end. */
#ifndef ADJ_CPU_CPU_H
#define ADJ_CPU_CPU_H

#include "core/context.h"
#include "core/idle_blocks.h"
#include "core/parallel.h"

typedef struct adj_cpu_pool {
    adj_idle_blocks idle;
    uint64_t most_in_use;
    uint64_t given; /* large blocks, so far */
} adj_cpu_pool;

void *adj_cpu_allocate(adj_scope *scope, size_t size);
void adj_cpu_release(adj_scope *scope, void *memory, size_t size);
void adj_cpu_trim(adj_scope *scope);
uint64_t adj_cpu_room(adj_scope *scope, uint64_t enough);

void adj_cpu_scan(adj_scope *scope, void *to, const void *from, uint64_t count, size_t size,
                  bool inclusive);
void adj_cpu_sort(adj_scope *scope, adj_sort_job *job);
void adj_cpu_matmul(adj_scope *scope, const adj_matmul_job *job);
void adj_cpu_launch(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args);
void adj_cpu_search(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args);
void adj_cpu_sweep(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args);

/* `count` items cut into `parts` ranges of `grain`, the last perhaps shorter. */
typedef struct adj_ranges {
    uint64_t count, grain, parts;
} adj_ranges;

/* At most `most_parts` ranges, of at least `least_grain` items; one range for no items. */
static inline adj_ranges adj_split(uint64_t count, uint64_t most_parts, uint64_t least_grain) {
    uint64_t grain = (count + most_parts - 1) / most_parts;
    if (grain < least_grain) grain = least_grain;
    return (adj_ranges){count, grain, count ? (count + grain - 1) / grain : 1};
}

static inline uint64_t adj_range_start(adj_ranges ranges, uint64_t part) {
    return part * ranges.grain < ranges.count ? part * ranges.grain : ranges.count;
}

#endif
