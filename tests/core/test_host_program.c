/* What calls leave alone in a CUDA program: its other streams, and its current device. */
#include "core/callers_stream.h"
#include "core/workload.h"
#include "support/support.h"

#ifdef ADJ_WITH_CUDA

/* Few enough vertices that a search leaves a multiprocessor to the spinner. */
enum { SCALE = 10, PATIENCE_MS = 10000 };

typedef struct watch {
    adj_context *context;
    spinner *other_work;
} watch;

static void check_spinning(void *state, const char *call) {
    const watch *w = state;
    CHECK_OK(adj_context_wait(w->context));
    CHECK(keep_spinning(w->other_work), "%s waited for another stream", call);
}

Test(host_program, no_call_waits_for_another_stream_once_it_has_run_before) {
    bool ran = false;
    EACH_BACKEND(probe) {
        if (!on_gpu()) continue;
        ran = true;
        void *stream = NULL;
        CHECK_EQUAL(create_stream(adj_context_device(probe)->ordinal, &stream), 0);
        /* With one thread, the first round pins all the buffers that the second can use. */
        watch w = {open_context((adj_context_options){.stream = stream, .threads = 1}), NULL};
        CHECK_OK(run_workload(w.context, scratch_folder(), SCALE, NULL, NULL));
        w.other_work = start_spinner(PATIENCE_MS);
        CHECK(w.other_work, "the spinner did not start");
        CHECK_OK(run_workload(w.context, scratch_folder(), SCALE, check_spinning, &w));
        CHECK_EQUAL(stop_spinner(w.other_work), 0);
        close_context(w.context);
        CHECK_EQUAL(destroy_stream(stream), 0);
    }
    if (!ran) cr_skip_test("needs a GPU");
}

Test(host_program, the_spinner_notices_a_wait_for_the_device) {
    int gpus = 0;
    if (adj_gpu_count(&gpus)) cr_skip_test("needs a GPU");
    spinner *other_work = start_spinner(100);
    CHECK(other_work, "the spinner did not start");
    CHECK_EQUAL(wait_for_device(), 0);
    CHECK(!keep_spinning(other_work), "it still spins");
    CHECK_EQUAL(stop_spinner(other_work), 0);
}

/* The linker sends the library's calls here, so that one GPU is enough: a thread can pretend that
 * another is current. */
enum { ELSEWHERE = 77 };
static thread_local bool pretending, elsewhere;

int __real_cudaGetDevice(int *ordinal);
int __real_cudaSetDevice(int ordinal);

int __wrap_cudaGetDevice(int *ordinal) {
    if (!elsewhere) return __real_cudaGetDevice(ordinal);
    *ordinal = ELSEWHERE;
    return 0;
}

int __wrap_cudaSetDevice(int ordinal) {
    elsewhere = pretending && ordinal == ELSEWHERE;
    return elsewhere ? 0 : __real_cudaSetDevice(ordinal);
}

static void check_elsewhere(void *state, const char *call) {
    (void)state;
    CHECK(elsewhere, "%s changed the current device", call);
}

static void *allocate_here(void *user, size_t size, void *stream) {
    (void)user;
    CHECK(!elsewhere, "the context's device is not current in allocate");
    return allocate_in_stream(stream, size);
}

static void release_here(void *user, void *memory, size_t size, void *stream) {
    (void)user, (void)size;
    CHECK(!elsewhere, "the context's device is not current in release");
    CHECK_EQUAL(release_in_stream(stream, memory), 0);
}

Test(host_program, the_callers_current_device_is_left_as_it_was) {
    bool ran = false;
    EACH_DEVICE(device) {
        if (!on_gpu()) continue;
        ran = pretending = elsewhere = true;
        adj_context *context =
            open_context((adj_context_options){.allocator = {allocate_here, release_here, NULL}});
        check_elsewhere(NULL, "adj_context_create");
        CHECK_OK(run_workload(context, scratch_folder(), SCALE, check_elsewhere, NULL));
        adj_graph *graph = NULL;
        CHECK_FAILS(adj_graph_load_memory(context, "1 2\n3\n", 6, NULL, &graph), ADJ_ERROR_INPUT,
                    ":2:");
        check_elsewhere(NULL, "a failed call");
        close_context(context);
        check_elsewhere(NULL, "adj_context_destroy");
    }
    if (!ran) cr_skip_test("needs a GPU");
}

#endif
