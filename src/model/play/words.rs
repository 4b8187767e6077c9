//! What is said around a board.

/// Rounded down, so that only a perfect score reads 100%.
pub fn percent(score: f64) -> String {
    format!("{}%", ((score * 100.0 + 1e-9) as u8).min(if score < 1.0 { 99 } else { 100 }))
}

// Buttons and counts.
crate::i18n::sentences! {
    undo: "Undo", "撤销", "復原";
    redo: "Redo", "重做", "重做";
    restart: "Restart", "重新开始", "重新開始";
    hint: "Hint", "提示", "提示";
    more_hint: "Hint: more", "提示：再多点", "提示：再多點";
    solve: "Solve", "求解", "求解";
    solve_by(method): "Solve by {method}", "求解：{method}", "求解：{method}";
    keep_trying: "Keep trying", "继续尝试", "繼續嘗試";
    start_here: "Start from the position reached", "以当前走到的局面为起点", "以目前走到的局面為起點";
    give_up: "Give up", "放弃", "放棄";
    hand_in: "Hand in", "提交答案", "繳交答案";
    moves: "Moves", "步数", "步數";
    fewest: "Fewest", "最少步数", "最少步數";
    fewest_left: "Fewest to go", "最少还需", "最少還需";
    best_known: "Best known", "已知最好", "已知最好";
    best_known_left: "Best known to go", "已知最少还需", "已知最少還需";
    left: "To go", "还需", "還需";
    score: "Score", "得分", "得分";
    shuffle: "Shuffle", "随机打乱", "隨機打亂";
    rule: "Rule", "规则", "規則";
    holding: "Choose where to put what you hold.", "请选择放下的位置。", "請選擇放下的位置。";
}

// Arrange, and the next game.
crate::i18n::sentences! {
    arranging: "Arranging", "正在摆放", "正在擺放";
    edits_are_not_moves: "Edits are not moves", "修改不算步数", "修改不算步數";
    play_setup: "Play this position", "从这个局面开始", "從這個局面開始";
    began_again: "This is a new game. Undo brings back the last one.", "这是新的一局。撤销可以回到上一局。", "這是新的一局。復原可以回到上一局。";
    back_to_game: "Back to the game", "回到刚才那一局", "回到剛才那一局";
    new_puzzle: "New puzzle", "换一题", "換一題";
    one_size_up: "One size up", "加大一号", "加大一號";
    another: "A scrambled one", "来个随机局面", "來個隨機局面";
    try_it_yourself: "Try it yourself", "自己试试", "自己試試";
    try_again: "Try again", "再试一次", "再試一次";
    show_best: "Show the best way", "看最优走法", "看最佳走法";
    daily: "Today’s puzzle", "今日一题", "今日一題";
    puzzle_of(date): "The puzzle of {date}", "{date} 的每日一题", "{date} 的每日一題";
    your_best(moves): "Your best: {moves}", "你的最好成绩：{moves} 步", "你的最佳成績：{moves} 步";
    copy_result: "Copy result", "复制成绩", "複製成績";
    daily_result(moves, fewest): "My moves: {moves}. The fewest: {fewest}.", "我用了 {moves} 步，最少是 {fewest} 步。", "我用了 {moves} 步，最少是 {fewest} 步。";
    with_help: "I had help.", "我用了提示或求解。", "我用了提示或求解。";
}

// The status line.
crate::i18n::sentences! {
    playing: "Playing. Pause, or take over at any moment.", "正在播放。你可以随时暂停或接手。", "正在播放。你可以隨時暫停或接手。";
    on_shortest_path: "That is on a shortest path.", "这一步在最短路径上。", "這一步在最短路徑上。";
    off_shortest_path(lost):
        "That is off the shortest path, and adds {lost} to your total.",
        "这一步偏离了最短路径，总步数会多出 {lost} 步。",
        "這一步偏離了最短路徑，總步數會多出 {lost} 步。";
    already_solved: "This position is solved already.", "这个局面已经完成了。", "這個局面已經完成了。";
    completed(moves): "Complete, in {moves} jumps.", "巡游完成，共 {moves} 步。", "巡遊完成，共 {moves} 步。";
    you_completed(moves): "Complete! You made all {moves} jumps.", "完成了！你走完了全部 {moves} 步。", "完成了！你走完了全部 {moves} 步。";
    was_solved_in_fewest(moves): "Solved in {moves}, the fewest possible.", "已完成，共 {moves} 步，正是最少步数。", "已完成，共 {moves} 步，正是最少步數。";
    solved_from_later(earlier):
        "Solved. The first {earlier} moves are not in the record, so the count cannot be checked.",
        "已完成。记录里没有最初的 {earlier} 步，所以无法核对步数。",
        "已完成。記錄裡沒有最初的 {earlier} 步，所以無法核對步數。";
    opened_later(earlier):
        "This link starts from a later position: it had no room for the first {earlier} moves.",
        "这个链接从较后的局面开始：它放不下最初的 {earlier} 步。",
        "這個連結從較後的局面開始：它放不下最初的 {earlier} 步。";
    solver_made_all: "The solver made every move.", "每一步都是求解器走的。", "每一步都是求解器走的。";
    solver_made(moves): "The solver made {moves} of them.", "其中 {moves} 步是求解器走的。", "其中 {moves} 步是求解器走的。";
    method_goes_on: "The method has not finished looking.", "这个方法还没有检查完。", "這個方法還沒有檢查完。";
    solved_in_fewest(moves): "Solved in {moves}, the fewest possible!", "完成了！共 {moves} 步，正是最少步数。", "完成了！共 {moves} 步，正是最少步數。";
    solved_in_more(moves, fewest):
        "Solved in {moves} moves. The fewest is {fewest}.",
        "已完成，共 {moves} 步，最少只需 {fewest} 步。",
        "已完成，共 {moves} 步，最少只需 {fewest} 步。";
    solved_unproved(moves):
        "Solved in {moves}. The fewest is not known.",
        "已完成，共 {moves} 步，最少步数未知。",
        "已完成，共 {moves} 步，最少步數未知。";
    your_score(score): "Your score is {score}.", "你的得分是 {score}。", "你的得分是 {score}。";
    searching: "Searching…", "正在搜索…", "正在搜尋…";
    undecided:
        "Undecided: the search stopped before it had a proof.",
        "尚无结论：搜索在得到证明之前停止了。",
        "尚無結論：搜尋在得到證明之前停止了。";
    search_longer: "Search longer", "搜索更久", "搜尋更久";
    not_proved:
        "At this size the solver gives the best way that it knows, which is not proved shortest.",
        "在这个规模下，求解器给出的是已知最好的走法，并未证明最短。",
        "在這個規模下，求解器給出的是已知最好的走法，並未證明最短。";
    hint_is_for_best(method): "This hint is for the best way, not for {method}.", "这是最优走法的提示，不是“{method}”的。", "這是最佳走法的提示，不是「{method}」的。";
    undo_to_go_on: "Undo takes you back.", "可以用“撤销”退回去。", "可以用「復原」退回去。";
    go_back: "Go back", "退回", "退回";
    rescue: "Rescue", "补救", "補救";
    went_back(moves):
        "Back at move {moves}, the last position known to have a solution.",
        "已退回到第 {moves} 步，这是已知有解的最后一个局面。",
        "已退回到第 {moves} 步，這是已知有解的最後一個局面。";
    try_starting_on(square): "Try starting on {square}.", "试试从 {square} 出发。", "試試從 {square} 出發。";
    no_start_works: "There is no solution from any square.", "无论从哪个格子出发都无解。", "無論從哪個格子出發都無解。";
    is_solved: "It is solved.", "已经完成了。", "已經完成了。";
    has_no_solution: "There is no solution from here.", "从这里起无解。", "從這裡起無解。";
    has_no_known_solution: "No solution is known from here.", "还不知道从这里起的解法。", "還不知道從這裡起的解法。";
    method_cannot_begin:
        "The method has no step from here. Restart, or turn it off.",
        "这个方法无法从这里继续。请重新开始，或关闭这个方法。",
        "這個方法無法從這裡繼續。請重新開始，或關閉這個方法。";
    method_does_not_fit(method):
        "{method} does not fit this set-up, so it is turned off.",
        "“{method}”不适用于这个局面，已经关闭。",
        "「{method}」不適用於這個局面，已經關閉。";
    method_went_wrong(method):
        "{method} went wrong here, so it is turned off.",
        "“{method}”在这里走错了，已经关闭。",
        "「{method}」在這裡走錯了，已經關閉。";
    method_has_ended: "The method has no more steps.", "这个方法已经没有下一步了。", "這個方法已經沒有下一步了。";
}

// Exercises.
crate::i18n::sentences! {
    review_ends_tries:
        "You may restart for a better score, until you open a panel.",
        "在打开面板之前，你可以重新开始，争取更高的得分。",
        "在開啟面板之前，你可以重新開始，爭取更高的得分。";
    awaits_output: "Your program makes the moves. Paste what it prints.", "由你的程序来走。请粘贴它打印的内容。", "由你的程式來走。請貼上它印出的內容。";
    solve_it_first: "Solve it or give up first.", "请先完成或放弃。", "請先完成或放棄。";
    giving_up: "Giving up fixes your score at 0%, and opens the review.", "放弃后得分固定为 0%，并会打开复盘。", "放棄後得分固定為 0%，並會開啟復盤。";
    really_give_up: "Give up now", "放弃并看复盘", "放棄並看復盤";
    answer_is_unsolved: "It has not been solved, so this scores 0%.", "还没有完成，所以得分是 0%。", "還沒有完成，所以得分是 0%。";
    score_is_final:
        "The review has been seen, so later tries do not change the score.",
        "已经看过复盘，之后的尝试不再改变得分。",
        "已經看過復盤，之後的嘗試不再改變得分。";
    task_is_solved:
        "This set-up is solved already, so it would make no exercise.",
        "这个初始局面已经完成，不能用作练习。",
        "這個初始局面已經完成，不能用作練習。";
    task_is_impossible(reason):
        "This set-up has no solution, so it would make no exercise. {reason}",
        "这个初始局面无解，不能用作练习。{reason}",
        "這個初始局面無解，不能用作練習。{reason}";
    task_is_unproved:
        "No solution has been proved for this set-up yet, so it could not be marked.",
        "还没有证明这个初始局面有解，因此无法评分。",
        "還沒有證明這個初始局面有解，因此無法評分。";
    task_needs_start:
        "No solution has been proved for this set-up. Choose a start that has one.",
        "还没有证明这个初始局面有解。请选择一个有解的起点。",
        "還沒有證明這個初始局面有解。請選擇一個有解的起點。";
}

// The methods and the move list.
crate::i18n::sentences! {
    jumps: "Jumps", "跳跃", "跳躍";
    retreats: "Retreats", "回退", "回退";
    outcome: "Result", "结果", "結果";
    finds_tour: "a tour", "找到巡游", "找到巡遊";
    gets_stuck: "gets stuck", "走不下去", "走不下去";
    gives_up: "gives up", "中途放弃", "中途放棄";
    proves_none: "no tour exists", "不存在巡游", "不存在巡遊";
    search_has_no_review:
        "A search takes moves back, so it has no review. Why compares its work with the other methods’.",
        "搜索会收回走过的步，所以没有复盘。“原理”里比较了各方法的工作量。",
        "搜尋會收回走過的步，所以沒有復盤。「原理」裡比較了各方法的工作量。";
    yours_so_far(moves):
        "Each method’s number is its moves from the start. Yours so far: {moves}",
        "各方法下面的数字是它从头算起的步数。你目前的步数：{moves}",
        "各方法下面的數字是它從頭算起的步數。你目前的步數：{moves}";
    move_list: "Moves", "走法", "走法";
    saves_best: "Until there are moves, Text and CSV save the best solution.", "还没有走任何一步时，“文本”和“CSV”保存的是最优解。", "還沒有走任何一步時，「文字」和「CSV」儲存的是最佳解。";
    coaching: "Say whether each move is on a shortest path", "每走一步都告诉我是否在最短路径上", "每走一步都告訴我是否在最短路徑上";
    earlier_moves: "Earlier moves", "更早的步骤", "較早的步驟";
    later_moves: "Later moves", "更晚的步骤", "較晚的步驟";
    save: "Save", "保存", "儲存";
    as_text: "Text", "文本", "文字";
    could_not_save: "The work stopped before the file was written. Try again.", "文件还没写完，处理就停止了。请再试一次。", "檔案還沒寫完，處理就停止了。請再試一次。";
    too_many_to_save(most): "A file holds {most} moves at most.", "一个文件最多保存 {most} 步。", "一個檔案最多儲存 {most} 步。";
}

// The review.
crate::i18n::sentences! {
    review_waits: "The review appears when playback stops.", "播放停止后会显示复盘。", "播放停止後會顯示復盤。";
    review_cancelled: "The review was stopped.", "复盘已停止。", "復盤已停止。";
    nothing_to_review:
        "Make some moves, and this will show which were wasted.",
        "走几步之后，这里会显示哪些步是多余的。",
        "走幾步之後，這裡會顯示哪些步是多餘的。";
    too_many_to_review(most): "A review takes {most} moves at most.", "复盘最多支持 {most} 步。", "復盤最多支援 {most} 步。";
    impossible_from_start: "There was no solution from the start.", "从一开始就无解。", "從一開始就無解。";
    lost_at(number): "After move {number}, no solution was left.", "第 {number} 步之后就无解了。", "第 {number} 步之後就無解了。";
    mistakes_found(mistakes, extra, first):
        "Mistakes: {mistakes}. Extra moves that they cost: {extra}. The first was move {first}.",
        "失误 {mistakes} 次，因此多走 {extra} 步。最早的失误是第 {first} 步。",
        "失誤 {mistakes} 次，因此多走 {extra} 步。最早的失誤是第 {first} 步。";
    follows(methods):
        "These are exactly the moves of a textbook method: {methods}.",
        "这些走法与教科书算法完全一致：{methods}。",
        "這些走法與教科書演算法完全一致：{methods}。";
    method_takes_more(fewest):
        "That method does not aim at the fewest moves, which is {fewest} here.",
        "该算法并不追求最少步数；这里最少是 {fewest} 步。",
        "該演算法並不追求最少步數；這裡最少是 {fewest} 步。";
    no_mistakes: "No move was wasted.", "没有一步是多余的。", "沒有一步是多餘的。";
    review_unproved: "Some of these positions could not be decided.", "其中有些局面无法得出结论。", "其中有些局面無法得出結論。";
    choose_mistake: "Choose a mistake to see it on the board", "选择一个失误，查看当时的局面", "選擇一個失誤，查看當時的局面";
    move_number(number): "Move {number}", "第 {number} 步", "第 {number} 步";
    played_and_better(number, played, better):
        "Move {number} was {played} (dashed). Better: {better}.",
        "第 {number} 步走的是 {played}（虚线），更好的走法是 {better}。",
        "第 {number} 步走的是 {played}（虛線），更好的走法是 {better}。";
    chart_label: "Chart of moves remaining against moves made", "剩余步数随已走步数变化的图表", "剩餘步數隨已走步數變化的圖表";
    chart_level(remaining): "To go: {remaining}", "还需：{remaining}", "還需：{remaining}";
    chart_remaining(least, most): "To go: {least} to {most}", "还需：{least} 至 {most}", "還需：{least} 至 {most}";
    chart_made(moves): "Moves made: 0 to {moves}", "已走：0 至 {moves}", "已走：0 至 {moves}";
}
