/* numbers.h: the fixed numbers of MLIR's bytecode. */
#ifndef PITH_GRAMMAR_BYTECODE_NUMBERS_H
#define PITH_GRAMMAR_BYTECODE_NUMBERS_H

/* The first version that has each. */
enum {
    WITH_DIALECT_VERSIONS = 1,
    WITH_NESTED_SECTIONS = 2,
    WITH_USE_ORDERS = 3,
    WITH_SHORT_ARGUMENTS = 4, /* and a count of op names */
    WITH_PROPERTIES = 5,
    WITH_NATIVE_SEGMENTS = 6,
};

typedef enum {
    SECTION_STRINGS,
    SECTION_DIALECTS,
    SECTION_TERMS,
    SECTION_TERM_SIZES,
    SECTION_OPS,
    SECTION_RESOURCES,
    SECTION_RESOURCE_SIZES,
    SECTION_DIALECT_VERSION,
    SECTION_PROPERTIES,
    SECTION_COUNT,
} SectionId;

enum { SECTION_IS_ALIGNED = 0x80, PADDING = 0xCB };

/* Which parts of an op follow its location. */
enum {
    HAS_ATTRIBUTES = 1,
    HAS_RESULTS = 2,
    HAS_OPERANDS = 4,
    HAS_SUCCESSORS = 8,
    HAS_REGIONS = 16,
    HAS_USE_ORDERS = 32,
    HAS_PROPERTIES = 64,
};

typedef enum { RESOURCE_BLOB, RESOURCE_BOOL, RESOURCE_STRING } ResourceKind;

/* The builtin attributes and types. Any other is held as its text. */
typedef enum {
    CODE_ARRAY,
    CODE_DICTIONARY,
    CODE_STRING,
    CODE_TYPED_STRING,
    CODE_SYMBOL,
    CODE_NESTED_SYMBOL,
    CODE_TYPE,
    CODE_UNIT,
    CODE_INTEGER,
    CODE_FLOAT,
    CODE_CALL_SITE,
    CODE_POSITION,
    CODE_FUSED,
    CODE_FUSED_WITH_METADATA,
    CODE_NAME,
    CODE_UNKNOWN,
    CODE_DENSE_RESOURCE,
    CODE_DENSE_ARRAY,
    CODE_DENSE,
    CODE_DENSE_STRINGS,
    CODE_SPARSE,
    CODE_DISTINCT,
    CODE_RANGE,
} AttrCode;

typedef enum {
    CODE_INTEGER_TYPE,
    CODE_INDEX,
    CODE_FUNCTION,
    CODE_BF16,
    CODE_F16,
    CODE_F32,
    CODE_F64,
    CODE_F80,
    CODE_F128,
    CODE_COMPLEX,
    CODE_MEMREF,
    CODE_MEMREF_IN_SPACE,
    CODE_NONE,
    CODE_TENSOR,
    CODE_ENCODED_TENSOR,
    CODE_TUPLE,
    CODE_UNRANKED_MEMREF,
    CODE_UNRANKED_MEMREF_IN_SPACE,
    CODE_UNRANKED_TENSOR,
    CODE_VECTOR,
    CODE_SCALABLE_VECTOR,
    CODE_TF32, /* this and the narrow floats after it are text in MLIR 22 */
} TypeCode;

/* In the order of their codes, from CODE_BF16 on. */
#define CODED_FLOATS                                                                               \
    {                                                                                              \
        FLOAT_BF16, FLOAT_F16, FLOAT_F32, FLOAT_F64, FLOAT_F80, FLOAT_F128                         \
    }

/* A file with this producer keeps two things that MLIR's do not, in ways that MLIR passes over.
 * - `distinct[N]` in any text is the attribute at index N. MLIR numbers each text on its own.
 * - If an op is marked as registered and has attributes but no properties, the entry after its
 *   attributes has those of them that are properties. */
#define OWN_PRODUCER "pith"

#endif
