/* members.h: the slots and statements of an op, type or attribute, with those of its classes. */
#ifndef PITH_LANGUAGE_MEMBERS_H
#define PITH_LANGUAGE_MEMBERS_H

#include "language/description.h"

/* Both of these keep the scope of the declaration or class in which they are written. */
typedef struct SlotMember {
    const AstField *syntax;
    Scope *scope;
    SlotKind kind;
} SlotMember;
typedef Vec(SlotMember) SlotMembers;

/* The use of a declared trait. */
typedef struct TraitMember {
    Declaration *declaration;
    const AstExpr *use;
    Scope *scope; /* of the use */
    Scope *body;  /* of the trait's own statements, which see its arguments; or NULL */
} TraitMember;

/* A `traits` statement gives one of these for each core trait. */
typedef struct Statement {
    const AstStatement *syntax;
    Scope *scope;
    const AstExpr *trait;
    TraitKind trait_kind;
} Statement;

typedef struct Members {
    Context *ctx;
    Arena *scratch;
    Word name;
    SlotMembers slots;
    SlotMembers implied_slots; /* those of traits, which count only if the name is not taken */
    Vec(Statement) statements; /* all but slots, `let` and `format` */
    Statement format;          /* the last one; its syntax is NULL if there is none */
    TraitSet traits;
    Vec(TraitMember) declared_traits;
    bool has_users_text; /* in the declaration, in a class or in an extension */
    Table locals;        /* the Declaration of each `let` */
    Vec(Scope *) scopes;
    const Declaration *addition; /* the `extend op` that is being gathered, or NULL */
    uint32_t added_count;        /* of the last slots, which come from those */
} Members;

/* The caller closes `scratch`. */
UNWINDS void members_gather(Members *members, Declaration *declaration);
/* Fills in the layout, and lets the statements name its slots. */
UNWINDS void members_lay_out(Members *members, Layout *layout);
/* Call it after members_lay_out, and before any statement is resolved. */
UNWINDS DeclaredTraits members_resolve_traits(Members *members);
/* Compiles the `let` statements that nothing has used, so that their mistakes are reported. */
UNWINDS void members_check_lets(Members *members);

static inline bool slot_holds_values(const Slot *slot)
{
    return slot->kind == SLOT_OPERAND || slot->kind == SLOT_RESULT;
}

/* extension.c */

UNWINDS void check_added_slot(const Members *members, const SlotMember *slot);
UNWINDS void check_added_traits(const Members *members, const TraitSet *before);

/* statement.c */

Slot *resolve_slot_name(const Scope *scope, const AstExpr *name);
TraitUse resolve_trait(const Scope *scope, const AstExpr *trait, TraitKind kind);
const Requirement *resolve_requirement(Scope scope, const AstStatement *syntax);

/* trait.c */

/* For a declared trait it returns TRAIT_COUNT. For a core one it sets `*declaration` to NULL. */
TraitKind resolve_trait_name(const Scope *scope, const AstExpr *path, Declaration **declaration);
UNWINDS DeclaredTrait resolve_declared_trait(const TraitMember *member);

#endif
