#sizes = affine_map<(d0) -> (d0 + 1)>
func.func @f(%price: f32, %box: !shop.box<i32, 1>, %crate: !shop.crate<2x?, #sizes>)
    attributes {a = #shop.label<up, 1, 2>, b = #shop.sticker<"new">} {
  %0 = shop.round %price down : f32
  %1 = shop.round %0 up : f32
  %2 = shop.peek %box : <i32>
  %3:2 = shop.weigh %crate : <2x?, #sizes>
  "shop.visit"() ({
    shop.leave
  }) : () -> ()
  return
}
// CHECK:      #map = affine_map<(d0) -> (d0 + 1)>
// CHECK:      (%arg0: f32, %arg1: !shop.box<i32>, %arg2: !shop.crate<2x?, #map>)
// CHECK-SAME:   {a = #shop.label<up, 1, 2>, b = #shop.sticker<"new">}
// CHECK-NEXT: %0 = shop.round %arg0 : f32
// CHECK-NEXT: %1 = shop.round %0 up : f32
// CHECK-NEXT: %2 = shop.peek %arg1 : <i32>
// CHECK-NEXT: %gross, %net = shop.weigh %arg2 : <2x?, #map>
// CHECK-NEXT: "shop.visit"() ({
// CHECK-NEXT:   shop.leave

// What is pure or only reads goes. Effects in C++ may be anything.
// DEAD:      func.func @f
// DEAD-NEXT: shop.weigh
// DEAD-NEXT: "shop.visit"
