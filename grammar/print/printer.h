/* printer.h: write IR as mlir-opt does, whole or a phrase at a time.
 *
 * A directive must do nothing but print, because a dry run calls it too, to find the aliases. For
 * an op with no regions its text is reused as a template, so that text may depend only on the op's
 * attributes and types, and on its operands by position. */
#ifndef PITH_GRAMMAR_PRINT_PRINTER_H
#define PITH_GRAMMAR_PRINT_PRINTER_H

#include "ir/ops/definition.h"
#include "ir/ops/module.h"
#include "ir/support/buffer.h"

typedef struct PrintOptions {
    bool generic;     /* the only safe form for IR that has not been verified */
    bool is_verified; /* and unchanged since, so that what the verifier has counted still holds */
    bool for_message; /* for a diagnostic, where text that cannot be read back is no error */
    bool debug_info;
    bool local_scope;
    bool skip_regions;
    bool unique_ssa_ids;
    bool value_users;
    bool pretty_debug_info;        /* locations for people, which cannot be read back */
    bool location_names;           /* values are named after the names in their locations */
    int64_t elide_elements_above;  /* -1 for never */
    int64_t hex_elements_above;    /* -1 for never */
    int64_t elide_resources_above; /* characters; -1 for never */
    const Map *distinct_numbers;   /* if set, it has each distinct attribute's number plus 1 */
} PrintOptions;

#define PRINT_DEFAULTS                                                                             \
    ((PrintOptions){                                                                               \
        .elide_elements_above = -1, .hex_elements_above = 100, .elide_resources_above = -1})

/* The whole file: aliases, ops and resources, and a newline. If `module->root` is inside another
 * op, it prints alone, as with `local_scope`. */
UNWINDS void print_module(Context *ctx, Buffer *out, const Module *module,
                          const PrintOptions *options);
/* For a diagnostic: in generic form and local scope, without large constants. */
UNWINDS void print_op_alone(Context *ctx, Buffer *out, const Op *op);
/* Sets outlines[i] to the text of ops[i] with `{...}` for its regions. The ops are `scope` or
 * inside it. Values are named only once, as they are when `scope` is printed. */
UNWINDS void print_outlines(Arena *arena, const Op *scope, const OpVec *ops,
                            const PrintOptions *options, Str *outlines);
/* These print a type or an attribute with no aliases. */
void print_attr_with(Context *ctx, Buffer *out, Attr attr, const PrintOptions *options);
void print_attr_alone(Context *ctx, Buffer *out, Attr attr);

/* What directives see of the printer. They write plain text to `out` themselves. */
typedef struct Printer {
    Context *ctx;
    Buffer *out;
    Arena *scratch; /* lasts until the op being printed is done */
    PrintOptions options;
    uint32_t indent;    /* in spaces */
    bool byte_booleans; /* the dialect of the op being printed has the trait ByteBooleans */
} Printer;

/* Inlined, so that the size of a literal is a constant. */
static ALWAYS_INLINED void print_text(Printer *p, const char *text)
{
    put_text(p->out, text);
}

/* Prints ", " unless `index` is 0. */
static inline void print_comma(Printer *p, size_t index)
{
    if (index)
        print_text(p, ", ");
}

void print_newline(Printer *p);
void print_quoted(Printer *p, Str text);
/* Bare if it is an identifier, else quoted. */
void print_keyword_or_string(Printer *p, Str text);
void print_symbol_name(Printer *p, Str name);
/* `1, 2, 3`. */
void print_ints(Printer *p, Ints values);
/* `?` if it is dynamic. */
void print_size(Printer *p, int64_t size);
/* `2x?x3`. */
void print_dimensions(Printer *p, Ints shape);

void print_type(Printer *p, Type type);
void print_types(Printer *p, Types types);
/* What follows an arrow: in parentheses unless it is one type that is not a function. */
void print_result_types(Printer *p, Types types);
void print_attr(Printer *p, Attr attr);
void print_attr_without_type(Printer *p, Attr attr);
/* Prints the alias of a type or attribute, if it has one. */
bool print_alias(Printer *p, Attr attr);
/* `a = 1`, or just the name of a unit attribute. */
void print_entry(Printer *p, NamedAttr entry);
/* ` {a = 1}`, in the order given, after `keyword` if that is not NULL. Nothing if empty. */
void print_entries(Printer *p, const char *keyword, const NamedAttr *entries, size_t count);
/* The same for the op's properties and attributes as one dictionary, as MLIR's
 * printOptionalAttrDict(op->getAttrs()). `elided` ends in NULL, and may be NULL. */
void print_op_attrs(Printer *p, const Op *op, const char *keyword, const char *const *elided);

void print_value(Printer *p, const Value *value);
void print_values(Printer *p, Values values);
void print_value_types(Printer *p, Values values);
/* `(input types) -> result types`. */
void print_functional_type(Printer *p, Values inputs, Values results);
/* `%a: i32 {attributes} loc(...)`. */
void print_parameter(Printer *p, const Value *argument, Attr attributes, bool with_type);
void print_successor(Printer *p, const Block *block);

/* The results of the map, or one expression, with values in place of dimensions and symbols. */
void print_affine_map_of_values(Printer *p, Attr map, Values operands);
void print_affine_expr_of_values(Printer *p, Attr expr, Values dims, Values symbols);

enum {
    REGION_ENTRY_ARGUMENTS = 1, /* the entry block's header, if it has arguments */
    REGION_TERMINATORS = 2,
    REGION_EMPTY_BLOCK = 4, /* the header of an empty entry block */
};

void print_region(Printer *p, const Region *region, unsigned flags);
/* The op in generic form, from its quoted name to its type: no result names, no location. */
void print_generic_op(Printer *p, const Op *op);
/* Likewise in whichever form the op would have on a line of its own. */
void print_inline_op(Printer *p, const Op *op);

#endif
