/* The parts of the readers' fuzzer. fuzz/README.md tells how to run it. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <adjacent/adjacent.h>

/* Aborts, which libFuzzer takes for a finding, unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : report_broken(__FILE__, __LINE__, #condition))
[[noreturn]] void report_broken(const char *file, int line, const char *condition);

/* How one input is to be loaded. */
typedef struct fuzz_settings {
    adj_load_options load;
    size_t window_bytes;
    uint64_t memory_budget;
    bool as_stream; /* read the file as a pipe is read */
} fuzz_settings;

/* Takes the settings off the end of the input, if it has any, by lowering `size`. */
fuzz_settings take_settings(const uint8_t *bytes, size_t *size, bool is_table);

/* Makes both checksums of an .adjg file right, so that changes reach the checks behind them. */
void repair_checksums(adj_context *context, char *bytes, size_t size);

/* Requires all that must hold of any graph that loads. Overwrites the file at `spare_path`. */
void check_properties(adj_context *context, adj_graph *graph, const char *spare_path);

#endif
