//! What Pascal's triangle says on the page.

use super::run::Method;
use crate::i18n::Lang;
use crate::puzzles::pascal::Pattern;

pub fn pattern_name(pattern: Pattern, lang: Lang) -> &'static str {
    match pattern {
        Pattern::None => no_pattern(lang),
        Pattern::RowSum => row_sum(lang),
        Pattern::HockeyStick => hockey_stick(lang),
        Pattern::Fibonacci => fibonacci(lang),
        Pattern::Triangular => triangular(lang),
        Pattern::Symmetry => symmetry(lang),
    }
}

pub fn method_name(method: Method, lang: Lang) -> &'static str {
    match method {
        Method::Additive => additive(lang),
        Method::Recursive => recursive(lang),
        Method::Multiplicative => multiplicative(lang),
    }
}

pub fn about_pattern(pattern: Pattern, lang: Lang) -> &'static str {
    match pattern {
        Pattern::None => "",
        Pattern::RowSum => about_row_sum(lang),
        Pattern::HockeyStick => about_hockey_stick(lang),
        Pattern::Fibonacci => about_fibonacci(lang),
        Pattern::Triangular => about_triangular(lang),
        Pattern::Symmetry => about_symmetry(lang),
    }
}

crate::i18n::sentences! {
    title: "Pascal’s triangle", "杨辉三角", "巴斯卡三角形";
    short_title: "Pascal", "杨辉三角", "巴斯卡";
    board: "Pascal’s triangle. The arrow keys choose a cell.", "杨辉三角。用方向键选择一个数。", "巴斯卡三角形。用方向鍵選擇一個數。";
    rows: "Rows", "行", "列";
    build: "Build it", "逐个生成", "逐個產生";
    invitation:
        "Tap a number to see where it comes from. Drag to move, and zoom out to see the pattern.",
        "点击一个数，看看它是怎么来的。拖动可以平移，缩小可以看到图案。",
        "點選一個數，看看它是怎麼來的。拖曳可以平移，縮小可以看到圖案。";
    building: "Each number is the sum of the two above it.", "每个数都等于它上方两个数的和。", "每個數都等於它上方兩個數的和。";
    place(row, col): "Row {row}, column {col}.", "第 {row} 行，k = {col}（都从 0 数起）。", "第 {row} 列，k = {col}（都從 0 數起）。";
    sum_of_parents(left, right, sum): "From the two above: {left} + {right} = {sum}.", "上方两数相加：{left} + {right} = {sum}。", "上方兩數相加：{left} + {right} = {sum}。";
    what_goes_here: "What goes here?", "这里应该填几？", "這裡應該填多少？";
    on_the_edge: "On the edge, every number is 1.", "边上的数都是 1。", "邊上的數都是 1。";
    remainder(modulus, residue): "Modulo {modulus} it is {residue}.", "它除以 {modulus} 余 {residue}。", "它除以 {modulus} 餘 {residue}。";
    odd_is_tinted: "Odd numbers are tinted.", "奇数带有底色。", "奇數帶有底色。";
    too_small_for_numbers: "The cells are too small for numbers: zoom in.", "格子太小，写不下数字，请放大。", "格子太小，寫不下數字，請放大。";
    too_many_numbers: "Too many cells are in view to number: zoom in.", "格子太多，不显示数字，请放大。", "格子太多，不顯示數字，請放大。";
    numbers_too_long: "Numbers too long for their cells are left out: tap one.", "太长的数写不进格子，点击即可查看。", "太長的數寫不進格子，點選即可查看。";
    rules:
        "Each number is the sum of the two above it. Rows are numbered down the left, and columns along the bottom, both from 0. Tap the chosen number again to bring it to the middle.",
        "每个数都等于它上方两个数的和。左边是行号，下边是位置 k，都从 0 数起。再点一次选中的数，可以把它移到中间。",
        "每個數都等於它上方兩個數的和。左邊是列號，下邊是位置 k，都從 0 數起。再點一次選取的數，可以把它移到中間。";
    not_a_cell(value):
        "“{value}” is not a cell. Write its row and column, such as 100,50.",
        "“{value}”不是一个格子。请写出行号和位置，例如 100,50。",
        "「{value}」不是一個格子。請寫出列號和位置，例如 100,50。";
    colours_are_remainders(modulus): "Remainders modulo {modulus}:", "除以 {modulus} 的余数：", "除以 {modulus} 的餘數：";
    numbers_are_remainders: "The values are too long, so cells show their remainders.", "数太长，格子里写的是余数。", "數太長，格子裡寫的是餘數。";
}

// Arranging.
crate::i18n::sentences! {
    row: "Row", "行", "列";
    column: "Column", "位置 k", "位置 k";
    about_going: "Both count from 0, and go up to 10^15.", "都从 0 开始数，最大到 10^15。", "都從 0 開始數，最大到 10^15。";
    rows_in_view: "Rows in view", "显示行数", "顯示列數";
    modulus: "Colour modulo", "着色的模数", "著色的模數";
    pattern: "Pattern", "规律", "規律";
    sierpinski: "Sierpiński’s triangle", "谢尔宾斯基三角形", "謝爾賓斯基三角形";
    five_thousand: "5,000 rows modulo 6", "5,000 行，模 6", "5,000 列，模 6";
    a_trillion: "A trillion rows down", "第一万亿行", "第一兆列";
}

// Patterns, and the lesson.
crate::i18n::sentences! {
    no_pattern: "None", "无", "無";
    row_sum: "Row sum", "每行之和", "每列之和";
    hockey_stick: "Hockey stick", "曲棍球棒", "曲棍球棒";
    fibonacci: "Fibonacci diagonals", "斐波那契斜线", "費氏數列斜線";
    triangular: "Triangular numbers", "三角形数", "三角形數";
    symmetry: "Symmetry", "对称", "對稱";
    about_row_sum:
        "Each number feeds two below it, so each row adds up to twice the one before.",
        "每个数都被下一行用到两次，所以每行之和是上一行的两倍。",
        "每個數都被下一列用到兩次，所以每列之和是上一列的兩倍。";
    about_hockey_stick:
        "A diagonal from the edge adds up to the number just round the corner at its end.",
        "从边上开始的一条斜线，其和等于末端拐弯处的那个数。",
        "從邊上開始的一條斜線，其和等於末端轉彎處的那個數。";
    about_fibonacci:
        "Each shallow diagonal is the sum of the two before it, so the totals are Fibonacci numbers.",
        "每条平缓的斜线都是前两条之和，所以它们的和是斐波那契数。",
        "每條平緩的斜線都是前兩條之和，所以它們的和構成費氏數列。";
    about_triangular:
        "Column 2 holds the triangular numbers: the sums 1 + 2 + 3 and so on.",
        "每行 k = 2 的数是三角形数，也就是 1 + 2 + 3 + … 的和。",
        "每列 k = 2 的數是三角形數，也就是 1 + 2 + 3 + … 的和。";
    about_symmetry:
        "Choosing k things is choosing the rest to leave out, so each row reads the same both ways.",
        "选出 k 个就等于选出其余不要的，所以每行左右对称。",
        "選出 k 個就等於選出其餘不要的，所以每列左右對稱。";
    idea:
        "C(n, k) counts the ways to choose k things from n. Either the last thing is chosen or it is not, and those two cases are the two numbers above. Building n rows takes about n²/2 additions.",
        "C(n, k) 是从 n 个东西中选出 k 个的方法数。最后一个东西要么选、要么不选，这两种情形正是上方的两个数。生成 n 行约需 n²/2 次加法。",
        "C(n, k) 是從 n 個東西中選出 k 個的方法數。最後一個東西不是選就是不選，這兩種情形正是上方的兩個數。產生 n 列約需 n²/2 次加法。";
}

// The methods, and their lines of code.
crate::i18n::sentences! {
    additive: "Additive", "逐行相加", "逐列相加";
    recursive: "Recursive", "递归", "遞迴";
    multiplicative: "Multiplicative", "连乘", "連乘";
    cells_worked_out: "Cells worked out", "计算次数", "計算次數";
    work_for(formula): "Cells worked out for {formula}", "算出 {formula} 所需的计算次数", "算出 {formula} 所需的計算次數";
    about_touches: "×2 marks a cell that has been worked out twice.", "×2 表示这个数已经算了两次。", "×2 表示這個數已經算了兩次。";
    will_work_out(formula): "Press Play to work out {formula}, or tap another cell.", "按播放来计算 {formula}，或点击另一个数。", "按播放來計算 {formula}，或點選另一個數。";
    too_far_to_step(row): "This method is stepped through up to row {row}.", "这种方法只能逐步演示到第 {row} 行。", "這種方法只能逐步示範到第 {row} 列。";
    too_far_to_count(row): "The methods’ work is counted up to row {row}.", "各方法的计算次数只统计到第 {row} 行。", "各方法的計算次數只統計到第 {row} 列。";
    builds_all_rows(row):
        "This run builds every row down to row {row}, whichever cell is chosen.",
        "这次运行会生成到第 {row} 行为止的所有行，与选中的数无关。",
        "這次執行會產生到第 {row} 列為止的所有列，與選取的數無關。";
    called(formula): "A new call, for {formula}.", "新的调用，计算 {formula}。", "新的呼叫，計算 {formula}。";
    is_inside(formula): "{formula} is not on an edge.", "{formula} 不在边上。", "{formula} 不在邊上。";
    is_on_edge(formula): "{formula} is on an edge.", "{formula} 在边上。", "{formula} 在邊上。";
    table_is_empty: "The table keeps every cell, so none is worked out twice.", "表里会保存每个数，所以不必重复计算。", "表裡會儲存每個數，所以不必重複計算。";
    row_begins(row): "Row {row} begins.", "开始第 {row} 行。", "開始第 {row} 列。";
    row_is_done(row): "Row {row} is full.", "第 {row} 行填完了。", "第 {row} 列填完了。";
    loop_ends: "No round is left.", "循环结束。", "迴圈結束。";
    returns(formula, value): "{formula} is {value}, and is returned.", "{formula} 是 {value}，返回它。", "{formula} 是 {value}，傳回它。";
    asks_for(formula): "It asks for {formula}, even if that was worked out before.", "它需要 {formula}，即使之前算过也要再算。", "它需要 {formula}，即使之前算過也要再算。";
    from_the_left(left, factor, divisor, value):
        "From the cell on its left: {left} × {factor} ÷ {divisor} = {value}.",
        "由左边的数得到：{left} × {factor} ÷ {divisor} = {value}。",
        "由左邊的數得到：{left} × {factor} ÷ {divisor} = {value}。";
}
