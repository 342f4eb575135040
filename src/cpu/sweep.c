/* The sweep schedule. The team meets after each level; a run of small levels takes one thread. */
#include "cpu/steps.h"

typedef struct sweep {
    adj_turns turns[2]; /* steps take them in turn, so that the other can be cleared */
    const adj_kernel *kernel;
    const adj_task *task;
    const void *args;
    uint64_t steps_done;
    bool together;
} sweep;

static uint32_t level_at(const adj_sweep *plan, uint64_t step) {
    return plan->first_level + (uint32_t)step * (uint32_t)plan->direction;
}

static uint64_t work_at(const adj_task *task, uint64_t step) {
    enum { WORK_A_PIECE = 8 };
    const uint64_t *starts = task->sweep.level_starts + level_at(&task->sweep, step);
    return WORK_A_PIECE * (starts[1] - starts[0]);
}

static void sweep_pieces(const sweep *s, uint64_t step, uint64_t begin, uint64_t end) {
    const adj_sweep copy = s->task->sweep, *plan = &copy; /* which no store can change */
    const uint32_t before = level_at(plan, step - 1);
    adj_batch batch;
    batch.depth = level_at(plan, step);
    for (uint64_t taken; begin < end; begin += taken) {
        taken = adj_list_arcs(&batch, s->task, false, plan->pieces + begin, end - begin);
        uint64_t kept = 0;
        ADJ_FOR_PASSING_(i, 0, batch.count, adj_is_in_level(plan, batch.vertices[i], before),
                         adj_move_arc(&batch, kept++, i))
        batch.count = kept;
        s->kernel->run(s->task, s->args, begin, begin + taken, &batch);
    }
}

static void sweep_levels(void *state, adj_member me) {
    sweep *s = state;
    const adj_task *task = s->task;
    uint64_t step = s->steps_done;
    do {
        const uint64_t *starts = task->sweep.level_starts + level_at(&task->sweep, step);
        adj_ranges ranges = adj_split_step(starts[1] - starts[0], work_at(task, step), me);
        if (!me.thread) s->turns[!(step % 2)].taken = 0;
        ADJ_FOR_TURNS(part, me, &s->turns[step % 2], ranges.parts) {
            sweep_pieces(s, step, starts[0] + adj_range_start(ranges, part),
                         starts[0] + adj_range_start(ranges, part + 1));
        }
        adj_meet(me);
    } while (++step < task->count &&
             adj_wants_team(work_at(task, step), s->together) == s->together);
    if (!me.thread) s->steps_done = step;
}

void adj_cpu_sweep(adj_scope *scope, const adj_kernel *kernel, adj_task *task, const void *args) {
    sweep s = {.kernel = kernel, .task = task, .args = args};
    while (s.steps_done < task->count) {
        s.together = adj_wants_team(work_at(task, s.steps_done), false);
        adj_with_team(s.together ? scope->context->threads : 1, sweep_levels, &s);
    }
}
