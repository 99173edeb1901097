func.func @price(%0: tensor<i1>) {
  // expected-error@+1 {{operand #0 must be}}
  %1 = shop.round %0 : tensor<i1>
  return
}

// -----

func.func @under_negation(%0: !shop.box<i1>) {
  // expected-error@+1 {{result #0 must be fresh goods}}
  %1 = shop.peek %0 : <i1>
  return
}

// -----

func.func @inferred(%0: !shop.box<i32>) {
  // expected-error@+1 {{failed to verify that the result is the content}}
  %1 = "shop.peek"(%0) : (!shop.box<i32>) -> f32
  return
}

// -----

func.func @parent() {
  // expected-error@+1 {{expects parent op 'shop.visit'}}
  shop.leave
}

// -----

// expected-error@+1 {{unknown  type `bag` in dialect `shop`}}
func.func private @closed(!shop.bag)

// -----

func.func @by_hand(%0: i32) {
  // expected-error@+1 {{no custom assembly form; --allow-unknown-syntax keeps such an op as text}}
  shop.pay coins %0
  return
}
