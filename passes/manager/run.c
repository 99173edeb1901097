/* run.c: take IR through a pipeline, and keep analyses from pass to pass.
 *
 * A pass that changed nothing costs no verification and no analysis. After a nested pipeline,
 * whose passes have verified their own roots, only what lies around those roots is verified. The
 * same goes for a pass that only enters the functions of a module: it takes them in parallel, and
 * each is verified while it is still in the cache. */
#include "ir/ops/footprint.h"
#include "ir/support/clock.h"
#include "ir/support/parallel.h"
#include "ir/verify/verifier.h"
#include "ir/verify/work.h"
#include "passes/analysis/callee_effects.h"
#include "passes/execute/check.h"
#include "passes/manager/contracts.h"
#include "passes/manager/pipeline.h"
#include "passes/rewrite/greedy.h"

/* One root on its way through one pipeline. */
typedef struct Frame {
    Context *ctx;
    const RunOptions *options;
    const struct Frame *outer;
    Op *root;
    Dominance dominance;
    Symbols symbols;
    Symbols rule_symbols; /* the same for one pass, but a search goes on outside the root */
    /* See pass_symbols_around. It is for the roots inside this one, during one step. A root that is
     * no symbol table passes on the one from around it. */
    Symbols *around, own_around;
    bool changed;
    bool is_inside_pass; /* a pass runs this pipeline, and is checked as a whole */
} Frame;

/* Analyses */

static void invalidate(Frame *frame, unsigned preserved)
{
    if (frame->dominance.trees.count && !(preserved & ANALYSIS_DOMINANCE)) {
        arena_reset(frame->dominance.arena);
        frame->dominance = (Dominance){.arena = frame->dominance.arena};
    }
    if (frame->symbols.tables.count && !(preserved & ANALYSIS_SYMBOLS)) {
        arena_reset(frame->symbols.arena);
        frame->symbols = (Symbols){.arena = frame->symbols.arena, .root = frame->root};
    }
}

Dominance *pass_dominance(Pass *pass)
{
    assert(pass->frame && "there is no IR in `prepare`");
    return &pass->frame->dominance;
}

Symbols *pass_symbols(Pass *pass)
{
    assert(pass->frame && "there is no IR in `prepare`");
    return &pass->frame->symbols;
}

Symbols *pass_symbols_around(Pass *pass)
{
    assert(pass->info->serial && "other threads may be at work around the root");
    return pass->frame->outer ? pass->frame->outer->around : NULL;
}

void pass_changed(Pass *pass, Op *op)
{
    verifier_forget(op, pass->frame->root);
}

void pass_make_serial(Pass *pass)
{
    pass->step->is_serial = true;
}

void pass_log(Pass *pass, Str text)
{
    assert(pass->info->serial && "the reports of parallel runs would be interleaved");
    const RunOptions *options = pass->frame->options;
    if (options->log && !options->log(options->log_user, text.data, text.size))
        fail_at(pass->ctx, LOC_NONE, "cannot write the report of pass '%s'", pass->info->name);
}

static void open_frame(Frame *frame)
{
    frame->dominance.arena = scratch_open(frame->ctx);
    frame->symbols.arena = scratch_open(frame->ctx);
    frame->symbols.root = frame->root;
    Symbols *outer = frame->outer ? frame->outer->around : NULL;
    frame->around = outer && !op_has(frame->root, TRAIT_SYMBOL_TABLE) ? outer : &frame->own_around;
    if (frame->around != outer)
        *frame->around =
            (Symbols){scratch_open(frame->ctx), .root = outer ? outer->root : frame->root};
    /* The root is about to change. Only a serial pass can have indexed it. */
    if (outer && symbols_has_index(outer, frame->root))
        symbols_clear(outer);
}

static void close_frame(Frame *frame)
{
    if (frame->own_around.arena)
        scratch_close(frame->own_around.arena);
    scratch_close(frame->symbols.arena);
    scratch_close(frame->dominance.arena);
}

/* Several roots. This is the only place where passes run in parallel. */

typedef struct Roots {
    const Frame *outer;
    OpVec ops;
    Status (*job)(Frame *frame, void *data);
    void *data;
} Roots;

static Status run_on_root(Context *ctx, void *data, size_t index)
{
    const Roots *roots = data;
    Frame frame = {ctx, roots->outer->options, roots->outer, .root = roots->ops.items[index],
                   .is_inside_pass = roots->outer->is_inside_pass};
    footprint_fetch(frame.root);
    return roots->job(&frame, roots->data);
}

/* One pass */

static void observe(const Frame *frame, const Step *step, Moment moment)
{
    if (frame->options->observe)
        frame->options->observe(frame->options->observer, step, frame->root, moment);
}

/* One pass on one root. If the root is split, any thread may set the flags for its part. */
typedef struct PassRun {
    Frame *frame;
    Step *step;
    bool verifies;
    _Atomic bool changed, failed, left_invalid;
} PassRun;

/* The tables that the frame and those around it have indexed. */
static const Symbols *outer_symbols(Arena *arena, const Frame *frame)
{
    while (frame && !frame->symbols.tables.count)
        frame = frame->outer;
    if (!frame)
        return NULL;
    Symbols *symbols = arena_copy(arena, &frame->symbols, sizeof *symbols);
    symbols->outer = outer_symbols(arena, frame->outer);
    return symbols;
}

/* Before ops inside the root become roots, so that each need not index the table around it. */
static void index_table(Frame *frame, const Op *op)
{
    if (op_is_symbol_scope(op))
        symbols_index(&frame->symbols, op);
}

static Pass pass_in(Frame *frame, Step *step, Rewriter *rewriter)
{
    *rewriter = (Rewriter){
        .ctx = frame->ctx, .scratch = scratch_open(frame->ctx), .symbols = &frame->rule_symbols};
    return (Pass){frame->ctx, rewriter->scratch, rewriter, step->info, step->state, step, frame};
}

static void run_pass_on(PassRun *run, Frame *frame)
{
    const PassInfo *info = run->step->info;
    Rewriter rewriter;
    Pass pass = pass_in(frame, run->step, &rewriter);
    frame->rule_symbols =
        (Symbols){pass.scratch, .outer = outer_symbols(pass.scratch, frame->outer)};
    frame->ctx->blame = frame->root->loc;
    rewriter.will_verify = run->verifies;
    Status succeeded = run_under_contract(&pass, frame->root);
    scratch_close(pass.scratch);
    if (rewriter.changed && !run->changed) /* threads share the flag, so write it only once */
        run->changed = true;
    if (!succeeded) {
        run->failed = true;
    } else if (rewriter.changed && run->verifies) {
        bool trusts_isolated_ops =
            info->preserves & ANALYSIS_VERIFIED || rewriter.has_verified_parts;
        if (!(trusts_isolated_ops ? verify_changed : verify)(frame->ctx, frame->root))
            run->left_invalid = true;
    }
}

/* Whether the pass would only enter the ops of the root, which can then be roots themselves. It
 * looks through one that is not isolated, such as an unregistered op that holds functions. */
static bool can_split(Pass *pass, const Op *root)
{
    if (!pass->info->only_enters || root->region_count != 1 ||
        !region_has_one_block(op_region(root, 0)))
        return false;
    for_each_op(op, op_region(root, 0)->first)
        if (op->operand_count || op->result_count || !pass->info->only_enters(pass, op) ||
            (op->region_count && !op_has(op, TRAIT_ISOLATED) && !can_split(pass, op)))
            return false;
    return true;
}

/* Collects the ops that become roots. A nested module is split too, and so loses the verifier's
 * trust: its symbols have to be checked again with those of the root. */
static void collect_parts(Pass *pass, Op *whole, OpVec *parts)
{
    verifier_forget(whole, pass->frame->root);
    index_table(pass->frame, whole);
    for_each_op(op, op_region(whole, 0)->first) {
        if (!op->region_count)
            continue;
        if (!op_has(op, TRAIT_ISOLATED) || (op_has(op, TRAIT_SYMBOL_TABLE) && can_split(pass, op)))
            collect_parts(pass, op, parts);
        else
            vec_push(pass->scratch, parts, op);
    }
}

static Status run_pass_on_part(Frame *frame, void *run)
{
    open_frame(frame);
    run_pass_on(run, frame);
    close_frame(frame);
    return true;
}

static void run_pass_on_parts(Pass *pass, PassRun *run)
{
    const Frame *frame = run->frame;
    Roots parts = {frame, .job = run_pass_on_part, .data = run};
    collect_parts(pass, frame->root, &parts.ops);
    size_t work = work_to_share(frame->ctx, frame->root, parts.ops.items, parts.ops.count);
    parallel_for(frame->ctx, parts.ops.count, work, run_on_root, &parts);
    if (run->changed && !run->failed && !run->left_invalid && run->verifies)
        run->left_invalid = !verify_changed(pass->ctx, frame->root);
}

static void run_pass_or_split(UNUSED Context *ctx, void *data)
{
    PassRun *run = data;
    Rewriter unused;
    Pass pass = pass_in(run->frame, run->step, &unused);
    if (can_split(&pass, run->frame->root))
        run_pass_on_parts(&pass, run);
    else
        run_pass_on(run, run->frame);
    scratch_close(pass.scratch);
}

Status pass_run_stage(Pass *pass, const PassInfo *stage, void *state)
{
    Step step = {.info = stage, .state = state};
    PassRun run = {.frame = pass->frame, .step = &step};
    run_pass_or_split(pass->ctx, &run);
    if (run.changed)
        invalidate(pass->frame, 0);
    pass->rewriter->changed |= run.changed;
    return !run.failed;
}

static Status name_failure(const Frame *frame, const Step *step, const char *what)
{
    if (frame->options->name_failures)
        note_at(frame->ctx, frame->root->loc, "pass '%s' %s", step->info->name, what);
    return false;
}

static Status run_pass(Frame *frame, Step *step)
{
    Context *ctx = frame->ctx;
    PassRun run = {frame, step, .verifies = frame->options->verify_each};
    size_t errors = ctx->error_count;
    if (frame->options->has_begun && !*frame->options->has_begun)
        *frame->options->has_begun = true;
    observe(frame, step, MOMENT_BEFORE);
    /* A pass that unwound may have left an edit half done, so nobody may look at the IR. */
    if (!context_protect(ctx, run_pass_or_split, &run))
        return name_failure(frame, step, "stopped here");
    if (run.changed) {
        frame->changed = true;
        invalidate(frame, step->info->preserves);
    }
    Status valid = !run.failed;
    if (!valid && ctx->error_count == errors)
        error_at(ctx, frame->root->loc, "pass '%s' failed", step->info->name);
    else if (!valid)
        name_failure(frame, step, "failed");
    else if (run.left_invalid)
        valid = name_failure(frame, step, "left invalid IR");
    Moment outcome = run.changed ? MOMENT_CHANGED : MOMENT_UNCHANGED;
    observe(frame, step, valid ? outcome : MOMENT_FAILED);
    return valid;
}

/* One pass under --check-passes */

static bool is_checked(const Frame *frame)
{
    return frame->options->tally && !frame->is_inside_pass;
}

typedef struct CheckedRun {
    Frame *frame;
    Step *step;
    RuleLog log;
    unsigned thread_limit; /* for the check */
    Status succeeded;
} CheckedRun;

static bool rerun_pass(void *user, Op *copy)
{
    const CheckedRun *run = user;
    Frame frame = {run->frame->ctx, &(RunOptions){.verify_each = true}, .root = copy};
    open_frame(&frame);
    Status succeeded = run_pass(&frame, run->step);
    close_frame(&frame);
    return succeeded;
}

static void run_and_check(Context *ctx, void *data)
{
    CheckedRun *run = data;
    Frame *frame = run->frame;
    const PassInfo *info = run->step->info;
    Snapshot before = snapshot_take(ctx, frame->root);
    bool had_changed = frame->changed;
    frame->changed = false;
    ctx->shared->rule_log = &run->log;
    run->succeeded = run_pass(frame, run->step);
    ctx->shared->thread_limit = run->thread_limit;
    ctx->shared->rule_log = NULL;
    if (run->succeeded && frame->changed) {
        PassCheck check = {
            info->name,           info->uses_callers, outer_symbols(before.arena, frame->outer),
            run->log.count,       rerun_pass,         run,
            frame->options->tally};
        run->succeeded = (frame->options->verify_each || verify(ctx, frame->root)) &&
                         check_pass(&check, &before, frame->root);
    }
    frame->changed |= had_changed;
    scratch_close(before.arena);
}

static Status run_checked_pass(Frame *frame, Step *step)
{
    Context *ctx = frame->ctx;
    CheckedRun run = {frame, step, .log.limit = SIZE_MAX,
                      .thread_limit = ctx->shared->thread_limit};
    Arena *ir = ctx->ir;
    ctx->shared->thread_limit = 1;
    bool finished = context_protect(ctx, run_and_check, &run);
    ctx->shared->thread_limit = run.thread_limit;
    ctx->shared->rule_log = NULL;
    ctx->ir = ir;
    return finished && run.succeeded;
}

/* Pipelines */

static Status run_steps(Frame *frame, const Pipeline *pipeline);

static Status check_root(Context *ctx, const Op *root)
{
    if (!root->def->registered)
        return op_error(ctx, root, "trying to schedule a pass on an unregistered operation");
    if (!op_has(root, TRAIT_ISOLATED))
        return op_error(ctx, root,
                        "trying to schedule a pass on an operation not marked as "
                        "'IsolatedFromAbove'");
    return true;
}

/* Whether every pass directly in the pipeline accepts this root. */
static bool passes_accept(const Pipeline *pipeline, const Op *root)
{
    for_each_item(step, &pipeline->steps) {
        const PassInfo *info = (*step)->info;
        if (info && info->anchor &&
            !(info->is_from_host ? op_is : op_is_bundled)(root, info->anchor))
            return false;
    }
    return true;
}

static Status run_frame(Frame *frame, const Pipeline *pipeline)
{
    if (!pipeline->steps.count)
        return true;
    if (!check_root(frame->ctx, frame->root))
        return false;
    if (!passes_accept(pipeline, frame->root))
        return op_error(frame->ctx, frame->root,
                        "trying to schedule a pass on an unsupported operation");
    open_frame(frame);
    Status succeeded = run_steps(frame, pipeline);
    close_frame(frame);
    return succeeded;
}

typedef struct NestedRun {
    const Pipeline *pipeline;
    _Atomic bool changed;
} NestedRun;

static Status run_nested_on(Frame *frame, void *data)
{
    NestedRun *run = data;
    Status succeeded = run_frame(frame, run->pipeline);
    if (frame->changed)
        run->changed = true;
    return succeeded;
}

static bool is_root_for(const Pipeline *pipeline, const Op *op)
{
    if (pipeline->anchor)
        return op->def->name == pipeline->anchor;
    return op_has(op, TRAIT_ISOLATED) && passes_accept(pipeline, op);
}

static OpVec find_roots(Arena *arena, const Pipeline *pipeline, const Op *parent)
{
    OpVec roots = {0};
    for (Op *op = walk_next(parent, parent); op; op = walk_skip(op, parent))
        if (is_root_for(pipeline, op))
            vec_push(arena, &roots, op);
    return roots;
}

static bool is_serial(Context *ctx, const Pipeline *pipeline, bool in_own_tables)
{
    for_each_item(step, &pipeline->steps) {
        const PassInfo *info = (*step)->info;
        if ((*step)->is_serial || (info && info->serial) ||
            (info && info->takes_turns && info->takes_turns(ctx, info, in_own_tables)))
            return true;
        for_each_item(inner, &(*step)->inner)
            if (is_serial(ctx, *inner, in_own_tables))
                return true;
    }
    return false;
}

/* With no work to share, parallel_for takes the roots in order on this thread. */
static size_t work_of_pipeline(const Frame *frame, const Pipeline *pipeline, const OpVec *roots)
{
    size_t work = work_to_share(frame->ctx, frame->root, roots->items, roots->count);
    if (!work || frame->options->observe || frame->options->tally)
        return 0;
    bool are_tables = true;
    for_each_item(root, roots)
        are_tables &= op_has(*root, TRAIT_SYMBOL_TABLE);
    return is_serial(frame->ctx, pipeline, are_tables) ? 0 : work * pipeline->steps.count;
}

static Status run_nested(Frame *frame, const Pipeline *pipeline)
{
    if (pipeline->implicit && is_root_for(pipeline, frame->root))
        return run_steps(frame, pipeline);
    Arena *scratch = scratch_open(frame->ctx);
    NestedRun run = {pipeline, false};
    Roots roots = {frame, find_roots(scratch, pipeline, frame->root), run_nested_on, &run};
    index_table(frame, frame->root);
    size_t work = work_of_pipeline(frame, pipeline, &roots.ops);
    Status succeeded = parallel_for(frame->ctx, roots.ops.count, work, run_on_root, &roots);
    scratch_close(scratch);
    if (!run.changed)
        return succeeded;
    frame->changed = true;
    invalidate(frame, 0);
    if (!succeeded || !frame->options->verify_each || verify_changed(frame->ctx, frame->root))
        return succeeded;
    const char *anchor = pipeline->anchor ? pipeline->anchor->data : "any";
    if (frame->options->name_failures)
        note_at(frame->ctx, frame->root->loc, "the passes on '%s' left invalid IR", anchor);
    return false;
}

static Status run_step(Frame *frame, Step *step)
{
    if (frame->own_around.tables.count)
        symbols_clear(&frame->own_around);
    if (!step->info)
        return run_nested(frame, step->inner.items[0]);
    return is_checked(frame) ? run_checked_pass(frame, step) : run_pass(frame, step);
}

typedef struct OutermostStep {
    Frame *frame;
    Step *step;
    Status succeeded;
} OutermostStep;

static void analyse_and_run(Context *ctx, void *data)
{
    OutermostStep *job = data;
    Arena *arena = scratch_open(ctx);
    callee_effects_analyse(arena, job->frame->root);
    job->succeeded = run_step(job->frame, job->step);
    scratch_close(arena);
}

/* The effects of callees are analysed before each outermost step, because only then is no other
 * thread changing a function. */
static Status run_outermost_step(Frame *frame, Step *step)
{
    OutermostStep job = {frame, step, false};
    const struct CalleeEffects *outer =
        frame->ctx->callee_effects; /* a host's pass runs this one */
    bool finished = context_protect(frame->ctx, analyse_and_run, &job);
    frame->ctx->callee_effects = outer;
    if (!finished)
        context_unwind(frame->ctx);
    return job.succeeded;
}

static Status run_steps(Frame *frame, const Pipeline *pipeline)
{
    for_each_item(item, &pipeline->steps) {
        Step *step = *item;
        uint64_t start = frame->options->timing ? clock_nanoseconds() : 0;
        Status succeeded = frame->outer ? run_step(frame, step) : run_outermost_step(frame, step);
        if (frame->options->timing)
            step->nanoseconds += clock_nanoseconds() - start;
        if (!succeeded)
            return false;
    }
    return true;
}

Status pipeline_run(Context *ctx, const Pipeline *pipeline, Op *root, const RunOptions *options)
{
    if (pipeline->anchor && pipeline->anchor != root->def->name)
        return error_at(ctx, root->loc, "can't run '%s' pass manager on '%s' op",
                        pipeline->anchor->data, op_name(root));
    Frame frame = {ctx, options, .root = root};
    return run_frame(&frame, pipeline);
}

Status greedy_pass_run(Pass *pass, Op *root)
{
    return rewrite_greedily(pass->rewriter, root, pass->state);
}

bool greedy_pass_only_enters(Pass *pass, const Op *op)
{
    return greedy_only_enters(pass->ctx, pass->state, op);
}

Status pass_run_pipeline(Pass *pass, const Pipeline *pipeline, Op *root)
{
    Frame frame = {pass->ctx, pass->frame->options, pass->frame, .root = root,
                   .is_inside_pass = true};
    Status succeeded = run_frame(&frame, pipeline);
    if (frame.changed && root != pass->frame->root)
        pass_changed(pass, op_parent(root));
    pass->rewriter->changed |= frame.changed;
    return succeeded;
}
