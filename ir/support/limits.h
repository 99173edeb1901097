/* limits.h: the bounds on input. docs/limits.md states them for users. */
#ifndef PITH_IR_SUPPORT_LIMITS_H
#define PITH_IR_SUPPORT_LIMITS_H

enum {
    /* Levels of regions, and of types, attributes or locations. It bounds all recursion. */
    LIMIT_NESTING = 2000,
    /* Parts of one type or attribute with every alias in it written out. */
    LIMIT_EXPANSION = 1 << 26,
    LIMIT_INTEGER_WIDTH = (1 << 24) - 1,
    /* Digits of a decimal integer, which takes quadratic time. Hexadecimal has no limit. */
    LIMIT_DIGITS = 20000,
    /* Folds leave wider integers alone, and broadcasts that would make more elements. */
    LIMIT_FOLDED_WIDTH = 1 << 16,
    LIMIT_BROADCAST = 1 << 24,
    /* Operands, results, regions or successors of an op, and items of any other list. */
    LIMIT_LIST = 1 << 28,
    /* Frames of the call-site location that inlining gives an op. */
    LIMIT_CALL_STACK = 1000,
    /* One run of the inliner may copy the base plus the factor times the ops of the input. */
    LIMIT_INLINE_BASE = 1000000,
    LIMIT_INLINE_FACTOR = 32,
    /* Ops that it may copy from recursive functions into one function or cycle. */
    LIMIT_INLINE_UNROLLING = 10000,
    /* Results that a custom syntax asks for by a count. */
    LIMIT_IMPLIED_RESULTS = 1 << 20,
    /* Ops that giving each function one use may copy. */
    LIMIT_COPIED_OPS = 1 << 24,
    /* Passes that a named pipeline stands for, with the pipelines among them. */
    LIMIT_NAMED_PASSES = 1000,
    /* Bytes that reading bytecode may copy for each of its own, where entries share their parts. */
    LIMIT_BYTECODE_GROWTH = 256,
    /* Results of an op of unknown syntax, which take no text each. */
    LIMIT_UNTYPED_RESULTS = 4096,
};

#endif
