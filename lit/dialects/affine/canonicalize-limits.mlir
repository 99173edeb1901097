// Cycles settle, and nested remainders, whose flat form doubles at each level, stay as they are.
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --mlir-print-local-scope \
// RUN:   | FileCheck %s

// CHECK: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%1]
// CHECK: %1 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%0]
%0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%1)
%1 = affine.apply affine_map<(d0) -> (d0 + 2)>(%0)

// CHECK: %2 = affine.min affine_map<()[s0] -> (1, s0)>()[%3]
// CHECK: %3 = affine.min affine_map<()[s0] -> (2, s0)>()[%2]
%2 = affine.min affine_map<(d0) -> (d0, 1)>(%3)
%3 = affine.min affine_map<(d0) -> (d0, 2)>(%2)
"toy.use"(%0, %2) : (index, index) -> ()

// CHECK-LABEL: @remainders(
// CHECK-NEXT: affine.apply {{.*}}s0 mod 199) mod 198) {{.*}} mod 160)>()[%arg0]
func.func @remainders(%x: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0
    mod 199 mod 198 mod 197 mod 196 mod 195 mod 194 mod 193 mod 192 mod 191 mod 190
    mod 189 mod 188 mod 187 mod 186 mod 185 mod 184 mod 183 mod 182 mod 181 mod 180
    mod 179 mod 178 mod 177 mod 176 mod 175 mod 174 mod 173 mod 172 mod 171 mod 170
    mod 169 mod 168 mod 167 mod 166 mod 165 mod 164 mod 163 mod 162 mod 161 mod 160)>(%x)
  return %r : index
}
