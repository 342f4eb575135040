#include "graph/weights.h"
#include "kernel/builtin.h"

typedef struct banding {
    const uint32_t *neighbors;
    uint32_t count, bits, panels;
} banding;

/* Where a strip is among all strips in band order. */
ADJ_INLINE uint64_t strip_number(banding b, uint32_t band, uint64_t panel) {
    return (uint64_t)band * b.panels + panel;
}

ADJ_INLINE adj_strip strip_of(banding b, const adj_strip *strips, uint64_t arc) {
    return strips[arc / ADJ_PANEL_ARCS * b.count + (b.neighbors[arc] >> b.bits)];
}

/* The order within a strip is a race, on which no result depends. */
ADJ_ELEMENT_KERNEL(rank_in_strips, (banding b; uint32_t *counts; uint16_t *ranks;), {
    uint64_t strip = strip_number(args.b, args.b.neighbors[i] >> args.b.bits, i / ADJ_PANEL_ARCS);
    args.ranks[i] = (uint16_t)adj_atomic_add(&args.counts[strip], 1U);
});

/* A long strip's reads stay close together as they are. */
ADJ_REDUCE_KERNEL(count_scattered_arcs, (const uint32_t *counts;), uint32_t, 0, ADJ_SUM,
                  { return args.counts[i] <= ADJ_PANEL_ARCS / 8 ? args.counts[i] : 0; });

/* Returns the places in a panel's copy. */
ADJ_REDUCE_KERNEL(list_strips, (banding b; const uint32_t *starts; adj_strip *strips;), uint32_t, 0, ADJ_MAX, {
    uint32_t places = 0;
    for (uint32_t band = 0; band < args.b.count; band++) {
        const uint32_t *start = args.starts + strip_number(args.b, band, i);
        adj_strip strip = {start[0], (uint16_t)(places + start[0] % 4), (uint16_t)(start[1] - start[0])};
        args.strips[i * args.b.count + band] = strip;
        places += 4 * adj_quads_of(strip);
    }
    return places;
});

ADJ_ELEMENT_KERNEL(list_band_starts, (banding b; const uint32_t *strips; uint32_t *bands;),
                   { args.bands[i] = args.strips[strip_number(args.b, (uint32_t)i, 0)]; });

/* `places` comes with the ranks. */
ADJ_ELEMENT_KERNEL(band_neighbors,
                   (banding b; const adj_strip *strips; uint16_t *places, *banded;), {
    adj_strip strip = strip_of(args.b, args.strips, i);
    uint32_t rank = args.places[i];
    args.banded[strip.start + rank] = (uint16_t)(args.b.neighbors[i] % (1U << args.b.bits));
    args.places[i] = (uint16_t)(strip.place + rank);
});

ADJ_ELEMENT_KERNEL(band_weights, (banding b; adj_bands bands; const void *from; adj_weights to;), {
    adj_strip strip = strip_of(args.b, args.bands.strips, i);
    uint32_t at = strip.start + (args.bands.places[i] - strip.place);
    if (args.to.type == ADJ_FLOAT)
        ((float *)args.to.data)[at] = ((const float *)args.from)[i];
    else
        ((double *)args.to.data)[at] = ((const double *)args.from)[i];
});

#ifndef ADJ_DEVICE_PASS
#include "core/primitives.h"
#include "core/transfer.h"
#include "graph/bands.h"

enum {
    BAND_BITS = 15,          /* floats that fill half an H100's L1 cache */
    MOST_NARROW_BANDS = 512, /* past which strips get short, and twice the width is better */
    USES_TO_REPAY = 6,
    /* They are only a shortcut, so they take at most this share of the memory that is left. */
    SHARE_OF_ROOM = 3,
};

static banding banding_of(adj_graph_view g, adj_walk walk) {
    uint32_t last = g.vertex_count - 1;
    uint32_t bits = BAND_BITS + (last >> BAND_BITS >= MOST_NARROW_BANDS);
    return (banding){walk.neighbors, (last >> bits) + 1, bits,
                     (uint32_t)((g.arc_count + ADJ_PANEL_ARCS - 1) / ADJ_PANEL_ARCS)};
}

/* Leaves `bands` alone if most neighbours are close together anyway. */
static void build(adj_scope *scope, banding b, uint64_t arcs, adj_cached_bands *cached) {
    adj_phase(scope, "build bands");
    uint64_t strip_count = (uint64_t)b.count * b.panels;
    uint32_t *counts = ADJ_NEW_ZEROS(scope, uint32_t, strip_count + 1);
    uint16_t *places = ADJ_NEW_ZEROS(scope, uint16_t, (uint64_t)b.panels *ADJ_PANEL_ARCS);
    ADJ_EACH(scope, rank_in_strips, arcs, .b = b, .counts = counts, .ranks = places);
    if (ADJ_REDUCE(scope, count_scattered_arcs, strip_count, .counts = counts) > arcs / 2) {
        adj_strip *strips = ADJ_NEW(scope, adj_strip, strip_count);
        uint32_t *starts = ADJ_NEW(scope, uint32_t, b.count + 1);
        uint16_t *neighbors = ADJ_NEW(scope, uint16_t, arcs);
        ADJ_SCAN_COUNTS(scope, counts, strip_count);
        uint32_t most_places =
            ADJ_REDUCE(scope, list_strips, b.panels, .b = b, .starts = counts, .strips = strips);
        ADJ_EACH(scope, list_band_starts, b.count + 1, .b = b, .strips = counts, .bands = starts);
        ADJ_EACH(scope, band_neighbors, arcs, .b = b, .strips = strips, .places = places,
                 .banded = neighbors);
        if (scope->status) return;
        const void *parts[] = {starts, neighbors, strips, places};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
            adj_keep(scope, &cached->memory, parts[i]);
        cached->bands = (adj_bands){starts, neighbors, NULL,   NULL,       strips,
                                    places, b.count,   b.bits, most_places};
    }
    adj_release(scope, counts);
    adj_release(scope, places);
    adj_phase(scope, NULL);
    cached->tried = !scope->status;
}

static void add_weights(adj_scope *scope, banding b, adj_graph_view g, adj_walk walk,
                        adj_cached_bands *cached) {
    adj_weights banded = adj_weights_of(g);
    banded.data = adj_device_allocate(scope, g.arc_count, adj_type_size(banded.type));
    ADJ_EACH(scope, band_weights, g.arc_count, .b = b, .bands = cached->bands, .from = walk.weights,
             .to = banded);
    if (scope->status) return;
    adj_keep(scope, &cached->memory, banded.data);
    cached->bands.weights = banded.data;
}

static void widen_values(adj_scope *scope, uint64_t arcs, size_t size, adj_cached_bands *cached) {
    void *values = adj_device_allocate(scope, (arcs + 3) / 4, 4 * size);
    if (!values) return;
    adj_take(scope, &cached->values);
    adj_release(scope, cached->bands.values);
    adj_keep(scope, &cached->values, values);
    cached->bands.values = values, cached->value_size = size;
}

static adj_cached_bands *cache_of(adj_graph *graph, adj_side side) {
    return &graph->bands[graph->view.directed ? side : ADJ_OUT];
}

void adj_expect_gathers(adj_graph *graph, adj_side side, uint32_t count) {
    cache_of(graph, side)->uses += count;
}

adj_bands adj_graph_bands(adj_scope *scope, adj_graph *graph, adj_side side, adj_walk walk,
                          size_t value_size) {
    const adj_bands none = {0};
    adj_graph_view g = graph->view;
    adj_cached_bands *cached = cache_of(graph, side);
    if (!ADJ_SUITS_BANDS(value_size) || !g.arc_count ||
        g.arc_count > UINT32_MAX - ADJ_PANEL_ARCS * 16ULL)
        return none;
    banding b = banding_of(g, walk);
    if (g.vertex_count <= scope->context->cached_vertices || b.count > ADJ_MOST_BANDS ||
        ++cached->uses < USES_TO_REPAY || (cached->tried && !cached->bands.count))
        return none;

    size_t shared = (size_t)scope->context->shared_bytes;
    if (shared && ADJ_MOST_PLACES(b.count) * value_size > shared) return none;

    bool lacks_weights = walk.weights && !cached->bands.weights;
    bool lacks_values = cached->value_size < value_size;
    size_t bytes_an_arc = (cached->tried ? 0 : 6) + (lacks_values ? value_size : 0) +
                          (lacks_weights ? adj_type_size(adj_weights_of(g).type) : 0);
    if (bytes_an_arc && !adj_fits(scope, SHARE_OF_ROOM * bytes_an_arc * g.arc_count)) return none;
    if (!cached->tried) build(scope, b, g.arc_count, cached);
    if (!cached->bands.count) return none;
    if (lacks_weights) add_weights(scope, b, g, walk, cached);
    if (lacks_values) widen_values(scope, g.arc_count, value_size, cached);
    adj_bands bands = cached->bands;
    if (!walk.weights) bands.weights = NULL;
    return bands;
}

#endif
