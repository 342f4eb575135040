/* Arrays in and out as DLPack tensors. */
#include "array/dlpack_abi.h"
#include "core/callers_stream.h"
#include "support/support.h"

#include <pthread.h>

#if __has_include(<dlpack/dlpack.h>)
#include <dlpack/dlpack.h>

#define SAME_FIELD(ours, our_field, theirs, their_field)                \
    CHECK(offsetof(ours, our_field) == offsetof(theirs, their_field) && \
              sizeof(typeof(((ours *)0)->our_field)) ==                 \
                  sizeof(typeof(((theirs *)0)->their_field)),           \
          #our_field " is not where " #their_field " is")

Test(dlpack, the_layout_is_that_of_the_systems_header) {
    SAME_FIELD(adj_dl_tensor, data, DLTensor, data);
    SAME_FIELD(adj_dl_tensor, device_kind, DLTensor, device.device_type);
    SAME_FIELD(adj_dl_tensor, ordinal, DLTensor, device.device_id);
    SAME_FIELD(adj_dl_tensor, dimensions, DLTensor, ndim);
    SAME_FIELD(adj_dl_tensor, number_kind, DLTensor, dtype.code);
    SAME_FIELD(adj_dl_tensor, bits, DLTensor, dtype.bits);
    SAME_FIELD(adj_dl_tensor, lanes, DLTensor, dtype.lanes);
    SAME_FIELD(adj_dl_tensor, shape, DLTensor, shape);
    SAME_FIELD(adj_dl_tensor, strides, DLTensor, strides);
    SAME_FIELD(adj_dl_tensor, byte_offset, DLTensor, byte_offset);
    SAME_FIELD(adj_dl_unversioned, tensor, DLManagedTensor, dl_tensor);
    SAME_FIELD(adj_dl_unversioned, manager, DLManagedTensor, manager_ctx);
    SAME_FIELD(adj_dl_unversioned, deleter, DLManagedTensor, deleter);
    const int ours[] = {ADJ_DL_CPU,    ADJ_DL_CUDA,     ADJ_DL_PINNED, ADJ_DL_MANAGED,
                        ADJ_DL_SIGNED, ADJ_DL_UNSIGNED, ADJ_DL_REAL};
    const int theirs[] = {kDLCPU, kDLCUDA, kDLCUDAHost, kDLCUDAManaged, kDLInt, kDLUInt, kDLFloat};
    CHECK_SAME(ours, theirs, COUNT_OF(ours));
#ifdef DLPACK_MAJOR_VERSION
    SAME_FIELD(adj_dl_versioned, major, DLManagedTensorVersioned, version.major);
    SAME_FIELD(adj_dl_versioned, minor, DLManagedTensorVersioned, version.minor);
    SAME_FIELD(adj_dl_versioned, manager, DLManagedTensorVersioned, manager_ctx);
    SAME_FIELD(adj_dl_versioned, deleter, DLManagedTensorVersioned, deleter);
    SAME_FIELD(adj_dl_versioned, flags, DLManagedTensorVersioned, flags);
    SAME_FIELD(adj_dl_versioned, tensor, DLManagedTensorVersioned, dl_tensor);
    CHECK_EQUAL(ADJ_DL_READ_ONLY, DLPACK_FLAG_BITMASK_READ_ONLY);
#endif
}
#endif

static adj_dl_versioned *export_to(adj_array *array, void *stream) {
    struct DLManagedTensorVersioned *tensor = NULL;
    CHECK_OK(adj_array_to_dlpack(array, stream, &tensor));
    return (void *)tensor;
}

static void check_description(adj_context *context, const adj_dl_tensor *tensor,
                              const adj_array *array) {
    static const int kinds[] = {[ADJ_INT32] = 0,  [ADJ_UINT32] = 1, [ADJ_INT64] = 0,
                                [ADJ_UINT64] = 1, [ADJ_FLOAT] = 2,  [ADJ_DOUBLE] = 2};
    size_t size = adj_type_size(adj_array_type(array));
    uint32_t columns = adj_array_columns(array);
    CHECK(tensor->data == (adj_array_rows(array) ? adj_array_data(array) : NULL), "it is a copy");
    CHECK_EQUAL(tensor->byte_offset, 0);
    CHECK_EQUAL(tensor->device_kind, on_gpu() ? 2 : 1);
    CHECK_EQUAL(tensor->ordinal, adj_context_device(context)->ordinal);
    CHECK_EQUAL(tensor->number_kind, kinds[adj_array_type(array)]);
    CHECK(tensor->bits == 8 * size && tensor->lanes == 1, "%u bits", tensor->bits);
    CHECK_EQUAL(tensor->dimensions, columns == 1 ? 1 : 2);
    CHECK_EQUAL(tensor->shape[0], adj_array_rows(array));
    CHECK_EQUAL(tensor->strides[0] * size, adj_array_pitch(array));
    if (columns != 1) CHECK(tensor->shape[1] == columns && tensor->strides[1] == 1, "bad columns");
}

static void check_round_trip(adj_context *context, adj_type type, uint64_t rows, uint32_t columns) {
    adj_array *array = NULL, *back[2] = {NULL};
    struct DLManagedTensor *plain = NULL;
    CHECK_OK(adj_array_create(context, type, rows, columns, &array));
    CHECK_OK(adj_array_to_dlpack_unversioned(array, NULL, &plain));
    adj_dl_versioned *versioned = export_to(array, NULL);
    CHECK(versioned->major == 1 && !versioned->flags, "the version or the flags are wrong");
    check_description(context, &versioned->tensor, array);
    check_description(context, &((adj_dl_unversioned *)plain)->tensor, array);
    CHECK_OK(adj_array_from_dlpack(context, (void *)versioned, &back[0]) ||
             adj_array_from_dlpack_unversioned(context, plain, &back[1]));
    adj_array_destroy(array);

    CHECK_OK(adj_fill(back[0], 3));
    adj_array_destroy(back[0]);
    CHECK(adj_context_memory(context).bytes, "the memory went before its last holder");
    void *values = take_values(back[1], type, rows, columns);
    for (uint64_t i = 0; i < rows * columns; i++) CHECK_EQUAL(get_value(type, values, i), 3);
    CHECK_EQUAL(adj_context_memory(context).bytes, 0);
    free(values);
}

Test(dlpack, every_type_and_shape_goes_out_and_in_without_a_copy) {
    static const uint32_t shapes[][2] = {{0, 1}, {0, 3}, {1, 1}, {7, 1}, {1, 5}, {6, 3}, {5, 4}};
    EACH_BACKEND(context) {
        EACH_TYPE(type) {
            for (size_t i = 0; i < COUNT_OF(shapes); i++) {
                name_case("%s, %u x %u", adj_type_name(type), shapes[i][0], shapes[i][1]);
                check_round_trip(context, type, shapes[i][0], shapes[i][1]);
            }
        }
    }
}

/* Another library's tensor over the int32 numbers 0, 1, 2... */
typedef struct foreign {
    adj_dl_versioned managed;
    int64_t shape[2], strides[2];
    adj_array *memory;
    int deletions;
} foreign;

static void count_deletion(adj_dl_versioned *self) { ((foreign *)self->manager)->deletions++; }

static void make_foreign(adj_context *context, foreign *made) {
    int32_t numbers[32];
    for (int32_t i = 0; i < 32; i++) numbers[i] = i;
    *made = (foreign){.shape = {2, 3}, .strides = {3, 1}};
    made->memory = to_device(context, ADJ_INT32, 32, numbers);
    adj_dl_tensor tensor = {.data = adj_array_data(made->memory),
                            .device_kind = on_gpu() ? ADJ_DL_CUDA : ADJ_DL_CPU,
                            .ordinal = adj_context_device(context)->ordinal,
                            .dimensions = 2,
                            .bits = 32,
                            .lanes = 1,
                            .shape = made->shape,
                            .strides = made->strides};
    made->managed = (adj_dl_versioned){1, 9, made, count_deletion, 0, tensor};
}

Test(dlpack, strides_and_the_byte_offset_are_followed_and_the_deleter_runs_once) {
    static const struct {
        int dimensions;
        int64_t shape[2], strides[2]; /* no strides if both are 0 */
        uint64_t byte_offset;
        int32_t expected[6];
    } cases[] = {
        {0, {1, 1}, {0}, 20, {5}},
        {1, {3, 1}, {0}, 4, {1, 2, 3}},
        {1, {3, 1}, {5}, 8, {2, 7, 12}},
        {1, {1, 1}, {-4}, 8, {2}},
        {2, {2, 3}, {0}, 0, {0, 1, 2, 3, 4, 5}},
        {2, {2, 3}, {7, 1}, 12, {3, 4, 5, 10, 11, 12}},
        {2, {1, 3}, {1, 1}, 0, {0, 1, 2}},
        {2, {3, 1}, {2, 99}, 0, {0, 2, 4}},
    };
    EACH_BACKEND(context) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            name_case("case %zu", i);
            foreign given;
            make_foreign(context, &given);
            memcpy(given.shape, cases[i].shape, sizeof given.shape);
            memcpy(given.strides, cases[i].strides, sizeof given.strides);
            if (!given.strides[0]) given.managed.tensor.strides = NULL;
            given.managed.tensor.dimensions = cases[i].dimensions;
            given.managed.tensor.byte_offset = cases[i].byte_offset;
            adj_array *array = NULL;
            CHECK_OK(adj_array_from_dlpack(context, (void *)&given.managed, &array));
            adj_dl_versioned *passed_on = export_to(array, NULL);
            int32_t *values = take_values(array, ADJ_INT32, given.shape[0], given.shape[1]);
            CHECK_SAME(values, cases[i].expected, given.shape[0] * given.shape[1]);
            CHECK_EQUAL(given.deletions, 0);
            passed_on->deleter(passed_on);
            CHECK_EQUAL(given.deletions, 1);
            free(values);
            adj_array_destroy(given.memory);
        }
    }
}

static void check_refused(adj_context *context, foreign *given, const char *message) {
    adj_array *array = STALE;
    CHECK_FAILS(adj_array_from_dlpack(context, (void *)&given->managed, &array), ADJ_ERROR_ARGUMENT,
                message);
    CHECK(!array && !given->deletions, "the tensor was taken");
    adj_array_destroy(given->memory);
}

#define CHECK_REFUSED(change, message) \
    (make_foreign(context, &given), (change), check_refused(context, &given, message))

Test(dlpack, a_tensor_that_no_array_can_be_stays_the_callers) {
    foreign given;
    adj_dl_tensor *tensor = &given.managed.tensor;
    EACH_BACKEND(context) {
        CHECK_REFUSED(given.managed.major = 2, "DLPack 2.9");
        CHECK_REFUSED(given.managed.flags = ADJ_DL_READ_ONLY, "read-only");
        CHECK_REFUSED(tensor->bits = 16, "16 bits");
        CHECK_REFUSED(tensor->lanes = 4, "4 lanes");
        CHECK_REFUSED(tensor->number_kind = 5, "type code 5");
        CHECK_REFUSED(tensor->dimensions = 3, "3 dimensions");
        CHECK_REFUSED(tensor->dimensions = -1, "-1 dimensions");
        CHECK_REFUSED(tensor->shape = NULL, "shape is NULL");
        CHECK_REFUSED(tensor->data = NULL, "data is NULL");
        CHECK_REFUSED(tensor->byte_offset = 2, "not aligned");
        CHECK_REFUSED(given.shape[0] = -2, "-2 x 3");
        CHECK_REFUSED(given.shape[1] = 1LL << 32, "2 x 4294967296");
        CHECK_REFUSED(given.shape[0] = INT64_MAX, "no memory holds");
        CHECK_REFUSED(given.strides[1] = 2, "columns 2");
        CHECK_REFUSED(given.strides[0] = 0, "0 elements apart");
        CHECK_REFUSED(given.strides[0] = -3, "-3 elements apart");
        CHECK_REFUSED(given.strides[0] = INT64_MAX, "contiguous");
        CHECK_REFUSED(tensor->device_kind = 10, "type 10");
        CHECK_REFUSED((tensor->device_kind = ADJ_DL_CUDA, tensor->ordinal = 99), "cuda:99");
        if (!on_gpu()) continue;
        CHECK_REFUSED(tensor->device_kind = ADJ_DL_CPU, "on the host");
        CHECK_REFUSED(tensor->data = given.shape, "host pointer");
    }
}

Test(dlpack, a_graphs_own_memory_goes_out_read_only) {
    EACH_BACKEND(context) {
        adj_graph *graph = NULL;
        adj_array *offsets = NULL, *neighbors = NULL;
        CHECK_OK(adj_graph_generate_uniform(context, 5, 1, NULL, &graph) ||
                 adj_graph_share_csr(graph, 0, &offsets, &neighbors, NULL));
        adj_dl_versioned *copied = export_to(offsets, NULL), *own = export_to(neighbors, NULL);
        CHECK(!copied->flags && own->flags == ADJ_DL_READ_ONLY, "the flags are wrong");
        struct DLManagedTensor *plain = STALE;
        CHECK_FAILS(adj_array_to_dlpack_unversioned(neighbors, NULL, &plain), ADJ_ERROR_ARGUMENT,
                    "read-only");
        CHECK(!plain, "a tensor was made");
        adj_array_destroy(offsets);
        adj_array_destroy(neighbors);
        adj_graph_destroy(graph);
        copied->deleter(copied);
        own->deleter(own);
    }
}

enum { TENSORS = 200 };

static void *delete_all(void *tensors) {
    adj_dl_versioned **each = tensors;
    for (int i = 0; i < TENSORS; i++) each[i]->deleter(each[i]);
    return NULL;
}

/* Some blocks are large enough for the CPU's pool. */
static adj_array *some_array(adj_context *context, int i) {
    adj_array *array = NULL;
    CHECK_OK(adj_array_create(context, ADJ_FLOAT, i % 16 ? 10 : 300000, 1, &array));
    return array;
}

static void export_twice(adj_context *context, adj_dl_versioned *tensors[2][TENSORS]) {
    for (int i = 0; i < TENSORS; i++) {
        adj_array *array = some_array(context, i);
        for (int t = 0; t < 2; t++) tensors[t][i] = export_to(array, NULL);
        adj_array_destroy(array);
    }
}

Test(dlpack, deleters_run_on_other_threads_while_the_context_works_and_after_it_is_gone) {
    adj_dl_versioned *tensors[2][TENSORS];
    pthread_t threads[2];
    EACH_DEVICE(device) {
        adj_context *context = open_context((adj_context_options){0});
        export_twice(context, tensors);
        for (int t = 0; t < 2; t++)
            CHECK_EQUAL(pthread_create(&threads[t], NULL, delete_all, tensors[t]), 0);
        for (int i = 0; i < TENSORS; i++) adj_array_destroy(some_array(context, i));
        for (int t = 0; t < 2; t++) CHECK_EQUAL(pthread_join(threads[t], NULL), 0);
        CHECK_EQUAL(adj_context_memory(context).bytes, 0);

        export_twice(context, tensors);
        adj_context_destroy(context);
        for (int t = 0; t < 2; t++)
            CHECK_EQUAL(pthread_create(&threads[t], NULL, delete_all, tensors[t]), 0);
        for (int t = 0; t < 2; t++) CHECK_EQUAL(pthread_join(threads[t], NULL), 0);
    }
}

#ifdef ADJ_WITH_CUDA

static void *consumers_stream;

static void read_on_deletion(adj_dl_versioned *self) {
    CHECK_EQUAL(fetch(consumers_stream, self->tensor.data, &((foreign *)self->manager)->deletions),
                0);
}

static void check_stream_order(adj_context *context, int32_t round) {
    foreign given;
    make_foreign(context, &given);
    int32_t *element = adj_array_data(given.memory), value = 0;
    CHECK_EQUAL(store_late(adj_context_stream(context), element, round), 0);
    adj_dl_versioned *tensor = export_to(given.memory, consumers_stream);
    CHECK_EQUAL(fetch(consumers_stream, element, &value), 0);
    CHECK(value == round, "the consumer ran ahead of the producer");

    CHECK_EQUAL(store_late(consumers_stream, element, 10 + round), 0);
    tensor->deleter(tensor);
    CHECK_EQUAL(fetch(adj_context_stream(context), element, &value), 0);
    CHECK(value == 10 + round, "the memory could be reused while the consumer was at work");

    adj_array *imported = NULL;
    given.managed.deleter = read_on_deletion;
    CHECK_OK(adj_array_from_dlpack(context, (void *)&given.managed, &imported));
    CHECK_EQUAL(store_late(adj_context_stream(context), element, 20 + round), 0);
    adj_array_destroy(imported);
    CHECK(given.deletions == 20 + round, "the deleter ran before the context's work was done");
    adj_array_destroy(given.memory);
}

/* A kernel's first launch may wait for the device, which would hide disorder; hence two rounds. */
Test(dlpack, the_producers_and_the_consumers_streams_follow_each_other) {
    bool ran = false;
    EACH_BACKEND(context) {
        if (!on_gpu()) continue;
        ran = true;
        CHECK_EQUAL(create_stream(adj_context_device(context)->ordinal, &consumers_stream), 0);
        for (int32_t round = 1; round <= 2; round++) check_stream_order(context, round);
        CHECK_EQUAL(destroy_stream(consumers_stream), 0);
    }
    if (!ran) cr_skip_test("needs a GPU");
}

#endif
