//! What each step and line of the knight's listings does.

crate::i18n::sentences! {
    called(square, x, y): "A new call, for {square}: x is {x} and y is {y}.", "新的调用，处理 {square}：x 是 {x}，y 是 {y}。", "新的呼叫，處理 {square}：x 是 {x}，y 是 {y}。";
    numbers(square, n): "The knight is on {square}, which gets the number {n}.", "骑士在 {square}，这一格标上 {n}。", "騎士在 {square}，這一格標上 {n}。";
    not_done(left): "This is no tour yet. Squares left: {left}.", "还没有完成巡游，剩下 {left} 格。", "還沒有完成巡遊，剩下 {left} 格。";
    is_done: "Every square has its number, so this is a tour.", "每一格都标了号，巡游完成。", "每一格都標了號，巡遊完成。";
    passes_it_up: "The call returns true, so its caller need try no more.", "调用返回“真”，上一层不必再试了。", "呼叫傳回「真」，上一層不必再試了。";
    next_exit(from, to): "The next free square from {from} is {to}.", "从 {from} 出发，下一个空格是 {to}。", "從 {from} 出發，下一個空格是 {to}。";
    tries(to): "Does a tour go on from {to}? A call will find out.", "从 {to} 能完成巡游吗？交给下一次调用去试。", "從 {to} 能完成巡遊嗎？交給下一次呼叫去試。";
    no_exit_left(square): "No jump from {square} is left to try.", "从 {square} 出发已经没有可试的跳法。", "從 {square} 出發已經沒有可試的跳法。";
    erases(square): "The knight retreats, and {square} is free again for other paths.", "骑士退回，{square} 重新空出来，留给别的路线。", "騎士退回，{square} 重新空出來，留給別的路線。";
    fails(square, caller): "The call for {square} returns false, and the one for {caller} goes on.", "{square} 的调用返回“假”，{caller} 的调用继续。", "{square} 的呼叫傳回「假」，{caller} 的呼叫繼續。";
    has_exits(square, exits): "From {square} the knight can go to {exits}.", "骑士可以从 {square} 跳到 {exits}。", "騎士可以從 {square} 跳到 {exits}。";
    is_tightest(square, exits): "No choice has fewer onward exits than {square}, with {exits}.", "{square} 的后续出口最少，只有 {exits} 个。", "{square} 的後續出口最少，只有 {exits} 個。";
    is_stuck: "This is no tour, and the rule never goes back.", "没有完成巡游，而这条规则从不回头。", "沒有完成巡遊，而這條規則從不回頭。";
}
