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
    solve: "Solve", "求解", "求解";
    arrange: "Arrange", "摆放", "擺放";
    give_up: "Give up", "放弃", "放棄";
    hand_in: "Hand in", "提交答案", "繳交答案";
    moves: "Moves", "步数", "步數";
    fewest: "Fewest", "最少步数", "最少步數";
    fewest_left: "Fewest to go", "最少还需", "最少還需";
    score: "Score", "得分", "得分";
    set_up: "Set-up", "局面设置", "局面設定";
    examples: "Examples", "示例", "範例";
    shuffle: "Shuffle", "随机打乱", "隨機打亂";
    rule: "Rule", "规则", "規則";
    board_keys:
        "Arrow keys move the cursor. Space or Enter lifts and drops. Escape cancels.",
        "方向键移动光标，空格键或回车键拿起和放下，Esc 键取消。",
        "方向鍵移動游標，空白鍵或 Enter 鍵拿起和放下，Esc 鍵取消。";
    holding: "Choose where to put what you hold.", "请选择放下的位置。", "請選擇放下的位置。";
}

// The status line.
crate::i18n::sentences! {
    playing: "Playing. Pause, or take over at any moment.", "正在播放。你可以随时暂停或接手。", "正在播放。你可以隨時暫停或接手。";
    step_only_looked: "This step moves nothing.", "这一步没有移动任何东西。", "這一步沒有移動任何東西。";
    on_shortest_path: "That is on a shortest path.", "这一步在最短路径上。", "這一步在最短路徑上。";
    off_shortest_path(lost):
        "That is off the shortest path, and adds {lost} to your total.",
        "这一步偏离了最短路径，总步数会多出 {lost} 步。",
        "這一步偏離了最短路徑，總步數會多出 {lost} 步。";
    already_solved: "This position is solved already.", "这个局面已经完成了。", "這個局面已經完成了。";
    completed(moves): "Complete! Moves: {moves}.", "完成了！共 {moves} 步。", "完成了！共 {moves} 步。";
    solved_in_fewest(moves): "Solved in {moves}, the fewest possible!", "完成了！共 {moves} 步，正是最少步数。", "完成了！共 {moves} 步，正是最少步數。";
    solved_in_more(moves, fewest):
        "Solved in {moves} moves. The fewest is {fewest}.",
        "完成了！共 {moves} 步，最少只需 {fewest} 步。",
        "完成了！共 {moves} 步，最少只需 {fewest} 步。";
    solved_unproved(moves):
        "Solved in {moves}. The fewest is not known.",
        "完成了！共 {moves} 步，最少步数未知。",
        "完成了！共 {moves} 步，最少步數未知。";
    your_score(score): "Your score is {score}.", "你的得分是 {score}。", "你的得分是 {score}。";
    searching: "Searching…", "正在搜索…", "正在搜尋…";
    undecided:
        "Undecided: the search stopped before it had a proof.",
        "尚无结论：搜索在得到证明之前停止了。",
        "尚無結論：搜尋在得到證明之前停止了。";
    search_longer: "Search longer", "搜索更久", "搜尋更久";
    play_on: "You can still play on.", "你仍然可以继续玩。", "你仍然可以繼續玩。";
    go_back: "Go back to where it could be finished", "退回到还能完成的局面", "退回到還能完成的局面";
    rescue: "Rescue it with the complete solver", "用完整搜索来补救", "用完整搜尋來補救";
    went_back(moves):
        "Back at move {moves}, the last position known to have a solution.",
        "已退回到第 {moves} 步，这是已知有解的最后一个局面。",
        "已退回到第 {moves} 步，這是已知有解的最後一個局面。";
    try_starting_on(square): "Try starting on {square}.", "试试从 {square} 出发。", "試試從 {square} 出發。";
}

// Exercises.
crate::i18n::sentences! {
    review_ends_tries:
        "You may restart for a better score, until you open one of these.",
        "在打开以上任何一项之前，你可以重新开始，争取更高的得分。",
        "在開啟以上任何一項之前，你可以重新開始，爭取更高的得分。";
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
    counts_from_start: "Moves from the start. Yours so far:", "以上是从头算起的步数。你目前的步数：", "以上是從頭算起的步數。你目前的步數：";
    gets_stuck: "stuck", "走不通", "走不通";
    coaching: "Say whether each move is on a shortest path", "每走一步都告诉我是否在最短路径上", "每走一步都告訴我是否在最短路徑上";
    move_list: "Moves", "走法", "走法";
    no_moves_yet:
        "No moves yet. Until there are, Text and CSV save the best solution.",
        "还没有走任何一步。此时“文本”和“CSV”保存的是最优解。",
        "還沒有走任何一步。此時「文字」和「CSV」儲存的是最佳解。";
    earlier_moves: "Earlier moves", "更早的步骤", "較早的步驟";
    later_moves: "Later moves", "更晚的步骤", "較晚的步驟";
    save: "Save", "保存", "儲存";
    as_text: "Text", "文本", "文字";
    too_many_to_save(most): "A file holds {most} moves at most.", "一个文件最多保存 {most} 步。", "一個檔案最多儲存 {most} 步。";
}

// The review.
crate::i18n::sentences! {
    review: "Review", "复盘", "復盤";
    review_waits: "The review appears when playback stops.", "播放停止后会显示复盘。", "播放停止後會顯示復盤。";
    nothing_to_review:
        "Make some moves, and this will show which were wasted.",
        "走几步之后，这里会显示哪些步是多余的。",
        "走幾步之後，這裡會顯示哪些步是多餘的。";
    too_many_to_review(most): "A review takes {most} moves at most.", "复盘最多支持 {most} 步。", "復盤最多支援 {most} 步。";
    impossible_from_start: "There was no solution from the start.", "从一开始就无解。", "從一開始就無解。";
    lost_at(number): "After move {number}, no solution was left.", "第 {number} 步之后就无解了。", "第 {number} 步之後就無解了。";
    mistakes_found(mistakes, moves, first):
        "Wasted moves: {mistakes} of {moves}. The first was move {first}.",
        "{moves} 步中有 {mistakes} 步是弯路，最早的是第 {first} 步。",
        "{moves} 步中有 {mistakes} 步是彎路，最早的是第 {first} 步。";
    no_mistakes: "No move was wasted.", "没有一步是多余的。", "沒有一步是多餘的。";
    review_unproved: "Some of these positions could not be decided.", "其中有些局面无法得出结论。", "其中有些局面無法得出結論。";
    choose_mistake: "Choose a mistake to see it on the board", "选择一个失误，查看当时的局面", "選擇一個失誤，查看當時的局面";
    move_number(number): "Move {number}", "第 {number} 步", "第 {number} 步";
    played_and_better(number, played, better):
        "Move {number} was {played} (dashed). Better: {better}.",
        "第 {number} 步走的是 {played}（虚线），更好的走法是 {better}。",
        "第 {number} 步走的是 {played}（虛線），更好的走法是 {better}。";
    chart_label: "Chart of moves remaining against moves made", "剩余步数随已走步数变化的图表", "剩餘步數隨已走步數變化的圖表";
    chart_remaining(least, most): "To go: {least} to {most}", "还需：{least} 至 {most}", "還需：{least} 至 {most}";
    chart_made(moves): "Moves made: 0 to {moves}", "已走：0 至 {moves}", "已走：0 至 {moves}";
}

// "Check my program".
crate::i18n::sentences! {
    check_program: "Check my program", "检查程序", "檢查程式";
    check_invitation:
        "Paste what your program printed for this set-up. It is replayed on the board, and never leaves this page.",
        "粘贴你的程序针对这个初始局面输出的内容。它会在这里重放，不会离开本页面。",
        "貼上你的程式針對這個初始局面輸出的內容。它會在這裡重播，不會離開本頁面。";
    numbers_count_from: "Numbers count from", "编号起点", "編號起點";
    detect: "Detect", "自动判断", "自動判斷";
    other_set_up: "That output is for another set-up than this exercise’s.", "这段输出对应的不是本练习的初始局面。", "這段輸出對應的不是本練習的初始局面。";
    illegal_line(line, number, why):
        "Line {line} (move {number}) is not legal. {why}",
        "第 {line} 行（第 {number} 步）不合规则。{why}",
        "第 {line} 行（第 {number} 步）不合規則。{why}";
    no_moves_found(example):
        "No moves were found. A line might read “{example}”.",
        "没有找到任何一步。一行可以写成“{example}”。",
        "沒有找到任何一步。一行可以寫成「{example}」。";
    legal_unsolved(moves):
        "Legal, but not solved after move {moves}.",
        "每一步都合规则，但 {moves} 步之后还没有完成。",
        "每一步都合規則，但 {moves} 步之後還沒有完成。";
    legal_unsolved_of(moves, fewest):
        "Legal, but not solved after move {moves}. It can be done in {fewest}.",
        "每一步都合规则，但 {moves} 步之后还没有完成。最少 {fewest} 步即可完成。",
        "每一步都合規則，但 {moves} 步之後還沒有完成。最少 {fewest} 步即可完成。";
    legal_but_longer(moves, extra, fewest):
        "Legal and solved in {moves} moves: {extra} more than the fewest, {fewest}.",
        "合规则且已完成，共 {moves} 步，比最少的 {fewest} 步多 {extra} 步。",
        "合規則且已完成，共 {moves} 步，比最少的 {fewest} 步多 {extra} 步。";
    legal_and_fewest(moves):
        "Legal and solved in {moves}, the fewest possible.",
        "合规则且已完成，共 {moves} 步，正是最少步数。",
        "合規則且已完成，共 {moves} 步，正是最少步數。";
    lines_read(read, skipped):
        "Lines read as moves: {read}. Lines skipped: {skipped}.",
        "读作走法的有 {read} 行，跳过了 {skipped} 行。",
        "讀作走法的有 {read} 行，略過了 {skipped} 行。";
    see_review: "See the review", "查看复盘", "查看復盤";
    skipped_lines: "Skipped lines", "跳过的行", "略過的行";
    and_more(count): "And {count} more.", "另有 {count} 行。", "另有 {count} 行。";
}
