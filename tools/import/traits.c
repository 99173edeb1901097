/* traits.c: an op's traits, effects, inferred types and checks.
 *
 * An interface is C++, so it becomes a trait only where its name says all that the trait claims. */
#include "tools/import/cpp.h"
#include "tools/import/ops.h"
#include "tools/import/predicates.h"

/* Effects */

static const char *effect_text(const Record *effect, const Slot *slot)
{
    const char *kind = last_part(field_text(effect, "effect"), "::");
    const char *resource = last_part(field_text(effect, "resource"), "::");
    List arguments = {0};
    if (!equal(resource, "DefaultResource"))
        list_add(&arguments, quoted(replaced(resource, "ScopeResource", "Scope")));
    if (slot && slot->kind <= RESULT)
        list_add(&arguments, slot->name);
    kind = equal(kind, "Read")    ? "read"
           : equal(kind, "Write") ? "write"
           : equal(kind, "Free")  ? "free"
                                  : "allocate";
    return arguments.count ? text("%s(%s)", kind, joined(arguments, ", ")) : kind;
}

static void add_effects(List *texts, List effects, const Slot *slot)
{
    for_each_record(effect, effects)
        if (record_is(effect, "MemoryEffect"))
            list_add_text(texts, effect_text(effect, slot));
}

/* Returns the trait that says the rest about its effects, or NULL. */
static const char *declare_effects(Op *op)
{
    List effects = {0};
    bool is_stated = false;
    for_each_record(trait, op->traits) {
        if (!equal(trait_name(trait), "MemoryEffectOpInterface"))
            continue;
        if (!record_is(trait, "SideEffectsTraitBase")) {
            leave_out(op->declaration, OMIT_EFFECTS, "its effects");
            return NULL;
        }
        is_stated = true;
        add_effects(&effects, field_records(trait, "effects"), NULL);
    }
    for_each_in(const Slot, slot, op->slots)
        add_effects(&effects, slot->effects, slot);
    if (effects.count) {
        Statement *statement =
            add_statement(op->declaration, OMIT_EFFECTS, text("effects %s", joined(effects, ", ")));
        statement->weaker = "effects read, write, allocate, free";
    }
    if (has_trait(op->traits, "HasRecursiveMemoryEffects"))
        return "RecursiveMemoryEffects";
    if (!is_stated || effects.count)
        return NULL;
    return has_trait(op->traits, "AlwaysSpeculatableImplTrait") ? "Pure" : "NoMemoryEffect";
}

/* Traits without arguments */

static bool has_properties(const Op *op, const char *names)
{
    List wanted = cpp_split(names, " ");
    for_each_in(const char, name, wanted)
        if (!slot_named(op, name) || slot_named(op, name)->kind != PROPERTY)
            return false;
    return true;
}

/* The trait Function declares four properties, and wants the builtin function type. */
static bool is_function(const Op *op)
{
    return has_properties(op, "sym_name function_type sym_visibility arg_attrs res_attrs") &&
           ends_with(cpp_tidy(field_text(slot_named(op, "function_type")->record, "returnType")),
                     "mlir::FunctionType") &&
           slots_of(op, REGION).count == 1;
}

/* Only C++ says what a constant's value is, unless its one property has the type of its result. */
static bool is_plain_constant(const Op *op)
{
    bool has_its_type = has_trait(op->traits, "FirstAttrDerivedResultType");
    for_each_record(trait, op->traits)
        has_its_type |= record_is(trait, "AllTypesMatch");
    return has_its_type && op->slots.count == 2 && slots_of(op, PROPERTY).count == 1;
}

/* pith's name for the trait; "" if it needs none, and NULL if it is left out. */
static const char *plain_trait(const Op *op, const char *name)
{
    static const char namesakes[] =
        "NoTerminator SingleBlock NoRegionArguments AutomaticAllocationScope AffineScope "
        "ReturnLike "
        "SymbolTable AttrSizedOperandSegments AttrSizedResultSegments SameVariadicOperandSize "
        "SameVariadicResultSize SameOperandsAndResultType SameTypeOperands Elementwise";
    static const char on_shapes[] = "SameOperandsAndResultShape SameOperandsShape "
                                    "SameOperandsAndResultElementType SameOperandsElementType "
                                    "ResultsBroadcastableShape";
    static const char said_elsewhere[] =
        "MemoryEffectOpInterface HasRecursiveMemoryEffects ConditionallySpeculatable "
        "AlwaysSpeculatableImplTrait CallableOpInterface ArgAndResultAttrsOpInterface "
        "FirstAttrDerivedResultType Scalarizable Vectorizable "
        "Tensorizable InferTypeOpAdaptor";
    if (is_among(name, namesakes) || (is_among(name, on_shapes) && op->scope.shapes_are_builtin))
        return name;
    if (is_among(name, "IsTerminator IsCommutative IsIdempotent IsInvolution IsIsolatedFromAbove"))
        return name + strlen("Is");
    if (equal(name, "RecursivelySpeculatableImplTrait"))
        return "RecursivelySpeculatable";
    /* If C++ tells the kind of each region, graph regions refuse the least. */
    if (is_among(name, "HasOnlyGraphRegion RegionKindInterface"))
        return "GraphRegions";
    if (equal(name, "SymbolOpInterface") && has_properties(op, "sym_name"))
        return "Symbol";
    if (equal(name, "FunctionOpInterface") && is_function(op))
        return "Function";
    if (equal(name, "ConstantLike") && is_plain_constant(op))
        return name;
    return is_among(name, said_elsewhere) ? "" : NULL;
}

/* Traits with arguments */

Statement *add_trait(Op *op, const char *trait)
{
    return add_statement(op->declaration, OMIT_TRAIT, text("traits %s", trait));
}

/* The ops that the C++ classes stand for, or NULL if one is not known. */
static const char *op_names(const Op *op, const char *classes)
{
    List names = cpp_split(classes, ",");
    for_each_in(const char, class, names) {
        const Definition *other = catalog_find(op->scope.dialect, class);
        const char *name = NULL;
        if (other && other->kind == DEFINES_OP)
            name = other->dialect == op->scope.dialect
                       ? spelt_name(other->name)
                       : quoted(text("%s.%s", other->dialect->name, other->name));
        else if (is_among(class, "ModuleOp mlir::ModuleOp"))
            name = "builtin.module";
        else if (is_among(class, "func::FuncOp mlir::func::FuncOp"))
            name = "func.func";
        if (!(names.items[class_index] = (void *)name))
            return NULL;
    }
    return joined(names, ", ");
}

static bool declare_trait_on_ops(Op *op, const Record *trait)
{
    const char *name = trait_name(trait), *code = cpp_tidy(field_text(trait, "trait"));
    const char *open = strchr(code, '<'), *close = strrchr(code, '>');
    if (!is_among(name, "HasParent SingleBlockImplicitTerminator") || !open || close < open)
        return false;
    const char *names = op_names(op, text_between(open + 1, close));
    if (names)
        add_trait(op, text("%s(%s)", name, names));
    return names;
}

/* Finds the one way in which ops state their default dialect. */
static void declare_default_dialect(Op *op)
{
    const char *code = text("%s%s", field_text(op->record, "extraClassDeclaration"),
                            field_text(op->record, "extraClassDefinition"));
    const char *start = "getDefaultDialect(){return\"";
    code = replaced(one_line(code), " ", "");
    const char *name = strstr(code, start) ? last_part(code, start) : "";
    name = text_between(name, strchrnul(name, '"'));
    if (is_identifier(name) && has_trait(op->traits, "OpAsmOpInterface"))
        add_trait(op, text("DefaultDialect(%s)", name));
}

static void declare_segments(Op *op)
{
    for_each_in(const Slot, slot, op->slots)
        if (equal(slot->mark, "**"))
            add_trait(op, text("Segments(%s, %s)", slot->name,
                               field_text(slot->record, "segmentAttrName")));
}

/* Predicates */

static const char *slot_type(const Op *op, const char *name)
{
    bool is_usable = slot_named(op, name) && !equal(name, "self");
    return is_usable ? text("type(%s)", name) : NULL;
}

/* Projects put their own guard for an optional operand before the comparison. */
static bool compares_equal(const Record *trait, const Slot *target)
{
    List parts = cpp_split(
        cpp_bare(cpp_tidy(field_text(field_record(trait, "predicate"), "predExpr"))), "||");
    const char *last = parts.count ? parts.items[parts.count - 1] : "";
    return (starts_with(last, "std::equal_to[]()(") || starts_with(last, "equal(")) &&
           (parts.count == 1 || equal(target->mark, "?"));
}

static bool declare_inference(Op *op, const Record *trait)
{
    const Slot *target = slot_named(op, field_text(trait, "rhs"));
    const Slot *source = slot_named(op, field_text(trait, "lhs"));
    Scope scope = op->scope;
    scope.self = slot_type(op, field_text(trait, "lhs"));
    const char *type = value_of(&scope, cpp_tidy(field_text(trait, "transformer")));
    if (!type || !target || !source || !compares_equal(trait, target))
        return false;
    if (equal(target->mark, "*") && record_is(trait, "RangedTypesMatchWith") &&
        !ends_with(type, ")"))
        type = text("[t for t in %s]", type); /* an array, which `infer` does not take for a list */
    if (equal(source->mark, "?") && record_is(trait, "OptionalTypesMatchWith"))
        type = text("%s == none ? type(%s) : %s", source->name, target->name, type);
    const char *summary = quoted(one_line(field_text(trait, "summary")));
    add_statement(op->declaration, OMIT_CHECK,
                  text("infer %s = %s %s", target->name, type, summary));
    return true;
}

static bool declare_matching(Op *op, const Record *trait, const char *name)
{
    List slots = field_texts(trait, "values");
    if (!record_is(trait, name) || (!equal(name, "AllTypesMatch") && !op->scope.shapes_are_builtin))
        return false;
    if (slots.count > 1)
        add_trait(op, text("%s(%s)", name, joined(slots, ", ")));
    return true;
}

static void declare_predicate(Op *op, const Record *trait)
{
    const char *summary = one_line(field_text(trait, "summary"));
    if (declare_matching(op, trait, "AllTypesMatch") ||
        declare_matching(op, trait, "AllShapesMatch") ||
        declare_matching(op, trait, "AllElementTypesMatch") ||
        declare_matching(op, trait, "AllRanksMatch") ||
        (record_is(trait, "TypesMatchWith") && declare_inference(op, trait)))
        return;
    Test test = predicate_test(&op->scope, field_record(trait, "predicate"));
    if (test.unknowns.count)
        leave_out(op->declaration, OMIT_CHECK, text("the check that %s", summary));
    else if (test.kind != TEST_TRUE)
        add_statement(op->declaration, OMIT_CHECK,
                      text("require early %s %s", test_text(&test),
                           quoted(text("failed to verify that %s", summary))));
}

static void infer_from_first_property(Op *op)
{
    List properties = slots_of(op, PROPERTY), results = slots_of(op, RESULT);
    if (!has_trait(op->traits, "FirstAttrDerivedResultType") || !properties.count)
        return;
    const Slot *first = properties.items[0];
    bool is_type = ends_with(cpp_tidy(field_text(first->record, "storageType")), "TypeAttr");
    for_each_in(const Slot, result, results)
        add_statement(
            op->declaration, OMIT_CHECK,
            text(is_type ? "infer %s = %s" : "infer %s = type(%s)", result->name, first->name));
}

void declare_traits(Op *op)
{
    List plain = {0}, unknown = {0};
    const char *effects = declare_effects(op);
    if (effects)
        list_add(&plain, effects);
    for_each_record(trait, op->traits) {
        const char *name = plain_trait(op, trait_name(trait));
        if (name && *name)
            list_add_text(&plain, name);
    }
    if (plain.count)
        add_trait(op, joined(plain, ", "))->weaker = effects ? text("traits %s", effects) : NULL;
    declare_segments(op);
    declare_default_dialect(op);
    infer_from_first_property(op);
    for_each_record(trait, op->traits) {
        if (record_is(trait, "PredTrait"))
            declare_predicate(op, trait);
        else if (!plain_trait(op, trait_name(trait)) && !declare_trait_on_ops(op, trait))
            list_add_text(&unknown, trait_name(trait));
    }
    if (unknown.count)
        leave_out(op->declaration, OMIT_TRAIT, joined(unknown, ", "));
}
