/* dominance.c: dominator trees, by Lengauer and Tarjan's method with path compression.
 *
 * Simpler methods are quadratic on real shapes, such as many branches to one exit. Nothing here
 * recurses, since a region may have any number of blocks. */
#include "ir/ops/dominance.h"
#include "ir/ops/definition.h"

/* The reachable blocks in depth-first order. Numbers count from 1; 0 stands for none. */
typedef struct DomTree {
    DomNode *nodes;
    uint32_t count;
} DomTree;

typedef struct Vertex {
    Block *block;
    uint32_t parent, next_edge;
    uint32_t semi, ancestor, best, dominator;
    uint32_t bucket, next_in_bucket;
    uint32_t arcs; /* the first of those that lead to it */
} Vertex;

typedef Vec(Vertex) VertexVec;

/* An edge by numbers. Following a block's own list of predecessors would miss the cache thrice for
 * each. Arcs count from 1 too. */
typedef struct Arc {
    uint32_t from, next;
} Arc;

typedef Vec(Arc) ArcVec;

/* A block's number may be left from an earlier search, so it is checked against the list. */
static uint32_t number_of(const VertexVec *vertices, const Block *block)
{
    bool current = block->number < vertices->count && vertices->items[block->number].block == block;
    return current ? block->number : 0;
}

static uint32_t visit(Arena *arena, VertexVec *vertices, Block *block, uint32_t parent)
{
    uint32_t number = block->number = vertices->count;
    vec_push(arena, vertices,
             (Vertex){.block = block, .parent = parent, .semi = number, .best = number});
    return number;
}

/* Edges that leave the region are invalid, and are passed over. */
static VertexVec search(Arena *arena, const Region *region, ArcVec *arcs)
{
    VertexVec vertices = {0};
    vec_push(arena, &vertices, (Vertex){0});
    vec_push(arena, arcs, (Arc){0});
    for (uint32_t at = visit(arena, &vertices, region->first, 0); at;) {
        Vertex *vertex = &vertices.items[at];
        if (vertex->next_edge == block_successor_count(vertex->block)) {
            at = vertex->parent;
            continue;
        }
        Block *next = op_successor(vertex->block->last, vertex->next_edge++);
        if (next->region != region)
            continue;
        uint32_t from = at, to = number_of(&vertices, next);
        if (!to)
            at = to = visit(arena, &vertices, next, from);
        vec_push(arena, arcs, (Arc){from, vertices.items[to].arcs});
        vertices.items[to].arcs = arcs->count - 1;
    }
    return vertices;
}

/* The vertex with the lowest semidominator on the linked path above `start`. */
static uint32_t lowest(Vertex *all, uint32_t *path, uint32_t start)
{
    size_t depth = 0;
    for (uint32_t at = start; all[all[at].ancestor].ancestor; at = all[at].ancestor)
        path[depth++] = at;
    while (depth) {
        Vertex *vertex = &all[path[--depth]], *above = &all[vertex->ancestor];
        if (all[above->best].semi < all[vertex->best].semi)
            vertex->best = above->best;
        vertex->ancestor = above->ancestor;
    }
    return all[start].best;
}

static void find_dominators(Arena *arena, const VertexVec *vertices, const Arc *arcs)
{
    Vertex *all = vertices->items;
    uint32_t *path = arena_alloc(arena, vertices->count * sizeof(uint32_t));
    for (uint32_t at = vertices->count - 1; at > 1; at--) {
        Vertex *vertex = &all[at], *parent = &all[vertex->parent];
        for (uint32_t arc = vertex->arcs; arc; arc = arcs[arc].next) {
            uint32_t semi = all[lowest(all, path, arcs[arc].from)].semi;
            vertex->semi = semi < vertex->semi ? semi : vertex->semi;
        }
        vertex->next_in_bucket = all[vertex->semi].bucket;
        all[vertex->semi].bucket = at;
        vertex->ancestor = vertex->parent;
        for (; parent->bucket; parent->bucket = all[parent->bucket].next_in_bucket) {
            uint32_t best = lowest(all, path, parent->bucket);
            Vertex *waiting = &all[parent->bucket];
            waiting->dominator = all[best].semi < waiting->semi ? best : vertex->parent;
        }
    }
    for (uint32_t at = 2; at < vertices->count; at++)
        if (all[at].dominator != all[at].semi)
            all[at].dominator = all[all[at].dominator].dominator;
}

/* A dominator has a lower number than its children. So a backward pass can sum the size of each
 * subtree in `leave`, and a forward pass can then give each child its interval. */
static void link_nodes(DomNode *nodes, const VertexVec *vertices)
{
    for (uint32_t at = vertices->count - 1; at > 0; at--) {
        DomNode *node = &nodes[at];
        node->block = vertices->items[at].block;
        node->leave++;
        if (at == 1)
            break;
        node->parent = &nodes[vertices->items[at].dominator];
        node->next_sibling = node->parent->first_child;
        node->parent->first_child = node;
        node->parent->leave += node->leave;
    }
    for (uint32_t at = 1; at < vertices->count; at++) {
        uint32_t place = nodes[at].enter + 1;
        for (DomNode *child = nodes[at].first_child; child; child = child->next_sibling) {
            child->enter = place;
            place = child->leave += place;
        }
    }
}

NOT_INLINED static const DomTree *add_tree(Dominance *dominance, const Region *region)
{
    Arena *scratch = scratch_open(dominance->arena->ctx);
    ArcVec arcs = {0};
    VertexVec vertices = search(scratch, region, &arcs);
    find_dominators(scratch, &vertices, arcs.items);
    DomTree *tree = arena_new(dominance->arena, DomTree);
    *tree = (DomTree){arena_array(dominance->arena, DomNode, vertices.count), vertices.count};
    link_nodes(tree->nodes, &vertices);
    scratch_close(scratch);
    map_put(dominance->arena, &dominance->trees, region, tree);
    return tree;
}

static const DomTree *tree_of(Dominance *dominance, const Region *region)
{
    if (region != dominance->last_region) {
        const DomTree *tree = map_get(&dominance->trees, region);
        if (!tree && dominance->outer)
            tree = map_get(&dominance->outer->trees, region);
        dominance->last_tree = tree ? tree : add_tree(dominance, region);
        dominance->last_region = region;
    }
    return dominance->last_tree;
}

static const DomNode *node_in(const DomTree *tree, const Block *block)
{
    bool reached = block->number < tree->count && tree->nodes[block->number].block == block;
    return reached ? &tree->nodes[block->number] : NULL;
}

const DomNode *dominance_node(Dominance *dominance, const Block *block)
{
    return node_in(tree_of(dominance, block->region), block);
}

/* A block dominates itself, and any unreachable block. */
static bool block_dominates(Dominance *dominance, const Block *a, const Block *b)
{
    assert(a->region == b->region);
    if (a == b || block_is_entry(a))
        return true;
    const DomTree *tree = tree_of(dominance, a->region);
    const DomNode *above = node_in(tree, a), *below = node_in(tree, b);
    return !below || (above && above->enter <= below->enter && below->leave <= above->leave);
}

bool region_is_graph(const Region *region)
{
    return region_has_one_block(region) && region->op &&
           op_might_have(region->op, TRAIT_GRAPH_REGIONS);
}

bool value_dominates(Dominance *dominance, const Value *value, const Op *user)
{
    const Block *home = value_block(value);
    const Op *place = home && home->region ? op_ancestor_in(user, home->region) : NULL;
    return place && value_dominates_from(dominance, value, user, place);
}

bool value_dominates_from(Dominance *dominance, const Value *value, const Op *user, const Op *place)
{
    const Block *home = value_block(value);
    const Op *definer = value_op(value);
    if (place->block != home)
        return block_dominates(dominance, home, place->block);
    if (!definer || op_is_before(definer, place))
        return true;
    /* Even in a graph, an op's results are not in scope inside it. */
    return region_is_graph(home->region) && (place != definer || user == definer);
}

bool op_dominates(Dominance *dominance, const Op *op, const Op *later)
{
    const Op *place = op->block ? op_ancestor_in(later, op->block->region) : NULL;
    if (!place || place == op)
        return op != later && op_contains(op, later);
    if (place->block != op->block)
        return block_dominates(dominance, op->block, place->block);
    return op_is_before(op, place) || region_is_graph(op->block->region);
}
