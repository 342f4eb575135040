/* The host's side of the kernel forms: a loop with the body inlined, which the CPU back end runs
 * on ranges, and the adj_kernel that describes it. */
#ifndef ADJACENT_KERNEL_HOST_H
#define ADJACENT_KERNEL_HOST_H

#include <adjacent/kernel/host_gather.h>
#include <adjacent/kernel/host_search.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types */

#define ADJ_RULE_ static inline __attribute__((always_inline))

/* Opens the loop's function. Local copies tell the compiler that no store changes them. */
#define ADJ_RUN_BEGIN_(name)                                                                      \
    __attribute__((flatten)) static void name##_run(                                              \
        const adj_task *adj_given, const void *adj_untyped, uint64_t adj_begin, uint64_t adj_end, \
        __attribute__((unused)) void *adj_out) {                                                  \
        ADJ_GIVEN_ adj_task adj_t = *adj_given;                                                   \
        const name##_args adj_args = *(const name##_args *)adj_untyped;

/* Ends in a declaration, so that a semicolon must follow the kernel. */
#define ADJ_DESCRIBE_(name, form, value_size, combine, finish) \
    ADJ_DESCRIBE_ALL_(name, form, value_size, combine, finish, NULL)
#define ADJ_DESCRIBE_ALL_(name, form, value_size, combine, finish, map_text) \
    __attribute__((unused)) static const adj_kernel name##_kernel = {        \
        #name, form, value_size, name##_run, combine, finish, map_text, ADJ_CODE_(name)}

#define ADJ_ELEMENT_ENTRY_(name)                                                             \
    ADJ_RUN_BEGIN_(name)                                                                     \
    for (uint64_t adj_i = adj_begin; adj_i < adj_end; adj_i++) name##_body(adj_args, adj_i); \
    }                                                                                        \
    ADJ_DESCRIBE_(name, ADJ_FORM_ELEMENT, 0, NULL, NULL)

#define ADJ_VERTEX_ENTRY_(name)                                \
    ADJ_RUN_BEGIN_(name)                                       \
    for (uint64_t adj_v = adj_begin; adj_v < adj_end; adj_v++) \
        name##_body(adj_t.graph, adj_args, (uint32_t)adj_v);   \
    }                                                          \
    ADJ_DESCRIBE_(name, ADJ_FORM_VERTEX, 0, NULL, NULL)

/* The part of one row that lies in one chunk. */
typedef struct adj_span_ {
    uint64_t chunk, begin, end;
    uint32_t rank, vertex;
} adj_span_;

ADJ_INLINE adj_span_ adj_span_at_(const adj_task *task, uint64_t arc, uint32_t rank) {
    adj_span_ span = {arc / ADJ_CHUNK_ARCS, arc, arc, rank, 0};
    if (rank < task->walk.filled_rows) {
        span.vertex = task->walk.rows[rank];
        uint64_t row_end = task->walk.offsets[span.vertex + 1];
        uint64_t chunk_end = (span.chunk + 1) * ADJ_CHUNK_ARCS;
        span.end = row_end < chunk_end ? row_end : chunk_end;
    }
    return span;
}

ADJ_INLINE bool adj_span_ends_row_(const adj_task *task, adj_span_ span) {
    return span.end == task->walk.offsets[span.vertex + 1];
}

#define ADJ_FOR_SPANS_(span) ADJ_FOR_SPANS_OF_(span, adj_begin, adj_end)
#define ADJ_FOR_SPANS_OF_(span, first_chunk, end_chunk)                        \
    for (adj_span_ span = adj_span_at_(&adj_t, (first_chunk) * ADJ_CHUNK_ARCS, \
                                       adj_t.walk.chunk_rows[first_chunk]);    \
         span.chunk < end_chunk && span.begin < span.end;                      \
         span = adj_span_at_(&adj_t, span.end, span.rank + adj_span_ends_row_(&adj_t, span)))

#define ADJ_ARC_ARGUMENTS_(span, arc)                              \
    adj_t.graph, adj_args, span.vertex, adj_t.walk.neighbors[arc], \
        adj_walk_position(adj_t.walk, arc), adj_walk_weight(&adj_t, arc)

#define ADJ_EDGE_ENTRY_(name)                                          \
    ADJ_RUN_BEGIN_(name)                                               \
    ADJ_FOR_SPANS_(adj_s) {                                            \
        for (uint64_t adj_e = adj_s.begin; adj_e < adj_s.end; adj_e++) \
            name##_body(ADJ_ARC_ARGUMENTS_(adj_s, adj_e));             \
    }                                                                  \
    }                                                                  \
    ADJ_DESCRIBE_(name, ADJ_FORM_EDGE, 0, NULL, NULL)

#define ADJ_UNTYPED_COMBINE_(name)                                                 \
    static void name##_combine_at(void *adj_total, const void *adj_value) {        \
        name##_value *adj_typed = (name##_value *)adj_total;                       \
        *adj_typed = name##_combine(*adj_typed, *(const name##_value *)adj_value); \
    }

#define ADJ_FRONTIER_ENTRY_(name) ADJ_SEARCH_LOOP_(name, ADJ_FORM_FRONTIER)
#define ADJ_PRIORITY_ENTRY_(name) ADJ_SEARCH_LOOP_(name, ADJ_FORM_PRIORITY)
#define ADJ_SEARCH_LOOP_(name, form)                                                               \
    static inline bool name##_visit_at(const adj_task *adj_t, const void *adj_args,                \
                                       double adj_old, uint32_t adj_u, uint32_t adj_v,             \
                                       uint64_t adj_e, double adj_w) {                             \
        return name##_visit(adj_t->graph, *(const name##_args *)adj_args,                          \
                            adj_t->search.state.round, adj_t->search.state.limit, adj_old, adj_u,  \
                            adj_v, adj_e, adj_w);                                                  \
    }                                                                                              \
    static inline double name##_priority_at(const adj_task *adj_t, const void *adj_args,           \
                                            uint32_t adj_v) {                                      \
        return name##_priority(adj_t->graph, *(const name##_args *)adj_args, adj_v);               \
    }                                                                                              \
    static inline void name##_reach_at(const void *adj_args, uint32_t adj_v, uint32_t adj_depth) { \
        name##_reach(*(const name##_args *)adj_args, adj_v, adj_depth);                            \
    }                                                                                              \
    ADJ_RUN_BEGIN_(name)                                                                           \
    const adj_search_rules_ adj_rules = {form, name##_visit_at, name##_priority_at,                \
                                         name##_reach_at};                                         \
    adj_run_batch_(&adj_t, &adj_args, adj_rules, (adj_batch *)adj_out, adj_begin, adj_end);        \
    }                                                                                              \
    ADJ_DESCRIBE_(name, form, 0, NULL, NULL)

/* NOLINTEND(bugprone-macro-parentheses) */
#endif
