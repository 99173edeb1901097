// Malformed metadata.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected identifier key in file metadata dictionary}}
{-# 1 #-}

// -----
// expected-error @below {{unknown key 'other' in file metadata dictionary}}
{-# other: {} #-}

// -----
// expected-error @below {{expected ':'}}
{-# dialect_resources {} #-}

// -----
// expected-error @below {{expected '{'}}
{-# dialect_resources: 1 #-}

// -----
// expected-error @below {{expected ',' or '#-}'}}
{-# dialect_resources: {} 1 #-}

// -----
// expected-error @below {{expected identifier key for 'resource' entry}}
{-# dialect_resources: {1} #-}

// -----
// expected-error @below {{dialect 'missing' is unknown}}
{-# dialect_resources: {missing: {}} #-}

// -----
// expected-error @below {{unexpected 'resource' section for dialect 'func'}}
{-# dialect_resources: {func: {}} #-}

// -----
// expected-error @below {{expected ',' or '}'}}
{-# dialect_resources: {builtin: {} 1} #-}

// -----
// expected-error @below {{expected string value for key 'key'}}
{-# external_resources: {tool: {key: 1}} #-}
