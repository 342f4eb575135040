/* Comparing a result vector with the expected one. Each asserts the vector's type and length, and
 * destroys it. */
#ifndef TESTS_RESULTS_H
#define TESTS_RESULTS_H

#include "support/support.h"

/* The vector holds the bytes of `expected`, whose pointer type gives the element type. */
#define CHECK_RESULT(array, expected, count) \
    check_result(__FILE__, __LINE__, #array, array, ELEMENT_TYPE(expected), expected, count)
#define ELEMENT_TYPE(pointer) \
    _Generic(*(pointer), uint32_t: ADJ_UINT32, uint64_t: ADJ_UINT64, double: ADJ_DOUBLE)

/* Each double is within `relative` of the expected one, or of `least` if that is greater. */
#define CHECK_RESULT_NEAR(array, expected, count, relative, least) \
    check_result_near(__FILE__, __LINE__, #array, array, expected, count, relative, least)

void check_result(const char *file, int line, const char *what, adj_array *array, adj_type type,
                  const void *expected, uint64_t count);
void check_result_near(const char *file, int line, const char *what, adj_array *array,
                       const double *expected, uint64_t count, double relative, double least);

#endif
