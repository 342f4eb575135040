/* The intersect form: a body for each common neighbour of an edge's ends, once for each triangle
 * `u` < `v` < `w` of a simple undirected graph.
 *
 * The neighbours above v go into a small hash table. Each neighbour u below v then tries its own
 * neighbours above v. The work is the sum of the squares of the vertices' higher degrees, which
 * is least when indices rise with degree (Chiba and Nishizeki, 1985). Where all rows are
 * short, merging them is faster than any table. */
#ifndef ADJ_KERNEL_INTERSECT_H
#define ADJ_KERNEL_INTERSECT_H

#include "kernel/builtin.h"

/* What a triangle adds to the credits of its corners: below 32 for each. */
typedef struct adj_shares {
    uint32_t u, v, w;
} adj_shares;

ADJ_INLINE adj_shares adj_shares_of(uint32_t u, uint32_t v, uint32_t w) {
    adj_shares made = {u, v, w};
    return made;
}

ADJ_INLINE void adj_pay(uint64_t *credits, uint32_t vertex, uint64_t amount) {
    if (credits && amount) adj_atomic_add(&credits[vertex], amount);
}

#define ADJ_TRIANGLE_ ADJ_GIVEN_ uint64_t vu, ADJ_GIVEN_ uint64_t uw, ADJ_GIVEN_ uint64_t vw

/* The body has the positions `vu`, `uw` and `vw` of a triangle's arcs, and returns its adj_shares.
 * The schedule adds up many of those before it pays them into `credits`, an expression that gives
 * a counter for each vertex, or 0. It also counts the triangles. So does the reduction
 * `name_by_merging`, over the vertices of a graph with short rows. */
#define ADJ_INTERSECT_KERNEL(name, fields, credits, ...)                  \
    ADJ_KERNEL_(                                                          \
        name, ADJ_INTERSECT_ENTRY_, fields,                               \
        ADJ_RULE_ uint64_t *name##_credits(ADJ_GIVEN_ name##_args args) { \
            return credits;                                               \
        } ADJ_RULE_ adj_shares name##_body(ADJ_GIVEN_ name##_args args,   \
                                           ADJ_TRIANGLE_){__VA_ARGS__});  \
    ADJ_REDUCE_KERNEL(name##_by_merging, (adj_graph_view graph; name##_args given;), uint64_t, 0, \
                      ADJ_SUM, ADJ_MERGE_ROWS_(name, args.given, args.graph, (uint32_t)i))

/* Each row is read back from its end, as far as v in u's row and u in v's. */
#define ADJ_MERGE_ROWS_(name, given, g, middle)                                              \
    uint64_t found = 0, *credits = name##_credits(given);                                    \
    const uint32_t v = middle;                                                               \
    const uint64_t end = adj_row_end(g, v);                                                  \
    for (uint64_t vu = adj_row_begin(g, v); vu + 1 < end && adj_neighbor(g, vu) < v; vu++) { \
        const uint32_t u = adj_neighbor(g, vu);                                              \
        for (uint64_t uw = adj_row_end(g, u) - 1, vw = end - 1;;) {                          \
            const uint32_t w = adj_neighbor(g, uw), own = adj_neighbor(g, vw);               \
            if (w <= v || own < v) break;                                                    \
            if (w == own) {                                                                  \
                adj_shares due = name##_body(given, vu, uw, vw);                             \
                adj_pay(credits, u, due.u), adj_pay(credits, v, due.v),                      \
                    adj_pay(credits, w, due.w);                                              \
                found++;                                                                     \
            }                                                                                \
            uw -= w >= own, vw -= own >= w;                                                  \
        }                                                                                    \
    }                                                                                        \
    return found;

/* A longer list goes through the table in parts. At most half full, its probes stay short. */
enum {
    ADJ_TABLE_BITS = 12,
    ADJ_TABLE_SLOTS = 1 << ADJ_TABLE_BITS,
    ADJ_TABLE_KEYS = ADJ_TABLE_SLOTS / 2
};

/* A key is a vertex above another, so 0 can mark an empty slot. */
ADJ_INLINE uint32_t adj_table_slot(uint32_t key, int bits) {
    return key * 0x9e3779b1U >> (32 - bits);
}

/* The first position in [begin, end) whose neighbour is above `v`. */
ADJ_INLINE uint64_t adj_first_above(const uint32_t *neighbors, uint64_t begin, uint64_t end,
                                    uint32_t v) {
    while (begin < end) {
        uint64_t middle = begin + (end - begin) / 2;
        if (neighbors[middle] <= v)
            begin = middle + 1;
        else
            end = middle;
    }
    return begin;
}

#ifdef ADJ_DEVICE_PASS
#include "schedules/intersect.cuh"
#else
#include "cpu/intersect.h"
#endif

#endif
