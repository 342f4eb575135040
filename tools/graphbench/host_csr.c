/* Arcs are dealt into buckets of consecutive sources, small enough for a core's cache, and each
 * bucket is then radix-sorted by one thread: linear time, and no atomics for hubs to contend on. */
#include "graphbench/host_csr.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 12, DIGITS = 1 << DIGIT_BITS, LEAST_BUCKET_BITS = 8, SLICES = 64 };

typedef struct buckets {
    int vertex_bits;
    int shift; /* a source's bucket is source >> shift */
    uint64_t count, largest;
    uint64_t *starts; /* count + 1 positions in `arcs` */
    uint64_t *arcs;   /* source << 32 | target */
} buckets;

/* Advances a cursor for each arc of one slice of the records and, with `arcs`, stores it there. */
static void deal_slice(const edge_records *records, uint64_t slice, bool simple, int shift,
                       uint64_t *cursors, uint64_t *arcs) {
    uint64_t end = records->count * (slice + 1) / SLICES;
    for (uint64_t i = records->count * slice / SLICES; i < end; i++) {
        uint64_t u = records->sources[i], v = records->targets[i];
        if (simple && u == v) continue;
        uint64_t forward = cursors[u >> shift]++;
        if (arcs) arcs[forward] = u << 32 | v;
        if (!simple) continue;
        uint64_t backward = cursors[v >> shift]++;
        if (arcs) arcs[backward] = v << 32 | u;
    }
}

static buckets deal(const edge_records *records, bool simple) {
    buckets out = {.vertex_bits = 32 - __builtin_clz((records->vertex_count - 1) | 1)};
    out.shift = out.vertex_bits - DIGIT_BITS;
    if (out.shift < LEAST_BUCKET_BITS) out.shift = LEAST_BUCKET_BITS;
    out.count = ((records->vertex_count - 1) >> out.shift) + 1;
    out.starts = host_allocate_zeros(out.count + 1, sizeof *out.starts);

    uint64_t (*cursors)[DIGITS] = host_allocate_zeros(SLICES, sizeof *cursors);
#pragma omp parallel for schedule(dynamic)
    for (uint64_t s = 0; s < SLICES; s++)
        deal_slice(records, s, simple, out.shift, cursors[s], NULL);
    uint64_t total = 0;
    for (uint64_t b = 0; b < out.count; b++) {
        for (uint64_t s = 0; s < SLICES; s++) {
            uint64_t size = cursors[s][b];
            cursors[s][b] = total;
            total += size;
        }
        out.starts[b + 1] = total;
        if (total - out.starts[b] > out.largest) out.largest = total - out.starts[b];
    }
    /* Zeroing gives each page to one thread; dealing would have all of them fault on it at once. */
    out.arcs = host_allocate_zeros(total, sizeof *out.arcs);
#pragma omp parallel for schedule(dynamic)
    for (uint64_t s = 0; s < SLICES; s++)
        deal_slice(records, s, simple, out.shift, cursors[s], out.arcs);
    free(cursors);
    return out;
}

/* A stable sort of *arcs on the bits from `low` to at least `high`. May swap the two buffers. */
static void sort_bits(uint64_t **arcs, uint64_t **spare, uint64_t count, int low, int high) {
    for (int shift = low; shift < high; shift += DIGIT_BITS) {
        uint64_t *from = *arcs, *to = *spare, cursors[DIGITS + 1] = {0};
        for (uint64_t i = 0; i < count; i++) cursors[(from[i] >> shift) % DIGITS + 1]++;
        for (int digit = 0; digit < DIGITS; digit++) cursors[digit + 1] += cursors[digit];
        for (uint64_t i = 0; i < count; i++) to[cursors[(from[i] >> shift) % DIGITS]++] = from[i];
        *arcs = to;
        *spare = from;
    }
}

/* Orders bucket b, moves the arcs that stay to its front, and counts them into `degrees`. */
static void settle(const buckets *all, uint64_t b, bool simple, bool sorted, uint64_t *spare,
                   uint64_t *degrees) {
    uint64_t *home = all->arcs + all->starts[b], *arcs = home;
    uint64_t count = all->starts[b + 1] - all->starts[b], kept = 0;
    if (sorted) sort_bits(&arcs, &spare, count, 0, all->vertex_bits);
    sort_bits(&arcs, &spare, count, 32, 32 + all->shift);
    for (uint64_t i = 0; i < count; i++) {
        if (simple && kept && arcs[i] == home[kept - 1]) continue;
        degrees[arcs[i] >> 32]++;
        home[kept++] = arcs[i];
    }
}

/* The simple graph, or else the records as they are, grouped by source. */
static host_csr group(const edge_records *records, bool simple, bool sorted) {
    buckets all = deal(records, simple);
    host_csr csr = {.vertex_count = records->vertex_count, .directed = !simple};
    csr.offsets = host_allocate_zeros(csr.vertex_count + 1ULL, sizeof *csr.offsets);
    uint64_t *spares = host_allocate(all.largest * omp_get_max_threads(), sizeof *spares);
#pragma omp parallel for schedule(dynamic)
    for (uint64_t b = 0; b < all.count; b++)
        settle(&all, b, simple, sorted, spares + all.largest * omp_get_thread_num(),
               csr.offsets + 1);
    for (uint32_t v = 0; v < csr.vertex_count; v++) csr.offsets[v + 1] += csr.offsets[v];

    csr.arc_count = csr.offsets[csr.vertex_count];
    csr.neighbors = host_allocate(csr.arc_count, sizeof *csr.neighbors);
#pragma omp parallel for
    for (uint64_t b = 0; b < all.count; b++) {
        const uint64_t *arc = all.arcs + all.starts[b];
        uint64_t end = csr.offsets[lesser((b + 1) << all.shift, csr.vertex_count)];
        for (uint64_t e = csr.offsets[b << all.shift]; e < end; e++)
            csr.neighbors[e] = (uint32_t)*arc++;
    }
    free(spares);
    free(all.arcs);
    free(all.starts);
    return csr;
}

host_csr host_csr_simple(const edge_records *records) { return group(records, true, true); }

host_csr host_csr_directed(const edge_records *records) { return group(records, false, false); }

host_csr host_csr_incoming(const edge_records *records) {
    edge_records reversed = records_reversed(records);
    return group(&reversed, false, true);
}

void host_csr_add_weights(host_csr *csr) {
    csr->weights = host_allocate(csr->arc_count, sizeof *csr->weights);
#pragma omp parallel for
    for (uint32_t v = 0; v < csr->vertex_count; v++)
        for (uint64_t e = csr->offsets[v]; e < csr->offsets[v + 1]; e++)
            csr->weights[e] = (float)pair_weight(v, csr->neighbors[e]);
}

void host_csr_free(host_csr *csr) {
    free(csr->offsets);
    free(csr->neighbors);
    free(csr->weights);
    *csr = (host_csr){0};
}

adj_vertex *records_to_structs(const edge_records *records) {
    /* Lists lie apart, as malloc would leave them, so that no single copy can take them all. */
    const uint64_t gap = 2;
    host_csr rows = host_csr_directed(records);
    uint64_t n = rows.vertex_count;
    adj_vertex *vertices =
        host_allocate(n * sizeof *vertices + (rows.arc_count + n * gap) * sizeof(adj_edge), 1);
    adj_edge *slab = (adj_edge *)(vertices + n);
#pragma omp parallel for
    for (uint64_t v = 0; v < n; v++) {
        int degree = (int)(rows.offsets[v + 1] - rows.offsets[v]);
        adj_edge *list = slab + rows.offsets[v] + v * gap;
        for (int j = 0; j < degree; j++)
            list[j] = (adj_edge){(int)v, (int)rows.neighbors[rows.offsets[v] + j]};
        vertices[v] = (adj_vertex){degree, (int)v, degree ? list : NULL};
    }
    host_csr_free(&rows);
    return vertices;
}
