// RUN: pith-opt %s | pith-opt | FileCheck %s
// An entry prints as `key = value`, however it was written.

module attributes {
  // CHECK: dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "big">
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<i64, dense<64> : vector<2xi64>>,
                               "dlti.endianness" = "big">,
  // CHECK-SAME: #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 4 : i32>>
  dlti.target_system_spec =
    #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 4 : i32>>,
  // CHECK-SAME: t.entry = #dlti.dl_entry<"a", #dlti.map<>>
  t.entry = #dlti.dl_entry<"a", #dlti.map<>>
} {}
