/* One kernel that uses all the C that docs/kernels.md promises. dialect.c is built once by each
 * compiler, since each one's headers expand to different text. */
#ifndef TESTS_KERNEL_DIALECT_H
#define TESTS_KERNEL_DIALECT_H

#include <adjacent/adjacent.h>

typedef struct dialect {
    const adj_kernel *kernel;
    /* Leaves in verdicts[0] how many claims were made, and in [1] the first false one's number.
     * `inputs` holds 2, infinity and NaN, which the compiler must not know. */
    adj_status (*run)(adj_context *context, const float *inputs, int32_t *verdicts);
} dialect;

enum { DIALECT_CLAIMS = 28 };

extern const dialect own_dialect, other_dialect;

#endif
