/* The sweep form: a gather over one level of vertices after another, so that each level can use
 * the results of the one before. The loop over levels stays on the device. */
#ifndef ADJ_KERNEL_SWEEP_H
#define ADJ_KERNEL_SWEEP_H

#include "kernel/builtin.h"

/* As ADJ_GATHER_KERNEL, with the `level` of v. `map` runs only where u is in the level that the
 * sweep passes just before v's. */
#define ADJ_SWEEP_KERNEL(name, fields, type, zero, combine, map, ...)                 \
    ADJ_KERNEL_(name, ADJ_SWEEP_ENTRY_, fields,                                       \
                ADJ_GATHER_RULES_(name, level, type, zero, combine, map, __VA_ARGS__) \
                    ADJ_DELIVER_(name))

/* In a sweep, set in the count of a piece that is not its whole row. */
#define ADJ_PART_OF_ROW 0x80000000U

ADJ_INLINE void adj_fence(void) {
#ifdef __CUDA_ARCH__
    __threadfence();
#else
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

/* Takes a piece's total. A row's pieces are folded in groups of 64, then those in groups, and so
 * on. Whichever of a group comes last folds it, in its order. */
#define ADJ_DELIVER_(name)                                                                      \
    ADJ_RULE_ void name##_deliver(const adj_task *task, const name##_args args, uint64_t index, \
                                  adj_piece piece, uint32_t level, name##_value total) {        \
        if (piece.count & ADJ_PART_OF_ROW) {                                                    \
            const uint64_t *row = task->walk.offsets + piece.vertex;                            \
            const uint64_t own = (piece.begin - row[0]) / ADJ_PIECE_ARCS;                       \
            const uint64_t last = adj_pieces_for(row[1] - row[0]) - 1;                          \
            name##_value *partials = (name##_value *)task->partials + (index - own);            \
            for (uint32_t shift = 0; last >> shift; shift += 6) {                               \
                const uint64_t first = own >> (shift + 6) << (shift + 6);                       \
                const uint64_t others = ADJ_MIN((last - first) >> shift, 63);                   \
                if (!others) continue;                                                          \
                uint32_t *arrivals = task->sweep.arrivals + (index - own) + first + shift / 6;  \
                partials[own >> shift << shift] = total;                                        \
                adj_fence();                                                                    \
                if (adj_atomic_add(arrivals, 1U) < others) return;                              \
                adj_fence();                                                                    \
                *arrivals = 0;                                                                  \
                total = partials[first];                                                        \
                for (uint64_t k = 1; k <= others; k++)                                          \
                    total = name##_combine(total, partials[first + (k << shift)]);              \
            }                                                                                   \
        }                                                                                       \
        name##_finish(task->graph, args, piece.vertex, level, total);                           \
    }

#ifdef ADJ_DEVICE_PASS
#include "schedules/sweep.cuh"
#else

#include <adjacent/graph.h>

/* Finishes pieces [begin, end), given those of their arcs that lead to the level before. */
#define ADJ_SWEEP_ENTRY_(name)                                                                \
    ADJ_RUN_BEGIN_(name)                                                                      \
    const adj_batch *batch = adj_out;                                                         \
    const adj_piece *pieces = adj_t.sweep.pieces + adj_begin;                                 \
    const uint32_t level = batch->depth;                                                      \
    name##_value values[ADJ_BATCH], totals[ADJ_BATCH];                                        \
    for (uint64_t i = 0; i < batch->count; i++)                                               \
        values[i] =                                                                           \
            name##_map(ADJ_ARC_ARGUMENTS_(pieces[batch->origins[i]], batch->arcs[i]), level); \
    for (uint64_t k = 0; k < adj_end - adj_begin; k++) totals[k] = name##_zero();             \
    for (uint64_t i = 0; i < batch->count; i++)                                               \
        totals[batch->origins[i]] = name##_combine(totals[batch->origins[i]], values[i]);     \
    for (uint64_t k = 0; k < adj_end - adj_begin; k++)                                        \
        name##_deliver(&adj_t, adj_args, adj_begin + k, pieces[k], level, totals[k]);         \
    }                                                                                         \
    ADJ_DESCRIBE_(name, ADJ_FORM_SWEEP, sizeof(name##_value), NULL, NULL)

/* One side's rows in order of level, in the scope's scratch. */
typedef struct adj_sweep_plan {
    adj_task task;
    uint64_t most_pieces;
} adj_sweep_plan;

/* Vertices whose level is `level_count` or more are left out. The plan borrows `levels`. */
adj_sweep_plan adj_plan_sweep(adj_scope *scope, adj_graph *graph, adj_side side,
                              const uint32_t *levels, uint32_t level_count);
void adj_release_sweep(adj_scope *scope, const adj_sweep_plan *plan);

/* Sweeps the levels from `first` to `last`, which may be the lower one. */
void adj_sweep_with(adj_scope *scope, const adj_kernel *kernel, const adj_sweep_plan *plan,
                    uint32_t first, uint32_t last, const void *args);

#endif
#endif
