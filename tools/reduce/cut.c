/* cut.c: drop functions, ops, regions, blocks, operands, arguments and attributes.
 *
 * A value that is dropped is replaced by a substitute of its type, so that its users can stay: an
 * operand of its op, or else an argument of the function, which gains one if need be.
 *
 * The verifier rejects a cut that breaks an op that it knows. It cannot do so for a foreign op, one
 * that only mlir-opt knows, so such an op keeps all its parts or is dropped whole. */
#include "tools/reduce/cut.h"
#include "ir/support/upstream.h"

static void add_target(Targets *targets, Target target)
{
    utarray_push_back(targets, &target);
}

static bool is_foreign(const pith_op *op)
{
    return is_upstream_name(pith_op_name(op));
}

/* A foreign op that ends a block counts too, since pith cannot tell whether it is a terminator. */
static bool is_terminator(const pith_op *op)
{
    return pith_op_has_trait(op, "Terminator") || pith_op_successor_count(op) ||
           (!pith_op_next(op) && is_foreign(op) &&
            !pith_op_has_trait(pith_op_parent(op), "SymbolTable"));
}

static const char *symbol_of(const pith_op *op)
{
    return pith_attr_string_value(pith_op_attr(op, "sym_name"), NULL);
}

static pith_block *entry_of(const pith_block *block)
{
    return pith_region_first_block(pith_block_region(block));
}

/* Substitutes */

/* The entry block of the function around `block`. Without a function, that of the outermost op
 * whose arguments can be seen from there; NULL directly in a module. */
static pith_block *outermost_entry(pith_block *block)
{
    pith_block *entry = NULL;
    for (; block; block = pith_op_block(pith_block_parent(block))) {
        const pith_op *parent = pith_block_parent(block);
        if (pith_op_has_trait(parent, "SymbolTable"))
            break;
        entry = entry_of(block);
        if (pith_op_has_trait(parent, "IsolatedFromAbove") ||
            (is_foreign(parent) && symbol_of(parent)))
            break;
    }
    return entry;
}

static pith_value *argument_of_type(Cutter *c, pith_block *entry, const pith_type *type)
{
    for (size_t i = 0; i < pith_block_argument_count(entry); i++)
        if (pith_value_type(pith_block_argument(entry, i)) == type)
            return pith_block_argument(entry, i);
    if (is_foreign(pith_block_parent(entry)))
        return NULL;
    c->has_reshaped |= !pith_op_has_trait(pith_block_parent(entry), "Function");
    return pith_block_add_argument(c->module, entry, type);
}

/* The operands of `op`, which may be NULL, are tried first. The result is visible in `block`. */
static pith_value *find_substitute(Cutter *c, const pith_value *value, const pith_op *op,
                                   pith_block *block)
{
    const pith_type *type = pith_value_type(value);
    for (size_t i = 0; op && i < pith_op_operand_count(op); i++) {
        pith_value *operand = pith_op_operand(op, i);
        if (pith_value_type(operand) == type && pith_value_op(operand) != op)
            return operand;
    }
    pith_block *entry = outermost_entry(block);
    return entry ? argument_of_type(c, entry, type) : NULL;
}

/* If there is no substitute, the users lose the operand, which unregistered ops allow. */
static bool remove_uses(Cutter *c, pith_value *value, const pith_op *op, pith_block *block)
{
    if (!pith_value_first_use(value))
        return true;
    pith_value *replacement = find_substitute(c, value, op, block);
    if (replacement)
        return pith_value_replace_uses(c->module, value, replacement);
    c->has_reshaped = true;
    for (pith_use *use; (use = pith_value_first_use(value));)
        if (is_foreign(pith_use_op(use)) ||
            !pith_op_erase_operand(c->module, pith_use_op(use), pith_use_index(use)))
            return false;
    return true;
}

static bool remove_argument_uses(Cutter *c, const pith_block *block, const pith_op *op,
                                 pith_block *home)
{
    for (size_t i = 0; i < pith_block_argument_count(block); i++)
        if (!remove_uses(c, pith_block_argument(block, i), op, home))
            return false;
    return true;
}

/* Symbols and other ops */

static void find_symbol(pith_op *op, Targets *targets)
{
    if (pith_op_parent(op) && symbol_of(op))
        add_target(targets, (Target){op, .name = symbol_of(op)});
}

static void find_op(pith_op *op, Targets *targets)
{
    if (pith_op_parent(op) && !symbol_of(op) && !is_terminator(op))
        add_target(targets, (Target){.op = op});
}

static bool drop_op(Cutter *c, Target target)
{
    pith_block *block = pith_op_block(target.op);
    for (size_t i = 0; block && i < pith_op_result_count(target.op); i++)
        if (!remove_uses(c, pith_op_result(target.op, i), target.op, block))
            return false;
    return pith_op_erase(c->module, target.op);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Target *)a)->name, ((const Target *)b)->name);
}

static bool mentions(const pith_attr *attr, const Targets *sorted)
{
    if (pith_attr_kind(attr) == PITH_ATTR_SYMBOL) {
        Target wanted = {.name = pith_attr_string_value(attr, NULL)};
        return utarray_find(sorted, &wanted, compare_names);
    }
    for (size_t i = 0; i < pith_attr_count(attr); i++)
        if (mentions(pith_attr_item(attr, i), sorted))
            return true;
    return false;
}

/* False if a foreign user stays, since the verifier would not see its reference dangle. */
static bool drop_users_of_symbols(Cutter *c, Targets *symbols)
{
    pith_op *root = pith_module_root(c->module);
    Targets users = array_of(Target);
    utarray_sort(symbols, compare_names);
    for (pith_op *op = pith_walk(root, root); op; op = pith_walk(op, root))
        if (mentions(pith_op_properties(op), symbols) || mentions(pith_op_attributes(op), symbols))
            find_op(op, &users);
    bool dangles = false;
    for (Target *user = NULL; (user = utarray_next(&users, user));)
        dangles |= !drop_op(c, *user) && is_foreign(user->op) && pith_op_block(user->op);
    utarray_done(&users);
    return !dangles;
}

/* Regions: an op such as a loop is replaced by its contents. */

/* Such an attribute, as `transform.with_named_sequence`, may be what allows the ops inside. */
static bool has_foreign_attribute(const pith_op *op)
{
    const pith_attr *attributes = pith_op_attributes(op);
    for (size_t i = 0; i < pith_attr_count(attributes); i++)
        if (is_upstream_name(pith_attr_key(attributes, i)))
            return true;
    return false;
}

static void find_wrapper(pith_op *op, Targets *targets)
{
    if (pith_op_region_count(op) && pith_op_parent(op) && !pith_op_has_trait(op, "Function") &&
        !is_terminator(op) && !is_foreign(op) && !has_foreign_attribute(op))
        add_target(targets, (Target){.op = op});
}

/* Moves all ops of the block but its terminator to before `next`. */
static bool move_ops(Cutter *c, const pith_block *from, pith_op *next)
{
    for (pith_op *op; (op = pith_block_first_op(from)) && !is_terminator(op);)
        if (!pith_op_move(c->module, op, pith_op_block(next), next))
            return false;
    return true;
}

static bool unwrap(Cutter *c, Target target)
{
    pith_block *home = pith_op_block(target.op);
    if (!home)
        return false;
    for_each_block_in(block, target.op)
        if (!remove_argument_uses(c, block, target.op, home) || !move_ops(c, block, target.op))
            return false;
    return drop_op(c, target);
}

/* Blocks: the ops join the entry block, and each branch to the block becomes its terminator. */

static bool branches_to(const pith_op *op, const pith_block *block)
{
    for (size_t i = 0; op && i < pith_op_successor_count(op); i++)
        if (pith_op_successor(op, i) == block)
            return true;
    return false;
}

static void find_blocks(pith_op *op, Targets *targets)
{
    for_each_block_in(block, op)
        if (block != entry_of(block) && !branches_to(pith_block_last_op(block), block))
            add_target(targets, (Target){.block = block});
}

static bool drop_block(Cutter *c, Target target)
{
    pith_block *block = target.block, *entry = entry_of(block);
    pith_op *last = pith_block_last_op(block), *entry_last = pith_block_last_op(entry);
    if (!last || !entry_last || branches_to(last, block) ||
        !remove_argument_uses(c, block, NULL, entry))
        return false;
    for (pith_op *op; (op = pith_block_first_op(block)) != last;)
        if (!pith_op_move(c->module, op, entry, entry_last))
            return false;
    for (pith_op *branch; (branch = pith_block_first_predecessor(block));)
        if (!pith_op_clone(c->module, last, pith_op_block(branch), branch) ||
            !pith_op_erase(c->module, branch))
            return false;
    return pith_block_erase(c->module, block);
}

/* Parts of ops. The last are listed first, so that dropping one shifts no index still to come. */

static void find_operands(pith_op *op, Targets *targets)
{
    for (size_t i = is_foreign(op) ? 0 : pith_op_operand_count(op); i--;)
        add_target(targets, (Target){op, .index = i});
}

static bool drop_operand(Cutter *c, Target target)
{
    return pith_op_erase_operand(c->module, target.op, target.index);
}

static void find_arguments(pith_op *op, Targets *targets)
{
    if (is_foreign(op))
        return;
    for_each_block_in(block, op)
        for (size_t i = pith_block_argument_count(block); i--;)
            if (!pith_value_first_use(pith_block_argument(block, i)) &&
                !is_foreign(pith_block_first_predecessor(block)))
                add_target(targets, (Target){.block = block, .index = i});
}

static bool drop_argument(Cutter *c, Target target)
{
    return pith_block_erase_argument(c->module, target.block, target.index);
}

static void find_attributes(pith_op *op, Targets *targets)
{
    const pith_attr *dictionaries[] = {pith_op_properties(op), pith_op_attributes(op)};
    for (size_t d = 0; d < 2 && !is_foreign(op); d++)
        for (size_t i = 0; pith_attr_key(dictionaries[d], i); i++)
            if (!is_upstream_name(pith_attr_key(dictionaries[d], i)))
                add_target(targets, (Target){op, .name = pith_attr_key(dictionaries[d], i)});
}

static bool drop_attribute(Cutter *c, Target target)
{
    return pith_op_erase_attr(c->module, target.op, target.name) &&
           !pith_op_attr(target.op, target.name);
}

const Cut cuts[] = {
    {"symbols", find_symbol, drop_op, false},
    {"ops", find_op, drop_op, false},
    {"regions", find_wrapper, unwrap, .needs_whole = true},
    {"blocks", find_blocks, drop_block, false},
    {"operands", find_operands, drop_operand, false},
    {"arguments", find_arguments, drop_argument, false},
    {"attributes", find_attributes, drop_attribute, .needs_whole = true},
    {0},
};

/* Inner ops come first. So a run of targets that takes an op takes what is inside it too, unless
 * that has been found to be needed. The root is last. */
static pith_op *next_owner(pith_op *op, pith_op *root)
{
    if (op == root)
        return NULL;
    pith_op *next = pith_walk_post(op ? op : root, root);
    return next ? next : root;
}

void list_owners(const Cut *cut, const pith_module *module, UT_array *owners)
{
    pith_op *root = pith_module_root(module);
    Targets targets = array_of(Target);
    size_t place = 0;
    utarray_clear(owners);
    for (pith_op *op = NULL; (op = next_owner(op, root)); place++) {
        utarray_clear(&targets);
        cut->find(op, &targets);
        for (size_t i = 0; i < utarray_len(&targets); i++)
            utarray_push_back(owners, &place);
    }
    utarray_done(&targets);
}

/* The targets of the ops from one place of the walk to another. */
static Targets find_between(const Cut *cut, pith_op *root, size_t first, size_t last)
{
    Targets targets = array_of(Target);
    size_t place = 0;
    for (pith_op *op = NULL; place <= last && (op = next_owner(op, root)); place++)
        if (place >= first)
            cut->find(op, &targets);
    return targets;
}

bool apply_cut(const Cut *cut, Cutter *c, const UT_array *owners, size_t first, size_t count)
{
    const size_t *places = utarray_front(owners);
    size_t skipped = 0;
    while (skipped < first && places[first - skipped - 1] == places[first])
        skipped++;
    Targets found =
        find_between(cut, pith_module_root(c->module), places[first], places[first + count - 1]);
    Targets dropped = array_of(Target);
    const Target *targets = utarray_eltptr(&found, skipped);
    c->has_reshaped = cut->apply != drop_op;
    for (size_t i = 0; i < count; i++)
        if (cut->apply(c, targets[i]))
            add_target(&dropped, targets[i]);
    bool applied =
        utarray_len(&dropped) && (cut->find != find_symbol || drop_users_of_symbols(c, &dropped));
    utarray_done(&found);
    utarray_done(&dropped);
    return applied;
}
