//! What is said about a student's program.

// The panel.
crate::i18n::sentences! {
    way_to_check: "What to check", "检查方式", "檢查方式";
    paste: "Paste its output", "粘贴输出", "貼上輸出";
    write: "Write Python", "编写 Python", "撰寫 Python";
    editor: "Your Python program. Press Escape and then Tab to leave it.", "你的 Python 程序。先按 Esc 再按 Tab 可以离开。", "你的 Python 程式。先按 Esc 再按 Tab 可以離開。";
    run: "Run", "运行", "執行";
    stop: "Stop", "停止", "停止";
    edit: "Edit", "编辑", "編輯";
    paste_yours: "Paste the program that you have, as it is. Or write this one:", "可以原样粘贴你已有的程序，也可以这样写：", "可以原樣貼上你已有的程式，也可以這樣寫：";
    open_python: "Open .py", "打开 .py", "開啟 .py";
    starter_code: "Starter code", "初始代码", "初始程式碼";
    undo_starter: "Undo starter code", "恢复我的代码", "還原我的程式碼";
    other_draft: "Other draft", "另一份草稿", "另一份草稿";
    try_again: "Try again", "重试", "重試";
    show_failure: "Show it on the board", "在盘面上查看", "在盤面上查看";
    loading: "Loading Python…", "正在加载 Python…", "正在載入 Python…";
    testing: "Testing…", "正在测试…", "正在測試…";
    stopped: "The run was stopped.", "运行已停止。", "執行已停止。";
    has_changed: "The program has changed since. Run it again.", "之后程序有改动，请再运行一次。", "之後程式有更動，請再執行一次。";
    not_during_exercise: "This exercise is answered by hand, so no program can be run in it.", "这道练习要手动作答，不能运行程序。", "這道練習要手動作答，不能執行程式。";
}

// Exercises.
crate::i18n::sentences! {
    task: "Write or paste a Python program, and press Run.", "编写或粘贴 Python 程序，然后按“运行”。", "撰寫或貼上 Python 程式，然後按「執行」。";
    one_size_earns_nothing: "To earn a score, it has to work for any size.", "要得分，程序必须适用于任意规模。", "要得分，程式必須適用於任意規模。";
    best_counts: "The score is the share of inputs passed, in your best run.", "得分是最好的一次运行中通过的输入所占的比例。", "得分是最好的一次執行中通過的輸入所占的比例。";
    best_is_sent:
        "This opens on the program of your best run. It holds your later draft too.",
        "打开后是你最好的一次运行所用的程序，之后的草稿也在里面。",
        "開啟後是你最好的一次執行所用的程式，之後的草稿也在裡面。";
    could_not_run_first: "Your latest draft could not be run here, so it has no score yet.", "最新的草稿没能在这里运行，所以还没有得分。", "最新的草稿沒能在這裡執行，所以還沒有得分。";
    cannot_be_scored: "Python cannot run here, so this program has no score.", "这里无法运行 Python，所以这个程序没有得分。", "這裡無法執行 Python，所以這個程式沒有得分。";
}

// Watching.
crate::i18n::sentences! {
    plays_its_answer: "The next move of its answer is made.", "走出答案里的下一步。", "走出答案裡的下一步。";
    watching(call): "Playing {call}.", "正在播放 {call}。", "正在播放 {call}。";
    about_to_run: "Step forward to begin.", "按“下一步”开始。", "按「下一步」開始。";
    call_begins(call): "{call} is called.", "调用 {call}。", "呼叫 {call}。";
    call_ends(call): "{call} returns.", "{call} 返回。", "{call} 返回。";
    line_has_run(line): "Line {line} runs.", "执行第 {line} 行。", "執行第 {line} 行。";
    recording_ends:
        "Only the first 10,000 lines are recorded. From here on, only its moves are shown.",
        "只记录了最初的 10,000 行，之后只显示走法。",
        "只記錄了最初的 10,000 行，之後只顯示走法。";
    printed: "What it printed", "程序的输出", "程式的輸出";
}

crate::i18n::sentences! {
    not_run_yet: "This program has not been run here. Run gives its score.", "这个程序还没有在这里运行过，运行后才有得分。", "這個程式還沒有在這裡執行過，執行後才有得分。";
    shown_on_nearest:
        "This program cannot take your position, so it runs on the nearest that it can. First step, then Undo, brings yours back.",
        "这个程序处理不了你的局面，所以改在最接近的局面上演示。回到开头再撤销，就能找回原局面。",
        "這個程式處理不了你的局面，所以改在最接近的局面上示範。回到開頭再復原，就能找回原局面。";
}
