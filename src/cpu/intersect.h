/* The CPU's loop for the intersect form, which kernel/intersect.h includes. A thread fills a table
 * for one row at a time. */
#ifndef ADJ_CPU_INTERSECT_H
#define ADJ_CPU_INTERSECT_H

#include "core/primitives.h"

#include <string.h>

typedef adj_shares adj_triangle_body_(const void *args, ADJ_TRIANGLE_);

/* A bit for each key's low half stands before the table. Most tries end there, with no branch. */
enum { ADJ_FILTER_BITS = 1 << 16 };

ADJ_INLINE uint64_t adj_filter_word_(uint32_t key) { return key % ADJ_FILTER_BITS / 64; }

/* The span's arcs below v, against v's arcs [first, first + count) above it. The filter is empty
 * before and after. */
ADJ_INLINE uint64_t adj_intersect_part_(adj_graph_view g, adj_span_ span, uint64_t first,
                                        uint32_t count, uint64_t *filter, uint64_t *credits,
                                        const void *args, adj_triangle_body_ *body) {
    enum { PREFETCH_ARCS = 6 };
    uint32_t keys[ADJ_TABLE_SLOTS], v = span.vertex;
    uint16_t places[ADJ_TABLE_SLOTS];
    uint32_t w_due[ADJ_TABLE_KEYS], v_due = 0;
    int bits = ADJ_MIN(adj_bit_width(count) + 3, ADJ_TABLE_BITS);
    uint32_t mask = (1U << bits) - 1;
    memset(keys, 0, sizeof *keys << bits);
    for (uint32_t k = 0; k < count; k++) {
        uint32_t w = g.neighbors[first + k], slot = adj_table_slot(w, bits);
        while (keys[slot]) slot = (slot + 1) & mask;
        keys[slot] = w, places[slot] = (uint16_t)k;
        w_due[k] = 0;
        filter[adj_filter_word_(w)] |= 1ULL << w % 64;
    }
    uint64_t found = 0;
    for (uint64_t vu = span.begin; vu < span.end; vu++) {
        if (vu + 2 * PREFETCH_ARCS < g.arc_count) {
            __builtin_prefetch(g.offsets + g.neighbors[vu + 2 * PREFETCH_ARCS] + 1);
            __builtin_prefetch(g.neighbors + g.offsets[g.neighbors[vu + PREFETCH_ARCS] + 1] - 1);
        }
        /* v is in u's row, and stops the walk back from its end. */
        const uint32_t u = g.neighbors[vu];
        uint64_t top = g.offsets[u + 1], tried;
        uint32_t u_due = 0;
        do {
            uint64_t passed = 0;
            uint32_t w;
            for (tried = 0; tried < 64 && (w = g.neighbors[top - 1 - tried]) > v; tried++)
                passed = 2 * passed + (filter[adj_filter_word_(w)] >> w % 64 & 1);
            for (top -= tried; passed; passed &= passed - 1) {
                uint64_t uw = top + (uint64_t)adj_lowest_bit(passed);
                uint32_t slot = adj_table_slot(w = g.neighbors[uw], bits);
                while (keys[slot] ^ w ? keys[slot] : 0) slot = (slot + 1) & mask;
                found += keys[slot] == w;
                if (!credits || keys[slot] != w) continue;
                adj_shares due = body(args, vu, uw, first + places[slot]);
                u_due += due.u, v_due += due.v, w_due[places[slot]] += due.w;
            }
        } while (tried == 64);
        adj_pay(credits, u, u_due);
    }
    for (uint32_t k = 0; k < count; k++) {
        filter[adj_filter_word_(g.neighbors[first + k])] = 0;
        adj_pay(credits, g.neighbors[first + k], w_due[k]);
    }
    adj_pay(credits, v, v_due);
    return found;
}

ADJ_INLINE uint64_t adj_intersect_span_(adj_graph_view g, adj_span_ span, uint64_t *filter,
                                        uint64_t *credits, const void *args,
                                        adj_triangle_body_ *body) {
    uint64_t end = adj_row_end(g, span.vertex), found = 0;
    uint64_t above = adj_first_above(g.neighbors, span.begin, end, span.vertex);
    span.end = ADJ_MIN(span.end, above);
    for (; above < end && span.begin < span.end; above += ADJ_TABLE_KEYS)
        found += adj_intersect_part_(g, span, above, (uint32_t)ADJ_MIN(end - above, ADJ_TABLE_KEYS),
                                     filter, credits, args, body);
    return found;
}

#define ADJ_INTERSECT_ENTRY_(name)                                                        \
    static inline adj_shares name##_body_at(const void *args, ADJ_TRIANGLE_) {            \
        return name##_body(*(const name##_args *)args, vu, uw, vw);                       \
    }                                                                                     \
    ADJ_RUN_BEGIN_(name)                                                                  \
    uint64_t found = 0, filter[ADJ_FILTER_BITS / 64] = {0};                               \
    ADJ_FOR_SPANS_(span) {                                                                \
        found += adj_intersect_span_(adj_t.graph, span, filter, name##_credits(adj_args), \
                                     &adj_args, name##_body_at);                          \
    }                                                                                     \
    adj_atomic_add((uint64_t *)adj_t.result, found);                                      \
    }                                                                                     \
    ADJ_DESCRIBE_(name, ADJ_FORM_INTERSECT, 0, NULL, NULL)

#endif
