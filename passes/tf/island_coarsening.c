/* island_coarsening.c: merge the islands of each graph into as few as its other nodes allow.
 *
 * A group of islands may move down to its first consumer, or up to its last producer, and joins
 * that if it is an island. Groups are settled first, in rounds that each take linear time, and only
 * then are ops moved. An op's mark is the position of the node that it is or that holds it. */
#include "passes/manager/pass.h"
#include "passes/tf/executor.h"

/* The first rounds give TensorFlow's groups, but move each only one step. Real graphs settle in a
 * few. The later rounds take a whole chain of merges at once. */
enum { STEPWISE_ROUNDS = 32, MOST_ROUNDS = 64 };

typedef enum { DOWN, UP } Direction;

typedef struct GraphNode {
    Op *op;
    Vec(struct GraphNode *) neighbours[2]; /* consumers and producers, by Direction */
    struct GraphNode *joined;              /* NULL if its group stands where it does */
    struct GraphNode *first, *last, *next; /* the members of a group, in order */
    bool can_merge, is_blocked;
} GraphNode;

typedef struct Coarsening {
    Pass *pass;
    GraphNode *nodes; /* in the order of the graph */
    size_t count;
} Coarsening;

/* Edges */

/* An island is pinned if an op inside another uses its control, which a merge would take away. */
static void add_edges(Coarsening *c, const Op *user)
{
    GraphNode *consumer = &c->nodes[user->mark];
    for (size_t i = 0; i < user->operand_count; i++) {
        Op *definer = value_op(op_operand(user, i));
        if (!definer || definer->block != consumer->op->block)
            continue;
        GraphNode *producer = &c->nodes[definer->mark];
        vec_push(c->pass->scratch, &producer->neighbours[DOWN], consumer);
        vec_push(c->pass->scratch, &consumer->neighbours[UP], producer);
        if (user != consumer->op && op_operand(user, i) == island_control(definer))
            producer->can_merge = false;
    }
}

static Coarsening read_graph(Pass *pass, const Block *graph)
{
    Coarsening c = {.pass = pass};
    for_each_op(op, graph)
        op->mark = (uint32_t)c.count++;
    c.nodes = arena_array(pass->scratch, GraphNode, c.count);
    for_each_op(op, graph) {
        GraphNode *node = &c.nodes[op->mark];
        *node = (GraphNode){op, .first = node, .last = node,
                            .can_merge = op_is_bundled(op, "tf_executor.island")};
        for (Op *user = op; user; user = walk_next(user, op)) {
            user->mark = op->mark;
            add_edges(&c, user);
        }
    }
    return c;
}

/* Groups */

static GraphNode *group_of(GraphNode *node)
{
    for (; node->joined; node = node->joined)
        if (node->joined->joined)
            node->joined = node->joined->joined;
    return node;
}

static void join(GraphNode *group, GraphNode *target)
{
    GraphNode *front = group < target ? group : target, *back = group < target ? target : group;
    front->last->next = back->first;
    target->first = front->first;
    target->last = back->last;
    group->joined = target;
}

/* The node that is so many steps from where a walk in that direction starts. */
static GraphNode *node_at(const Coarsening *c, Direction direction, size_t steps)
{
    return &c->nodes[direction == DOWN ? steps : c->count - 1 - steps];
}

static GraphNode *nearest_neighbour(const GraphNode *group, Direction direction)
{
    GraphNode *nearest = NULL;
    for (GraphNode *member = group->first; member; member = member->next)
        for_each_item(neighbour, &member->neighbours[direction]) {
            GraphNode *other = group_of(*neighbour);
            if (other != group && (!nearest || (other < nearest) == (direction == DOWN)))
                nearest = other;
        }
    return nearest;
}

/* Each group joins its nearest neighbour, which has had its turn and so stays where it is. */
static bool merge_one_step(const Coarsening *c, Direction direction)
{
    bool merged = false;
    for (size_t i = c->count; i-- > 0;) {
        GraphNode *group = node_at(c, direction, i);
        if (group->joined || !group->can_merge)
            continue;
        GraphNode *target = nearest_neighbour(group, direction);
        if (target && target->can_merge) {
            join(group, target);
            merged = true;
        }
    }
    return merged;
}

/* Each group takes in those that it is the first to meet, and may then be taken in itself. */
static bool merge_chains(const Coarsening *c, Direction direction)
{
    bool merged = false;
    for (size_t i = 0; i < c->count; i++) {
        GraphNode *target = node_at(c, direction, i), *last = target->last;
        target->is_blocked = !target->can_merge;
        GraphNode *member = target->joined ? NULL : target->first;
        for (; member; member = member == last ? NULL : member->next)
            for_each_item(neighbour, &member->neighbours[!direction]) {
                GraphNode *group = group_of(*neighbour);
                group->is_blocked |= !target->can_merge;
                if (group != target && !group->is_blocked) {
                    join(group, target);
                    merged = true;
                }
            }
    }
    return merged;
}

static void find_groups(const Coarsening *c)
{
    bool merged = true;
    for (int round = 0; merged && round < MOST_ROUNDS; round++) {
        bool (*merge)(const Coarsening *, Direction) =
            round < STEPWISE_ROUNDS ? merge_one_step : merge_chains;
        merged = merge(c, DOWN);
        merged |= merge(c, UP);
    }
}

/* Merged islands */

static bool is_in_group(const Coarsening *c, const Op *op, const GraphNode *group)
{
    return group_of(&c->nodes[op->mark]) == group;
}

static ValueVec outside_controls(const Coarsening *c, const GraphNode *group)
{
    ValueVec controls = {0};
    Map seen = {0};
    for (GraphNode *member = group->first; member; member = member->next)
        for (size_t i = 0; i < member->op->operand_count; i++) {
            Value *control = op_operand(member->op, i);
            bool is_inside = value_op(control) && value_block(control) == group->op->block &&
                             is_in_group(c, value_op(control), group);
            if (!is_inside && map_add(c->pass->scratch, &seen, control))
                vec_push(c->pass->scratch, &controls, control);
        }
    return controls;
}

static Value *yielded_for(const Value *output)
{
    return op_operand(op_body(value_op(output))->last, output->index);
}

/* Users in the group get what the islands yield. Returns the outputs that are still used. */
static ValueVec forward_outputs(const Coarsening *c, const GraphNode *group)
{
    ValueVec outputs = {0};
    for (GraphNode *member = group->first; member; member = member->next)
        for (size_t i = 0; i + 1 < member->op->result_count; i++) {
            Value *output = op_result(member->op, i);
            for_each_use_safe(use, output)
                if (is_in_group(c, use->owner, group))
                    use_set(use, yielded_for(output));
            if (output->uses)
                vec_push(c->pass->scratch, &outputs, output);
        }
    return outputs;
}

static void merge_group(const Coarsening *c, const GraphNode *group)
{
    Rewriter *r = c->pass->rewriter;
    ValueVec controls = outside_controls(c, group), outputs = forward_outputs(c, group);
    ValueVec yielded = {0};
    rewriter_before(r, group->op);
    Op *island = build_island(r, group->op->loc, values_of(&controls),
                              values_types(r->scratch, values_of(&outputs)));
    island->mark = group->op->mark;
    for (size_t i = 0; i < outputs.count; i++) {
        vec_push(r->scratch, &yielded, yielded_for(outputs.items[i]));
        rewriter_replace_uses(r, outputs.items[i], op_result(island, i));
    }
    for (GraphNode *member = group->first; member; member = member->next) {
        for (Block *body = op_body(member->op); body->first != body->last;)
            rewriter_move(r, body->first, op_body(island), NULL);
        rewriter_replace_uses(r, island_control(member->op), island_control(island));
        rewriter_erase(r, member->op);
    }
    rewriter_build(r, "tf_executor.yield", island->loc, values_of(&yielded), (Types){0}, NULL);
}

/* Islands that have only the fetch in common can meet in an island that hands all on to it. */
static void add_island_for_fetch(Rewriter *r, Op *graph)
{
    Op *fetch = op_body(graph)->last;
    Values data = values_slice(op_operands(fetch), 0, graph->result_count);
    Values controls = values_from(op_operands(fetch), data.count);
    rewriter_before(r, fetch);
    Op *island = build_island(r, fetch->loc, controls, values_types(r->scratch, data));
    rewriter_build(r, "tf_executor.yield", fetch->loc, data, (Types){0}, NULL);
    op_set_operands(r->ctx, fetch,
                    values_slice(op_results(island), 0, data.count + (controls.count > 0)));
}

static void coarsen(Pass *pass, Op *graph)
{
    add_island_for_fetch(pass->rewriter, graph);
    Coarsening c = read_graph(pass, op_body(graph));
    find_groups(&c);
    for (GraphNode *node = c.nodes; node < c.nodes + c.count; node++)
        if (!node->joined && node->first != node->last)
            merge_group(&c, node);
}

static Status run(Pass *pass, Op *function)
{
    for_each_nested_op_post(op, function)
        if (op_is_bundled(op, "tf_executor.graph"))
            coarsen(pass, op);
    return true;
}

const PassInfo pass_executor_island_coarsening = {
    .name = "executor-island-coarsening",
    .other_name = "tf-executor-island-coarsening",
    .title = "ExecutorIslandCoarseningPass",
    .summary = "Merge the islands of each tf_executor graph",
    .anchor = "func.func",
    .marks = MARKS_OF_OPS,
    .run = run,
};
