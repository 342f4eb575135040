/* Core numbers, by peeling (Matula and Beck, 1983; in parallel, Kabir and Madduri's PKC, 2017).
 *
 * For k = 0, 1, 2... the vertices of degree k are removed, and with them those whose degree then
 * falls to k. A degree is never left below k, so it ends as the core number. That is a priority
 * search with the degree as priority: O(arcs), and a pass over the remaining vertices for each k.
 */
#include "kernel/builtin.h"

ADJ_PRIORITY_KERNEL(peel, (uint32_t *degrees;), ADJ_PEEK(&args.degrees[v]), {
    uint32_t k = (uint32_t)bucket_limit;
    if (old_priority <= bucket_limit) return false;
    uint32_t before = adj_crowded_add(&args.degrees[v], UINT32_MAX);
    if (before <= k) adj_atomic_add(&args.degrees[v], 1U);
    return before == k + 1;
});

#ifndef ADJ_DEVICE_PASS
#include "array/array.h"
#include "graph/degree.h"
#include "graph/graph.h"
#include "kernel/search.h"

#include <adjacent/cohesion.h>

adj_status adj_core_numbers(adj_graph *graph, adj_array **cores) {
    adj_scope scope = adj_scope_of(graph, "graph");
    if (!ADJ_REQUIRE_RESULT(&scope, cores)) return adj_scope_close(&scope);
    adj_graph *simple = adj_simple_graph(&scope, graph);
    adj_array *degrees = adj_array_new(&scope, ADJ_UINT32, simple->view.vertex_count, 1);
    adj_count_degrees(&scope, simple, ADJ_OUT, ADJ_UINT32, adj_data_of(degrees));
    adj_search_plan all = {.width = 1, .fixed_width = true, .exclusive = true};
    ADJ_SEARCH(&scope, peel, simple, all, .degrees = adj_data_of(degrees));
    adj_array_publish(&scope, degrees, cores);
    return adj_scope_close(&scope);
}

#endif
