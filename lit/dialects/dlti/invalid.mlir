// RUN: pith-opt %s --split-input-file --verify-diagnostics
// What the parser and the verifier say about the dlti dialect.

// expected-error@below {{repeated DLTI key: "a"}}
#a = #dlti.dl_spec<"a" = 1, "a" = 2>
// -----
// expected-error@below {{repeated DLTI key: i32}}
#a = #dlti.dl_spec<i32 = 1, #dlti.dl_entry<i32, 2>>
// -----
// expected-error@below {{empty string as DLTI key is not allowed}}
#a = #dlti.dl_spec<"" = 1>
// -----
// expected-error@below {{value associated with key "a" is not a DLTI device spec}}
#a = #dlti.target_system_spec<"a" = 1>
// -----
// expected-error@below {{no DLTI entries provided}}
#a = #dlti.target_device_spec<>
