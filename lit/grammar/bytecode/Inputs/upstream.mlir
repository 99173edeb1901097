%0 = "emitc.constant"() <{value = 1 : i32}> {note} : () -> i32
