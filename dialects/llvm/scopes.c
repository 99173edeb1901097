/* scopes.c: keep alias scopes and access groups right in an inlined body.
 *
 * Scopes make claims about one run of a function, so each inlined copy gets new ones. So does each
 * noalias argument, whose claim would otherwise be lost. */
#include "dialects/llvm/scopes.h"
#include "dialects/llvm/build.h"
#include "dialects/llvm/types.h"
#include "ir/ops/symbol.h"

static bool is_access(const Op *op)
{
    return op->def->is_bundled && layout_find(&op->def->layout, str("alias_scopes"));
}

static Attr new_identity(Context *ctx)
{
    return attr_distinct(ctx, common(ctx)->unit);
}

static void append(Rewriter *r, Op *op, const char *name, Attrs items)
{
    if (!items.count)
        return;
    Attrs old = op_attr(op, name) ? term_children(op_attr(op, name)) : (Attrs){0};
    AttrVec all = {0};
    for (size_t i = 0; i < old.count + items.count; i++)
        vec_push(r->scratch, &all, i < old.count ? old.items[i] : items.items[i - old.count]);
    rewriter_set_attr(r, op, name, attr_array(r->ctx, attrs_of(&all)));
}

/* The callee's own scopes */

/* `term` is a list of scopes, a scope, a domain or a part of those. */
static Attr renewed(Rewriter *r, Map *copies, Attr term)
{
    bool has_identity =
        term_is(term, "llvm.alias_scope") || term_is(term, "llvm.alias_scope_domain");
    if (!has_identity && !attr_is(term, ATTR_ARRAY))
        return term;
    if (!map_get(copies, term)) {
        Attr *children = arena_array(r->scratch, Attr, term->count);
        for (size_t i = 0; i < term->count; i++)
            children[i] =
                has_identity && !i ? new_identity(r->ctx) : renewed(r, copies, term->children[i]);
        map_put(r->scratch, copies, term, term_with_children(r->ctx, term, children));
    }
    return map_get(copies, term);
}

static void renew_scopes(Rewriter *r, const OpVec *ops)
{
    static const char *const names[] = {"alias_scopes", "noalias_scopes", "scope"};
    Map copies = {0};
    for_each_item(op, ops)
        for (size_t i = 0; i < countof(names); i++) {
            Attr old = op_attr(*op, names[i]), new = renewed(r, &copies, old);
            if (new != old)
                rewriter_set_attr(r, *op, names[i], new);
        }
}

/* What pointers are based on */

/* A bit for each noalias argument, and these two. */
typedef uintptr_t Origins;
enum { OTHER_OBJECT = 1, UNKNOWN_OBJECT = 2, FIRST_ARGUMENT = 4 };
enum { MOST_SCOPES = 8 * sizeof(Origins) - 2, MOST_ROUNDS = 64 };

typedef struct Provenance {
    Rewriter *r;
    Map origins; /* of each value */
    bool changed;
    AttrVec scopes; /* of the arguments */
} Provenance;

static Origins origins_of(const Provenance *p, const Value *value)
{
    return (Origins)map_get(&p->origins, value);
}

static void add_origins(Provenance *p, const Value *value, Origins more)
{
    Origins old = origins_of(p, value);
    if (!(more & ~old))
        return;
    map_put(p->r->scratch, &p->origins, value, (void *)(old | more));
    p->changed = true;
}

static bool is_select(const Op *op)
{
    return op_is_bundled(op, "llvm.select") || op_is_bundled(op, "arith.select");
}

static bool is_offset(const Op *op)
{
    return op_is_bundled(op, "llvm.getelementptr") || op_is_bundled(op, "llvm.addrspacecast");
}

static Origins origins_of_results(const Provenance *p, const Op *op)
{
    if (is_select(op))
        return origins_of(p, op_operand(op, 1)) | origins_of(p, op_operand(op, 2));
    if (is_offset(op))
        return origins_of(p, op_operand(op, 0));
    if (op_is_bundled(op, "llvm.alloca") || op_is_bundled(op, "llvm.mlir.addressof"))
        return OTHER_OBJECT;
    return op_constant(op) ? 0 : UNKNOWN_OBJECT;
}

static void propagate(Provenance *p, const Op *op)
{
    for (size_t i = 0; i < op->result_count; i++)
        add_origins(p, op_result(op, i), origins_of_results(p, op));
    for (size_t i = 0; i < op->successor_count; i++) {
        Values passed = branch_arguments(op, i), taken = block_arguments(op_successor(op, i));
        for (size_t j = 0; j < taken.count; j++)
            add_origins(p, values_at(taken, j),
                        passed.count == taken.count ? origins_of(p, values_at(passed, j))
                                                    : UNKNOWN_OBJECT);
    }
    for_each_region(region, op)
        for (size_t i = 0; region->first && i < region->first->arguments.count; i++)
            add_origins(p, block_argument(region->first, i), UNKNOWN_OBJECT);
}

/* False if that takes too many rounds. */
static bool trace_pointers(Provenance *p, const OpVec *ops)
{
    for (size_t round = 0; p->changed && round < MOST_ROUNDS; round++) {
        p->changed = false;
        for_each_item(op, ops)
            propagate(p, *op);
    }
    return !p->changed;
}

/* A store or an atomic op has one address, and its other operands are data. */
static bool is_address(const Op *access, size_t operand)
{
    if (op_is(access, "llvm.store"))
        return operand == 1;
    if (op_is(access, "llvm.atomicrmw") || op_is(access, "llvm.cmpxchg"))
        return operand == 0;
    return term_is(type_element(op_operand(access, operand)->type), "llvm.ptr");
}

/* The arguments that the op may leave where a later call could find them. */
static Origins escaping(const Provenance *p, const Op *op)
{
    Origins origins = 0;
    if (is_select(op) || is_offset(op) || op_has(op, TRAIT_BRANCH) || op_is(op, "llvm.icmp") ||
        op_is(op, "llvm.return"))
        return 0;
    for (size_t i = 0; i < op->operand_count; i++)
        if (!is_access(op) || op_has(op, TRAIT_CALL) || !is_address(op, i))
            origins |= origins_of(p, op_operand(op, i));
    return origins;
}

/* New scopes */

static void append_scopes(Provenance *p, Op *op, const char *name, Origins origins)
{
    AttrVec chosen = {0};
    for (size_t i = 0; i < p->scopes.count; i++)
        if (origins & (Origins)FIRST_ARGUMENT << i)
            vec_push(p->r->scratch, &chosen, p->scopes.items[i]);
    append(p->r, op, name, attrs_of(&chosen));
}

/* An access is in the scopes of its arguments only if it can touch nothing else. */
static void place_in_scopes(Provenance *p, Op *access, Origins escaped)
{
    Origins origins =
        op_has(access, TRAIT_CALL) ? OTHER_OBJECT | (escaped & ~(Origins)UNKNOWN_OBJECT) : 0;
    for (size_t i = 0; i < access->operand_count; i++)
        if (is_address(access, i))
            origins |= origins_of(p, op_operand(access, i));
    if (origins & UNKNOWN_OBJECT)
        return;
    append_scopes(p, access, "noalias_scopes", ~origins);
    if (!(origins & OTHER_OBJECT))
        append_scopes(p, access, "alias_scopes", origins);
}

static Attr new_scope(Rewriter *r, Op *call, Attr domain)
{
    Attr parameters[] = {new_identity(r->ctx), domain, NULL};
    Attr scope = attr_declared(r->ctx, llvm_term(r->ctx, "alias_scope", false), parameters);
    rewriter_before(r, call);
    Op *declaration =
        llvm_statement(r, "llvm.intr.experimental.noalias.scope.decl", call->loc, (Values){0});
    rewriter_set_attr(r, declaration, "scope", scope);
    return scope;
}

static void make_scopes(Provenance *p, Op *call, const Op *callee, const Block *entry)
{
    Context *ctx = p->r->ctx;
    Attr domain = NULL;
    for (size_t i = 0; i < entry->arguments.count; i++) {
        Attr attributes = function_argument_attrs(callee, i);
        bool gets_scope = dictionary_get(attributes, "llvm.noalias") &&
                          !dictionary_get(attributes, "llvm.byval") &&
                          p->scopes.count < MOST_SCOPES;
        add_origins(p, block_argument(entry, i),
                    gets_scope ? (Origins)FIRST_ARGUMENT << p->scopes.count : OTHER_OBJECT);
        if (gets_scope && !domain)
            domain = attr_declared(ctx, llvm_term(ctx, "alias_scope_domain", false),
                                   (Attr[]){new_identity(ctx), symbol_name(callee)});
        if (gets_scope)
            vec_push(p->r->scratch, &p->scopes, new_scope(p->r, call, domain));
    }
}

static void scope_noalias_arguments(Rewriter *r, Op *call, const Op *callee, const Region *body,
                                    const OpVec *ops)
{
    Provenance p = {.r = r};
    make_scopes(&p, call, callee, body->first);
    if (!p.scopes.count || !trace_pointers(&p, ops))
        return;
    Origins escaped = 0;
    for_each_item(op, ops)
        escaped |= escaping(&p, *op);
    for_each_item(op, ops)
        if (is_access(*op))
            place_in_scopes(&p, *op, escaped);
}

void inline_alias_scopes(Rewriter *r, Op *call, const Op *callee, const Region *body,
                         const OpVec *ops)
{
    static const char *const inherited[] = {"alias_scopes", "noalias_scopes", "access_groups"};
    renew_scopes(r, ops);
    if (op_common_attr(callee, NAME_ARGUMENT_ATTRS))
        scope_noalias_arguments(r, call, callee, body, ops);
    for (size_t i = 0; i < countof(inherited); i++)
        for (size_t j = 0; op_attr(call, inherited[i]) && j < ops->count; j++)
            if (is_access(ops->items[j]))
                append(r, ops->items[j], inherited[i], term_children(op_attr(call, inherited[i])));
}
