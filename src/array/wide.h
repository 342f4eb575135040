/* Elements widened, without loss, to int64, uint64 or double, so that one piece of code serves
 * every type. Given a constant type, these functions fold down to that type's own code. */
#ifndef ADJ_ARRAY_WIDE_H
#define ADJ_ARRAY_WIDE_H

#include "array/packs.h"

#define ADJ_SIGN_BIT (1ULL << 63)

ADJ_INLINE unsigned adj_size_of(adj_type type) {
    switch (type) {
#define ADJ_CASE_(tag, T, name, W) \
    case tag: return sizeof(T);
        ADJ_TYPES(ADJ_CASE_)
#undef ADJ_CASE_
    }
    return 1;
}

ADJ_INLINE unsigned adj_pack_length(adj_type type) { return ADJ_PACK_BYTES / adj_size_of(type); }

/* Element k of the pack: as_double of a real type, as_int64 of a signed one, else as_uint64. */
ADJ_INLINE adj_scalar adj_widen(adj_pack pack, adj_type type, unsigned k) {
    adj_scalar wide;
    if (adj_is_real(type))
        wide.as_double = type == ADJ_FLOAT ? pack.as_float[k] : pack.as_double[k];
    else if (adj_size_of(type) == sizeof(uint64_t))
        wide.as_uint64 = pack.as_uint64[k];
    else
        wide.as_int64 = type == ADJ_INT32 ? (int64_t)pack.as_int32[k] : (int64_t)pack.as_uint32[k];
    return wide;
}

/* data[i], widened. */
ADJ_INLINE adj_scalar adj_load_wide(const void *data, adj_type type, uint64_t i) {
    adj_scalar wide;
    if (adj_is_real(type))
        wide.as_double = adj_load_real(data, type, i);
    else
        wide.as_uint64 = adj_load_integer(data, type, i);
    return wide;
}

ADJ_INLINE uint64_t adj_integer_magnitude(adj_scalar wide, adj_type type) {
    return adj_is_signed(type) && wide.as_int64 < 0 ? 0 - wide.as_uint64 : wide.as_uint64;
}

typedef enum adj_order { ADJ_RISING, ADJ_FALLING, ADJ_FALLING_MAGNITUDE } adj_order;

/* A number that is lower for an element that comes earlier in the order. NaNs come first, and
 * the two zeros are equal. */
ADJ_INLINE uint64_t adj_rank(adj_scalar wide, adj_type type, adj_order order) {
    bool real = adj_is_real(type);
    if (real && __builtin_isnan(wide.as_double)) return 0;
    uint64_t magnitude = real ? wide.as_uint64 & ~ADJ_SIGN_BIT : adj_integer_magnitude(wide, type);
    if (order == ADJ_FALLING_MAGNITUDE) return ~magnitude;
    uint64_t rising = wide.as_uint64, negative = 0 - (rising >> 63); /* a branch would mispredict */
    if (adj_is_signed(type)) rising = ADJ_SIGN_BIT + ((magnitude ^ negative) - negative);
    return order == ADJ_RISING ? rising : ~rising;
}

#endif
