// RUN: pith-opt %s | pith-opt | FileCheck %s
// On their own, these have no space after their names.

// CHECK: t.a = #sdy<axis_ref"x">, t.b = #sdy<axis_ref"x":(1)2>, t.c = #sdy<mesh_axis"x"=2>
module attributes {
  t.a = #sdy<axis_ref"x">, t.b = #sdy<axis_ref "x":(1)2>, t.c = #sdy<mesh_axis"x"=2>
} {}
