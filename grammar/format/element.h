/* element.h: a compiled format, and what the files of this folder share.
 *
 * Compiling decides all that is the same for every op of a kind: which slot each variable is, where
 * spaces go, what attr-dict leaves out, and in which order missing types are inferred. */
#ifndef PITH_GRAMMAR_FORMAT_ELEMENT_H
#define PITH_GRAMMAR_FORMAT_ELEMENT_H

#include "grammar/format/format.h"
#include "ir/expr/constraint.h"

typedef enum {
    ELEMENT_PUNCTUATION,
    ELEMENT_KEYWORD,
    ELEMENT_SPACE, /* ` `, or `` if its text is empty */
    ELEMENT_NEWLINE,
    ELEMENT_PROPERTY, /* also a parameter */
    ELEMENT_OPERANDS,
    ELEMENT_TYPES,
    ELEMENT_REGIONS,
    ELEMENT_SUCCESSORS,
    ELEMENT_FUNCTIONAL_TYPE, /* children: inputs, results */
    ELEMENT_ATTR_DICT,       /* its text is its keyword, if it has one */
    ELEMENT_PROP_DICT,
    ELEMENT_GROUP,
    ELEMENT_OILIST, /* children: groups that each start with a literal */
    ELEMENT_PARAMS,
    ELEMENT_STRUCT,
    ELEMENT_CUSTOM,
    ELEMENT_STRING, /* a literal argument of a directive */
} ElementKind;

typedef Vec(struct Element) Elements;

enum { LEAD_LIMIT = 16 };

typedef struct Element {
    ElementKind kind;
    bool space;     /* a space is printed before it */
    bool qualified; /* it is always written with its `#dialect.name` */
    bool is_ref;    /* `ref(...)`: an earlier element parses it, and a directive only reads it */
    bool is_anchor;
    bool is_silent;     /* a unit property that is not printed, as its group's literals imply it */
    bool is_inverted;   /* a group whose anchor is in `otherwise` */
    bool stays_on_line; /* operands that may end the op: a name on the next line is not theirs */
    uint8_t lead_size;
    uint8_t argument_limit; /* of `hook` */
    char lead[LEAD_LIMIT];  /* the space before it, and the whole of a literal if that fits */
    TokenKind token;
    Str text; /* ends in NUL */
    const Slot *slot;
    Elements children, otherwise;
    const struct Element *anchor; /* NULL in a clause of an oilist: any variable makes it print */
    const Hook *hook;
    Attr string;
    const char *position; /* in the format's text, while it is compiled */
} Element;

/* One way to fill in types that the syntax left out: `only`, or else the inference. */
typedef struct TypeStep {
    Inference inference;
    Type only;
    const Slot *source; /* if the inference `checks_source`, the first value that it reads */
} TypeStep;

/* Optional parts that start alike. The second would be read as the first if that were absent. */
typedef struct Lookalikes {
    const Element *first, *second;
} Lookalikes;

struct Format {
    Elements elements;
    const Layout *layout;
    Vec(TypeStep) steps;
    /* The slots that `operands`, `results`, `regions` and `successors` stand for, by kind. They
     * have no name, and are numbered after the real slots. */
    Slot whole[SLOT_KIND_COUNT];
    bool uses_whole;
    bool is_open;             /* it has a directive with no arguments, which may fill in any slot */
    bool has_prop_dict;       /* so attr-dict shows no properties */
    bool has_loose_property;  /* some property can only be shown in a dictionary */
    bool may_hide_variables;  /* some group holds a variable besides its anchor */
    bool *in_syntax;          /* by slot number: properties that the dictionaries leave out */
    const Expr *precondition; /* of CustomFormIf */
    Vec(Lookalikes) lookalikes;
    HookUses directives;
    Vec(const Hook *) guards; /* its directives that have a `can_print` */
};

static inline bool slot_is_whole(const Slot *slot)
{
    return !slot->name;
}

static inline Form slot_form(const Slot *slot)
{
    return slot->constraint ? slot->constraint->form : FORM_ANY;
}

static inline bool element_is_literal(const Element *element)
{
    return element->kind == ELEMENT_PUNCTUATION || element->kind == ELEMENT_KEYWORD;
}

static inline bool element_is_whitespace(const Element *element)
{
    return element->kind == ELEMENT_SPACE || element->kind == ELEMENT_NEWLINE;
}

/* The first that is not whitespace, or NULL. */
static inline const Element *first_element(const Elements *elements)
{
    for_each_item(element, elements)
        if (!element_is_whitespace(element))
            return element;
    return NULL;
}

/* The parameter that an item of `params` or `struct` is about. */
static inline const Slot *member_slot(const Element *member)
{
    return member->kind == ELEMENT_CUSTOM ? member->children.items[0].slot : member->slot;
}

/* Whether the text may leave the property or parameter out. */
/* compile.c calls notation.c, check.c and ambiguity.c, in that order. */

typedef struct FormatCompiler {
    Context *ctx;
    const Source *source;
    const OpDef *op; /* exactly one of these two is set */
    const TermDef *term;
    Format *format;
} FormatCompiler;

_Noreturn void format_fail(const FormatCompiler *c, const char *position, const char *message, ...)
    PRINTF_LIKE(3);
UNWINDS void format_read_notation(FormatCompiler *c);
/* Checks that each slot is written once, or can be inferred, and plans the inference. */
UNWINDS void format_check_coverage(FormatCompiler *c);
UNWINDS void format_check_ambiguity(FormatCompiler *c);

#endif
