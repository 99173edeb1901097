/* op.c: resolve the declaration of an op into an OpDef. */
#include "language/members.h"

typedef struct OpBuilder {
    Context *ctx;
    OpDef *def;
    Declaration *declaration;
    Members members;
    Vec(const Check *) checks[STEP_COUNT];
} OpBuilder;

static void add_check(OpBuilder *b, CheckStep step, Check check)
{
    vec_push(b->members.scratch, &b->checks[step],
             arena_copy(b->ctx->lasting, &check, sizeof check));
}

static void add_inference(OpBuilder *b, Inference inference)
{
    vec_push(b->ctx->lasting, &b->def->inferences, inference);
}

/* Traits */

/* For the trait that says that the types of these slots match. Lists match item by item. */
static void infer_matching(OpBuilder *b, const TraitUse *use, Word word)
{
    bool lists = true;
    for (size_t i = 0; i < use->count; i++)
        lists &= use->arguments[i].slot->arity == ARITY_MANY;
    for (size_t i = 0; i < use->count; i++)
        for (size_t j = 0; j < use->count; j++) {
            const Slot *target = use->arguments[i].slot, *source = use->arguments[j].slot;
            if (target == source || !slot_holds_values(target))
                continue;
            Expr whole = {.kind = EXPR_SLOT, .slot = source};
            add_inference(b, lists ? (Inference){target, .expr = expr_new(word, whole, NULL)}
                                   : (Inference){target, .same_as = source});
        }
}

static void add_trait_inferences(OpBuilder *b, const TraitUse *use, Word word)
{
    if (use->kind == TRAIT_TYPES_MATCH)
        infer_matching(b, use, word);
    if (use->kind != TRAIT_SAME_TYPE && use->kind != TRAIT_SAME_OPERAND_TYPES)
        return;
    Slots values = b->def->layout.of[SLOT_OPERAND];
    if (use->kind == TRAIT_SAME_TYPE) /* the results follow the operands in the layout */
        values.count += b->def->layout.of[SLOT_RESULT].count;
    for_each_item(target, &values)
        for_each_item(source, &values)
            if (source != target)
                add_inference(b, (Inference){target, .same_as = source});
}

static const char *unless(bool is_met, const char *need)
{
    return is_met ? NULL : need;
}

static bool is_one_operand(TraitArgument argument)
{
    return argument.slot->kind == SLOT_OPERAND && argument.slot->arity == ARITY_ONE;
}

static bool has_just_one(const Layout *layout, SlotKind kind)
{
    return layout->of[kind].count == 1 && !layout->of[kind].variable_count;
}

/* mem2reg erases such an op, so it may have no part that the pass does not know. */
static const char *unmet_variable_need(const OpDef *def, const TraitUse *use)
{
    const Slots *results = &def->layout.of[SLOT_RESULT];
    bool has_one_result = has_just_one(&def->layout, SLOT_RESULT);
    size_t roles = 0;
    for (TraitKind kind = TRAIT_MAKES_VARIABLE; kind <= TRAIT_DROPPED_WITH_VARIABLE; kind++)
        roles += trait_set_has(&def->traits, kind);
    if (roles > 1 || def->layout.of[SLOT_REGION].count ||
        trait_set_has(&def->traits, TRAIT_TERMINATOR) ||
        trait_set_has(&def->traits, TRAIT_UNREGISTERED))
        return "a registered op with no regions and no other such trait, which is no terminator";
    switch (use->kind) {
    case TRAIT_MAKES_VARIABLE: return unless(has_one_result, "one result");
    case TRAIT_LOADS_VARIABLE:
        return unless(is_one_operand(use->arguments[0]) && has_one_result,
                      "a single operand for the address, and one result");
    case TRAIT_STORES_VARIABLE:
        return unless(is_one_operand(use->arguments[0]) && is_one_operand(use->arguments[1]) &&
                          !results->count,
                      "single operands for the address and the value, and no result");
    case TRAIT_DESCRIBES_VARIABLE:
        return unless(has_just_one(&def->layout, SLOT_OPERAND) && !results->count,
                      "one operand and no result");
    default: return NULL;
    }
}

/* NULL if the op and the trait's arguments suit the trait; otherwise what the trait needs. */
static const char *unmet_need(const OpDef *def, const TraitUse *use)
{
    const Layout *layout = &def->layout;
    const Slot *first = use->count > 1 ? use->arguments[0].slot : NULL;
    const Slot *second = use->count > 1 ? use->arguments[1].slot : NULL;
    const Slots *regions = &layout->of[SLOT_REGION];
    switch (use->kind) {
    case TRAIT_NESTED_SEGMENTS:
        return unless(first->arity == ARITY_NESTED && second->kind == SLOT_PROPERTY,
                      "a '**' operand and a property");
    case TRAIT_BRANCH:
        if (first->kind != SLOT_SUCCESSOR || second->kind != SLOT_OPERAND)
            return "a successor and its operands";
        return unless((first->arity == ARITY_MANY) == (second->arity == ARITY_NESTED),
                      "'**' operands if, and only if, the successor has '*'");
    case TRAIT_CALL:
        return unless((first->kind == SLOT_PROPERTY || first->kind == SLOT_OPERAND) &&
                          second->kind == SLOT_OPERAND,
                      "a property or an operand for the callee, and operands for the arguments");
    case TRAIT_NATIVE_PROPERTY:
        first = use->arguments[0].slot;
        return unless(first->kind == SLOT_PROPERTY && first->constraint &&
                          first->constraint->enumeration,
                      "a property that is an enum");
    case TRAIT_LATER_PROPERTY:
    case TRAIT_LATER_HINT:
        first = use->arguments[0].slot;
        return unless(first->kind == SLOT_PROPERTY && first->arity == ARITY_OPTIONAL,
                      "an optional property");
    case TRAIT_FUNCTION:
    case TRAIT_SYMBOL_TABLE:
        return unless(regions->count && regions->items->arity == ARITY_ONE, "a region");
    case TRAIT_CONSTANT: return unless(has_just_one(layout, SLOT_RESULT), "one result");
    case TRAIT_CASTS_BUFFER:
        return unless(has_just_one(layout, SLOT_OPERAND) && has_just_one(layout, SLOT_RESULT) &&
                          !regions->count && !trait_set_has(&def->traits, TRAIT_UNREGISTERED),
                      "a registered op with one operand, one result and no regions");
    case TRAIT_MAKES_VARIABLE:
    case TRAIT_LOADS_VARIABLE:
    case TRAIT_STORES_VARIABLE:
    case TRAIT_DESCRIBES_VARIABLE:
    case TRAIT_DROPPED_WITH_VARIABLE: return unmet_variable_need(def, use);
    case TRAIT_VIEWS:
        return unless(is_one_operand(use->arguments[0]) && has_just_one(layout, SLOT_RESULT),
                      "a single operand, and one result");
    case TRAIT_INSERTS: return unless(is_one_operand(use->arguments[0]), "a single operand");
    case TRAIT_UPDATES:
    case TRAIT_IGNORES:
    case TRAIT_IN_PLACE:
    case TRAIT_IN_STEP: return unless(use->arguments[0].slot->kind == SLOT_OPERAND, "operands");
    case TRAIT_TYPES_MATCH:
    case TRAIT_ELEMENT_TYPES_MATCH:
    case TRAIT_SHAPES_MATCH:
    case TRAIT_RANKS_MATCH:
        for (size_t i = 0; i < use->count; i++)
            if (use->arguments[i].slot->kind > SLOT_PROPERTY)
                return "operands, results or properties";
        return use->count > layout->all.count ? "different slots" : NULL;
    default: return NULL;
    }
}

static void add_trait(OpBuilder *b, const Statement *statement)
{
    static const TraitCheck *const tables[] = {structure_trait_checks, type_trait_checks};
    TraitUse use = resolve_trait(statement->scope, statement->trait, statement->trait_kind);
    const char *need = unmet_need(b->def, &use);
    if (need)
        node_fail(statement->trait, "'%s' needs %s", trait_infos[use.kind].name, need);
    if (use.kind == TRAIT_NESTED_SEGMENTS)
        ((Slot *)use.arguments[0].slot)->segments = use.arguments[1].slot;
    if (use.kind == TRAIT_NATIVE_PROPERTY)
        ((Slot *)use.arguments[0].slot)->is_native = true;
    if (use.kind == TRAIT_LATER_PROPERTY || use.kind == TRAIT_LATER_HINT) {
        ((Slot *)use.arguments[0].slot)->is_later = true;
        ((Slot *)use.arguments[0].slot)->is_hint = use.kind == TRAIT_LATER_HINT;
    }
    if (use.kind == TRAIT_CONSTANT && use.count)
        b->def->fixed_constant =
            datum_as_attr(compile_constant(statement->scope, arguments_of(statement->trait)));
    vec_push(b->ctx->lasting, &b->def->trait_uses, use);
    add_trait_inferences(b, &use, statement->trait->word);
    for (size_t i = 0; i < countof(tables); i++)
        for (const TraitCheck *entry = tables[i]; entry->run; entry++)
            if (entry->trait == use.kind)
                add_check(b, entry->step, (Check){entry->run, .trait = use});
}

/* Other statements */

static EffectKind effect_kind(const AstExpr *name)
{
    static const char *const names[] = {"read", "write", "allocate", "free"};
    for (EffectKind kind = 0; kind < countof(names); kind++)
        if (str_is(path_text(name), names[kind]))
            return kind;
    node_fail(name, "expected 'read', 'write', 'allocate' or 'free'");
}

/* A parameter names a resource, unless it is that of a trait and stands for a slot. */
static bool names_resource(const Scope *scope, const AstExpr *argument)
{
    const Binding *binding = scope_binding(scope, path_text(argument));
    return binding ? !binding->expr || binding->expr->kind != EXPR_SLOT
                   : argument->kind == AST_STRING;
}

/* An effect is `kind(resource, slot)`, where either argument may be left out. */
static void add_effect(OpBuilder *b, const Scope *scope, const AstExpr *node)
{
    Effect effect = {.kind = effect_kind(name_of(node->guarded.value))};
    const AstExpr *argument = arguments_of(node->guarded.value);
    if (argument && names_resource(scope, argument)) {
        effect.resource = datum_as_attr(compile_constant(scope, argument));
        if (!attr_is(effect.resource, ATTR_STRING))
            node_fail(argument, "expected the name of a resource, in quotes");
        argument = argument->next;
    }
    if (argument && !argument->next)
        effect.slot = resolve_slot_name(scope, argument);
    if (argument && (!effect.slot || !slot_holds_values(effect.slot)))
        node_fail(argument, "expected one operand or result");
    effect.guard = compile_expr(scope, node->guarded.guard);
    vec_push(b->ctx->lasting, &b->def->effects, effect);
}

/* MLIR checks inferred results last, and after the regions, which they may depend on. An `infer`
 * with a summary is checked early instead, like MLIR's TypesMatchWith. */
static void add_infer(OpBuilder *b, const Scope *scope, const AstStatement *syntax)
{
    Inference inference = {.target = resolve_slot_name(scope, syntax->name)};
    if (!slot_holds_values(inference.target))
        node_fail(syntax->name, "only the type of an operand or a result can be inferred");
    inference.checks_source = syntax->message.strings != NULL;
    inference.expr = compile_expr(scope, syntax->value);
    add_inference(b, inference);
    const Expr *summary = compile_message(scope, syntax->message.strings);
    CheckStep last = b->def->layout.of[SLOT_REGION].count ? STEP_LATE : STEP_INFERRED;
    add_check(b, summary ? STEP_EARLY : last,
              (Check){check_inference, .inference = inference, .summary = summary});
}

static void add_infer_hint(OpBuilder *b, const Scope *scope, const AstStatement *syntax)
{
    if (!str_is(node_text(syntax->name), "results"))
        node_fail(syntax->name, "a hint is written as: infer hint results = [...];");
    b->def->result_hint = compile_expr(scope, syntax->value);
}

static void add_infer_compatible(OpBuilder *b, const Scope *scope, const AstStatement *syntax)
{
    if (!str_is(node_text(syntax->items), "compatible"))
        node_fail(syntax->items, "expected 'compatible', 'hint', or a slot and '='");
    Inference inference = {.target = resolve_slot_name(scope, syntax->name)};
    if (inference.target->kind != SLOT_RESULT)
        node_fail(syntax->name, "'infer compatible' is only for a result");
    inference.expr = compile_expr(scope, syntax->value);
    b->def->reads_region_types |= inference.expr->reads_region_types;
    vec_push(b->ctx->lasting, &b->def->compatible_inferences, inference);
    add_check(b, STEP_COMPATIBLE, (Check){check_compatible, .inference = inference});
}

static CheckStep step_of(const AstStatement *syntax)
{
    switch (syntax->options & (OPTION_EARLY | OPTION_LATE | OPTION_SYMBOLS)) {
    case 0: return STEP_VERIFY;
    case OPTION_EARLY: return STEP_EARLY;
    case OPTION_LATE: return STEP_LATE;
    case OPTION_SYMBOLS: return STEP_SYMBOLS;
    default: node_fail(syntax, "'early', 'late' and 'symbols' exclude each other");
    }
}

/* NULL adds nothing. */
static void add_requirement(OpBuilder *b, CheckStep step, const Requirement *requirement)
{
    if (!requirement)
        return;
    b->def->reads_region_types |= requirement->test->reads_region_types;
    add_check(b, step, (Check){check_requirement, .requirement = requirement});
}

static void add_verify(OpBuilder *b, const AstStatement *syntax)
{
    Suggestion suggestion = {.wanted = path_text(syntax->name)};
    const Hook *hook = hook_find(b->ctx, HOOK_VERIFIER, b->def->dialect, suggestion.wanted);
    if (!hook) {
        suggest_hook(b->ctx, HOOK_VERIFIER, &suggestion);
        word_fail_unknown(syntax->name->word, "verifier", &suggestion);
    }
    CheckStep step = hook->looks_up_symbols ? STEP_SYMBOLS : step_of(syntax);
    HookUse use = {.hook = hook};
    add_requirement(b, step, hook_requirement(b->def->dialect, syntax->word, use));
    bool on_types = syntax->options & OPTION_TYPES;
    add_check(b, step, (Check){on_types ? check_hook_on_types : check_hook, .hook = hook});
}

static void add_name_hint(OpBuilder *b, const Scope *scope, const AstStatement *syntax)
{
    b->def->has_name_hints = true;
    if (!syntax->value) {
        if (!str_is(node_text(syntax->name), "results"))
            node_fail(syntax->name, "expected 'results', or a slot and '='");
        for_each_item(slot, &b->def->layout.of[SLOT_RESULT])
            ((Slot *)slot)->name_hint = expr_constant(syntax->word, datum_attr(slot->name));
        return;
    }
    Slot *slot = resolve_slot_name(scope, syntax->name);
    if (slot->kind != SLOT_RESULT && slot->kind != SLOT_REGION)
        node_fail(syntax->name, "only results and the arguments of regions can be named");
    slot->name_hint = compile_expr(scope, syntax->value);
}

static void add_statement(OpBuilder *b, const Statement *statement)
{
    const AstStatement *syntax = statement->syntax;
    const Scope *scope = statement->scope;
    switch (syntax->kind) {
    case STMT_TRAITS: add_trait(b, statement); break;
    case STMT_INFER: add_infer(b, scope, syntax); break;
    case STMT_INFER_COMPATIBLE:
        (str_is(node_text(syntax->items), "hint") ? add_infer_hint : add_infer_compatible)(b, scope,
                                                                                           syntax);
        break;
    case STMT_VERIFY: add_verify(b, syntax); break;
    case STMT_NAME_HINT: add_name_hint(b, scope, syntax); break;
    case STMT_REQUIRE:
        add_requirement(b, step_of(syntax), resolve_requirement(*scope, syntax));
        break;
    case STMT_EFFECTS:
        for_each_node(effect, syntax->items)
            add_effect(b, scope, effect);
        break;
    default: node_fail(syntax, "only a type or an attribute can have an alias");
    }
}

/* The whole op */

/* The property with the sizes of the operand or result slots, if the op has one. */
static const Slot *segment_sizes(OpBuilder *b, SlotKind kind, TraitKind sized, TraitKind equal,
                                 const char *property)
{
    const OpDef *def = b->def;
    if (trait_set_has(&def->traits, sized))
        return layout_find(&def->layout, str(property));
    if (def->layout.of[kind].variable_count > 1 && !trait_set_has(&def->traits, equal))
        word_fail(b->members.name, "an op with several '?' or '*' %ss needs the trait %s or %s",
                  kind == SLOT_OPERAND ? "operand" : "result", trait_infos[sized].name,
                  trait_infos[equal].name);
    return NULL;
}

static void find_segment_sizes(OpBuilder *b)
{
    OpDef *def = b->def;
    def->operand_segments = segment_sizes(b, SLOT_OPERAND, TRAIT_OPERAND_SEGMENTS,
                                          TRAIT_EQUAL_OPERAND_SEGMENTS, "operandSegmentSizes");
    def->result_segments = segment_sizes(b, SLOT_RESULT, TRAIT_RESULT_SEGMENTS,
                                         TRAIT_EQUAL_RESULT_SEGMENTS, "resultSegmentSizes");
    if (def->layout.of[SLOT_REGION].variable_count > 1 ||
        def->layout.of[SLOT_SUCCESSOR].variable_count > 1)
        word_fail(b->members.name, "only one region and one successor may have '?' or '*'");
    for_each_item(slot, &def->layout.all) {
        if (slot->arity == ARITY_NESTED && !slot->segments)
            word_fail(b->members.name, "'%s' has '**', so it needs the trait Segments",
                      slot->name->data);
        if (slot->kind != SLOT_PROPERTY &&
            (slot == def->operand_segments || slot == def->result_segments))
            word_fail(b->members.name, "'%s' must be a property", slot->name->data);
    }
}

/* `sizes` may be NULL. */
static void place_slots(const Slots *slots, const Slot *sizes)
{
    bool follows_variable = false;
    for_each_item(slot, slots) {
        Placing placing = slot->arity == ARITY_ONE ? PLACE_AT_INDEX : PLACE_FROM_INDEX;
        if (follows_variable || (slot->arity != ARITY_ONE && slot->index + 1 < slots->count))
            placing = PLACE_BY_SHARES;
        ((Slot *)slot)->placing = sizes && slots->variable_count ? PLACE_BY_SIZES : placing;
        follows_variable |= slot->arity != ARITY_ONE;
    }
}

static void place_all_slots(const OpDef *def)
{
    place_slots(&def->layout.of[SLOT_OPERAND], def->operand_segments);
    place_slots(&def->layout.of[SLOT_RESULT], def->result_segments);
    place_slots(&def->layout.of[SLOT_REGION], NULL);
    place_slots(&def->layout.of[SLOT_SUCCESSOR], NULL);
}

/* As in MLIR, segment sizes that are left out are all zero. */
static Attr absent_value(OpBuilder *b, const Slot *slot)
{
    const OpDef *def = b->def;
    if (slot != def->operand_segments && slot != def->result_segments)
        return slot->arity == ARITY_ONE ? slot->default_value : NULL;
    size_t count = def->layout.of[slot == def->operand_segments ? SLOT_OPERAND : SLOT_RESULT].count;
    Ints zeros = {arena_array(b->members.scratch, int64_t, count), count};
    return attr_int_array(b->ctx, common(b->ctx)->i32, zeros);
}

static void set_default_properties(OpBuilder *b)
{
    NamedAttrVec entries = {0};
    for_each_item(slot, &b->def->layout.of[SLOT_PROPERTY]) {
        Attr value = absent_value(b, slot);
        if (value)
            vec_push(b->members.scratch, &entries, (NamedAttr){slot->name, value});
    }
    if (entries.count)
        b->def->default_properties = attr_dictionary(b->ctx, entries.items, entries.count);
}

/* `infer compatible` follows all that it may count on. If none of that is late, it stays in the
 * first stage, whose verdicts are remembered. */
static Stage stage_of(const OpBuilder *b, CheckStep step)
{
    bool has_late = b->checks[STEP_LATE].count || b->def->layout.of[SLOT_REGION].count;
    if (step == STEP_LATE || (step == STEP_COMPATIBLE && has_late))
        return STAGE_REGIONS;
    return step == STEP_SYMBOLS ? STAGE_SYMBOLS : STAGE_OP;
}

static void order_checks(OpBuilder *b)
{
    for (CheckStep step = 0; step < STEP_COUNT; step++)
        for_each_item(check, &b->checks[step])
            vec_push(b->ctx->lasting, &b->def->checks[stage_of(b, step)], *check);
}

static void add_slot_checks(OpBuilder *b)
{
    add_check(b, STEP_COUNTS, (Check){.run = check_counts});
    add_check(b, STEP_SLOTS, (Check){.run = check_slots});
    for_each_item(slot, &b->def->layout.of[SLOT_REGION])
        if (slot->constraint && slot->constraint->test && !b->checks[STEP_REGION_SLOTS].count)
            add_check(b, STEP_REGION_SLOTS, (Check){.run = check_region_slots});
}

static void add_format(OpBuilder *b, const AstStatement *syntax)
{
    Source source = format_source(syntax->items);
    b->def->format = format_compile_op(b->ctx, b->def, &source);
    for_each_item(use, format_directives(b->def->format))
        add_requirement(b, STEP_LATE, hook_requirement(b->def->dialect, syntax->word, *use));
}

static void build_op(Context *ctx, void *data)
{
    OpBuilder *b = data;
    OpDef *def = b->def;
    b->ctx = ctx;
    members_gather(&b->members, b->declaration);
    members_lay_out(&b->members, &def->layout);
    def->traits = b->members.traits;
    def->declared_traits = members_resolve_traits(&b->members);
    def->added_property_count = b->members.added_count;
    def->registered = true;
    add_slot_checks(b);
    for_each_item(statement, &b->members.statements)
        add_statement(b, statement);
    members_check_lets(&b->members);
    find_segment_sizes(b);
    place_all_slots(def);
    set_default_properties(b);
    if (b->members.format.syntax)
        add_format(b, b->members.format.syntax);
    order_checks(b);
    scratch_close(b->members.scratch);
}

void resolve_op(Declaration *declaration, OpDef *def)
{
    assert(declaration->kind == DECL_OP);
    OpBuilder b = {.def = def, .declaration = declaration};
    declaration_resolve(declaration, declaration->name, build_op, &b);
}
