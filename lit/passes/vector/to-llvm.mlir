// RUN: pith-opt %s --convert-vector-to-llvm | FileCheck %s
// RUN: pith-opt %s --convert-to-llvm | FileCheck %s --check-prefix=ALL
// RUN: pith-opt %s | pith-opt --convert-vector-to-llvm="reassociate-fp-reductions use-vector-alignment force-32bit-vector-indices=false" | FileCheck %s --check-prefix=OPTIONS

// CHECK: llvm.mlir.global private constant @vector_print_str(dense<[104, 105, 0]>

// CHECK-LABEL: @parts(
// CHECK: %[[ROW:.*]] = llvm.extractvalue %[[X:.*]][1]
// CHECK-NEXT: %[[ITEM:.*]] = llvm.extractelement %[[ROW]][%{{.*}} : i64]
// CHECK-NEXT: %[[OLD:.*]] = llvm.extractvalue %[[X]][0]
// CHECK-NEXT: %[[TWO:.*]] = llvm.mlir.constant(2 : i64)
// CHECK-NEXT: %[[NEW:.*]] = llvm.insertelement %[[ITEM]], %[[OLD]][%[[TWO]] : i64]
// CHECK-NEXT: llvm.insertvalue %[[NEW]], %[[X]][0]
// ALL-LABEL: llvm.func @parts(
// ALL-NOT: vector.
// ALL: llvm.return
func.func @parts(%x: vector<2x3xf32>, %i: index) -> vector<2x3xf32> {
  %0 = vector.extract %x[1, %i] : f32 from vector<2x3xf32>
  %1 = vector.insert %0, %x[0, 2] : f32 into vector<2x3xf32>
  return %1 : vector<2x3xf32>
}

// An array takes only constant positions.
// CHECK-LABEL: @dynamic_row(
// CHECK-NEXT: vector.insert
func.func @dynamic_row(%row: vector<3xf32>, %x: vector<2x3xf32>, %i: index) -> vector<2x3xf32> {
  %0 = vector.insert %row, %x[%i] : vector<3xf32> into vector<2x3xf32>
  return %0 : vector<2x3xf32>
}

// CHECK-LABEL: @one_lane(
// CHECK-NOT: unrealized_conversion_cast
// CHECK: llvm.insertelement {{.*}} : vector<1xf32>
func.func @one_lane(%x: vector<4xf32>) -> vector<1xf32> {
  %0 = vector.extract %x[2] : vector<1xf32> from vector<4xf32>
  return %0 : vector<1xf32>
}

// CHECK-LABEL: @shuffles(
// CHECK: llvm.shufflevector %arg0, %arg0 [0, 2, 1, 3]
// CHECK: llvm.shufflevector %{{.*}} [1, 3]
// CHECK: llvm.extractelement %arg1
// CHECK: llvm.insertelement {{.*}} : vector<2xi8>
func.func @shuffles(%a: vector<2xi8>, %b: vector<3xi8>) -> vector<2xi8> {
  %0 = vector.interleave %a, %a : vector<2xi8> -> vector<4xi8>
  %1:2 = vector.deinterleave %0 : vector<4xi8> -> vector<2xi8>
  %2 = vector.shuffle %1#1, %b [4, 0] : vector<2xi8>, vector<3xi8>
  return %2 : vector<2xi8>
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: llvm.mlir.constant(2 : i64)
// CHECK-NEXT: %[[LAST:.*]] = llvm.extractelement %arg0
// CHECK-NOT: llvm.extractelement
// CHECK: llvm.insertelement %[[LAST]]
func.func @elements(%x: vector<3xi8>, %y: i8) -> vector<2xi8> {
  %0:3 = vector.to_elements %x : vector<3xi8>
  %1 = vector.from_elements %0#2, %y : vector<2xi8>
  return %1 : vector<2xi8>
}

// Each lane of a scalable vector is set, even if there may be just one.
// CHECK-LABEL: @scalable(
// CHECK: llvm.shufflevector %{{.*}} [0] : vector<[1]xf32>
// CHECK: llvm.intr.vector.extract %{{.*}}[2] : vector<[1]xf32> from vector<[3]xf32>
// CHECK: vector.broadcast %arg2 : vector<4xf32> to vector<[2]x4xf32>
func.func @scalable(%x: f32, %y: vector<2x[3]xf32>, %z: vector<4xf32>)
    -> (vector<[1]xf32>, vector<3x[2]xf32>, vector<[2]x4xf32>) {
  %0 = vector.broadcast %x : f32 to vector<[1]xf32>
  %1 = vector.shape_cast %y : vector<2x[3]xf32> to vector<3x[2]xf32>
  %2 = vector.broadcast %z : vector<4xf32> to vector<[2]x4xf32>
  return %0, %1, %2 : vector<[1]xf32>, vector<3x[2]xf32>, vector<[2]x4xf32>
}

// CHECK-LABEL: @mask(
// CHECK: %[[LOW:.*]] = arith.maxsi %arg0, %c0
// CHECK-NEXT: %[[BOUND:.*]] = arith.minsi %[[LOW]], %c2147483647
// CHECK-NEXT: arith.index_cast %[[BOUND]] : index to i32
// CHECK: llvm.intr.stepvector : vector<[4]xi32>
// CHECK-NOT: arith.maxsi
// CHECK: arith.cmpi slt
// OPTIONS-LABEL: @mask(
// OPTIONS-NOT: arith.maxsi
// OPTIONS: arith.index_cast %arg0 : index to i64
func.func @mask(%n: index, %small: i16) -> (vector<4xi1>, vector<[4]xi1>) {
  %0 = vector.create_mask %n : vector<4xi1>
  %m = arith.index_cast %small : i16 to index
  %1 = vector.create_mask %m : vector<[4]xi1>
  return %0, %1 : vector<4xi1>, vector<[4]xi1>
}

// CHECK-LABEL: @accesses(
// CHECK: llvm.load %{{.*}} {alignment = 4 : i64} : !llvm.ptr -> vector<3xf32>
// CHECK: llvm.intr.masked.store {{.*}} {alignment = 4 : i32}
// CHECK: llvm.intr.masked.gather {{.*}} {alignment = 2 : i32}
// CHECK: "llvm.intr.masked.compressstore"{{.*}} <{arg_attrs = [{}, {llvm.align = 8 : i64}, {}]}>
// OPTIONS-LABEL: @accesses(
// OPTIONS: llvm.load %{{.*}} {alignment = 16 : i64}
// OPTIONS: llvm.intr.masked.gather {{.*}} {alignment = 2 : i32}
func.func @accesses(%m: memref<?xf32>, %i: index, %on: vector<3xi1>, %at: vector<3xi32>) {
  %0 = vector.load %m[%i] : memref<?xf32>, vector<3xf32>
  vector.transfer_write %0, %m[%i] : vector<3xf32>, memref<?xf32>
  %1 = vector.gather %m[%i][%at], %on, %0 {alignment = 2}
    : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  vector.compressstore %m[%i], %on, %1 {alignment = 8} : memref<?xf32>, vector<3xi1>, vector<3xf32>
  return
}

// The lanes of these are not next to each other in memory.
// CHECK-LABEL: @apart(
// CHECK: llvm.getelementptr {{.*}} -> vector<8x!llvm.ptr>, i1
// CHECK: llvm.intr.masked.gather
// CHECK: llvm.mul {{.*}} : vector<8xi64>
// CHECK: llvm.intr.masked.scatter
// CHECK: vector.compressstore
func.func @apart(%flags: memref<?xi1>, %m: memref<?xf32, strided<[2]>>, %i: index, %x: vector<8xf32>) {
  %on = vector.load %flags[%i] : memref<?xi1>, vector<8xi1>
  vector.maskedstore %m[%i], %on, %x : memref<?xf32, strided<[2]>>, vector<8xi1>, vector<8xf32>
  vector.compressstore %m[%i], %on, %x : memref<?xf32, strided<[2]>>, vector<8xi1>, vector<8xf32>
  return
}

// The mask follows the dimension that is read.
// CHECK-LABEL: @column(
// CHECK: arith.subi %c5, %arg1
func.func @column(%m: memref<5x7xf32>, %i: index, %j: index, %pad: f32) -> vector<4xf32> {
  %0 = vector.transfer_read %m[%i, %j], %pad {permutation_map = affine_map<(a, b) -> (a)>}
    : memref<5x7xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}

// A row of three floats takes the room of four.
// CHECK-LABEL: @type_casts(
// CHECK: llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK: vector.type_cast %arg1
func.func @type_casts(%a: memref<2x4xf32>, %b: memref<2x3xf32>)
    -> (memref<vector<2x4xf32>>, memref<vector<2x3xf32>>) {
  %0 = vector.type_cast %a : memref<2x4xf32> to memref<vector<2x4xf32>>
  %1 = vector.type_cast %b : memref<2x3xf32> to memref<vector<2x3xf32>>
  return %0, %1 : memref<vector<2x4xf32>>, memref<vector<2x3xf32>>
}

// CHECK-LABEL: @reductions(
// CHECK: "llvm.intr.vector.reduce.fadd"(%{{.*}}, %arg0) <{fastmathFlags = #llvm.fastmath<none>}>
// CHECK: %[[LEAST:.*]] = "llvm.intr.vector.reduce.umin"(%arg1)
// CHECK-NEXT: llvm.icmp "ule" %arg2, %[[LEAST]]
// OPTIONS-LABEL: @reductions(
// OPTIONS: #llvm.fastmath<reassoc>
func.func @reductions(%x: vector<4xf32>, %y: vector<4xi8>, %acc: i8) -> (f32, i8) {
  %0 = vector.reduction <add>, %x : vector<4xf32> into f32
  %1 = vector.reduction <minui>, %y, %acc : vector<4xi8> into i8
  return %0, %1 : f32, i8
}

// The filler is infinite, so the intrinsic may not assume that no lane is.
// CHECK-LABEL: @masked_reductions(
// CHECK: llvm.mlir.constant(dense<0xFF800000> : vector<4xf32>)
// CHECK: llvm.intr.vector.reduce.fmaximum(%{{.*}}) {fastmathFlags = #llvm.fastmath<nnan>}
// CHECK: llvm.mlir.constant(dense<0x7F800000> : vector<4xf32>)
// CHECK: %[[START:.*]] = llvm.mlir.constant(127 : i8)
// CHECK: "llvm.intr.vp.reduce.smin"(%[[START]], %arg1, %arg2,
func.func @masked_reductions(%x: vector<4xf32>, %y: vector<4xi8>, %on: vector<4xi1>) -> (f32, f32, i8) {
  %0 = vector.mask %on { vector.reduction <maximumf>, %x fastmath<nnan,ninf> : vector<4xf32> into f32 }
    : vector<4xi1> -> f32
  %1 = vector.mask %on { vector.reduction <minimumf>, %x : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %2 = vector.mask %on { vector.reduction <minsi>, %y : vector<4xi8> into i8 } : vector<4xi1> -> i8
  return %0, %1, %2 : f32, f32, i8
}

// CHECK-LABEL: @masked_gather(
// CHECK-NEXT: vector.mask %arg2 { vector.gather
func.func @masked_gather(%m: memref<?xf32>, %i: index, %on: vector<2xi1>, %at: vector<2xi8>,
                         %x: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.mask %on {
    vector.gather %m[%i][%at], %on, %x : memref<?xf32>, vector<2xi8>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  } : vector<2xi1> -> vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @prints(
// CHECK: arith.extui %arg0 : i1 to i64
// CHECK-NEXT: llvm.call @printI64
// CHECK-NEXT: llvm.call @printComma
// CHECK: llvm.call @printBF16
// CHECK-NEXT: llvm.call @printNewline
// CHECK-NEXT: llvm.mlir.constant(10 : i32)
// CHECK: llvm.call @printApFloat
// CHECK: llvm.call @printString
// CHECK-NEXT: vector.print %arg3 : i128
func.func @prints(%a: i1, %b: bf16, %c: f8E4M3FN, %d: i128) {
  vector.print %a : i1 punctuation <comma>
  vector.print %b : bf16
  vector.print %c : f8E4M3FN
  vector.print str "hi"
  vector.print %d : i128
  return
}
