// RUN: pith-opt %s --split-input-file --verify-diagnostics -o %t

// What one op finds under a name says nothing about an equal op in another symbol table.
module {
  func.func private @g()
  func.func @f() {
    "tf.While"() {cond = @g, body = @g} : () -> ()
    return
  }
}
module {
  func.func @f() {
    // expected-error @+1 {{refers to an undefined function : @g}}
    "tf.While"() {cond = @g, body = @g} : () -> ()
    return
  }
}

// -----

module {
  ml_program.global private mutable @g(1 : i32) : i32
  ml_program.func @f(%v: i32) {
    ml_program.global_store @g = %v : i32
    ml_program.return
  }
}
module {
  ml_program.global private @g(1 : i32) : i32
  ml_program.func @f(%v: i32) {
    // expected-error @+1 {{cannot store to an immutable global @g}}
    ml_program.global_store @g = %v : i32
    ml_program.return
  }
}

// -----

module {
  func.func private @g()
  func.func @f() {
    %0 = func.constant @g : () -> ()
    return
  }
}
module {
  func.func @f() {
    // expected-error @+1 {{reference to undefined function 'g'}}
    %0 = func.constant @g : () -> ()
    return
  }
}
