/* Conversion between any two types, in one kernel that widens four elements and narrows them
 * again. C leaves a conversion out of range undefined, and the back ends do differ there. */
#include "array/wide.h"
#include "kernel/builtin.h"

/* Four elements are one pack or two. */
enum { QUAD = 4 };

typedef struct side {
    adj_type type;
    adj_rows rows;
    adj_packing packing;
} side;

/* The bits of the value of integer type `to` that is nearest to `wide` without its fraction. */
ADJ_INLINE uint64_t saturate(adj_scalar wide, adj_type from, adj_type to) {
    uint64_t greatest = UINT64_MAX >> (64 - 8 * adj_size_of(to) + adj_is_signed(to));
    int64_t least = adj_is_signed(to) ? -(int64_t)greatest - 1 : 0;
    if (adj_is_real(from)) {
        double x = wide.as_double;
        if (x != x) return 0;
        if (x >= (double)greatest) return greatest;
        if (x <= (double)least) return (uint64_t)least;
        return adj_is_signed(to) ? (uint64_t)(int64_t)x : (uint64_t)x;
    }
    if (adj_is_signed(from) && wide.as_int64 < 0) return (uint64_t)ADJ_MAX(wide.as_int64, least);
    return ADJ_MIN(wide.as_uint64, greatest);
}

ADJ_INLINE void load_quad(side from, adj_type type, uint64_t row, uint64_t quad, adj_scalar *wide) {
    unsigned length = adj_pack_length(type);
    for (unsigned done = 0; done < QUAD; done += length) {
        adj_pack pack = adj_load_pack(
            from.rows, adj_place_or_none(from.packing, row, (quad * QUAD + done) / length));
        for (unsigned k = 0; k < length; k++) wide[done + k] = adj_widen(pack, type, k);
    }
}

ADJ_INLINE void narrow(adj_pack *pack, adj_type to, unsigned k, adj_scalar wide, adj_type from) {
    switch (to) {
#define CASE(tag, T, name, W) \
    case tag: pack->as_##name[k] = (T)saturate(wide, from, tag); break;
        ADJ_INTEGER_TYPES(CASE)
#undef CASE
#define CASE(tag, T, name, W)                                           \
    case tag:                                                           \
        pack->as_##name[k] = adj_is_real(from)     ? (T)wide.as_double  \
                             : adj_is_signed(from) ? (T)wide.as_int64   \
                                                   : (T)wide.as_uint64; \
        break;
        ADJ_REAL_TYPES(CASE)
#undef CASE
    }
}

ADJ_INLINE void store_quad(side to, adj_type type, uint64_t row, uint64_t quad,
                           const adj_scalar *wide, adj_type from) {
    unsigned length = adj_pack_length(type);
    for (unsigned done = 0; done < QUAD; done += length) {
        adj_pack pack;
        for (unsigned k = 0; k < length; k++) narrow(&pack, type, k, wide[done + k], from);
        adj_store_pack(to.rows, adj_place_or_none(to.packing, row, (quad * QUAD + done) / length),
                       pack);
    }
}

#define LOAD(tag, T, name, W) \
    case tag: load_quad(args.from, tag, row, quad, wide); break;
#define STORE(tag, T, name, W) \
    case tag: store_quad(args.to, tag, row, quad, wide, args.from.type); break;

ADJ_ELEMENT_KERNEL(cast_quads, (side from, to; uint64_t row_quads;), {
    uint64_t row = args.to.packing.rows == 1 ? 0 : i / args.row_quads;
    uint64_t quad = i - row * args.row_quads;
    adj_scalar wide[QUAD] = {{0}};
    switch (args.from.type) { ADJ_TYPES(LOAD) }
    switch (args.to.type) { ADJ_TYPES(STORE) }
});

#ifndef ADJ_DEVICE_PASS
#include <adjacent/arithmetic.h>

static side side_of(const adj_array *array, const adj_array *other) {
    return (side){array->type, adj_rows_of(array),
                  adj_packing_of((const adj_array *[]){array, other}, 2, true)};
}

adj_status adj_cast(const adj_array *from, adj_array *to) {
    adj_scope scope = adj_scope_of(from, "from");
    if (scope.status || !adj_require_shape(&scope, to, "to", from->rows, from->columns) ||
        !adj_require_same_or_apart(&scope, from, "from", to))
        return adj_scope_close(&scope);
    if (from->type == to->type) {
        adj_copy_array(&scope, to, from);
    } else {
        side source = side_of(from, to), target = side_of(to, from);
        uint64_t row_quads = ADJ_MIN(source.packing.row_packs, target.packing.row_packs);
        ADJ_EACH(&scope, cast_quads, source.packing.rows * row_quads, .from = source, .to = target,
                 .row_quads = row_quads);
    }
    return adj_scope_close(&scope);
}

#endif
