//! What is said of a student's program.

// The tests.
crate::i18n::sentences! {
    all_passed(total): "Passed all {total} inputs.", "全部 {total} 个输入都通过了。", "全部 {total} 個輸入都通過了。";
    work_on(call, tally): "On {call}: {tally}", "对于 {call}：{tally}", "對於 {call}：{tally}";
    on_line(line, message): "Line {line}: {message}", "第 {line} 行：{message}", "第 {line} 行：{message}";
    calls_made(calls): "Calls: {calls}.", "调用 {calls} 次。", "呼叫 {calls} 次。";
    is_right_on(call): "{call} is right.", "{call} 正确。", "{call} 正確。";
    some_passed(passed, total): "Passed {passed} of {total} inputs.", "{total} 个输入中通过了 {passed} 个。", "{total} 個輸入中通過了 {passed} 個。";
    earns_nothing:
        "It passes only inputs that need no work of yours, which earn nothing alone.",
        "只通过了不用动手就能通过的输入，单凭这些不得分。",
        "只通過了不用動手就能通過的輸入，單憑這些不得分。";
    smallest_to_fail(call): "The smallest that fails is {call}.", "出错的最小输入是 {call}。", "出錯的最小輸入是 {call}。";
    first_to_fail(call): "The first that fails is {call}.", "最先出错的是 {call}。", "最先出錯的是 {call}。";
    smallest_unfinished(call): "The smallest that did not finish is {call}.", "没有运行完的最小输入是 {call}。", "沒有執行完的最小輸入是 {call}。";
    first_unfinished(call): "The first that did not finish is {call}.", "最先没有运行完的是 {call}。", "最先沒有執行完的是 {call}。";
    only_input_passed: "Passed the one input that counts.", "计分的那一个输入通过了。", "計分的那一個輸入通過了。";
    one_run_passed: "Its one run is right.", "这一次运行的结果正确。", "這一次執行的結果正確。";
    one_run_failed: "Its one run did not pass.", "这一次运行没有通过。", "這一次執行沒有通過。";
    the_input(input): "the input {input}", "{input}", "{input}";
    its_one_run: "this run", "这次运行", "這次執行";
    too_long_to_show:
        "The tests passed. On this position the run is too long to show whole; try a smaller one.",
        "测试已经通过。在这个局面上运行太久，无法完整演示，请换一个小一些的。",
        "測試已經通過。在這個局面上執行太久，無法完整示範，請換一個小一些的。";
}

// What was assumed, and what is asked.
crate::i18n::sentences! {
    called(call): "I called `{call}`.", "调用的是 `{call}`。", "呼叫的是 `{call}`。";
    typed_in(input): "I ran the whole program, and typed in {input}.", "运行了整个程序，并输入 {input}。", "執行了整個程式，並輸入 {input}。";
    replaced(value, line):
        "I ran the whole program, with each input in place of the {value} on line {line}.",
        "运行了整个程序，并把第 {line} 行的 {value} 换成各个输入。",
        "執行了整個程式，並把第 {line} 行的 {value} 換成各個輸入。";
    has_one_size: "Its size is fixed, so it was judged only once.", "程序的规模是固定的，所以只评判了一次。", "程式的規模是固定的，所以只評判了一次。";
    judged_for(options): "I took the output to be for {options}.", "输出按 {options} 来评判。", "輸出按 {options} 來評判。";
    read_returned: "I read what it returned.", "读取的是返回值。", "讀取的是傳回值。";
    read_printed: "I read what it printed.", "读取的是打印的内容。", "讀取的是印出的內容。";
    not_counted(calls):
        "It gave no answer to {calls}, which is not held against it.",
        "程序对 {calls} 没有给出答案，这不算错。",
        "程式對 {calls} 沒有給出答案，這不算錯。";
    too_large(calls):
        "It was stopped on {calls}, which is not held against it: a plain search is too slow there.",
        "程序在 {calls} 上被停止，这不算错：单纯的搜索在那里太慢。",
        "程式在 {calls} 上被停止，這不算錯：單純的搜尋在那裡太慢。";
    which_function(names, first):
        "Which function should be tested: {names}? They give different answers. A line such as “# test: {first}” says which.",
        "要测试哪个函数：{names}？它们的答案不一样。加一行“# test: {first}”就可以指定。",
        "要測試哪個函式：{names}？它們的答案不一樣。加一行「# test: {first}」就可以指定。";
    test_this(name): "Test {name}", "测试 {name}", "測試 {name}";
    test_instead(name): "Test {name} instead", "改为测试 {name}", "改為測試 {name}";
    gave_nothing: "It returned and printed nothing that could be judged.", "程序没有返回或打印任何可以评判的内容。", "程式沒有傳回或印出任何可以評判的內容。";
    gave_no_answer: "What it printed could not be read as an answer to this puzzle.", "程序打印的内容无法读作这道题的答案。", "程式印出的內容無法讀作這道題的答案。";
    needs_solve(first_line):
        "Add a function that begins “{first_line}” and calls yours, as the note under the editor describes.",
        "请添加一个以“{first_line}”开头的函数来调用你的代码，写法见编辑器下方的说明。",
        "請新增一個以「{first_line}」開頭的函式來呼叫你的程式碼，寫法見編輯器下方的說明。";
    print_plainly:
        "Print one move or one row to a line, a list of numbers, or the finished grid.",
        "请每行打印一步或一行数，或者打印一串数，或者打印完成后的棋盘。",
        "請每行印出一步或一列數，或者印出一串數，或者印出完成後的棋盤。";
}

// Wrong answers.
crate::i18n::sentences! {
    illegal_in_output(number, line, why):
        "Move {number}, on line {line} of its answer, is not legal. {why}",
        "答案第 {line} 行的第 {number} 步不合规则。{why}",
        "答案第 {line} 行的第 {number} 步不合規則。{why}";
    stops_short(moves): "It is not solved after move {moves}.", "{moves} 步之后还没有完成。", "{moves} 步之後還沒有完成。";
    too_many(made, fewest): "It takes {made} moves, and the fewest is {fewest}.", "用了 {made} 步，最少只需 {fewest} 步。", "用了 {made} 步，最少只需 {fewest} 步。";
    wrong_value(formula, expected, given):
        "{formula} is {expected}, but it gave {given}.",
        "{formula} 是 {expected}，但程序给出了 {given}。",
        "{formula} 是 {expected}，但程式給出了 {given}。";
    no_numbers: "No number was found where the answer should be.", "在应该有答案的地方没有找到数。", "在應該有答案的地方沒有找到數。";
    is_rounded:
        "That is rounding: floating point keeps about 16 digits. Work in whole numbers.",
        "这是舍入误差：浮点数只有约 16 位有效数字。请用整数计算。",
        "這是捨入誤差：浮點數只有約 16 位有效數字。請用整數計算。";
    first_terms: "Here F(0) = 0, and F(1) = F(2) = 1.", "这里 F(0) = 0，F(1) = F(2) = 1。", "這裡 F(0) = 0，F(1) = F(2) = 1。";
    overflows:
        "That looks like an overflow: the value does not fit in 32 bits. Use a wider type.",
        "这像是溢出：这个数超出了 32 位整数的范围。请用更宽的类型。",
        "這像是溢位：這個數超出了 32 位元整數的範圍。請用更寬的型別。";
    part_overflows:
        "A factorial or a product on the way may overflow: 13! does not fit in 32 bits, nor 21! in 64.",
        "中间的阶乘或乘积可能溢出了：13! 超出 32 位整数，21! 超出 64 位整数。",
        "中間的階乘或乘積可能溢位了：13! 超出 32 位元整數，21! 超出 64 位元整數。";
    is_slow:
        "It is right so far, but slow, and was stopped. It works out the same values again and again. Keep them in a table, and look there first.",
        "到目前为止结果都对，但太慢，因此被停止。它在反复计算相同的值。请把算过的值存进表里，并且先查表。",
        "到目前為止結果都對，但太慢，因此被停止。它在反覆計算相同的值。請把算過的值存進表裡，並且先查表。";
}

// How a call broke down.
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
    crashed(complaint): "It crashed: {complaint}", "程序崩溃了：{complaint}", "程式當掉了：{complaint}";
    command_was_killed(seconds):
        "It was stopped after {seconds} s. A loop may never end, or the method may be too slow.",
        "运行 {seconds} 秒后被停止。可能有循环不会结束，或者方法太慢。",
        "執行 {seconds} 秒後被停止。可能有迴圈不會結束，或者方法太慢。";
    command_printed_too_much(megabytes):
        "It was stopped for printing more than {megabytes} MB.",
        "输出超过 {megabytes} MB，程序被停止。",
        "輸出超過 {megabytes} MB，程式被停止。";
}

// Python's errors, for a beginner.
crate::i18n::sentences! {
    needs_base_case:
        "The calls never stop. Is there a base case, and does each call come nearer to it?",
        "调用一直没有停下来。有没有基本情形？每次调用是否都更接近它？",
        "呼叫一直沒有停下來。有沒有基本情況？每次呼叫是否都更接近它？";
    memory_is_spent: "It asked for more memory than the 256 MB that it may have.", "程序要求的内存超过了 256 MB 的上限。", "程式要求的記憶體超過了 256 MB 的上限。";
    may_lack_return: "A function that ends without return gives None.", "函数没有执行 return 就结束时，得到的是 None。", "函式沒有執行 return 就結束時，得到的是 None。";
    stray_character:
        "The marked character is full-width or typographic. Outside strings, Python needs the plain one.",
        "标出的字符是全角的（中文输入法打出的）。在字符串之外，Python 只认半角的标点和空格。",
        "標出的字元是全形的（中文輸入法打出的）。在字串之外，Python 只認半形的標點和空格。";
    replace_strays: "Replace them all", "全部换成半角", "全部換成半形";
    needs_colon:
        "A line that begins with def, if, else, for or while ends with a colon.",
        "以 def、if、else、for 或 while 开头的行，末尾要有冒号。",
        "以 def、if、else、for 或 while 開頭的行，結尾要有冒號。";
    print_needs_brackets: "That is Python 2. Write print(…), with brackets.", "这是 Python 2 的写法。请写成带括号的 print(…)。", "這是 Python 2 的寫法。請寫成帶括號的 print(…)。";
    is_unpaired: "A bracket or a quotation mark has no partner.", "有个括号或引号没有配对。", "有個括號或引號沒有配對。";
    cannot_be_read:
        "Python cannot read this line. Look at the end of the one before it too.",
        "Python 读不懂这一行。也请看看上一行的末尾。",
        "Python 讀不懂這一行。也請看看上一行的結尾。";
    needs_indent: "The lines after a colon must stand further in, by four spaces.", "冒号之后的各行要再缩进四个空格。", "冒號之後的各行要再縮排四個空格。";
    indents_differ:
        "The lines of one block must begin exactly under each other. Use spaces, and no tabs.",
        "同一个代码块的各行必须对齐。请只用空格，不要混用制表符。",
        "同一個程式區塊的各行必須對齊。請只用空格，不要混用定位字元。";
    index_is_outside:
        "An index is past the end of its list. A list of n items has the indices 0 to n − 1.",
        "有个下标超出了列表的范围。有 n 项的列表，下标是 0 到 n − 1。",
        "有個索引超出了串列的範圍。有 n 項的串列，索引是 0 到 n − 1。";
    name_is_unknown:
        "A name is misspelt, or is used before it has a value. Capitals count.",
        "有个名字拼错了，或者在赋值之前就被使用。注意大小写。",
        "有個名稱拼錯了，或者在指派之前就被使用。注意大小寫。";
    has_no_more_input: "It asks input() for more than the puzzle has to give.", "程序用 input() 要的内容比这道题能给的多。", "程式用 input() 要的內容比這道題能給的多。";
    has_no_packages: "Only Python’s standard library is here.", "这里只有 Python 的标准库。", "這裡只有 Python 的標準函式庫。";
    arguments_differ: "A function is given more, fewer or other arguments than it takes.", "调用函数时给的参数与它需要的不一致。", "呼叫函式時給的引數與它需要的不一致。";
    is_not_whole: "A whole number is needed here. / gives a fraction, and // a whole number.", "这里需要整数。/ 得到的是小数，// 得到的才是整数。", "這裡需要整數。/ 得到的是小數，// 得到的才是整數。";
    is_text:
        "Text and numbers do not mix. input() gives text: int(…) makes a number of it, and str(…) does the reverse.",
        "文本和数不能混用。input() 得到的是文本：int(…) 把它变成数，str(…) 则相反。",
        "文字和數不能混用。input() 得到的是文字：int(…) 把它變成數，str(…) 則相反。";
    is_of_another_type: "A value here is not of the type that this line needs.", "这里有个值的类型不是这一行需要的。", "這裡有個值的型別不是這一行需要的。";
}
