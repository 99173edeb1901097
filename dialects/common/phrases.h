/* phrases.h: phrases that the directives of several dialects are made of. */
#ifndef PITH_DIALECTS_COMMON_PHRASES_H
#define PITH_DIALECTS_COMMON_PHRASES_H

#include "dialects/common/directive.h"

/* Small phrases: phrases.c */

Attr parse_attr_of_kind(Parser *p, TermKind kind);
/* Appends the types of `: i32, f32`. */
void parse_colon_types(Parser *p, AttrVec *types);
/* Appends the names of `(%a, %b)`. */
void parse_parenthesized_names(Parser *p, ValueNameVec *names);
/* `%a, %b` between two pieces of text. */
void print_values_between(Printer *p, const char *before, Values values, const char *after);
/* `%a, %b : i32, f32`. */
void parse_typed_values(Parser *p, Field *operands);
void print_typed_values(Printer *p, Values values);
/* `^a(%x : i32)`. The operands become one more list of a `**` slot. */
void parse_branch_target(Parser *p, Field *successors, Field *operands);
void print_branch_target(Printer *p, const Block *target, Values operands);
/* Signed or unsigned. As in MLIR, a number of up to 64 bits is truncated to the type. */
Attr parse_wrapping_integer(Parser *p, Type type);
/* Without its type, and in digits even for one bit. */
void print_integer_as(Printer *p, Attr value, Signedness signedness);
/* Fails unless there are as many types as operands. */
void expect_type_count(Parser *p, const char *position, uint32_t operands, uint32_t types);
/* Gives the type `index` to every operand that has no type yet. */
void give_index_types(Parser *p, Field *operands);
/* The entries of both. Where both have a name, `second` wins. */
Attr merge_dictionaries(Parser *p, Attr first, Attr second);
/* The keyword of an attribute that wraps an enum, as a string. Any other stays as it is. */
Attr wrapped_keyword(Attr wrapper);

/* Signatures: function.c */

Types parameter_types(Parser *p, const ParameterVec *parameters);
/* An array of dictionaries, as `arg_attrs` is; NULL if all are empty. */
Attr parameter_attributes(Parser *p, const ParameterVec *parameters);
/* One dictionary of such an array; NULL if it is empty or missing. */
Attr attributes_at(Attr list, size_t index);
/* Sets `function_type`, `arg_attrs` and `res_attrs`. */
Signature parse_function_signature(Parser *p, Draft *draft);
/* `i32 {a}, f32`. `attributes` is such an array, or NULL. */
void print_attributed_types(Printer *p, Types types, Attr attributes);
/* ` -> i32`, ` -> (i32 {a})` or ` -> ()`. */
void print_attributed_results(Printer *p, Types results, Attr attributes);
/* `(%a: i32 {a}, ...) -> i32`. */
void print_signature(Printer *p, const Op *function);

/* Lists of integers and values: index_list.c */

/* `[1, %a, 3]` in brackets such as "[]". Gives a dense array with DYNAMIC for each value. */
Attr parse_index_list(Parser *p, const char *brackets, ValueNameVec *names);
void print_index_list(Printer *p, const char *brackets, Attr sizes, Values values);

/* Attributes that a directive puts together: lists.c */

/* The declared attribute that the field holds. Fails unless it has that many parameters. */
const TermDef *field_def(Parser *p, const Field *field, size_t parameter_count);
/* That attribute with these parameters, verified. */
Attr field_term(Parser *p, const Field *field, const Attr *parameters, size_t count);
/* Takes a letter and a number, such as `e5`, off the front of a word. */
bool take_tagged_number(Str *word, char tag, int64_t *number);

/* Regions, and arguments that are named before their region: region.c */

/* None if the region has no block. */
Values entry_arguments(const Region *region);

/* `(%a = %x, %b = %y)`. The parameters are appended with no types. */
void parse_assignments(Parser *p, ParameterVec *parameters, ValueNameVec *names);
void print_assignments(Printer *p, Values arguments, Values values);
/* `(%a = %x, %b = %y) : i32, f32`. The operands get their names and types. */
ParameterVec parse_typed_assignments(Parser *p, Field *operands);
void print_typed_assignments(Printer *p, Values arguments, Values values);
/* The last parameters take the types of the values that they start as. */
void type_parameters(ParameterVec *entry, const AttrVec *types);
/* `(%i, %j)`, each of the given type. */
ParameterVec parse_induction_variables(Parser *p, Type type);
/* `-> (i32, i32)`, if there is an arrow. */
void parse_optional_arrow_types(Parser *p, AttrVec *types);
/* ` -> (i32)`, or nothing if there are no values. Without `parenthesize`, one type goes bare. */
void print_arrow_types(Printer *p, Values values, bool parenthesize);
/* Reads a region into the field. `entry` may be NULL. */
void parse_region_into(Parser *p, Field *field, const ParameterVec *entry);
/* `(%a: i32, %b: f32) {...}`. */
void parse_region_with_arguments(Parser *p, Field *field);
void print_region_with_arguments(Printer *p, const Region *region);
/* Ends a block that a directive has made with the op of that name. */
Op *append_terminator(Parser *p, Block *block, const char *name, Values operands, Loc loc);
/* With no header for the entry block, and no terminator that reading would put back. */
void print_body(Printer *p, const Region *region);

#endif
