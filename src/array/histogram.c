/* A histogram of equal bins, as a tally. */
#include "array/wide.h"
#include "kernel/tally.h"

/* An element's distance above the low bound, times bins over width, is its bin. Integers are
 * measured from the first one in range, since a double cannot tell large ones apart. */
typedef struct binning {
    uint32_t bins;
    double low, high, width;
    double scale; /* of distances and the width, so that nothing overflows */
    uint64_t first, span;
    double first_distance;
} binning;

/* The element's bin, or `bins` for none. */
ADJ_INLINE uint32_t bin_of(binning rule, adj_scalar wide, adj_type type) {
    double distance;
    if (adj_is_real(type)) {
        if (!(wide.as_double >= rule.low && wide.as_double <= rule.high)) return rule.bins;
        distance = wide.as_double * rule.scale - rule.low * rule.scale;
    } else {
        if (wide.as_uint64 - rule.first > rule.span) return rule.bins;
        distance = (double)(wide.as_uint64 - rule.first) * rule.scale + rule.first_distance;
    }
    double bin = distance * rule.bins / rule.width;
    return bin < rule.bins ? (uint32_t)bin : rule.bins - 1;
}

ADJ_INLINE void count_pack(adj_tally_table *table, uint64_t *counts, adj_pack pack, unsigned bytes,
                           adj_type type, binning rule) {
    uint32_t bins[ADJ_PACK_LENGTH(float)];
    for (unsigned k = 0; k < adj_pack_length(type); k++)
        bins[k] = bin_of(rule, adj_widen(pack, type, k), type);
    for (unsigned k = 0; k < adj_pack_length(type); k++)
        if (k * adj_size_of(type) < bytes && bins[k] < rule.bins)
            adj_count_in(table, counts, bins[k]);
}

#define CASE(tag, T, name, W) \
    case tag: count_pack(table, args.counts, pack, place.bytes, tag, args.rule); break;

ADJ_TALLY_KERNEL(count_packs,
                 (adj_rows rows; adj_packing packing; adj_type type; binning rule;
                  uint64_t *counts;),
                 {
                     adj_pack_place place = adj_place_of(args.packing, i);
                     adj_pack pack = adj_load_pack(args.rows, place);
                     switch (args.type) { ADJ_TYPES(CASE) }
                 });

#ifndef ADJ_DEVICE_PASS
#include "core/transfer.h"

#include <adjacent/reduce.h>
#include <float.h>
#include <math.h>

static bool require_bins(adj_scope *scope, adj_number low, adj_number high, uint32_t bins) {
    if (!(low >= -DBL_MAX && low < high && high <= DBL_MAX))
        adj_fail(scope, ADJ_ERROR_ARGUMENT,
                 "low is %Lg and high is %Lg; they must be finite doubles, low below high", low,
                 high);
    if (!bins) adj_fail(scope, ADJ_ERROR_ARGUMENT, "bins is 0; it must be at least 1");
    return !scope->status;
}

/* False if the type has no value in the range. */
static bool plan_bins(binning *rule, adj_type type, adj_number low, adj_number high,
                      uint32_t bins) {
    if (adj_is_real(type)) low = (double)low, high = (double)high;
    double scale = (high - low) * bins < DBL_MAX / 2 ? 1 : 0x1p-34;
    *rule = (binning){.bins = bins,
                      .low = (double)low,
                      .high = (double)high,
                      .width = (double)((high - low) * scale),
                      .scale = scale};
    if (adj_is_real(type)) return true;

    adj_number greatest = adj_type_max(type), least = adj_is_signed(type) ? -greatest - 1 : 0;
    adj_number first = fmaxl(ceill(low), least), last = fminl(floorl(high), greatest);
    if (first > last) return false;
    rule->first = first < 0 ? (uint64_t)(int64_t)first : (uint64_t)first;
    rule->span = (uint64_t)(last - first);
    rule->first_distance = (double)((first - low) * scale);
    return true;
}

adj_status adj_histogram(const adj_array *values, adj_number low, adj_number high, uint32_t bins,
                         adj_array **counts) {
    adj_scope scope = adj_scope_of(values, "values");
    if (!ADJ_REQUIRE_RESULT(&scope, counts) || !require_bins(&scope, low, high, bins))
        return adj_scope_close(&scope);
    adj_array *made = adj_array_new(&scope, ADJ_UINT64, bins, 1);
    adj_packing packing = adj_packing_of(&values, 1, true);
    adj_set(&scope, adj_data_of(made), 0, bins * sizeof(uint64_t));
    binning rule;
    if (plan_bins(&rule, values->type, low, high, bins))
        ADJ_EACH(&scope, count_packs, adj_pack_count(packing), .rows = adj_rows_of(values),
                 .packing = packing, .type = values->type, .rule = rule,
                 .counts = adj_data_of(made));
    adj_array_publish(&scope, made, counts);
    return adj_scope_close(&scope);
}

#endif
