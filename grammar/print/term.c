/* term.c: the spelling of attributes, and the choice between an alias, stored text and spelling.
 *
 * Types and op names are few and printed often, so their text is stored with them: see term_text.
 * This cache assumes that a term without TERM_HAS_ALIAS and TERM_VARIES prints the same everywhere
 * and under all options. */
#include "grammar/print/custom.h"
#include "grammar/print/number.h"
#include "grammar/print/state.h"
#include "ir/support/limits.h"
#include <stdatomic.h>

/* The text of a term with a greater weight is not stored. */
enum { HEAVIEST_STORED_TERM = 256 };

/* Inserts a space if the first word of the format would run into the name. */
static void separate_name_from_body(Buffer *body, size_t name_size)
{
    Str text = buffer_text(body);
    if (text.size == name_size || strchr(" <([{:,=\"", text.data[name_size]))
        return;
    put_char(body, ' ');
    memmove(body->start + name_size + 1, body->start + name_size, text.size - name_size);
    body->start[name_size] = ' ';
}

void spell_declared(Printer *p, Attr term)
{
    const TermDef *def = term_def(term);
    Buffer *out = p->out;
    Arena *scratch = scratch_open(p->ctx);
    Buffer body = buffer_growing(scratch);
    put_str(&body, attr_str(def->name));
    p->out = &body;
    format_print_term(p, term);
    p->out = out;
    separate_name_from_body(&body, def->name->size);
    put_dialect_symbol(out, def->is_type ? '!' : '#', attr_str(def->dialect->name),
                       buffer_text(&body));
    scratch_close(scratch);
}

void print_entry(Printer *p, NamedAttr entry)
{
    print_keyword_or_string(p, attr_str(entry.name));
    if (attr_is(entry.value, ATTR_UNIT))
        return;
    print_text(p, " = ");
    print_attr(p, entry.value);
}

static void spell_dictionary(Printer *p, Attr dictionary)
{
    put_char(p->out, '{');
    for (size_t i = 0; i < dictionary_count(dictionary); i++) {
        print_comma(p, i);
        print_entry(p, dictionary_at(dictionary, i));
    }
    put_char(p->out, '}');
}

static void spell_array(Printer *p, Attr array)
{
    put_char(p->out, '[');
    for (size_t i = 0; i < array->count; i++) {
        print_comma(p, i);
        print_term(p, array->children[i], TYPE_UNLESS_DEFAULT);
    }
    put_char(p->out, ']');
}

static void spell_symbol(Printer *p, Attr symbol)
{
    for (size_t i = 0; i < symbol->count; i++) {
        if (i)
            print_text(p, "::");
        print_symbol_name(p, attr_str(symbol->children[i]));
    }
}

static void spell_strided(Printer *p, Attr strided)
{
    Ints strides = strided_strides(strided);
    print_text(p, "strided<[");
    for (size_t i = 0; i < strides.count; i++) {
        print_comma(p, i);
        print_size(p, strides.items[i]);
    }
    put_char(p->out, ']');
    if (strided->number) {
        print_text(p, ", offset: ");
        print_size(p, strided->number);
    }
    put_char(p->out, '>');
}

/* Distinct attributes are numbered in order of appearance. */
static uintptr_t distinct_number(Printer *p, Attr distinct)
{
    PrintState *state = state_of(p);
    const Map *given = p->options.distinct_numbers;
    uintptr_t number = (uintptr_t)map_get(given ? given : &state->distinct_numbers, distinct);
    if (!number) {
        require_main_printer(p);
        number = state->distinct_numbers.count + 1;
        map_put(state->arena, &state->distinct_numbers, distinct, (void *)number);
    }
    return number - 1;
}

static void spell_distinct(Printer *p, Attr distinct)
{
    print_text(p, "distinct[");
    put_unsigned(p->out, distinct_number(p, distinct));
    print_text(p, "]<");
    if (!attr_is(distinct->children[0], ATTR_UNIT))
        print_term(p, distinct->children[0], TYPE_ALWAYS);
    put_char(p->out, '>');
}

static void spell_resource(Printer *p, Attr elements)
{
    const Resource *resource = resource_of(elements);
    mention_resource(p, resource);
    print_text(p, "dense_resource<");
    print_keyword_or_string(p, attr_str(resource->name));
    put_char(p->out, '>');
}

/* Returns the number's type, or NULL if that is implied. */
static Type spell_number(Printer *p, Attr number, TypeSuffix suffix)
{
    bool in_hex = print_number(p->ctx, p->out, number);
    Type type = number->children[0];
    bool is_default = type == common(p->ctx)->i64 || (type == common(p->ctx)->f64 && !in_hex);
    return attr_is_bool(number) || (is_default && suffix == TYPE_UNLESS_DEFAULT) ? NULL : type;
}

/* Returns the type to print after the attribute, or NULL. */
static Type spell_attr(Printer *p, Attr attr, TypeSuffix suffix)
{
    switch (attr->kind) {
    case ATTR_UNIT: print_text(p, "unit"); return NULL;
    case ATTR_INTEGER:
    case ATTR_FLOAT: return spell_number(p, attr, suffix);
    case ATTR_STRING: print_quoted(p, attr_str(attr)); return attr_type(attr);
    case ATTR_SYMBOL: spell_symbol(p, attr); return NULL;
    case ATTR_ARRAY: spell_array(p, attr); return NULL;
    case ATTR_DICTIONARY: spell_dictionary(p, attr); return NULL;
    case ATTR_DENSE_ARRAY: print_dense_array(p, attr); return NULL;
    case ATTR_DENSE:
    case ATTR_DENSE_STRINGS:
    case ATTR_SPARSE: print_elements(p, attr); return attr_type(attr);
    case ATTR_DENSE_RESOURCE: spell_resource(p, attr); return attr_type(attr);
    case ATTR_STRIDED: spell_strided(p, attr); return NULL;
    case ATTR_AFFINE_MAP:
    case ATTR_INTEGER_SET: spell_affine_map_or_set(p, attr); return NULL;
    case ATTR_DISTINCT: spell_distinct(p, attr); return NULL;
    case ATTR_OPAQUE: spell_opaque(p, attr); return attr_type(attr);
    case ATTR_VERBATIM: spell_verbatim(p, attr, NULL); return NULL;
    case ATTR_ALIASED: print_term(p, attr->children[1], TYPE_ALWAYS); return NULL;
    default: spell_declared(p, attr); return attr_type(attr);
    }
}

/* What a part adds to the size that check_expansion limits. Dense data counts as one, since it is
 * no longer than it was in the input. So does a part above the limit, which gets its own check. */
static uint32_t expanded_weight(Printer *p, Attr part)
{
    bool has_own_check = part->weight > LIMIT_EXPANSION && part->weight < UINT32_MAX;
    if (has_own_check || part->kind == ATTR_DENSE || has_defined_alias(p, part))
        return 1;
    return part->weight;
}

/* A chain of aliases in the input may double in size with each link. */
static void check_expansion(Printer *p, Attr term)
{
    if (likely(term->weight <= LIMIT_EXPANSION))
        return;
    uint64_t parts = 1;
    for (size_t i = 0; i < term->count; i++)
        if (term->children[i])
            parts += expanded_weight(p, term->children[i]);
    if (parts > LIMIT_EXPANSION)
        fail_at(p->ctx, p->ctx->blame,
                "a type, attribute or location would print with more than %d parts",
                LIMIT_EXPANSION);
}

void spell_term(Printer *p, Attr term, TypeSuffix suffix)
{
    assert(!state_of(p)->is_dry_run);
    check_expansion(p, term);
    if (attr_is_type(term)) {
        spell_type(p, term);
    } else if (attr_is_location(term)) {
        spell_location(p, term);
    } else if (term->kind >= AFFINE_ADD) {
        spell_affine_expr(p, term);
    } else {
        Type type = spell_attr(p, term, suffix);
        if (type && type->kind != TYPE_NONE && suffix != TYPE_NEVER) {
            print_text(p, " : ");
            print_type(p, type);
        }
    }
}

bool print_alias(Printer *p, Attr attr)
{
    if (!state_of(p)->is_dry_run)
        return has_defined_alias(p, attr) && print_any_alias(p, attr);
    if (attr_is_type(attr))
        dry_run_type(p, attr);
    else
        dry_run_attr(p, attr, TYPE_ALWAYS);
    return true;
}

/* Spells the term again, one level deep: the stored text of its parts is not checked here. */
static void check_stored_text(Printer *p, Attr term, const TermText *stored)
{
    PrintState *state = state_of(p);
    if (state->is_dry_run || state->checking_text)
        return;
    Printer outer = *p;
    Buffer text = buffer_growing(scratch_open(p->ctx));
    p->out = &text;
    p->scratch = text.arena;
    p->indent = 0;
    state->checking_text = true;
    spell_term(p, term, TYPE_ALWAYS);
    state->checking_text = false;
    *p = outer;
    assert(str_equal((Str){stored->data, stored->size}, str_between(text.start, text.next)));
    scratch_close(text.arena);
}

static bool has_fixed_text(Attr term)
{
    return term && !(term->flags & (TERM_HAS_ALIAS | TERM_VARIES));
}

/* Not inlined, so that the fast path in print_stored stays small enough to inline. */
NOT_INLINED static void print_and_store(Printer *p, Attr term)
{
    if (!term)
        print_text(p, "<<NULL TYPE>>");
    else if (state_of(p)->is_dry_run)
        dry_run_type(p, term);
    else if (has_fixed_text(term) && term->weight <= HEAVIEST_STORED_TERM)
        put_str(p->out, term_text(p->ctx, term));
    else if (!print_alias(p, term))
        spell_term(p, term, TYPE_ALWAYS);
}

void print_stored(Printer *p, Attr term)
{
    const TermText *text =
        has_fixed_text(term) ? atomic_load_explicit(&term->text, memory_order_acquire) : NULL;
    if (CHECKED && text)
        check_stored_text(p, term, text);
    if (likely(text))
        put_bytes(p->out, text->data, text->size);
    else
        print_and_store(p, term);
}

void print_type(Printer *p, Type type)
{
    print_stored(p, type);
}

void print_term(Printer *p, Attr term, TypeSuffix suffix)
{
    if (!term)
        print_text(p, "<<NULL ATTRIBUTE>>");
    else if (state_of(p)->is_dry_run)
        dry_run_attr(p, term, suffix);
    else if (attr_is_type(term))
        print_type(p, term);
    else if (!(term->flags & TERM_HAS_ALIAS && print_alias(p, term)))
        spell_term(p, term, suffix);
}

void print_attr(Printer *p, Attr attr)
{
    print_term(p, attr, TYPE_ALWAYS);
}

void print_attr_without_type(Printer *p, Attr attr)
{
    print_term(p, attr, TYPE_NEVER);
}
