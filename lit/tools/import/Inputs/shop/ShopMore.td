// llvm-tblgen cannot read this file alone.
def Shop_LeaveOp : ShopOp<"leave", [Terminator, HasParent<"VisitOp">]> {
  let assemblyFormat = "attr-dict";
}

def Shop_PayOp : ShopOp<"pay"> {
  let arguments = (ins I32:$amount);
  let assemblyFormat = "custom<Coins>($amount) attr-dict";
}

// Only C++ knows the type of the result, so pith refuses this format.
def Shop_WrapOp : ShopOp<"wrap", [Pure]> {
  let arguments = (ins I32:$item);
  let results = (outs Box:$box);
  let assemblyFormat = "$item attr-dict";
}
