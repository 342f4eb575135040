#include "graphbench/host.h"

#include <stdarg.h>
#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

fault fault_of(const char *format, ...) {
    static char message[1024];
    char draft[sizeof message]; /* an argument may be the previous fault */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft, sizeof draft, format, arguments);
    va_end(arguments);
    return memcpy(message, draft, sizeof message);
}

void *host_allocate(uint64_t count, size_t size) {
    size_t bytes = 0;
    void *memory = NULL;
    if (ckd_mul(&bytes, count, size) ||
        posix_memalign(&memory, bytes < HUGE_PAGE ? CACHE_LINE : HUGE_PAGE, bytes ? bytes : 1)) {
        fprintf(stderr, "graphbench: the host has no room for %.3g GB\n",
                (double)count * (double)size / 1e9);
        exit(1);
    }
    /* Faulting in gigabytes of small pages would cost more than filling them. */
    if (bytes >= HUGE_PAGE) madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
}

void *host_allocate_zeros(uint64_t count, size_t size) {
    char *memory = host_allocate(count, size);
    uint64_t bytes = count * size;
#pragma omp parallel for
    for (uint64_t at = 0; at < bytes; at += HUGE_PAGE)
        memset(memory + at, 0, lesser(HUGE_PAGE, bytes - at));
    return memory;
}

void *host_duplicate(const void *original, uint64_t count, size_t size) {
    char *memory = host_allocate(count, size);
    uint64_t bytes = count * size;
#pragma omp parallel for
    for (uint64_t at = 0; at < bytes; at += HUGE_PAGE)
        memcpy(memory + at, (const char *)original + at, lesser(HUGE_PAGE, bytes - at));
    return memory;
}

static bool counting_cpu_time;

void clock_count_cpu_time(void) { counting_cpu_time = true; }

static double ms_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

double clock_ms(void) {
    struct rusage children = {0};
    if (counting_cpu_time) getrusage(RUSAGE_CHILDREN, &children);
    struct timespec time;
    clock_gettime(counting_cpu_time ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6 + ms_of(children.ru_utime) +
           ms_of(children.ru_stime);
}
