/* Assertions that end the test and name the back end and the case that failed. They cost a
 * comparison when they pass, so they may stand in long loops. Use them on the test's own thread. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <adjacent/adjacent.h>

#include <criterion/criterion.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* What to put in an output before a call that must set it to NULL. */
#define STALE ((void *)&(max_align_t){0})

/* The condition holds; the rest is a printf message. */
#define CHECK(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

/* Two integers are equal. */
#define CHECK_EQUAL(actual, expected) \
    check_equal(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))

/* Two arrays of `count` elements hold the same bytes. */
#define CHECK_SAME(actual, expected, count) \
    check_same(__FILE__, __LINE__, #actual, actual, expected, count, sizeof *(actual))

/* The text holds each of the fragments. */
#define CHECK_CONTAINS(text, ...) \
    check_contains(__FILE__, __LINE__, text, (const char *const[]){__VA_ARGS__, NULL})

/* The call returns ADJ_OK. */
#define CHECK_OK(call) check_status(__FILE__, __LINE__, #call, call, ADJ_OK, NULL)

/* The call returns `status`, and adj_last_error() holds each fragment up to the first NULL. */
#define CHECK_FAILS(call, status, ...) \
    check_status(__FILE__, __LINE__, #call, call, status, (const char *const[]){__VA_ARGS__, NULL})

/* Names the table row being tried, for the messages of failures from here on. */
void name_case(const char *format, ...) __attribute__((format(printf, 1, 2)));
void clear_case(void);

/* Zeroed memory to be freed with free(); never NULL, even for a count of 0. */
void *allocate(uint64_t count, size_t size) __attribute__((returns_nonnull));

/* Whether the environment variable is set to something other than "" or "0". */
bool switch_is_on(const char *variable);

[[noreturn]] void fail_at(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_equal(const char *file, int line, const char *what, int64_t actual, int64_t expected);
void check_same(const char *file, int line, const char *what, const void *actual,
                const void *expected, uint64_t count, size_t size);
void check_contains(const char *file, int line, const char *text, const char *const *fragments);
void check_status(const char *file, int line, const char *call, adj_status actual,
                  adj_status expected, const char *const *fragments);

#endif
