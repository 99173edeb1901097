/* cluster_formation.c: gather the ops of each device into tf_device.launch ops.
 *
 * Clusters are numbered as they start, and each depends only on earlier ones, so no cycle can form.
 * An op joins the newest cluster of its device if that keeps this true. A launch stands where its
 * last op did, and the ops that depend on it wait until then. Ops with effects keep their order.
 * An op's mark is its position in its block. */
#include "passes/tf/executor.h"
#include "passes/tf/outline.h"
#include "passes/tf/side_effects.h"
#include <stdlib.h>

typedef struct Cluster {
    uint32_t number; /* from 1 */
    uint32_t time;
} Cluster;

typedef struct Placed {
    Op *op;
    Vec(const struct Placed *) needs;
    Cluster *cluster; /* or NULL */
    uint32_t newest;  /* of the clusters that it is in or depends on */
    uint32_t time;    /* the position that it has to wait for */
} Placed;

typedef struct Clustering {
    Pass *pass;
    Placed *ops;
    size_t count;
    Map by_device; /* its newest Cluster */
    uint32_t cluster_count;
} Clustering;

/* NULL if the op has none, or is not valid in a launch. */
static Attr device_of(const Op *op)
{
    Attr device = op_attr(op, "device");
    bool can_move = !op_has(op, TRAIT_HAS_PARENT) && !op_has(op, TRAIT_STAYS_FIRST);
    return attr_is(device, ATTR_STRING) && device->size && can_move &&
                   dictionary_get(op->attributes, "device")
               ? device
               : NULL;
}

static void add_operands(Clustering *c, Placed *placed)
{
    for (const Op *user = placed->op; user; user = walk_next(user, placed->op))
        for (size_t i = 0; i < user->operand_count; i++) {
            const Op *definer = value_op(op_operand(user, i));
            if (definer && definer->block == placed->op->block && definer->mark < placed->op->mark)
                vec_push(c->pass->scratch, &placed->needs, &c->ops[definer->mark]);
        }
}

static void choose_cluster(Clustering *c, Placed *placed)
{
    Attr device = device_of(placed->op);
    Cluster *cluster = device ? map_get(&c->by_device, device) : NULL;
    for_each_item(need, &placed->needs) {
        if ((*need)->newest > placed->newest)
            placed->newest = (*need)->newest;
        if (cluster && (*need)->cluster != cluster && (*need)->newest >= cluster->number)
            cluster = NULL;
    }
    if (device && !cluster) {
        cluster = arena_new(c->pass->scratch, Cluster);
        cluster->number = ++c->cluster_count;
        map_put(c->pass->scratch, &c->by_device, device, cluster);
    }
    if (cluster)
        placed->newest = cluster->number;
    placed->cluster = cluster;
}

static void find_clusters(Clustering *c, const Block *block)
{
    for_each_op(op, block)
        op->mark = (uint32_t)c->count++;
    c->ops = arena_array(c->pass->scratch, Placed, --c->count);
    const Placed *last_effect = NULL;
    for (Op *op = block->first; op != block->last; op = op->next) {
        Placed *placed = &c->ops[op->mark];
        *placed = (Placed){op, .time = op->mark};
        add_operands(c, placed);
        if (!op_is_stateless(c->pass->ctx, op) || op_may_trap(c->pass->ctx, op)) {
            if (last_effect)
                vec_push(c->pass->scratch, &placed->needs, last_effect);
            last_effect = placed;
        }
        choose_cluster(c, placed);
    }
}

static uint32_t time_of(const Placed *placed)
{
    return placed->cluster ? placed->cluster->time : placed->time;
}

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

/* In this order each op follows all that it needs, and the ops of a cluster are together. */
static int by_dependence(const void *a, const void *b)
{
    const Placed *left = *(Placed *const *)a, *right = *(Placed *const *)b;
    int order =
        compare_numbers(2 * left->newest + !left->cluster, 2 * right->newest + !right->cluster);
    return order ? order : compare_numbers(left->op->mark, right->op->mark);
}

static int by_time(const void *a, const void *b)
{
    int order = compare_numbers(time_of(*(Placed *const *)a), time_of(*(Placed *const *)b));
    return order ? order : by_dependence(a, b);
}

static Placed **schedule(const Clustering *c)
{
    Placed **order = arena_array(c->pass->scratch, Placed *, c->count);
    for (size_t i = 0; i < c->count; i++)
        order[i] = &c->ops[i];
    qsort(order, c->count, sizeof(Placed *), by_dependence);
    for (size_t i = 0; i < c->count; i++) {
        Placed *placed = order[i];
        for_each_item(need, &placed->needs)
            if (time_of(*need) > placed->time)
                placed->time = time_of(*need);
        if (placed->cluster && placed->time > placed->cluster->time)
            placed->cluster->time = placed->time;
    }
    qsort(order, c->count, sizeof(Placed *), by_time);
    return order;
}

/* Moves the ops into a launch just before `next`. */
static void launch_ops(Rewriter *r, Placed *const *ops, size_t count, Op *next)
{
    Attr device = device_of(ops[0]->op);
    Region region = {0};
    Block *body = block_create(r->ctx);
    block_insert(body, &region, NULL);
    for (size_t i = 0; i < count; i++) {
        rewriter_set_attr(r, ops[i]->op, "device", NULL);
        rewriter_move(r, ops[i]->op, body, NULL);
    }
    ValueVec outputs = escaping_values(r->scratch, body);
    rewriter_before(r, next);
    Op *launch = rewriter_build(r, "tf_device.launch", LOC_NONE, (Values){0},
                                values_types(r->scratch, values_of(&outputs)), NULL);
    op_set_attr(r->ctx, launch, "device", device);
    region_move_blocks(&region, op_region(launch, 0), NULL);
    replace_escaping(r, values_of(&outputs), op_results(launch));
    rewriter_at_end(r, body);
    rewriter_build(r, "tf_device.return", LOC_NONE, values_of(&outputs), (Types){0}, NULL);
}

static void form_clusters(Pass *pass, Block *block)
{
    Clustering c = {.pass = pass};
    find_clusters(&c, block);
    if (!c.cluster_count)
        return;
    Placed **order = schedule(&c);
    for (size_t first = 0, end = 1; first < c.count; first = end++) {
        const Cluster *cluster = order[first]->cluster;
        while (cluster && end < c.count && order[end]->cluster == cluster)
            end++;
        if (cluster)
            launch_ops(pass->rewriter, order + first, end - first, block->last);
        else
            rewriter_move(pass->rewriter, order[first]->op, block, block->last);
    }
}

static Status run(Pass *pass, Op *function)
{
    for_each_block(block, op_region(function, 0))
        form_clusters(pass, block);
    for_each_nested_op(op, function)
        if (op_is_bundled(op, "tf_executor.island"))
            form_clusters(pass, op_body(op));
    return true;
}

const PassInfo pass_cluster_formation = {
    .name = "device-cluster-formation",
    .other_name = "tf-device-cluster-formation",
    .title = "ClusterFormationPass",
    .summary = "Gather the ops of each device into tf_device.launch ops",
    .anchor = "func.func",
    .marks = MARKS_OF_OPS,
    .run = run,
};
