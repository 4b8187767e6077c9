//! What the Code panel says of any program.

crate::i18n::sentences! {
    language: "Programming language", "编程语言", "程式語言";
    stride: "Step by", "步进单位", "逐步單位";
    by_line: "By line", "逐行", "逐行";
    by_move: "By move", "逐步", "逐步";
    by_call: "By call", "逐次调用", "逐次呼叫";
    by_round: "By round", "逐轮", "逐輪";
    by_cell: "By cell", "逐格", "逐格";
    step_over: "Step over the next call", "跳过下一次调用的细节", "略過下一次呼叫的細節";
    listing: "Listing", "代码清单", "程式碼清單";
    state: "Variables and call stack", "变量与调用栈", "變數與呼叫堆疊";
    ready: "Nothing has run yet. Step forward to run a line.", "还没有运行。按“下一步”运行一行。", "還沒有執行。按「下一步」執行一行。";
    ended: "The program has ended.", "程序已结束。", "程式已結束。";
    overflows:
        "At this size the numbers do not fit in Java’s or C’s long.",
        "在这个规模下，Java 和 C 的 long 放不下这些数。",
        "在這個規模下，Java 和 C 的 long 放不下這些數。";
}
