#include "tools/verdicts.h"

#include <dirent.h>
#include <math.h>

/* The records as the tests' naive builder sees them. */
static reference_graph naive_graph(const edge_records *records, text_style style,
                                   const adj_build_options *options) {
    int64_t *sources = allocate(records->count, sizeof *sources);
    int64_t *targets = allocate(records->count, sizeof *targets);
    double *weights = allocate(records->count, sizeof *weights);
    for (uint64_t i = 0; i < records->count; i++) {
        sources[i] = (int64_t)text_id(style, records->sources[i]);
        targets[i] = (int64_t)text_id(style, records->targets[i]);
        weights[i] = text_weight(style, records, i);
    }
    reference_input input = {.count = records->count,
                             .sources = sources,
                             .targets = targets,
                             .weights = text_has_weights(style) ? weights : NULL,
                             .unsigned_ids = style == TEXT_SPARSE_IDS};
    reference_graph graph = reference_build(&input, options);
    free(sources);
    free(targets);
    free(weights);
    return graph;
}

/* The records are those of the files on which the speed targets were measured. */
Test(graphbench, the_generator_gives_the_known_records) {
    static const struct {
        const char *name;
        uint64_t seed, count;
        uint32_t records[4][3]; /* the first three and the last */
    } known[] = {
        {"kron10", 1, 16384, {{317, 900, 60}, {183, 281, 168}, {379, 481, 150}, {589, 867, 159}}},
        {"urand10", 7, 16384, {{506, 738, 44}, {926, 159, 201}, {907, 895, 4}, {271, 638, 118}}},
        {"road8", 1, 78, {{0, 1, 96}, {1, 9, 66}, {2, 3, 216}, {61, 62, 42}}},
    };
    for (size_t k = 0; k < COUNT_OF(known); k++) {
        name_case("%s", known[k].name);
        edge_records records = records_generate(recipe_of(known[k].name, known[k].seed));
        CHECK_EQUAL(records.count, known[k].count);
        for (uint64_t r = 0; r < 4; r++) {
            uint64_t i = r < 3 ? r : records.count - 1;
            uint32_t u = records.sources[i], v = records.targets[i];
            uint32_t record[3] = {u, v, pair_weight(u, v)};
            CHECK_SAME(record, known[k].records[r], 3);
        }
        records_free(&records);
    }
}

Test(graphbench, input_names_give_their_sizes_or_are_refused) {
    CHECK_EQUAL(recipe_of("2^28", 1).size, 268435456);
    CHECK_EQUAL(recipe_of("28", 1).size, 28);
    CHECK_EQUAL(recipe_of("100k", 1).size, 100000);
    static const char *const wrong[] = {"",
                                        "kron",
                                        "kron1",
                                        "kron31",
                                        "kron8k",
                                        "star0",
                                        "star27",
                                        "kron-8",
                                        "2^41",
                                        "0",
                                        "0k",
                                        "road 8",
                                        "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        CHECK(!recipe_parse(wrong[i], 1, &(recipe){0}), "'%s' was taken", wrong[i]);
}

Test(graphbench, text_is_what_printf_would_write) {
    edge_records records = generate("kron10");
    const char *path = scratch_path("graph.el");
    static const text_style styles[] = {TEXT_PLAIN, TEXT_WEIGHTED, TEXT_SPARSE_IDS, TEXT_REAL};
    for (size_t s = 0; s < COUNT_OF(styles); s++) {
        text_style style = styles[s];
        uint64_t bytes;
        check_accepted(text_write(path, &records, style, &bytes));
        char *text = read_file(path, NULL), *at = text;
        for (uint64_t i = 0; i < records.count; i++) {
            char line[96];
            int length = sprintf(line, "%" PRIu64 " %" PRIu64, text_id(style, records.sources[i]),
                                 text_id(style, records.targets[i]));
            double weight = text_weight(style, &records, i);
            if (style == TEXT_WEIGHTED) length += sprintf(line + length, " %.0f", weight);
            if (style == TEXT_REAL) length += sprintf(line + length, " %#.17g", weight);
            CHECK(!strncmp(at, line, length) && at[length] == '\n', "'%.60s', not '%s'", at, line);
            at += length + 1;
        }
        CHECK_EQUAL(at - text, bytes);
        CHECK_EQUAL(*at, 0);
        free(text);
    }
    records_free(&records);
}

Test(graphbench, a_file_too_large_for_its_place_is_refused) {
    check_accepted(text_check_room(scratch_folder(), 1));
    check_rejected(text_check_room(scratch_folder(), UINT64_MAX), "--scratch");
}

Test(graphbench, the_host_csr_is_the_naive_simple_graph) {
    /* Ids of 13 and more bits take a second pass of the radix sort. */
    static const char *const names[] = {"kron2", "kron10", "road2", "road70", "1k", "star9"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        name_case("%s", names[i]);
        edge_records records = generate(names[i]);
        adj_build_options options = {.direction = ADJ_UNDIRECTED,
                                     .merge = ADJ_MERGE_FIRST,
                                     .drop_self_loops = true,
                                     .vertex_count = records.vertex_count};
        reference_graph naive = naive_graph(&records, TEXT_WEIGHTED, &options);
        host_csr csr = host_csr_simple(&records);
        host_csr_add_weights(&csr);
        CHECK_EQUAL(csr.arc_count, naive.info.arcs);
        CHECK_SAME(csr.offsets, naive.offsets, csr.vertex_count + 1);
        CHECK_SAME(csr.neighbors, naive.neighbors, csr.arc_count);
        for (uint64_t e = 0; e < csr.arc_count; e++) CHECK_EQUAL(csr.weights[e], naive.weights[e]);
        host_csr_free(&csr);
        reference_free(&naive);
        records_free(&records);
    }
}

Test(graphbench, the_graph_verifier_accepts_the_naive_graph_of_every_style) {
    edge_records records = generate("kron8");
    for (text_style style = TEXT_PLAIN; style <= TEXT_REAL; style++) {
        name_case("style %d", style);
        reference_graph naive = naive_graph(&records, style, NULL);
        adj_graph_view view = {.vertex_count = naive.info.vertices,
                               .directed = true,
                               .double_weights = true,
                               .arc_count = naive.info.arcs,
                               .offsets = naive.offsets,
                               .neighbors = naive.neighbors,
                               .weights = naive.info.weighted ? naive.weights : NULL,
                               .ids = naive.ids};
        graph_digest digest = digest_records(&records, style, records_named_vertices(&records));
        check_accepted(verify_graph(view, &digest));
        reference_free(&naive);
    }
    records_free(&records);
}

Test(graphbench, the_graph_verifier_rejects_every_kind_of_corruption) {
    uint32_t sources[] = {2, 9, 2, 2, 5}, targets[] = {9, 2, 5, 9, 5};
    edge_records records = {10, 5, sources, targets};
    graph_digest digest = digest_records(&records, TEXT_REAL, 3);
    int64_t ids[] = {2, 5, 9};
    uint64_t offsets[] = {0, 3, 4, 5};
    uint32_t neighbors[] = {1, 2, 2, 1, 0};
    static const uint64_t record_of_arc[] = {2, 0, 3, 4, 1};
    double weights[5];
    for (int e = 0; e < 5; e++) weights[e] = text_weight(TEXT_REAL, &records, record_of_arc[e]);
    adj_graph_view view = {3, true, true, 5, offsets, neighbors, weights, ids};
    check_accepted(verify_graph(view, &digest));

    CHECK_CAUGHT(neighbors[3], 2, verify_graph(view, &digest), "not the input's");
    CHECK_CAUGHT(neighbors[3], 3, verify_graph(view, &digest), "vertex 1: a neighbour is no");
    CHECK_CAUGHT(weights[4], nextafter(weights[4], 0), verify_graph(view, &digest), "input's");
    CHECK_CAUGHT(ids[1], 6, verify_graph(view, &digest), "not the input's");
    CHECK_CAUGHT(ids[1], 2, verify_graph(view, &digest), "vertex 1: its id is out of order");
    CHECK_CAUGHT(offsets[2], 3, verify_graph(view, &digest), "vertex 2: its row is not sorted");
    CHECK_CAUGHT(offsets[1], 0, verify_graph(view, &digest), "vertex 1");
    CHECK_CAUGHT(offsets[1], 1000, verify_graph(view, &digest), "vertex 0: its offsets");
    CHECK_CAUGHT(offsets[0], 1, verify_graph(view, &digest), "from 0");
    CHECK_CAUGHT(offsets[3], 4, verify_graph(view, &digest), "from 0");
    CHECK_CAUGHT(view.ids, NULL, verify_graph(view, &digest), "not the input's");
    CHECK_CAUGHT(view.weights, NULL, verify_graph(view, &digest), "weights are missing");
    CHECK_CAUGHT(view.directed, false, verify_graph(view, &digest), "undirected");
    CHECK_CAUGHT(view.vertex_count, 2, verify_graph(view, &digest), "2 vertices");
    CHECK_CAUGHT(view.arc_count, 4, verify_graph(view, &digest), "4 arcs");

    /* The right arcs in the wrong order, which the checksum alone would pass. */
    const double repeats_swapped[] = {weights[0], weights[2], weights[1], weights[3], weights[4]};
    CHECK_CAUGHT(view.weights, repeats_swapped, verify_graph(view, &digest), "input order");
    const double unsorted_weights[] = {weights[1], weights[0], weights[2], weights[3], weights[4]};
    const uint32_t unsorted[] = {2, 1, 2, 1, 0};
    view.weights = unsorted_weights;
    CHECK_CAUGHT(view.neighbors, unsorted, verify_graph(view, &digest), "not sorted");
}

Test(graphbench, the_degree_verifiers_reject_wrong_and_misplaced_degrees) {
    uint32_t sources[] = {0, 1, 1, 2, 0}, targets[] = {1, 0, 2, 2, 1};
    edge_records records = {4, 5, sources, targets};
    host_csr path = host_csr_simple(&records);
    host_csr_add_weights(&path);
    uint32_t out[] = {1, 2, 1, 0}, in[] = {1, 2, 2, 0};
    double left = pair_weight(0, 1), last = pair_weight(1, 2),
           sums[] = {left, left + last, last, 0};
    check_accepted(verify_out_degrees(out, &path));
    check_accepted(verify_in_degrees(in, &records));
    check_accepted(verify_weighted_degrees(sums, &path));
    for (int v = 0; v < 4; v++) {
        CHECK_CAUGHT(out[v], 3, verify_out_degrees(out, &path), "is 3, not");
        CHECK_CAUGHT(in[v], 3, verify_in_degrees(in, &records), "targets");
        CHECK_CAUGHT(sums[v], 0.5, verify_weighted_degrees(sums, &path), "is 0.5, not");
        CHECK_CAUGHT(sums[v], NAN, verify_weighted_degrees(sums, &path), "is nan, not");
    }
    check_rejected(verify_in_degrees((const uint32_t[]){2, 2, 1, 0}, &records), "targets");
    host_csr_free(&path);
}

Test(graphbench, the_vector_verifier_rejects_one_wrong_element) {
    recipe length = recipe_of("1001", 3);
    float *x = operand_generate(length, OPERAND_X), *y = operand_generate(length, OPERAND_Y);
    check_accepted(verify_axpy(y, length, 0));
    check_rejected(verify_axpy(x, length, 0), "element");
    for (int i = 0; i < 1001; i++) y[i] += 2 * x[i];
    check_accepted(verify_axpy(y, length, 2));
    check_rejected(verify_axpy(y, length, 1), "element");
    CHECK_CAUGHT(y[0], NAN, verify_axpy(y, length, 2), "element 0 ");
    CHECK_CAUGHT(y[1000], y[1000] + 1, verify_axpy(y, length, 2), "element 1000 ");
    free(x);
    free(y);
}

Test(graphbench, structs_keep_the_records_order_and_their_verifier_rejects_a_change) {
    uint32_t sources[] = {2, 0, 2, 2}, targets[] = {2, 1, 0, 1};
    adj_vertex *made = records_to_structs(&(edge_records){3, 4, sources, targets});
    adj_edge first[] = {{0, 1}}, third[] = {{2, 2}, {2, 0}, {2, 1}};
    adj_vertex copy[] = {{1, 0, first}, {0, 1, NULL}, {3, 2, third}};
    check_accepted(verify_structs(copy, made, 3));
    CHECK_CAUGHT(third[2].end, 0, verify_structs(copy, made, 3), "vertices[2]");
    CHECK_CAUGHT(copy[1].name, 7, verify_structs(copy, made, 3), "vertices[1]");
    CHECK_CAUGHT(copy[0].deg, 0, verify_structs(copy, made, 3), "vertices[0]");
    free(made);
}

Test(graphbench, the_saved_text_verifier_rejects_any_other_graph) {
    uint32_t sources[] = {0, 12, 3}, targets[] = {1, 1, 4};
    host_csr graph = host_csr_simple(&(edge_records){13, 3, sources, targets});
    const char *right = "# Undirected graph\n0 1\n12\t1\n3 4\n";
    check_accepted(verify_saved_text(right, strlen(right), &graph));
    static const char *const wrong[][2] = {
        {"", "whole line"},
        {"# Undirected graph\n0 1\n1 12\n3 4", "whole line"},
        {"0 1\n1 12\n3 4\n", "undirected"},
        {"# Undirected graph\n", "0 edges"},
        {"# Undirected graph\n0 1\n1 12\n3 4\n4 3\n", "4 edges"},
        {"# Undirected graph\n0 1\n1 12\n1 0\n", "not the graph's"},
        {"# Undirected graph\n0 1\n1 4\n3 12\n", "not the graph's"},
        {"# Undirected graph\n0 1\n1 12 1\n3 4\n", "no edge"},
        {"# Undirected graph\n0 1\n1 12\n3\n", "no edge"},
        {"# Undirected graph\n0 1\n1 12\n3 18446744073709551620\n", "no edge"},
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        name_case("%s", wrong[i][0]);
        check_rejected(verify_saved_text(wrong[i][0], strlen(wrong[i][0]), &graph), wrong[i][1]);
    }
    host_csr_free(&graph);
}

Test(graphbench, the_saved_text_verifier_reads_each_line_of_a_long_file_once) {
    edge_records records = generate("road400");
    host_csr graph = host_csr_simple(&records);
    char *text = allocate(records.count + 2, 16), *at = stpcpy(text, "# Undirected graph\n");
    for (uint64_t i = 0; i < records.count; i++)
        at += sprintf(at, "%u %u\n", records.sources[i], records.targets[i]);
    check_accepted(verify_saved_text(text, at - text, &graph));
    CHECK_CAUGHT(at[-2], at[-2] ^ 1, verify_saved_text(text, at - text, &graph), "not the graph's");
    free(text);
    host_csr_free(&graph);
    records_free(&records);
}

static void check_scratch_is_empty(void) {
    DIR *folder = opendir(scratch_folder());
    CHECK(folder, "the scratch folder is gone");
    for (const struct dirent *entry; (entry = readdir(folder));)
        CHECK(entry->d_name[0] == '.', "%s was left behind", entry->d_name);
    closedir(folder);
}

/* Moves *at past `text`, which must come next. */
static void skip_text(const char **at, const char *text) {
    CHECK(!strncmp(*at, text, strlen(text)), "expected '%s' at '%.200s'", text, *at);
    *at += strlen(text);
}

static void skip_number(const char **at) {
    char *rest;
    CHECK(**at >= '0' && **at <= '9' && isfinite(strtod(*at, &rest)), "no number at '%.40s'", *at);
    *at = rest;
}

/* Moves *at past one line, which must be the whole JSON object of a verified job. */
static void skip_verified_line(const char **at, const char *name, const char *input) {
    char head[128];
    snprintf(head, sizeof head, "{\"case\": \"%.31s\", \"input\": \"%s\", \"device\": \"", name,
             input);
    skip_text(at, head);
    *at += strcspn(*at, "\"\n");
    static const char *const before_numbers[] = {
        "\", \"median_ms\": ", ", \"first_ms\": ", ", \"peak_bytes\": ",
        ", \"verified\": true, \"runs\": 2, \"seed\": 9, \"per_second\": "};
    for (size_t i = 0; i < COUNT_OF(before_numbers); i++) {
        skip_text(at, before_numbers[i]);
        skip_number(at);
    }
    skip_text(at, ", \"unit\": \"");
    *at += strcspn(*at, "\"\n");
    skip_text(at, "\", \"floor_ms\": ");
    skip_number(at);
    skip_text(at, ", \"gap\": ");
    skip_number(at);
    skip_text(at, "}\n");
}

/* Takes the cases from --list, so that a new one is covered as soon as it is in the table. Those
 * that need inputs of their own are in test_graphbench_scale.c and test_graphbench_survey.c. */
Test(graphbench, every_case_prints_verified_json_input_by_input) {
    enum { MOST_CASES = 256, FLAGS = 6 };
    static const char *const inputs[] = {"kron9", "road20", "1k", "4099"};
    char *list = strdup(RUN("graphbench", "--list").out);
    CHECK(list, "no memory");
    CHECK_CONTAINS(list, "load_text ", "build_structs ", "build_coo ", "out_degree ", "add ");
    EACH_DEVICE(device) {
        const char *arguments[FLAGS + MOST_CASES + 1] = {
            "graphbench", "--json", "--runs=2", "--seed=9", "--scratch", scratch_folder()};
        char names[MOST_CASES][32], requests[MOST_CASES][64];
        bool on_lengths[MOST_CASES];
        int count = 0;
        for (const char *line = list; *line; line += strcspn(line, "\n") + 1) {
            char defaults[64], summary[128];
            CHECK(count < MOST_CASES, "too many cases");
            CHECK_EQUAL(sscanf(line, "%31s %63s %127[^\n]", names[count], defaults, summary), 3);
            if (strstr(summary, "(GPU only)") && !on_gpu()) continue;
            if (strstr(names[count], "beyond_2_32") || strstr(summary, "budget")) continue;
            if (strstr(summary, "packed by") || strstr(summary, "zstd") ||
                strstr(summary, "drawing") || strchr(defaults, '/'))
                continue;
            on_lengths[count] = strchr(defaults, '^');
            snprintf(requests[count], sizeof *requests, "%.31s:%s", names[count],
                     on_lengths[count] ? "4099" : "kron9,road20,1k");
            arguments[FLAGS + count] = requests[count];
            count++;
        }
        program_result result = run_program(NULL, arguments);
        CHECK_EXIT(result, 0);
        const char *at = result.out;
        for (size_t i = 0; i < COUNT_OF(inputs); i++)
            for (int c = 0; c < count; c++)
                if (on_lengths[c] == (i == 3)) skip_verified_line(&at, names[c], inputs[i]);
        CHECK(!*at, "surplus output: %s", at);
        check_scratch_is_empty();
    }
    free(list);
}

Test(graphbench, the_default_output_is_a_table) {
    program_result result = RUN("graphbench", "--device", "cpu", "add:2^10");
    CHECK_EXIT(result, 0);
    CHECK_CONTAINS(result.out, "CPU", "median ms", "floor ms", "gap", "throughput", "\nadd ",
                   "2^10", "B/s", "yes\n");
}

Test(graphbench, a_failed_case_is_reported_and_the_rest_still_run) {
    program_result result = RUN("graphbench", "--json", "--device", "cpu", "--scratch",
                                scratch_path("not \"there\""), "load_text:kron4", "add:8");
    CHECK_EXIT(result, 1);
    CHECK_CONTAINS(result.err, "load_text:kron4", "--scratch");
    CHECK_CONTAINS(result.out, "\"median_ms\": null", "\"verified\": false", "not \\u0022there",
                   "\"verified\": true");
}

Test(graphbench, wrong_usage_ends_with_status_2_before_any_work) {
    static const char *const wrong[][2] = {
        {"sort", "'sort'"},
        {"add:kron8", "a length"},
        {"load_text:2^8", "kron2"},
        {"add:", "''"},
        {"add:8,", "''"},
        {"--runs=0", "--runs"},
        {"--runs=1001", "--runs"},
        {"--seed=-1", "--seed"},
        {"--limit=x", "--limit"},
        {"generate:star4", "roadW"},
        {"load_file:kron4", "slash"},
        {"--fast", "--help"},
        {"--device=tpu", "tpu"},
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        name_case("%s", wrong[i][0]);
        program_result result = RUN("graphbench", "add:8", wrong[i][0]);
        CHECK_EXIT(result, 2);
        CHECK_CONTAINS(result.err, wrong[i][1]);
        CHECK(!*result.out, "printed %s", result.out);
    }
    program_result help = RUN("graphbench", "--help");
    CHECK_EXIT(help, 0);
    CHECK_CONTAINS(help.out, "Usage: graphbench");
}
