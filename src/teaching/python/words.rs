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
    task: "Write solve in Python, and press Run.", "用 Python 写出 solve，然后按“运行”。", "用 Python 寫出 solve，然後按「執行」。";
    best_counts: "The score is the share of inputs passed, in your best run.", "得分是最好的一次运行中通过的输入所占的比例。", "得分是最好的一次執行中通過的輸入所占的比例。";
    best_is_sent:
        "This opens on the program of your best run. It holds your later draft too.",
        "打开后是你最好的一次运行所用的程序，之后的草稿也在里面。",
        "開啟後是你最好的一次執行所用的程式，之後的草稿也在裡面。";
    could_not_run_first: "Your latest draft could not be run here, so it has no score yet.", "最新的草稿没能在这里运行，所以还没有得分。", "最新的草稿沒能在這裡執行，所以還沒有得分。";
    cannot_be_scored: "Python cannot run here, so this program has no score.", "这里无法运行 Python，所以这个程序没有得分。", "這裡無法執行 Python，所以這個程式沒有得分。";
}

// The tests.
crate::i18n::sentences! {
    all_passed(total): "Passed all {total} inputs.", "全部 {total} 个输入都通过了。", "全部 {total} 個輸入都通過了。";
    earns_nothing(call):
        "It passes only inputs that need no work of yours, which earn nothing alone. The smallest that does not pass is {call}.",
        "只通过了不用动手就能通过的输入，单凭这些不得分。未通过的最小输入是 {call}。",
        "只通過了不用動手就能通過的輸入，單憑這些不得分。未通過的最小輸入是 {call}。";
    fails_on(passed, total, call):
        "Passed {passed} of {total} inputs. The smallest that fails is {call}.",
        "{total} 个输入中通过了 {passed} 个。出错的最小输入是 {call}。",
        "{total} 個輸入中通過了 {passed} 個。出錯的最小輸入是 {call}。";
    unfinished_on(passed, total, call):
        "Passed {passed} of {total} inputs. The smallest that did not finish is {call}.",
        "{total} 个输入中通过了 {passed} 个。没有运行完的最小输入是 {call}。",
        "{total} 個輸入中通過了 {passed} 個。沒有執行完的最小輸入是 {call}。";
    work_on(call, tally): "On {call}: {tally}", "对于 {call}：{tally}", "對於 {call}：{tally}";
    on_line(line, message): "Line {line}: {message}", "第 {line} 行：{message}", "第 {line} 行：{message}";
    needs_solve(first_line):
        "The program needs a function that begins “{first_line}”.",
        "程序需要一个以“{first_line}”开头的函数。",
        "程式需要一個以「{first_line}」開頭的函式。";
    wrong_value(formula, expected, returned):
        "{formula} is {expected}, but it returned {returned}.",
        "{formula} 是 {expected}，但程序返回了 {returned}。",
        "{formula} 是 {expected}，但程式傳回了 {returned}。";
    calls_made(calls): "Calls: {calls}.", "调用 {calls} 次。", "呼叫 {calls} 次。";
    is_slow(steps):
        "It is right so far, but slow: it was stopped after {steps} steps. It works out the same values again and again. Keep them in a table, and look there first.",
        "到目前为止结果都对，但太慢：运行 {steps} 步后被停止。它在反复计算相同的值。请把算过的值存进表里，并且先查表。",
        "到目前為止結果都對，但太慢：執行 {steps} 步後被停止。它在反覆計算相同的值。請把算過的值存進表裡，並且先查表。";
}

// How a call went wrong.
crate::i18n::sentences! {
    raised(error): "Python says “{error}”.", "Python 报错：“{error}”。", "Python 回報錯誤：「{error}」。";
    out_of_steps(steps):
        "It was stopped after {steps} calls and rounds of loops. A loop may never end, or the search may be too long.",
        "调用和循环共 {steps} 次之后被停止。可能有循环不会结束，或者搜索太久。",
        "呼叫和迴圈共 {steps} 次之後被停止。可能有迴圈不會結束，或者搜尋太久。";
    printed_too_much: "It was stopped for printing more than 20 million characters.", "输出超过两千万个字符，程序被停止。", "輸出超過兩千萬個字元，程式被停止。";
    killed(seconds):
        "It ran for {seconds} seconds on one input, or broke Python, and was stopped.",
        "程序在一个输入上运行了 {seconds} 秒，或者使 Python 崩溃，因此被停止。",
        "程式在一個輸入上執行了 {seconds} 秒，或者使 Python 當機，因此被停止。";
    needs_base_case:
        "The calls never stop. Is there a base case, and does each call come nearer to it?",
        "调用一直没有停下来。有没有基本情形？每次调用是否都更接近它？",
        "呼叫一直沒有停下來。有沒有基本情況？每次呼叫是否都更接近它？";
    index_is_outside: "An index is past the end of its list.", "有个下标超出了列表的范围。", "有個索引超出了串列的範圍。";
    name_is_unknown: "A name is misspelt, or is used before it has a value.", "有个名字拼错了，或者在赋值之前就被使用。", "有個名稱拼錯了，或者在指派之前就被使用。";
    memory_is_spent: "It asked for more memory than the 256 MB that it may have.", "程序要求的内存超过了 256 MB 的上限。", "程式要求的記憶體超過了 256 MB 的上限。";
    has_no_input: "There is nothing for input() to read: solve is given its arguments.", "input() 没有内容可读：solve 的参数会直接传入。", "input() 沒有內容可讀：solve 的引數會直接傳入。";
    cannot_be_read: "Nothing was run.", "程序没有运行。", "程式沒有執行。";
    may_lack_return: "A function that ends without return gives None.", "函数没有执行 return 就结束时，得到的是 None。", "函式沒有執行 return 就結束時，得到的是 None。";
}

// Watching.
crate::i18n::sentences! {
    watching(call): "Playing {call}.", "正在播放 {call}。", "正在播放 {call}。";
    about_to_run: "Step forward to call solve.", "按“下一步”调用 solve。", "按「下一步」呼叫 solve。";
    call_begins(call): "{call} is called.", "调用 {call}。", "呼叫 {call}。";
    call_ends(call): "{call} returns.", "{call} 返回。", "{call} 返回。";
    line_has_run(line): "Line {line} runs.", "执行第 {line} 行。", "執行第 {line} 行。";
    recording_ends:
        "Only the first 10,000 lines are recorded. The next step goes to the end.",
        "只记录了最初的 10,000 行，下一步会跳到结尾。",
        "只記錄了最初的 10,000 行，下一步會跳到結尾。";
    is_right_on(call): "{call} is right.", "{call} 正确。", "{call} 正確。";
    printed: "What it printed", "程序的输出", "程式的輸出";
}

crate::i18n::sentences! {
    not_run_yet: "This program has not been run here. Run gives its score.", "这个程序还没有在这里运行过，运行后才有得分。", "這個程式還沒有在這裡執行過，執行後才有得分。";
    shown_on_nearest:
        "This program cannot take your position, so it runs on the nearest that it can. First step, then Undo, brings yours back.",
        "这个程序处理不了你的局面，所以改在最接近的局面上演示。回到开头再撤销，就能找回原局面。",
        "這個程式處理不了你的局面，所以改在最接近的局面上示範。回到開頭再復原，就能找回原局面。";
}
