#include "kernel/dialect.h"

#include <adjacent/kernel.h>

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifndef DIALECT
#define DIALECT own_dialect
#endif

#define SQUARE(x) ((x) * (x))
#define CLAIM(...) \
    if (++claims, !(__VA_ARGS__) && !first_false) first_false = claims

ADJ_SHARED(
    typedef struct pair { float low, high; } pair;
    enum colour { RED, GREEN = 5, BLUE };
    enum shade : uint8_t { DARK = 0b11 };
    constexpr int thousand = 1'000;
    static constexpr float halves[] = {0.5F, 1.5F};
    static const int primes[] = {2, 3, 5, 7};
    static pair ordered(float a, float b) { return a < b ? (pair){a, b} : (pair){b, a}; }
);

/* CUDA has functions of these names too. */
ADJ_SHARED(
    static inline int min(int a, int b) { return a < b ? a : b; }
    static float norm(const pair *restrict p) { return p->high - p->low; }
);

/* NOLINTBEGIN(performance-type-promotion-in-math-fn,bugprone-sizeof-expression): the subject */
ADJ_ELEMENT_KERNEL(all_of_c,
                   (const float *inputs, *absent; int32_t *verdicts; pair range; bool flag;), {
    int claims = 0, first_false = 0;
    float two = args.inputs[0], infinite = args.inputs[1], invalid = args.inputs[2];
    const float *nothing = NULL;
    bool yes = true;
    int new = 1, class = 2, this = 3, counts[3] = {1, 2, 3};
    pair named = {.low = 1, .high = two}, narrowed = {0.5 * two, new};
    uint32_t bits;
    memcpy(&bits, &two, sizeof bits);
    _Static_assert(sizeof(uint64_t) == 8, "a \"class\" of ((void *)0)");

    CLAIM(SQUARE(two + 1) == 9);
    CLAIM(args.absent == NULL && !nothing && (yes ? args.inputs : NULL) != NULL);
    CLAIM(yes && args.flag && !false && (bool)two == 1);
    CLAIM(new + class + this == counts[0] + counts[1] + counts[2]);
    CLAIM(named.high == 2 && narrowed.low == 1 && args.range.high == 4 && bits == 0x40000000);
    CLAIM(ordered(3, two).low == 2 && norm(&args.range) == 1 && min(4, BLUE) == 4);
    CLAIM(primes[(int)two] == GREEN && ((struct pair){.high = two}).high == 2);
    CLAIM(infinite == INFINITY && infinite == HUGE_VAL && -HUGE_VALF < 0 && sizeof INFINITY == 4);
    CLAIM(isnan(NAN) && isnan(invalid) && !isnan(infinite) && !isnan((double)two));
    CLAIM(isinf(infinite) && isinf(-infinite) && isinf((double)infinite) && !isinf(invalid));
    CLAIM(isfinite(two) && !isfinite(invalid) && isnormal(two) && !isnormal(two - 2));
    CLAIM(signbit(-two) && !signbit((double)two));
    CLAIM(fpclassify(two * FLT_TRUE_MIN) == FP_SUBNORMAL && fpclassify(invalid) == FP_NAN);
    CLAIM(isless(1, two) && !isgreater(invalid, two) && isunordered(two, invalid));
    CLAIM(sizeof sqrt(two) == sizeof(double) && sizeof sqrtf(2.0) == sizeof(float));
    CLAIM(sqrt(two) == M_SQRT2 && sqrtf(two) == (float)M_SQRT2);
    CLAIM(sizeof pow(two, two) == sizeof(double) && sizeof fmin(two, two) == sizeof(double));
    CLAIM(fabs(exp(two * 50) / 2.6881171418161356e43 - 1) < 1e-14);
    CLAIM(fabs(log(two) - M_LN2) < 1e-15 && fabs(pow(two, 200) / 0x1p200 - 1) < 1e-15);
    CLAIM(floor(-two / 4) == -1 && lround(two / 4) == 1 && fmax(invalid, 1) == 1);
    CLAIM((double)(pair){1, two}.high == 2 && fma(two, two, 1) == 5 && ldexp(two, 200) == 0x1p201 &&
          fmod(7, two) == 1);
    CLAIM(abs(-3) == 3 && llabs(-INT64_MAX) == INT64_MAX && fabsf(-two) == 2);
    CLAIM(DBL_MAX / two < DBL_MAX && 1 + DBL_EPSILON > 1 && FLT_MAX * two == INFINITY);
    CLAIM(UINT64_MAX + 1 == 0 && INT_MIN < 0 && UINT32_C(1) << 31 > 0 && (size_t)-1 == SIZE_MAX);
    CLAIM(__builtin_popcount(bits) == 1 && __builtin_ctzll(bits) == 30 && __builtin_clz(bits) == 1);
    CLAIM(adj_atomic_add(&args.verdicts[0], ADJ_MAX(1, 2)) == 0);
    CLAIM("new"[0] == 'n' && sizeof "new" == 4 && '"' == 34);
    constexpr double tiny = 0.000'5;
    auto copy = two;
    typeof_unqual(tiny) changed = tiny;
    [[maybe_unused]] typeof(named) empty = {};
    static_assert(sizeof copy == 4 && sizeof(enum shade) == 1);
    CLAIM((changed *= thousand) == halves[(int)copy - 2] && DARK == 3 && nothing == nullptr);
    args.verdicts[0] = claims, args.verdicts[1] = first_false;
});
/* NOLINTEND(performance-type-promotion-in-math-fn,bugprone-sizeof-expression) */

static adj_status run(adj_context *context, const float *inputs, int32_t *verdicts) {
    return ADJ_RUN_ELEMENTS(context, 1, all_of_c, .inputs = inputs, .verdicts = verdicts,
                            .range = {3, 4}, .flag = true);
}

const dialect DIALECT = {ADJ_KERNEL(all_of_c), run};
