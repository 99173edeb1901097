/* values.c: translate C++ by tables of MLIR's own classes, methods and functions.
 *
 * A snippet is translated whole or not at all. A method counts only on a receiver whose class is
 * known, since a dialect's class may give the same name another meaning. */
#include "tools/import/values.h"
#include "tools/import/cpp.h"

/* Classes */

const char *builtin_class(const Dialect *dialect, const char *class)
{
    const Definition *own = catalog_find(dialect, class);
    const char *name = starts_with(class, "mlir::") ? class + strlen("mlir::") : class;
    return strchr(name, ':') || (own && own->dialect) ? "" : name;
}

const char *builtin_type(const char *class)
{
    static const char *const types[][2] = {
        {"IndexType", "index"}, {"BFloat16Type", "bf16"}, {"FloatTF32Type", "tf32"},
        {"Float16Type", "f16"}, {"Float32Type", "f32"},   {"Float64Type", "f64"},
        {"Float80Type", "f80"}, {"Float128Type", "f128"}, {"NoneType", "NoneType"},
    };
    for (size_t i = 0; i < countof(types); i++)
        if (equal(class, types[i][0]))
            return types[i][1];
    Holes h;
    bool is_small_float = cpp_match(class, "Float@E@Type", h) && is_among(h[0], "4 6 8");
    return is_small_float ? text("f%sE%s", h[0], h[1]) : NULL;
}

const char *builtin_constraint(const char *class)
{
    static const char namesakes[] =
        "FunctionType OpaqueType UnitAttr BoolAttr FloatAttr ArrayAttr DictionaryAttr TypeAttr "
        "SymbolRefAttr FlatSymbolRefAttr AffineMapAttr IntegerSetAttr LocationAttr DistinctAttr "
        "StridedLayoutAttr ElementsAttr DenseElementsAttr DenseBoolArrayAttr DenseI8ArrayAttr "
        "DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr DenseF32ArrayAttr DenseF64ArrayAttr";
    static const char *const renamed[][2] = {
        {"Type", "AnyType"},
        {"IntegerType", "AnyInteger"},
        {"FloatType", "AnyFloat"},
        {"ComplexType", "AnyComplex"},
        {"TupleType", "AnyTuple"},
        {"TensorType", "AnyTensor"},
        {"RankedTensorType", "AnyRankedTensor"},
        {"UnrankedTensorType", "AnyUnrankedTensor"},
        {"BaseMemRefType", "AnyRankedOrUnrankedMemRef"},
        {"MemRefType", "AnyMemRef"},
        {"UnrankedMemRefType", "AnyUnrankedMemRef"},
        {"VectorType", "AnyVectorOfAnyRank"},
        {"FixedVectorType", "AnyFixedVectorOfAnyRank"},
        {"ScalableVectorType", "ScalableVectorOfAnyRank<AnyType>"},
        {"Attribute", "AnyAttr"},
        {"IntegerAttr", "APIntAttr"},
        {"StringAttr", "StrAttr"},
        {"DenseIntElementsAttr", "DenseOf<AnyInteger | Index>"},
        {"DenseFPElementsAttr", "DenseOf<AnyFloat>"},
    };
    for (size_t i = 0; i < countof(renamed); i++)
        if (equal(class, renamed[i][0]))
            return renamed[i][1];
    return is_among(class, namesakes) ? class : builtin_type(class);
}

bool is_container_class(const char *class)
{
    return is_among(class,
                    "TensorType RankedTensorType UnrankedTensorType BaseMemRefType MemRefType "
                    "UnrankedMemRefType VectorType FixedVectorType ScalableVectorType "
                    "DenseElementsAttr DenseIntElementsAttr DenseFPElementsAttr");
}

/* Expressions */

typedef struct Value {
    const char *text;  /* NULL if it is not known */
    const char *class; /* as the C++ names it, or "" */
} Value;

/* In `result`, $1 and so on are the holes of the pattern. */
typedef struct Rule {
    const char *pattern, *result;
    const char *receiver; /* the classes that the first hole may have, or NULL for any */
} Rule;

#define CONTAINER "container"

static const Rule rules[] = {
    {"%.getType()", "type($1)", NULL},
    {"%.getElementType()", "element($1)", CONTAINER},
    {"%.getElementType()", "real($1)", "ComplexType"},
    {"%.getElementTypeBitWidth()", "width(element($1))", CONTAINER},
    {"%.getRank()", "rank($1)", CONTAINER},
    {"%.hasRank()", "(rank($1) != none)", CONTAINER},
    {"%.getShape()", "shape($1)", CONTAINER},
    {"%.getDimSize(%)", "shape($1)[$2]", CONTAINER},
    {"%.getNumElements()", "element_count($1)", CONTAINER},
    {"%.hasStaticShape()", "is_static($1)", CONTAINER},
    {"%.getScalableDims()", "scalable($1)", CONTAINER},
    {"%.allDimsScalable()", "all(scalable($1))", CONTAINER},
    {"%.isScalable()", "any(scalable($1))", CONTAINER},
    {"%.isStrided()", "(strides($1) != none)", CONTAINER},
    {"%.cloneWith({},%)", "with_element($1, $2)", CONTAINER},
    {"%.cloneWith(std::nullopt,%)", "with_element($1, $2)", CONTAINER},
    {"%.clone(IntegerType::get(%))", "with_element($1, integer($2))", CONTAINER},
    {"%.clone(mlir::IntegerType::get(%))", "with_element($1, integer($2))", CONTAINER},
    {"%.getWidth()", "width($1)", "IntegerType FloatType"},
    {"%.getTypes()", "$1", "TupleType"},
    {"%.getInputs()", "inputs($1)", "FunctionType"},
    {"%.getResults()", "results($1)", "FunctionType"},
    {"%.getInt()", "$1", "IntegerAttr"},
    {"%.getValue()", "$1", "TypeAttr StringAttr ArrayAttr BoolAttr"},
    {"%.getValue().isNegative()", "($1 < 0)", "IntegerAttr"},
    {"%.getValue().isStrictlyPositive()", "($1 > 0)", "IntegerAttr"},
    {"%.getValue().isPowerOf2()", "is_power_of_two($1)", "IntegerAttr"},
    {"%.size()", "len($1)", "ArrayAttr DenseArrayAttr list"},
    {"%.back()", "$1[-1]", "list"},
    {"%.drop_back()", "$1[:-1]", "list"},
    {"%.drop_front()", "$1[1:]", "list"},
    {"%[%]", "$1[$2]", "ArrayAttr list"},
    {"{*}", "[$1]", NULL},
    {"ArrayRef[int64_t]({*})", "[$1]", NULL},
    {"is_contained(%,%)", "($2 in $1)", NULL},
    {"all_of(%.asArrayRef(),[&](autov){returnv>%;})", "all([v > $2 for v in $1])", NULL},
    {"all_of(%.asArrayRef(),[&](autov){returnv>=%;})", "all([v >= $2 for v in $1])", NULL},
    {"getFlattenedTypes(%)", "leaves($1)", "TupleType"},
    {"hasNItems(%,%)", "(len($1) == $2)", NULL},
    {"hasNItemsOrMore(%,%)", "(len($1) >= $2)", NULL},
    {"hasNItemsOrLess(%,%)", "(len($1) <= $2)", NULL},
    {"$_op.getNumOperands()", "operand_count(self)", NULL},
    {"$_op.getNumResults()", "len(results(self))", NULL},
    {"$_op.getOperand(%)", "operand_at(self, $1)", NULL},
    {"$_op.getResult(%)", "results(self)[$1]", NULL},
    {"$_builder.getIntegerType(%)", "integer($1)", NULL},
    {"$_builder.getIntegerType(%,true)", "integer($1, \"signed\")", NULL},
    {"$_builder.getIntegerType(%,false)", "integer($1, \"unsigned\")", NULL},
    {"$_builder.getIndexType()", "index", NULL},
    {"IntegerType::get(%)", "integer($1)", NULL},
    {"ComplexType::get(%)", "complex($1)", NULL},
    {"VectorType::get(%,%)", "vector($1, $2)", NULL},
    {"RankedTensorType::get(%,%)", "tensor($1, $2)", NULL},
};

static Value translate(const Scope *scope, const char *code);

/* The items of a list, between commas. */
static const char *values_of(const Scope *scope, const char *code)
{
    List items = cpp_split(code, ",");
    for (size_t i = 0; i < items.count; i++)
        if (!(items.items[i] = (void *)translate(scope, items.items[i]).text))
            return NULL;
    return joined(items, ", ");
}

static bool may_receive(const Scope *scope, const char *classes, Value value)
{
    const char *class = builtin_class(scope->dialect, value.class);
    if (!equal(classes, CONTAINER))
        return is_among(class, classes);
    return is_container_class(class) || (equal(class, "ShapedType") && scope->shapes_are_builtin);
}

/* Only two kinds of result are ever receivers without a cast: lists, and the types of elements. */
static const char *result_class(const Rule *rule, Value receiver)
{
    if (is_among(rule->result, "shape($1) scalable($1) $1[:-1] $1[1:]"))
        return "list";
    bool is_of_elements =
        equal(rule->result, "type($1)") && ends_with(receiver.class, "ElementsAttr");
    return is_of_elements ? "mlir::TensorType" : "";
}

static Value apply(const Scope *scope, const Rule *rule, const char *code)
{
    Holes holes = {0};
    Value receiver = {NULL, ""};
    if (!cpp_match(code, rule->pattern, holes))
        return receiver;
    const char *result = rule->result;
    if (*rule->pattern == '%' || rule->receiver)
        receiver = translate(scope, holes[0]);
    if (rule->receiver && !may_receive(scope, rule->receiver, receiver))
        return (Value){NULL, ""};
    for (int i = 0; i < HOLE_LIMIT && holes[i] && result; i++) {
        const char *hole = i == 0 && receiver.text ? receiver.text : values_of(scope, holes[i]);
        result = hole ? replaced(result, text("$%d", i + 1), hole) : NULL;
    }
    return (Value){result, result_class(rule, receiver)};
}

static bool has_parameters(const Definition *term)
{
    return term && term->declaration && !term->declaration->has_fallen_back;
}

/* A bundled dialect spells the name in snake case, if it has that parameter. */
static const char *member_name(const Scope *scope, const Definition *term, const char *name)
{
    if (!term->dialect->is_bundled)
        return has_parameters(term) ? name : NULL;
    const char *type = term_name(scope->dialect, term), *snake = snake_case(name);
    return type && library_accepts(scope->dialect->catalog,
                                   text("op probe(x: %s) { require x.%s \"\"; }", type, snake))
               ? snake
               : NULL;
}

static const char *parameter_of(const Scope *scope, const char *code, const char *accessor)
{
    Value owner = translate(scope, code);
    const Definition *term = owner.text ? catalog_find(scope->dialect, owner.class) : NULL;
    if (!term || !term->dialect)
        return NULL;
    List parameters = field_arguments(term->record, "parameters");
    const char *name = NULL;
    for_each_in(const Argument, parameter, parameters)
        if (equal(camel_case(parameter->name), accessor) &&
            !record_is(parameter->record, "AttributeSelfTypeParameter"))
            name = member_name(scope, term, parameter->name);
    return name ? text("%s.%s", owner.text, name) : NULL;
}

/* A builder counts only if it takes the parameters, as the one that TableGen writes does. */
static const char *built_type(const Scope *scope, const char *class, const char *code)
{
    const Definition *term = catalog_find(scope->dialect, class);
    if (!term || term->kind != DEFINES_TYPE) {
        const char *type = *code ? NULL : builtin_type(builtin_class(scope->dialect, class));
        return type && equal(type, "NoneType") ? "`none`" : type;
    }
    const char *name = term_name(scope->dialect, term), *arguments = values_of(scope, code);
    bool fits = cpp_split(code, ",").count == field_arguments(term->record, "parameters").count &&
                (term->dialect->is_bundled || has_parameters(term));
    return name && arguments && fits ? text("%s(%s)", name, arguments) : NULL;
}

static const char *named_value(const Scope *scope, const char *code)
{
    if (equal(code, "$_self"))
        return scope->self;
    if (scope->variable && equal(code, scope->variable))
        return scope->variable_value;
    if (is_integer(code) || is_among(code, "true false") || cpp_is_plain_string(code))
        return code;
    for_each_in(const char, slot, scope->slots)
        if (equal(code, text("$%s", slot)) || equal(code, text("get%s()", camel_case(slot))))
            return slot;
    return NULL;
}

static const char *arithmetic(const Scope *scope, List terms, const char *sign)
{
    for (size_t i = 0; i < terms.count; i++)
        if (!(terms.items[i] = (void *)translate(scope, terms.items[i]).text))
            return NULL;
    return text("(%s)", joined(terms, text(" %s ", sign)));
}

static const char *simple_value(const Scope *scope, const char *code)
{
    Holes h;
    if (cpp_match(code, "getElementTypeOrSelf(%)", h)) {
        const char *whole = scope->shapes_are_builtin ? value_of(scope, h[0]) : NULL;
        return whole ? text("element(%s)", whole) : NULL;
    }
    if (cpp_match(code, "$_builder.getType[@](*)", h) || cpp_match(code, "@::get(*)", h))
        return built_type(scope, h[0], h[1]);
    if (cpp_match(code, "$_builder.getI@Type()", h) && is_integer(h[0]))
        return text("i%s", h[0]);
    if (cpp_match(code, "$_builder.getF@Type()", h) && is_integer(h[0]))
        return text("f%s", h[0]);
    if (cpp_match(code, "%.get@()", h))
        return parameter_of(scope, h[0], h[1]);
    return named_value(scope, code);
}

static Value translate_anew(const Scope *scope, const char *code)
{
    static const char *const signs[] = {"+", "-", "*", "/"};
    code = cpp_bare(code);
    for (size_t i = 0; i < countof(signs); i++) {
        List terms = cpp_split(code, signs[i]);
        if (terms.count > 1)
            return (Value){arithmetic(scope, terms, signs[i]), ""};
    }
    Holes h;
    if (cpp_match(code, "cast[@](%)", h))
        return (Value){translate(scope, h[1]).text, h[0]};
    if (cpp_match(code, "%.cast[@]()", h))
        return (Value){translate(scope, h[0]).text, h[1]};
    Value value = {simple_value(scope, code), ""};
    if (cpp_match(code, "@::get(*)", h))
        code = text("%s::get(%s)", builtin_class(scope->dialect, h[0]), h[1]);
    for (size_t i = 0; i < countof(rules) && !value.text; i++)
        value = apply(scope, &rules[i], code);
    return value;
}

/* Several rules may ask for the same receiver, which would take exponential time in a chain. */
static Value translate(const Scope *scope, const char *code)
{
    void **known = map_slot(scope->translated, code);
    if (!*known) {
        Value value = translate_anew(scope, code);
        *known = keep(&value, sizeof value);
    }
    return *(Value *)*known;
}

const char *value_of(const Scope *scope, const char *code)
{
    Scope inner = *scope;
    inner.translated = keep(NULL, sizeof(Map));
    const char *value = translate(&inner, code).text;
    return value ? cpp_bare(value) : NULL;
}
