//! What is said of a program's printed output.

crate::i18n::sentences! {
    check_invitation:
        "Paste what your program printed for this set-up. It is replayed on the board, and never leaves this page.",
        "粘贴你的程序针对这个初始局面输出的内容。它会在这里重放，不会离开本页面。",
        "貼上你的程式針對這個初始局面輸出的內容。它會在這裡重播，不會離開本頁面。";
    numbers_invitation:
        "Paste the numbers that your program printed: all of them from the first, or the one value that is shown here.",
        "粘贴你的程序打印的数：从第一个起的全部，或者这里显示的那一个值。",
        "貼上你的程式印出的數：從第一個起的全部，或者這裡顯示的那一個值。";
    numbers_are_right(input): "Every number is right, for {input}.", "每个数都正确（{input}）。", "每個數都正確（{input}）。";
    run_it_on:
        "Run your own program on this position, and paste the moves that it prints. Your best paste counts.",
        "用你自己的程序解这个局面，再把它打印的走法粘贴过来。以最好的一次为准。",
        "用你自己的程式解這個局面，再把它印出的走法貼過來。以最好的一次為準。";
    mode_output: "Paste a program’s output", "粘贴程序的输出", "貼上程式的輸出";
    numbers_count_from: "Numbers count from", "编号起点", "編號起點";
    detect: "Detect", "自动判断", "自動判斷";
    could_not_check: "The check stopped before it had read the text.", "还没读完文本，检查就停止了。", "還沒讀完文字，檢查就停止了。";
    illegal_line(line, number, why):
        "Line {line} (move {number}) is not legal. {why}",
        "第 {line} 行（第 {number} 步）不合规则。{why}",
        "第 {line} 行（第 {number} 步）不合規則。{why}";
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
    which_reading: "This can be read in two ways. Which did you mean?", "这段输出有两种读法。你指的是哪一种？", "這段輸出有兩種讀法。你指的是哪一種？";
    use_reading(number): "Use reading {number}", "采用第 {number} 种", "採用第 {number} 種";
    switch_task: "Switch to that set-up", "改用那个局面", "改用那個局面";
    see_review: "See the review", "查看复盘", "查看復盤";
    skipped_lines: "Skipped lines", "跳过的行", "略過的行";
    and_more(count): "And {count} more.", "另有 {count} 行。", "另有 {count} 行。";
}
