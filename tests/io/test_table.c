/* Tables as spreadsheets and people save them: string ids, further columns, vertex tables. */
#include "io/described.h"
#include "io/format_cases.h"

#include <math.h>

#define NAMED "Ann>Bob Bob>Cy"
#define WEIGHTED "1>2:0.5 2>3:4"

Test(table, reads_like_a_clean_one) {
    static const described_text cases[] = {
        {.text = "Ann Bob\nBob Cy\n", NAMED},
        {.text = "Ann Bob\n", "Ann>Bob"},
        {.text = "Ann\tBob # c\n", "Ann>Bob # c"},
        {.text = "SOURCE;TARGET\r\nAnn;Bob\r\n;\r\nBob;Cy\r\n", NAMED},
        {.text = "from|to\nAnn|Bob\nBob|Cy\n", NAMED},
        {.text = "to, from\n Bob , Ann \n\"Cy\",\"Bob\"\n", NAMED},
        {.text = "Friends of 2020,\n,\nSource,Target\nAnn,Bob\nBob,Cy\n", NAMED},
        {.text = "sep=;\nSource;Target\nAnn;Bob\nBob;Cy\n", NAMED},
        {.text = "Who knows whom\nsource target\nAnn Bob\nBob Cy\n", NAMED},
        {.text = "My graph\n\na,b\n1,2\n", "1>2"},
        {.text = "a,b,n\nAnn,Bob,2\n", "Ann>Bob:2"},
        {.text = "Ann,Bob,2\n", "Ann>Bob:2"},
        {.text = "from\tto\nNew York, NY\t\"a \"\"b\"\"\"\n", "New York, NY>a \"b\""},
        {.text = "from,to\n5,221 Baker St\n\" x\",\"1,2\"\n", " x>1,2 5>221 Baker St"},
        {.text = "from,to\n1,2\n2,3 Elm St\n", "1>2 2>3 Elm St"},
        {.text = "from,to\n#cats,#dogs\n# a note, this\n%,C#\n", "#cats>#dogs %>C#"},
        {.text = "from,to\n'=1+1,''@x\n'tis,=y\n", "'tis>=y =1+1>'@x"},
        {.text = "\"from\nwho\",to\n\"a\nb\",\xe7\x8e\x8b\n", "a\nb>\xe7\x8e\x8b"},
        {.text = "7 007\n+7 1e3\n", "+7>1e3 7>007"},
        {.text = "1.1 1.10\n", "1.1>1.10"},
        {.text = "1.0e+01 2.000\n2.000 -3.0\n", "2>-3 10>2"},
        {.text = "from,to\n1,2\n#N/A,2\n#REF!,1\n#OLD,3\n", "#N/A>2 #REF!>1 1>2"},
        {"1.0 2\n2.0 01\n", "1>2 2>1", {.table.ids = ADJ_SPELLING_INTEGER}},
        {"10 9\n9 9.0\n", "10>9 9>9.0", {.table.ids = ADJ_SPELLING_STRING}},
        {.text = "1 18446744073709551616\n", "1>18446744073709551616"},
        {.text = "a;b;weight\n1;2;0,5\n2;3;4\n", WEIGHTED},
        {.text = "a;b;weight\n1;2;0,500\n2;3;4,000\n", WEIGHTED},
        {.text = "1\t2\t0,5\n2\t3\t4,000\n", WEIGHTED},
        {.text = "1,2,\"0,5\"\n2,3,4\n", WEIGHTED},
        {.text = "Source,Target,Type,Weight\n2,1,Undirected,3\n2,3,\"undirected\",4\n",
         "1-2:3 2-3:4"},
        {.text = "source,target,cost,Type\n2,1,3,Directed\n", "2>1[3]"},
        {.text = "Source,Target,Type,lanes\n2,1,Directed,3\n", "2>1[3]"},
        {.text = "from,to,cost,Weight,at\n2,3,1,4,1700000000000000001\n1,2,,0.5,-5\n",
         "1>2:0.5[nan][-5] 2>3:4[1][1700000000000000001]"},
        {.text = "from,to,time,zip,blank\n1,2,NA,01,\n2,3,2.5,10,\n", "1>2[nan] 2>3[2.5]"},
        {"from,to,time\n2,1,5\n1,2,6\n3,3,7\n",
         "1-2[5] 3-3[7]",
         {.build = {.direction = ADJ_UNDIRECTED, .merge = ADJ_MERGE_FIRST}}},
        {"from,to,time\n1,2,5\n", "1>2", {.drop = ADJ_DROP_COLUMNS}},
        {"x,y,z\n0.5,2,1\n4,3,2\n",
         WEIGHTED,
         {.table = {.source = "Z", .target = "y", .weight = "1"}}},
        {"Ann,Bob\nCy,Di\n", "Ann>Bob Cy>Di", {.table.header = ADJ_HEADER_ABSENT}},
        {"Ann,Bob\nCy,Di\n", "Cy>Di", {.table.header = ADJ_HEADER_PRESENT}},
        {"1 2\na;b,c;d\n", "a;b>c;d", {.table = {.delimiter = ',', .skip_lines = 1}}},
        {"1\t2\t1,500\n", "1>2:1.5", {.table.decimal_point = ','}},
    };
    check_texts(cases, COUNT_OF(cases));
}

Test(table, what_is_ambiguous_is_refused_with_the_flag_that_settles_it) {
    static const struct {
        const char *text, *cause;
        adj_load_options options;
    } cases[] = {
        {.text = "Ann,Bob\nCy,Di\n", "--no-header"},
        {.text = "Ann Bob\n1 2\nBob 2\n", "--no-header"},
        {.text = "from,to\n1,2\nfrom,to\n3,4\n", "repeated header"},
        {.text = "1\t2\t1,500\n2\t3\t7\n", "--decimal comma"},
        {.text = "1;2;1,5\n2;3;1.500\n", "both points and commas"},
        {.text = "from,to,type\n1,2,Directed\n2,3,Undirected\n", "--undirected"},
        {.text = "1.0 2\n2.0 1\n", "--id-type"},
        {.text = "from,to\nJos\xe9,Bob\n", "--encoding"},
        {.text = "from,to\n\"Ann\"x,Bob\n", "quotes"},
        {.text = "from,to,time,time\n1,2,3,4\n", "two columns"},
        {"from,to\n1,2\n", "no column \"dest\"", {.table.target = "dest"}},
        {"1 2\n2 x\n", "not an integer", {.build.ids_are_indices = true}},
    };
    EACH_BACKEND(context) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            name_case("%s", cases[i].text);
            adj_graph *graph = STALE;
            CHECK_FAILS(load_text(context, cases[i].text, &cases[i].options, &graph),
                        ADJ_ERROR_INPUT, cases[i].cause);
            CHECK(!graph, "a failed load gave a graph");
        }
    }
}

static int compare_names(const void *a, const void *b) { return strcmp(a, b); }

Test(table, names_are_kept_apart_and_indexed_in_byte_order) {
    enum { NAMES = 3000, EDGES = 40000, BYTES = 96 };
    char (*names)[BYTES] = allocate(NAMES, BYTES), *text = allocate(EDGES + 1, 2 * BYTES);
    uint64_t seed = 3;
    for (int i = 0; i < NAMES; i++)
        sprintf(names[i], "%.*s%s%x", (int)random_below(&seed, 3) * 30 + 1,
                "https://example.org/a/long/prefix/that/many/of/the/names/share/",
                i % 7 ? "" : "\xc3\xa9", i);
    qsort(names, NAMES, BYTES, compare_names);
    int64_t *ends[] = {allocate(EDGES, sizeof(int64_t)), allocate(EDGES, sizeof(int64_t))};
    char *at = stpcpy(text, "source,target\n");
    for (int e = 0; e < EDGES; e++) {
        ends[0][e] = (int64_t)random_below(&seed, NAMES), ends[1][e] = e % NAMES;
        at += sprintf(at, e % 2 ? "%s,\"%s\"\n" : "%s,%s\n", names[ends[0][e]], names[ends[1][e]]);
    }
    reference_graph expected = reference_build(
        &(reference_input){.count = EDGES, .sources = ends[0], .targets = ends[1]}, NULL);
    EACH_BACKEND(context) {
        adj_graph *graph, *reordered;
        CHECK_OK(load_text(context, text, NULL, &graph));
        check_graph(graph, &expected);
        CHECK_OK(adj_graph_relabel_by_degree(graph, ADJ_OUT, &reordered));
        char name[BYTES];
        uint32_t index;
        for (uint32_t v = 0; v < NAMES; v += 13) {
            CHECK_OK(adj_graph_name_of(graph, v, name, sizeof name));
            CHECK(strcmp(name, names[v]) == 0, "vertex %u is %s", v, name);
        }
        adj_graph_destroy(graph);
        CHECK_OK(adj_graph_index_of_name(reordered, names[77], &index));
        CHECK_OK(adj_graph_name_of(reordered, index, name, sizeof name));
        CHECK(strcmp(name, names[77]) == 0, "a derived graph has %s", name);
        CHECK_FAILS(adj_graph_name_of(reordered, index, name, 1), ADJ_ERROR_ARGUMENT, "capacity");
        CHECK_FAILS(adj_graph_index_of_name(reordered, "h", &index), ADJ_ERROR_INPUT, "no vertex");
        adj_graph_destroy(reordered);
    }
    reference_free(&expected);
    free(names), free(text), free(ends[0]), free(ends[1]);
}

Test(table, a_name_may_be_as_long_as_the_limit_and_no_longer) {
    char *text = allocate(ADJ_MAX_NAME_BYTES + 9, 1);
    EACH_BACKEND(context) {
        adj_graph *graph;
        memset(stpcpy(text, "a "), 'x', ADJ_MAX_NAME_BYTES + 1);
        CHECK_FAILS(load_text(context, text, NULL, &graph), ADJ_ERROR_LIMIT, ":1:", "65535");
        text[2 + ADJ_MAX_NAME_BYTES] = '\0';
        CHECK_OK(load_text(context, text, NULL, &graph));
        uint32_t index;
        CHECK_OK(adj_graph_index_of_name(graph, text + 2, &index));
        CHECK_EQUAL(index, 1);
        adj_graph_destroy(graph);
    }
    free(text);
}

static adj_status join(adj_graph *graph, const char *text) {
    return adj_graph_load_values(graph, scratch_text("vertices.csv", text), NULL);
}

Test(table, vertex_tables_are_joined_by_id) {
    EACH_BACKEND(context) {
        adj_graph *graph;
        CHECK_OK(load_text(context, "Ann 7\n7 Cy\n", NULL, &graph));
        CHECK_FAILS(join(graph, "id,age\nAnn,1\nEve,2\n"), ADJ_ERROR_INPUT, "\"Eve\"", "no vertex");
        CHECK_FAILS(join(graph, "id,age\nAnn,1\nAnn,2\n"), ADJ_ERROR_INPUT, "row 2", "second time");
        CHECK(!adj_graph_attribute_name(graph, ADJ_VERTICES, 0), "a failed join left a column");
        CHECK_OK(join(graph, "Label;Id;big\nC y;Cy;9007199254740993\nA;Ann;2\nS;7;3\n"));
        CHECK_EQUAL(attribute_at(graph, ADJ_VERTICES, "big", 0), 3);
        CHECK_EQUAL(attribute_at(graph, ADJ_VERTICES, "big", 2), 9007199254740993);
        CHECK_EQUAL(adj_graph_describe(graph).unread_columns, 1);
        CHECK_FAILS(join(graph, "id,big\nAnn,1\n"), ADJ_ERROR_INPUT, "already");
        adj_graph_destroy(graph);

        CHECK_OK(load_text(context, "10 -5\n", NULL, &graph));
        CHECK_FAILS(join(graph, "node,x,y\n10,1,9007199254740993\n"), ADJ_ERROR_LOSS, "\"y\"");
        CHECK_OK(join(graph, "node,x\n10,4\n"));
        CHECK(isnan(attribute_at(graph, ADJ_VERTICES, "x", 0)), "a missing value is not NaN");
        CHECK_EQUAL(attribute_at(graph, ADJ_VERTICES, "x", 1), 4);
        adj_graph_destroy(graph);
    }
}

Test(table, an_edge_without_its_reverse_is_given_by_name) {
    static const bad_file one_way[] = {{"g.csv", "from,to\nann,bob\nbob,ann\nbob,eve\n",
                                        ADJ_ERROR_INPUT,
                                        .fragments = {"from bob to eve has no match"},
                                        .options = {.build.direction = ADJ_SYMMETRIC}}};
    EACH_BACKEND(context) CHECK_BAD_FILES(context, one_way);
}
