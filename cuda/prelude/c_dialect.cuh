/* Makes NVRTC's C++ take a kernel's C, as gcc's or clang's preprocessor left it, with C's meaning.
 * Users' code goes on in the namespace that this opens, where its names hide CUDA's. */

#define ADJ_EXPORT_(name)

#define _Bool bool
#define _Static_assert static_assert
#define _Alignof alignof
#define _Alignas alignas
#define restrict __restrict__
#define typeof(...) adj_type_of<decltype((__VA_ARGS__))>::type
#define typeof_unqual(...) adj_type_of<decltype((__VA_ARGS__))>::unqualified
#define __typeof__ typeof
#define register

/* See ADJ_PICK_ in atomics.h. Any other use stays an error. */
#define __builtin_choose_expr(condition, first, second) condition##otherwise(second)
#define adj_in_c_otherwise(second) second

/* What <math.h> expands to. */
#define __builtin_inf() __builtin_bit_cast(double, 0x7ff0000000000000UL)
#define __builtin_inff() __builtin_bit_cast(float, 0x7f800000U)
#define __builtin_huge_val __builtin_inf
#define __builtin_huge_valf __builtin_inff
#define __builtin_nan(text) __builtin_bit_cast(double, 0x7ff8000000000000UL)
#define __builtin_nanf(text) __builtin_bit_cast(float, 0x7fc00000U)
#define __builtin_isnan(x) int(::isnan(x))
#define __builtin_isinf(x) int(::isinf(x))
#define __builtin_isinf_sign(x) adj_sign_if_infinite(x)
#define __builtin_isfinite(x) int(::isfinite(x))
#define __builtin_isnormal(x) adj_classify(0, 0, 1, 0, 0, x)
#define __builtin_fpclassify adj_classify
#define __builtin_signbit(x) int(::signbit(x))
#define __builtin_signbitf(x) int(::signbit(float(x)))
#define __builtin_signbitl(x) int(::signbit(double(x)))
#define __builtin_isgreater(x, y) int((x) > (y))
#define __builtin_isgreaterequal(x, y) int((x) >= (y))
#define __builtin_isless(x, y) int((x) < (y))
#define __builtin_islessequal(x, y) int((x) <= (y))
#define __builtin_isunordered(x, y) int(::isnan(double(x)) || ::isnan(double(y)))

template <class T> ADJ_DEVICE int adj_sign_if_infinite(T x) {
    return ::isinf(x) ? (x < 0 ? -1 : 1) : 0;
}

template <class T>
ADJ_DEVICE int adj_classify(int nan, int infinite, int normal, int subnormal, int zero, T x) {
    double least_normal = sizeof x == sizeof(float) ? 0x1p-126 : 0x1p-1022;
    if (!::isfinite(x)) return ::isnan(x) ? nan : infinite;
    return x == 0 ? zero : ::fabs(double(x)) < least_normal ? subnormal : normal;
}

#define __builtin_popcount(x) __popc(x)
#define __builtin_popcountl(x) __popcll(x)
#define __builtin_popcountll(x) __popcll(x)
#define __builtin_clz(x) __clz(x)
#define __builtin_clzl(x) __clzll(x)
#define __builtin_clzll(x) __clzll(x)
#define __builtin_ctz(x) (__ffs(x) - 1)
#define __builtin_ctzl(x) (__ffsll(x) - 1)
#define __builtin_ctzll(x) (__ffsll(x) - 1)

template <class T> T adj_unqualified(const volatile T *);
template <class T> struct adj_type_of {
    using type = T;
    using unqualified = decltype(adj_unqualified(static_cast<T *>(nullptr)));
};
template <class T> struct adj_type_of<T &> : adj_type_of<T> {};

/* A compound literal (T){...} arrives as adj_literal<T>{...}. */
template <class T> using adj_literal = T;

namespace adj_user {

/* In C these take doubles whatever they are given; C++ would pick an overload for float. */
#ifdef ADJ_SOURCE_IS_C
#define ADJ_OF_ONE_(f) \
    ADJ_DEVICE auto f(double x) { return ::f(x); }
#define ADJ_OF_TWO_(f, Second) \
    ADJ_DEVICE double f(double x, Second y) { return ::f(x, y); }
// clang-format off
ADJ_OF_ONE_(acos) ADJ_OF_ONE_(acosh) ADJ_OF_ONE_(asin) ADJ_OF_ONE_(asinh) ADJ_OF_ONE_(atan)
ADJ_OF_ONE_(atanh) ADJ_OF_ONE_(cbrt) ADJ_OF_ONE_(ceil) ADJ_OF_ONE_(cos) ADJ_OF_ONE_(cosh)
ADJ_OF_ONE_(erf) ADJ_OF_ONE_(erfc) ADJ_OF_ONE_(exp) ADJ_OF_ONE_(exp2) ADJ_OF_ONE_(expm1)
ADJ_OF_ONE_(fabs) ADJ_OF_ONE_(floor) ADJ_OF_ONE_(ilogb) ADJ_OF_ONE_(lgamma) ADJ_OF_ONE_(llrint)
ADJ_OF_ONE_(llround) ADJ_OF_ONE_(log) ADJ_OF_ONE_(log10) ADJ_OF_ONE_(log1p) ADJ_OF_ONE_(log2)
ADJ_OF_ONE_(logb) ADJ_OF_ONE_(lrint) ADJ_OF_ONE_(lround) ADJ_OF_ONE_(nearbyint) ADJ_OF_ONE_(rint)
ADJ_OF_ONE_(round) ADJ_OF_ONE_(sin) ADJ_OF_ONE_(sinh) ADJ_OF_ONE_(sqrt) ADJ_OF_ONE_(tan)
ADJ_OF_ONE_(tanh) ADJ_OF_ONE_(tgamma) ADJ_OF_ONE_(trunc)
ADJ_OF_TWO_(atan2, double) ADJ_OF_TWO_(copysign, double) ADJ_OF_TWO_(fdim, double)
ADJ_OF_TWO_(fmax, double) ADJ_OF_TWO_(fmin, double) ADJ_OF_TWO_(fmod, double)
ADJ_OF_TWO_(hypot, double) ADJ_OF_TWO_(nextafter, double) ADJ_OF_TWO_(pow, double)
ADJ_OF_TWO_(remainder, double) ADJ_OF_TWO_(ldexp, int) ADJ_OF_TWO_(scalbn, int)
ADJ_OF_TWO_(frexp, int *) ADJ_OF_TWO_(modf, double *)
ADJ_DEVICE double fma(double x, double y, double z) { return ::fma(x, y, z); }
ADJ_DEVICE int abs(int x) { return ::abs(x); }
// clang-format on
#endif
