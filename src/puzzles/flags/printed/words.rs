//! What is said about a flag-sorting program's output.

crate::i18n::sentences! {
    self_swaps(count):
        "Swaps of a place with itself were not counted ({count}).",
        "与自身位置的交换不计入步数（{count} 次）。",
        "與自身位置的交換不計入步數（{count} 次）。";
    like_swaps(count):
        "Where the rope did not change and Dijkstra’s method swaps two flags of one colour, that swap was counted ({count}).",
        "旗子没有变化、而 Dijkstra 算法在此交换两面同色旗子的地方，已计为一次交换（{count} 次）。",
        "旗子沒有變化、而 Dijkstra 演算法在此交換兩面同色旗子的地方，已計為一次交換（{count} 次）。";
    the_rope(letters, count): "the {count} flags {letters}", " {count} 面旗子 {letters}", " {count} 面旗子 {letters}";
    other_order(found, wanted):
        "The colours are together, but in the order {found}. This task wants {wanted}, which Arrange can change.",
        "同色的旗子已经排在一起，但顺序是 {found}。本题要求 {wanted}，可以在“摆放”中修改。",
        "同色的旗子已經排在一起，但順序是 {found}。本題要求 {wanted}，可以在「擺放」中修改。";
    out_of_order(letters, first, second):
        "It ends as {letters}, with flags {first} and {second} the wrong way round.",
        "最后的结果是 {letters}，第 {first} 面和第 {second} 面旗子的顺序反了。",
        "最後的結果是 {letters}，第 {first} 面和第 {second} 面旗子的順序反了。";
}
