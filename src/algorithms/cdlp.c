/* Label propagation (Raghavan, Albert and Kumara, 2007) in LDBC Graphalytics' deterministic form:
 * every vertex takes its neighbours' commonest label, the smallest in a tie. O(arcs) an iteration.
 *
 * Each vertex counts votes in a hash table of its own, two slots an arc, laid out as the rows are,
 * so that the edge schedule can share out a hub and the tables in use stay in cache. */
#include "kernel/builtin.h"

/* A slot and a winner are both votes << 32 | ~label, so the greatest wins. 0 is empty. */
#define ONE_VOTE (1ULL << 32)

typedef struct election {
    const uint64_t *out_offsets, *in_offsets; /* the latter NULL if undirected */
    uint64_t *slots, *winners;
    uint32_t *labels;
} election;

ADJ_INLINE uint64_t table_start(election b, uint32_t v) {
    return 2 * (b.out_offsets[v] + (b.in_offsets ? b.in_offsets[v] : 0));
}

ADJ_EDGE_KERNEL(cast_votes, (election b;), {
    uint64_t begin = table_start(args.b, u), size = table_start(args.b, u + 1) - begin;
    uint32_t key = ~args.b.labels[v];
    uint64_t *slots = args.b.slots + begin, hash = adj_mix(key) >> 32, held;
    for (uint64_t at = size >> 32 ? hash : hash * size >> 32;; at = at + 1 == size ? 0 : at + 1) {
        held = adj_atomic_load(&slots[at]);
        if (!held) held = adj_atomic_cas(&slots[at], (uint64_t)0, (uint64_t)(ONE_VOTE | key));
        if (held && (uint32_t)held != key) continue;
        held = (held ? adj_crowded_add(&slots[at], (uint64_t)ONE_VOTE) : key) + ONE_VOTE;
        break;
    }
    if (held > ADJ_PEEK(&args.b.winners[u])) adj_atomic_max(&args.b.winners[u], held);
});

ADJ_VERTEX_KERNEL(own_labels, (uint32_t *labels;), { args.labels[v] = v; });

/* Returns whether any label changed. */
ADJ_REDUCE_KERNEL(adopt_winners, (election b;), unsigned, 0, ADJ_OR, {
    uint64_t winner = args.b.winners[i];
    args.b.winners[i] = 0;
    if (!winner || args.b.labels[i] == ~(uint32_t)winner) return 0;
    args.b.labels[i] = ~(uint32_t)winner;
    return 1;
});

#ifndef ADJ_DEVICE_PASS
#include "array/array.h"
#include "core/transfer.h"
#include "graph/graph.h"

#include <adjacent/components.h>

enum { DEFAULT_ITERATIONS = 10 };

adj_status adj_cdlp(adj_graph *graph, const adj_cdlp_options *options, adj_array **labels) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (!ADJ_REQUIRE_RESULT(&scope, labels)) return adj_scope_close(&scope);
    uint32_t iterations = options && options->iterations ? options->iterations : DEFAULT_ITERATIONS;
    adj_graph_view g = graph->view;
    adj_walk out = adj_graph_walk(&scope, graph, ADJ_OUT, false),
             in = adj_graph_walk(&scope, graph, ADJ_IN, false);
    adj_array *result = adj_array_new(&scope, ADJ_UINT32, g.vertex_count, 1);
    uint64_t slots = 2 * g.arc_count << g.directed;
    election b = {g.offsets, g.directed ? in.offsets : NULL, ADJ_NEW(&scope, uint64_t, slots),
                  ADJ_NEW_ZEROS(&scope, uint64_t, g.vertex_count), adj_data_of(result)};

    ADJ_EACH_VERTEX(&scope, own_labels, g, .labels = b.labels);
    for (uint32_t done = 0;
         done < iterations && adj_progress(&scope, "label propagation", (double)done / iterations);
         done++) {
        adj_set(&scope, b.slots, 0, slots * sizeof *b.slots);
        ADJ_EACH_ARC(&scope, cast_votes, g, out, .b = b);
        if (g.directed) ADJ_EACH_ARC(&scope, cast_votes, g, in, .b = b);
        if (!ADJ_REDUCE(&scope, adopt_winners, g.vertex_count, .b = b)) break;
    }
    adj_array_publish(&scope, result, labels);
    return adj_scope_close(&scope);
}

#endif
