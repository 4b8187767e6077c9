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
    state: "Call stack", "调用栈", "呼叫堆疊";
    scaffolding: "Imports, main and printing", "导入、main 和打印", "匯入、main 和列印";
    ready: "Nothing has run yet. Step forward to run a line.", "还没有运行。按“下一步”运行一行。", "還沒有執行。按「下一步」執行一行。";
    ended: "The program has ended.", "程序已结束。", "程式已結束。";
    overflows:
        "At this size the numbers do not fit in Java’s or C’s long.",
        "在这个规模下，Java 和 C 的 long 放不下这些数。",
        "在這個規模下，Java 和 C 的 long 放不下這些數。";
}

// Of a game.
crate::i18n::sentences! {
    no_listing:
        "No textbook method fits this set-up. Why explains how the solver works.",
        "没有适用于这个局面的教科书算法。“原理”解释了求解器的做法。",
        "沒有適用於這個局面的教科書演算法。「原理」解釋了求解器的做法。";
    no_code_runs_here:
        "No textbook method is making these moves, so there is no code to follow.",
        "这些走法不是教科书算法走出来的，所以没有对应的代码。",
        "這些走法不是教科書演算法走出來的，所以沒有對應的程式碼。";
    run_from_start(method): "Run {method} from the start", "从头运行：{method}", "從頭執行：{method}";
    code_is_not_run(method):
        "This is the code of {method}, to compare with. It did not make the moves on the board.",
        "这是“{method}”的代码，供你对照。画面上的走法不是它走的。",
        "這是「{method}」的程式碼，供你對照。畫面上的走法不是它走的。";
    place_to_run: "Place the knight, and the code runs from there.", "放上骑士，代码就从那里开始运行。", "放上騎士，程式碼就從那裡開始執行。";
    too_large_for_lines: "A board this large is not stepped by line.", "这么大的棋盘不能逐行运行。", "這麼大的棋盤不能逐行執行。";
}
