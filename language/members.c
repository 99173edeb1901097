/* members.c: gather what a declaration and its classes say, and lay out its slots.
 *
 * A trait may imply slots and other traits. A declared trait has them in its body, and the
 * prelude lists those of the core trait `Name` in the class `NameTrait`. */
#include "language/members.h"

enum { LIMIT_SLOTS = 250 };

/* A declaration, or one use of a class, whose members are to be added. */
typedef struct GatherJob {
    Members *members;
    Declaration *declaration;
    Scope scope;
    bool implied; /* by a trait */
} GatherJob;

static void gather(Context *ctx, void *data);

static void gather_class(Members *m, Declaration *class, Scope scope, Word use, bool implied)
{
    declaration_resolve(class, use, gather, &(GatherJob){m, class, scope, implied});
}

/* Slots */

static SlotMember *find_slot(SlotMembers *slots, Str name)
{
    for_each_item(slot, slots)
        if (str_equal(node_text(slot->syntax), name))
            return slot;
    return NULL;
}

/* A slot overrides one of the same name from a class. */
static void add_slot(Members *m, SlotMember slot, bool implied)
{
    SlotMembers *slots = implied ? &m->implied_slots : &m->slots;
    Str name = node_text(slot.syntax);
    SlotMember *earlier = find_slot(slots, name);
    if (m->addition && !find_slot(&m->slots, name))
        check_added_slot(m, &slot);
    if (earlier && (earlier->scope == slot.scope || (m->addition && !implied)))
        node_fail(slot.syntax, "there is already a slot called '%.*s'", STR_ARGS(name));
    if (slots->count == LIMIT_SLOTS)
        node_fail(slot.syntax, "slots exceed the limit of %d", LIMIT_SLOTS);
    if (earlier)
        *earlier = slot;
    else
        vec_push(m->scratch, slots, slot);
}

static void remove_slots(Members *m, SlotKind kind)
{
    uint32_t kept = 0;
    for_each_item(slot, &m->slots)
        if (slot->kind != kind)
            m->slots.items[kept++] = *slot;
    m->slots.count = kept;
}

static void add_slots(Members *m, const AstSlotGroup *group, Scope *scope, bool implied)
{
    for_each_node(slot, group->slots)
        add_slot(m, (SlotMember){slot, scope, group->kind}, implied);
}

/* Statements */

static void add_implications(Members *m, TraitKind trait, Word use)
{
    Str name = arena_join(m->scratch, str(trait_infos[trait].name), str("Trait"));
    const Description *prelude = use.text->library->prelude;
    Declaration *class = table_get(&prelude->names[SPACE_OTHER], name);
    if (class)
        gather_class(m, class, (Scope){.description = prelude}, use, true);
}

/* An op's arguments replace those that its class gave, but those of another trait's body do not. */
static void add_declared_trait(Members *m, TraitMember member, bool implied)
{
    for_each_item(earlier, &m->declared_traits)
        if (earlier->declaration == member.declaration) {
            member.body = earlier->body;
            *earlier = implied ? *earlier : member;
            return;
        }
    size_t place = m->declared_traits.count, body = m->scopes.count;
    vec_push(m->scratch, &m->declared_traits, member);
    if (!declaration_syntax(member.declaration)->body)
        return;
    Scope scope = {.description = member.declaration->owner};
    gather_class(m, member.declaration, scope, member.use->word, true);
    m->declared_traits.items[place].body = m->scopes.items[body];
}

static void add_core_trait(Members *m, Statement statement)
{
    const AstExpr *trait = statement.trait;
    TraitKind kind = statement.trait_kind;
    const AstExpr *arguments = arguments_of(trait);
    if (trait_set_has(&m->traits, kind) && !arguments)
        return;
    if (!trait_set_has(&m->traits, kind))
        add_implications(m, kind, trait->word);
    trait_set_add(&m->traits, kind);
    /* `Segments(operand, sizes)` implies the property that it names. */
    if (kind == TRAIT_NESTED_SEGMENTS && arguments && arguments->next) {
        AstField *sizes = arena_new(m->scratch, AstField);
        sizes->word = arguments->next->word;
        add_slot(m, (SlotMember){sizes, statement.scope, SLOT_PROPERTY}, true);
    }
    vec_push(m->scratch, &m->statements, statement);
}

static void add_traits(Members *m, const AstStatement *syntax, Scope *scope, bool implied)
{
    for_each_node(trait, syntax->items) {
        Declaration *declared;
        TraitKind kind = resolve_trait_name(scope, name_of(trait), &declared);
        if (declared)
            add_declared_trait(m, (TraitMember){declared, trait, scope, NULL}, implied);
        else
            add_core_trait(m, (Statement){syntax, scope, trait, kind});
    }
}

static void add_local(Members *m, const AstDeclaration *syntax, Scope *scope, bool implied)
{
    Word name = syntax->names->word;
    Declaration *earlier = table_get(&m->locals, name.spelling);
    if (earlier && earlier->scope == scope)
        word_fail(name, "'%.*s' is declared twice", STR_ARGS(name.spelling));
    if (earlier && implied)
        return;
    Declaration let = {DECL_LET, .name = name, .syntax = syntax, scope->description,
                       .scope = scope};
    Arena *arena = m->ctx->lasting;
    table_put(arena, &m->locals, name.spelling, arena_copy(arena, &let, sizeof let));
}

static void add_statement(Members *m, const AstStatement *syntax, Scope *scope, bool implied)
{
    switch (syntax->kind) {
    case STMT_SLOTS: add_slots(m, syntax->group, scope, implied); break;
    case STMT_LET: add_local(m, syntax->let, scope, implied); break;
    case STMT_TRAITS: add_traits(m, syntax, scope, implied); break;
    case STMT_FORMAT:
        if (m->format.scope == scope)
            node_fail(syntax, "there is already a format");
        if (!implied || !m->format.syntax)
            m->format = (Statement){syntax, .scope = scope};
        break;
    default: vec_push(m->scratch, &m->statements, (Statement){syntax, .scope = scope});
    }
}

static void add_base(const GatherJob *job, const AstExpr *base)
{
    const Scope *scope = &job->scope;
    Declaration *class = scope_declaration(scope, base->call.name, SPACE_OTHER, SPACE_OTHER);
    if (!class || class->kind != DECL_CLASS)
        scope_fail_unknown(scope, base->call.name, "class", (Suggestion){0});
    Scope inner = scope_of_instance(scope, base, class);
    gather_class(job->members, class, inner, base->word, job->implied);
}

static void gather(UNUSED Context *ctx, void *data)
{
    const GatherJob *job = data;
    Members *m = job->members;
    const AstDeclaration *syntax = declaration_syntax(job->declaration);
    m->has_users_text |= syntax->word.text->is_from_user;
    for_each_node(base, syntax->bases)
        add_base(job, base);
    Scope *scope = arena_copy(m->ctx->lasting, &job->scope, sizeof *scope);
    vec_push(m->scratch, &m->scopes, scope);
    /* A list of operands or results replaces all those that the classes gave. */
    for_each_node(group, syntax->signature)
        remove_slots(m, group->kind);
    for_each_node(group, syntax->signature)
        add_slots(m, group, scope, job->implied);
    for_each_node(statement, syntax->body)
        add_statement(m, statement, scope, job->implied);
}

static bool is_discardable(const Members *m, Str name)
{
    return trait_set_has(&m->traits, TRAIT_DISCARDABLE_NAME) &&
           (str_is(name, "sym_name") || str_is(name, "sym_visibility"));
}

static void add_implied_slots(Members *m)
{
    for_each_item(slot, &m->implied_slots)
        if (!find_slot(&m->slots, node_text(slot->syntax)) &&
            !is_discardable(m, node_text(slot->syntax)))
            vec_push(m->scratch, &m->slots, *slot);
}

static void gather_addition(Members *m, Declaration *addition)
{
    TraitSet before = m->traits;
    uint32_t count = m->slots.count;
    /* What the dialect's own files add is part of the op, and has no restrictions. */
    m->addition = is_extension(addition->owner) ? addition : NULL;
    gather_class(m, addition, (Scope){.description = addition->owner}, addition->name, false);
    add_implied_slots(m);
    if (!m->addition)
        return;
    check_added_traits(m, &before);
    m->added_count += m->slots.count - count;
}

void members_gather(Members *m, Declaration *declaration)
{
    assert(declaration->resolving);
    Context *ctx = word_ctx(declaration->name);
    *m = (Members){.ctx = ctx, .scratch = scratch_open(ctx), .name = declaration->name};
    gather(ctx, &(GatherJob){m, declaration, {.description = declaration->owner}, false});
    add_implied_slots(m);
    for_each_file(file, declaration->owner->dialect)
        for_each_item(addition, &file->additions)
            if (declaration->kind == DECL_OP &&
                str_equal((*addition)->name.spelling, m->name.spelling))
                gather_addition(m, *addition);
}

/* Layout */

/* The enum of a constraint, also if a list or an attribute with one parameter wraps it. The search
 * is bounded because an attribute may contain itself. */
static const EnumDef *enum_within(const Constraint *constraint)
{
    for (int level = 0; constraint && !constraint->enumeration && level < 3; level++) {
        const TermDef *def = constraint->def;
        constraint = def && def->layout.all.count == 1 ? def->layout.all.items->constraint
                                                       : constraint->item;
    }
    return constraint ? constraint->enumeration : NULL;
}

/* In a default value, the keywords of the slot's enum stand for themselves. */
static Attr default_value(const SlotMember *member, const Constraint *constraint)
{
    const AstExpr *node = member->syntax->value;
    Scope scope = scope_of_constants(member->scope);
    const EnumDef *enumeration = enum_within(constraint);
    if (enumeration)
        for_each_item(item, &enumeration->cases)
            scope_bind(&scope, attr_str(item->name),
                       expr_constant(node->word, datum_int((int64_t)item->value)), NULL);
    Eval eval = {.ctx = scope_ctx(&scope), .arena = scope_ctx(&scope)->lasting};
    Datum datum = evaluate_constant(node->word, compile_expr(&scope, node));
    if (constraint && constraint->form == FORM_TYPED && constraint->type->kind == TYPE_FLOAT)
        datum = datum_attr(float_literal(node, constraint->type, datum));
    Attr value = constraint_convert(&eval, constraint, datum);
    if (!value || !constraint_holds(&eval, constraint, datum_attr(value)))
        node_fail(node, "the default value must be %s",
                  constraint ? constraint->description->data : "an attribute");
    return value;
}

static bool is_one_number_type(const Constraint *constraint)
{
    return attr_is(constraint->only, TYPE_FLOAT) ||
           (constraint->only && type_is_int_or_index(constraint->only));
}

static void check_slot(const Slot *slot, const AstField *syntax)
{
    if (slot->arity == ARITY_NESTED && slot->kind != SLOT_OPERAND)
        node_fail(syntax, "only operands can be a list of lists");
    if (slot->arity == ARITY_MANY && slot->kind == SLOT_PROPERTY)
        node_fail(syntax, "this holds one attribute: for several, use ListOf<...> or ArrayOf<...>");
    if (syntax->value && slot->kind != SLOT_PROPERTY)
        node_fail(syntax->value, "only a property or a parameter can have a default value");
}

static void check_slot_constraint(const Slot *slot, const AstExpr *node)
{
    const char *description = slot->constraint->description->data;
    if (slot->kind == SLOT_PROPERTY && !arguments_of(node) && is_one_number_type(slot->constraint))
        node_fail(node,
                  "this could only hold the type '%s' itself; for a number, use a constraint such "
                  "as I64Attr or F32Attr",
                  attr_text(word_ctx(node->word), slot->constraint->only));
    if (slot->kind == SLOT_SUCCESSOR)
        node_fail(node, "a successor can have no constraint");
    if (slot_holds_values(slot) && !constraint_is_on_types(slot->constraint))
        node_fail(node, "expected a constraint on types, but this is %s", description);
    if (slot->kind == SLOT_REGION && slot->constraint->form != FORM_ANY)
        node_fail(node, "expected a constraint on regions, but this is %s", description);
}

static void resolve_slot(Slot *slot, const SlotMember *member)
{
    const AstField *syntax = member->syntax;
    slot->is_expected = syntax->is_expected;
    if (syntax->constraint)
        slot->constraint = resolve_constraint(member->scope, syntax->constraint);
    for (const Constraint *part = slot->constraint; part; part = part->item)
        if (part->def)
            complete_term(part->def, syntax->word);
    check_slot(slot, syntax);
    if (syntax->constraint)
        check_slot_constraint(slot, syntax->constraint);
    if (syntax->value)
        slot->default_value = default_value(member, slot->constraint);
}

void members_lay_out(Members *m, Layout *layout)
{
    Slot *slots = arena_array(m->ctx->lasting, Slot, m->slots.count);
    const SlotMember **sources = arena_array(m->scratch, const SlotMember *, m->slots.count);
    *layout = (Layout){.all.items = slots};
    for (SlotKind kind = 0; kind < SLOT_KIND_COUNT; kind++) {
        Slots *all = &layout->all, *part = &layout->of[kind];
        part->items = slots + all->count;
        for_each_item(member, &m->slots) {
            if (member->kind != kind)
                continue;
            Arity arity = member->syntax->arity;
            Attr name = attr_string(m->ctx, node_text(member->syntax));
            sources[all->count] = member;
            slots[all->count] =
                (Slot){name, kind, arity, .index = part->count++, .number = all->count};
            all->count++;
            all->variable_count += arity != ARITY_ONE;
            part->variable_count += arity != ARITY_ONE;
        }
    }
    for (size_t i = 0; i < m->slots.count; i++)
        resolve_slot(&slots[i], sources[i]);
    const Table *locals = arena_copy(m->ctx->lasting, &m->locals, sizeof m->locals);
    for_each_item(scope, &m->scopes) {
        (*scope)->layout = layout;
        (*scope)->locals = locals;
        (*scope)->may_defer = !m->has_users_text;
        scope_add_self(*scope);
    }
}

/* A trait comes before those that its body names, whose arguments may use its parameters. */
DeclaredTraits members_resolve_traits(Members *m)
{
    DeclaredTraits traits = {0};
    for_each_item(member, &m->declared_traits)
        vec_push(m->ctx->lasting, &traits, resolve_declared_trait(member));
    return traits;
}

/* A class's expressions and format are not checked: they may name slots that only its ops have. */
void check_class(Declaration *declaration)
{
    Context *ctx = word_ctx(declaration->name);
    Members m = {.ctx = ctx, .scratch = scratch_open(ctx), .name = declaration->name};
    gather_class(&m, declaration, placeholder_scope(declaration), declaration->name, false);
    for_each_item(slot, &m.slots)
        if (slot->syntax->constraint)
            resolve_constraint(slot->scope, slot->syntax->constraint);
    scratch_close(m.scratch);
}

void members_check_lets(Members *m)
{
    if (!m->has_users_text)
        return;
    for_each_entry(entry, &m->locals)
        compile_let(entry.value, m->name);
}
