/* The tally form: an element kernel that counts into bins.
 *
 * Atomic updates of one address take turns, so each GPU block or CPU range counts in a small table
 * of its own, and adds that to the bins at its end. A slot belongs to the first bin that asks for
 * it, which a crowded bin most likely is. The others are counted directly. */
#ifndef ADJ_KERNEL_TALLY_H
#define ADJ_KERNEL_TALLY_H

#include "kernel/builtin.h"

enum { ADJ_TALLY_SLOTS = 2048 };

typedef struct adj_tally_table {
    uint32_t owners[ADJ_TALLY_SLOTS]; /* 1 + a bin, or 0 */
    uint32_t counts[ADJ_TALLY_SLOTS];
} adj_tally_table;

/* The body runs for each `i`, and passes `table` to adj_count_in(). One field is `uint64_t
 * *counts`. A table's own counts hold, since it sees a thousandth of a large job at most. */
#define ADJ_TALLY_KERNEL(name, fields, ...)                                                \
    ADJ_KERNEL_(name, ADJ_TALLY_ENTRY_, fields,                                            \
                ADJ_RULE_ void name##_body(const name##_args args, adj_tally_table *table, \
                                           uint64_t i){__VA_ARGS__})

ADJ_INLINE void adj_count_in(adj_tally_table *table, uint64_t *counts, uint32_t bin) {
    uint32_t slot = bin % ADJ_TALLY_SLOTS, owner = table->owners[slot];
#ifdef __CUDA_ARCH__
    if (!owner) owner = atomicCAS(&table->owners[slot], 0U, bin + 1);
    if (!owner || owner == bin + 1) atomicAdd(&table->counts[slot], 1U);
#else
    if (!owner) owner = table->owners[slot] = bin + 1;
    if (owner == bin + 1) table->counts[slot]++;
#endif
    else
        adj_atomic_add(&counts[bin], (uint64_t)1);
}

ADJ_INLINE void adj_empty_slot_(const adj_tally_table *table, uint64_t *counts, uint32_t slot) {
    if (table->owners[slot])
        adj_atomic_add(&counts[table->owners[slot] - 1], (uint64_t)table->counts[slot]);
}

#ifdef ADJ_DEVICE_PASS

template <class Body> ADJ_DEVICE void adj_tally_(uint64_t count, uint64_t *counts, Body body) {
    __shared__ adj_tally_table table;
    for (unsigned slot = threadIdx.x; slot < ADJ_TALLY_SLOTS; slot += adj::BLOCK_THREADS)
        table.owners[slot] = table.counts[slot] = 0;
    __syncthreads();
    adj::for_each(count, [&](uint64_t i) { body(&table, i); });
    __syncthreads();
    for (unsigned slot = threadIdx.x; slot < ADJ_TALLY_SLOTS; slot += adj::BLOCK_THREADS)
        adj_empty_slot_(&table, counts, slot);
}

#define ADJ_TALLY_ENTRY_(name)                                                                     \
    ADJ_ENTRY_(name, ADJ_ANY_BLOCKS_, adj_tally_(adj_t.count, adj_args.counts, [&](auto... item) { \
                   name##_body(adj_args, item...);                                                 \
               }))

#else

#define ADJ_TALLY_ENTRY_(name)                                                       \
    ADJ_RUN_BEGIN_(name)                                                             \
    adj_tally_table table = {0};                                                     \
    for (uint64_t i = adj_begin; i < adj_end; i++) name##_body(adj_args, &table, i); \
    for (uint32_t slot = 0; slot < ADJ_TALLY_SLOTS; slot++)                          \
        adj_empty_slot_(&table, adj_args.counts, slot);                              \
    }                                                                                \
    ADJ_DESCRIBE_(name, ADJ_FORM_TALLY, 0, NULL, NULL)

#endif
#endif
