#include "array/types.h"

#include <float.h>
#include <math.h>

static const struct {
    const char *name;
    size_t size;
} types[ADJ_TYPE_LIMIT] = {
#define ROW(tag, T, name, W) [tag] = {#name, sizeof(T)},
    ADJ_TYPES(ROW)};

static bool is_type(adj_type type) { return adj_is_integer(type) || adj_is_real(type); }

size_t adj_type_size(adj_type type) { return is_type(type) ? types[type].size : 0; }

const char *adj_type_name(adj_type type) { return is_type(type) ? types[type].name : "no type"; }

bool adj_require_type(adj_scope *scope, adj_type type, const char *name) {
    if (!is_type(type))
        adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is %d, which is no adj_type", name, (int)type);
    return !scope->status;
}

adj_number adj_type_max(adj_type type) {
    static_assert(LDBL_MANT_DIG >= 64, "an adj_number holds every 64-bit integer");
    if (adj_is_real(type)) return type == ADJ_FLOAT ? FLT_MAX : DBL_MAX;
    return UINT64_MAX >> (64 - 8 * adj_type_size(type) + adj_is_signed(type));
}

adj_scalar adj_to_scalar(adj_scope *scope, adj_type type, adj_number number, const char *name) {
    adj_scalar scalar = {.as_uint64 = 0};
    if (adj_is_integer(type)) {
        adj_number max = adj_type_max(type), min = adj_is_signed(type) ? -max - 1 : 0;
        if (!(number >= min && number <= max && number == truncl(number)))
            adj_fail(scope, ADJ_ERROR_ARGUMENT, "%s is %.20Lg, which is no %s", name, number,
                     adj_type_name(type));
    }
    if (scope->status) return scalar;
    switch (type) {
#define CASE(tag, T, name, W) \
    case tag: scalar.as_##name = (T)number; break;
        ADJ_TYPES(CASE)
    }
    return scalar;
}

adj_number adj_to_number(adj_type type, adj_scalar scalar) {
    switch (type) {
#define NUMBER(tag, T, name, W) \
    case tag: return scalar.as_##name;
        ADJ_TYPES(NUMBER)
    }
    return 0;
}
