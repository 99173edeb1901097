/* catalog.c: gather the definitions of all dumps.
 *
 * Most come in many dumps, and the first counts. They are told apart by what they define, since two
 * dialects may give their records the same name. */
#include "tools/import/catalog.h"
#include "tools/import/cpp.h"

/* The record that a field names, whether or not the record is linked. */
static Record *referred(json_t *dump, const Record *record, const char *field)
{
    Record *value = field_record(record, field);
    return *field_text(value, "def") ? field_record(dump, field_text(value, "def")) : value;
}

static Dialect *dialect_of(Catalog *catalog, json_t *dump, Record *record)
{
    const char *name = field_text(record, "name");
    void **slot = map_slot(&catalog->seen, text("dialect %s", name));
    if (!*slot) {
        record_link(dump, record);
        *slot =
            keep_new(Dialect, catalog, name, cpp_tidy(field_text(record, "cppNamespace")), record,
                     .is_bundled = pith_is_bundled_dialect(catalog->context, name),
                     .file = {.name = name, .summary = one_line(field_text(record, "summary"))});
        list_add(&catalog->dialects, *slot);
    }
    return *slot;
}

static const char *class_of(const Record *record, const char *name)
{
    return cpp_tidy(text("%s::%s", field_text(record, "cppNamespace"), name));
}

/* NULL if it is known already. */
static Definition *define(Catalog *catalog, json_t *dump, Definition model)
{
    const char *owner = model.dialect ? text("%s.%s", model.dialect->name, model.name) : "";
    const char *class = model.name && *model.name ? "" : model.class;
    void **seen = map_slot(&catalog->seen, text("%d %s %s", model.kind, owner, class));
    if (*seen)
        return NULL;
    record_link(dump, model.record);
    void **namesakes = map_slot(&catalog->definitions, last_part(model.class, "::"));
    if (!*namesakes)
        *namesakes = keep(NULL, sizeof(List));
    list_add(*namesakes, *seen = keep(&model, sizeof model));
    return *seen;
}

/* The class of an op is named like its record, without what comes before the first underscore. */
static void add_op(Catalog *catalog, json_t *dump, Record *record)
{
    Dialect *dialect = dialect_of(catalog, dump, referred(dump, record, "opDialect"));
    const char *name = record_name(record), *underscore = strchr(name, '_');
    const char *class = class_of(record, underscore ? underscore + 1 : name);
    Definition *op = define(
        catalog, dump,
        (Definition){DEFINES_OP, record, class, dialect, field_text(record, "opName"), NULL});
    if (op)
        list_add(&dialect->ops, op);
    dialect->is_wanted = true;
}

static bool is_defined_in(const Record *record, const Input *input)
{
    return !*record_file(record) || equal(record_file(record), last_part(input->path, "/"));
}

static void add_term(Catalog *catalog, const Input *input, json_t *dump, Record *record)
{
    Dialect *dialect = dialect_of(catalog, dump, referred(dump, record, "dialect"));
    if (equal(dialect->name, "builtin"))
        return;
    DefinitionKind kind = record_is(record, "TypeDef") ? DEFINES_TYPE : DEFINES_ATTR;
    const char *class =
        cpp_tidy(text("%s::%s", dialect->namespace, field_text(record, "cppClassName")));
    Definition *term =
        define(catalog, dump,
               (Definition){kind, record, class, dialect, field_text(record, "mnemonic"), NULL});
    if (term)
        list_add(&dialect->terms, term);
    dialect->is_wanted |= is_defined_in(record, input);
}

static void add_class(Catalog *catalog, json_t *dump, DefinitionKind kind, Record *record,
                      const char *field)
{
    Definition model = {kind, record, .class = class_of(record, field_text(record, field))};
    Definition *added = define(catalog, dump, model);
    if (added && kind == DEFINES_ENUM)
        list_add(&catalog->enums, added);
}

static void add_enum(Catalog *catalog, json_t *dump, Record *record)
{
    add_class(catalog, dump, DEFINES_ENUM, record, "className");
    if (field_number(record, "genSpecializedAttr"))
        add_class(catalog, dump, DEFINES_ENUM_ATTR, record, "specializedAttrClassName");
}

void catalog_add(void *catalog, const Input *input, json_t *dump)
{
    List ops = dump_instances(dump, "Op"), terms = dump_instances(dump, "AttrOrTypeDef");
    List enums = dump_instances(dump, "EnumInfo"), interfaces = dump_instances(dump, "Interface");
    if (!enums.count) /* before LLVM 21 */
        enums = dump_instances(dump, "EnumAttrInfo");
    for_each_record(op, ops)
        add_op(catalog, dump, op);
    for_each_record(term, terms)
        add_term(catalog, input, dump, term);
    for_each_record(enumeration, enums)
        add_enum(catalog, dump, enumeration);
    for_each_record(interface, interfaces) {
        if (record_is(interface, "TypeInterface"))
            add_class(catalog, dump, DEFINES_TYPE_INTERFACE, interface, "cppInterfaceName");
        else if (record_is(interface, "AttrInterface"))
            add_class(catalog, dump, DEFINES_ATTR_INTERFACE, interface, "cppInterfaceName");
    }
    link_owners(dump);
}

/* Names */

/* As in C++, the innermost namespace that has the name wins. `using namespace mlir` is assumed. */
const Definition *catalog_find(const Dialect *dialect, const char *class)
{
    const List *namesakes = *map_slot(&dialect->catalog->definitions, last_part(class, "::"));
    const char *inside = text("%s::", dialect->namespace);
    const Definition *best = NULL;
    for (size_t i = 0; namesakes && i < namesakes->count; i++) {
        const Definition *other = namesakes->items[i];
        if (!equal(other->class, class) && !ends_with(other->class, text("::%s", class)))
            continue;
        const char *scope = text_between(other->class, strchr(other->class, 0) - strlen(class));
        if ((starts_with(inside, scope) || equal(scope, "mlir::")) &&
            (!best || strlen(other->class) > strlen(best->class)))
            best = other;
    }
    return best;
}

static void note_complaint(const pith_diagnostic *diagnostic, void *is_accepted)
{
    *(bool *)is_accepted &= diagnostic->severity < PITH_WARNING;
}

bool library_accepts(Catalog *catalog, const char *declaration)
{
    void **answer = map_slot(&catalog->seen, text("probe %s", declaration));
    if (!*answer) {
        *answer = keep_new(bool, true);
        pith_context *context = pith_context_create(
            &(pith_context_options){.on_diagnostic = note_complaint, .user = *answer});
        pith_load_dialect(context, pith_text(text("dialect probe; %s", declaration)));
        pith_context_destroy(context);
    }
    return *(bool *)*answer;
}

bool library_knows(Catalog *catalog, const char *constraint)
{
    return library_accepts(catalog, text("constraint probe = %s;", constraint));
}

const char *term_name(const Dialect *dialect, const Definition *term)
{
    const char *mark = term->kind == DEFINES_ATTR ? "#" : "";
    const char *name = text("%s%s.%s", mark, term->dialect->name, term->name);
    if (!is_identifier(replaced(term->name, ".", "_")))
        return NULL;
    if (term->dialect->is_bundled)
        return library_knows(dialect->catalog, name) ? name : NULL;
    return is_written(term->dialect) ? name : NULL;
}

const char *unhidden(Dialect *dialect, const char *type)
{
    return type && *map_slot(&dialect->names, type) ? text("`%s`", type) : type;
}

const char *fresh_name(Dialect *dialect, const char *name)
{
    const char *stem = is_identifier(name) ? name : text("_%s", camel_case(name)), *fresh = stem;
    for (int i = 2; *map_slot(&dialect->names, fresh) || library_knows(dialect->catalog, fresh);
         i++)
        fresh = text("%s_%d", stem, i);
    return *map_slot(&dialect->names, fresh) = (void *)fresh;
}
