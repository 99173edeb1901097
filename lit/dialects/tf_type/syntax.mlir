// RUN: pith-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: (!tf_type.string, !tf_type.f32ref, !tf_type.variant, !tf_type.resource<tensor<2xf32>, tensor<*xi32>>)
func.func private @types(!tf_type.string, !tf_type.f32ref, !tf_type.variant,
                         !tf_type.resource< tensor<2xf32>,tensor<*xi32> >)

// CHECK: [#tf_type.shape<>, #tf_type.shape<*>, #tf_type.shape<0x?x3>]
"tf.A"() {a = [#tf_type.shape<>, #tf_type.shape< * >, #tf_type.shape<0 x ?x3>]} : () -> ()
// CHECK: [#tf_type.func<@f, {a, b}>, #tf_type.func<"", {}>, #tf_type.placeholder<"T">]
"tf.A"() {a = [#tf_type.func<@f,{b, a}>, #tf_type.func<"", {}>, #tf_type.placeholder<"T">]} : () -> ()
// CHECK: #tf_type.version<producer = 1, min_consumer = 2, bad_consumers = [3, 4]>
"tf.A"() {a = #tf_type.version<producer=1, min_consumer=2, bad_consumers=[3,4]>} : () -> ()
// CHECK: #tf_type.version<producer = 1, min_consumer = 2>
"tf.A"() {a = #tf_type.version<producer=1, min_consumer=2, bad_consumers=[]>} : () -> ()
// CHECK: #tf_type.full_type<product<tensor<int32>, var "T">>
"tf.A"() {a = #tf_type.full_type<product<tensor<int32>,var<> "T">>} : () -> ()
// CHECK: #tf_type<tensor_proto : "0x0AFF"> : tensor<!tf_type.variant>
"tf.A"() {a = #tf_type<tensor_proto : "0x0aFf"> : tensor<!tf_type.variant>} : () -> ()
// CHECK: #tf_type.gpu_device_metadata<cc_major = 8, cc_minor = 0>
"tf.A"() {a = #tf_type.gpu_device_metadata<cc_major=8, cc_minor=0>} : () -> ()

// -----

// expected-error @+1 {{expected "0x" followed by pairs of hex digits}}
"tf.A"() {a = #tf_type<tensor_proto : "0x0G"> : tensor<i8>} : () -> ()

// -----

// expected-error @+1 {{unknown}}
func.func private @f(!tf_type.strng)
