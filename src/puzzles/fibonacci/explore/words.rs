//! What the Fibonacci explorer says.

use crate::i18n::Lang;
use crate::puzzles::fibonacci::Method;

pub fn method_name(method: Method, lang: Lang) -> &'static str {
    match method {
        Method::Recursive => recursive(lang),
        Method::Memo => memo(lang),
        Method::Iterative => iterative(lang),
        Method::Doubling => doubling(lang),
    }
}

crate::i18n::sentences! {
    title: "Fibonacci numbers", "斐波那契数", "費氏數列";
    short_title: "Fibonacci", "斐波那契", "費氏數列";
    recursive: "Recursive", "递归", "遞迴";
    memo: "Memo", "记忆化", "記憶化";
    iterative: "Iterative", "迭代", "迭代";
    doubling: "Doubling", "倍增", "倍增";
    calls: "Calls", "调用次数", "呼叫次數";
    rounds: "Rounds", "轮数", "輪數";
    tree: "The tree of calls", "调用树", "呼叫樹";
    tally: "How often the program was called with each argument", "程序对每个参数的调用次数", "程式對每個引數的呼叫次數";
    rounds_picture: "The values of k, a and b after each round", "每一轮之后 k、a、b 的值", "每一輪之後 k、a、b 的值";
    table: "Table", "备忘表", "備忘表";
}

// Steps.
crate::i18n::sentences! {
    playing: "Playing.", "正在播放。", "正在播放。";
    recursive_invitation:
        "Press Play. Each box is a call, and calls of the same colour and number repeat the same work.",
        "请按播放。每个方框是一次调用，颜色和数字相同的调用在重复同样的计算。",
        "請按播放。每個方框是一次呼叫，顏色和數字相同的呼叫在重複同樣的計算。";
    memo_invitation:
        "Press Play. This is the recursion’s own tree: each branch vanishes as the table makes it needless.",
        "请按播放。这就是普通递归的那棵树：每当查表就能得到答案，下面的分支就会消失。",
        "請按播放。這就是一般遞迴的那棵樹：每當查表就能得到答案，下面的分支就會消失。";
    loop_invitation: "Press Play. It starts from F(0) = 0 and F(1) = 1.", "请按播放。从 F(0) = 0 和 F(1) = 1 开始。", "請按播放。從 F(0) = 0 和 F(1) = 1 開始。";
    only_doubling: "Above n = 90, only doubling is stepped through.", "n 大于 90 时，只能逐步演示倍增法。", "n 大於 90 時，只能逐步示範倍增法。";
    rules:
        "F(0) = 0, F(1) = 1, and each later number is the sum of the two before it. The four methods reach the same answer with very different amounts of work.",
        "F(0) = 0，F(1) = 1，之后每个数都是前两个数的和。四种方法得到同样的答案，计算量却相差很大。",
        "F(0) = 0，F(1) = 1，之後每個數都是前兩個數的和。四種方法得到同樣的答案，計算量卻相差很大。";
    called(n): "F({n}) is called.", "调用 F({n})。", "呼叫 F({n})。";
    returns_itself(n): "F({n}) returns {n} at once.", "F({n}) 直接返回 {n}。", "F({n}) 直接傳回 {n}。";
    returns_sum(n, left, right, sum): "F({n}) returns {left} + {right} = {sum}.", "F({n}) 返回 {left} + {right} = {sum}。", "F({n}) 傳回 {left} + {right} = {sum}。";
    looked_up(n, value): "F({n}) is in the table: {value}.", "F({n}) 已在表中：{value}。", "F({n}) 已在表中：{value}。";
    added(k): "One addition brings k to {k}.", "做一次加法，k 变为 {k}。", "做一次加法，k 變為 {k}。";
    doubled(k): "The next bit of n is 0, so k doubles to {k}.", "n 的下一个二进制位是 0，k 加倍成为 {k}。", "n 的下一個二進位是 0，k 加倍成為 {k}。";
    doubled_and_added(k):
        "The next bit of n is 1, so k doubles and adds one: {k}.",
        "n 的下一个二进制位是 1，k 加倍再加一，成为 {k}。",
        "n 的下一個二進位是 1，k 加倍再加一，成為 {k}。";
    is_base_case(n): "n is {n}, which is a base case.", "n 是 {n}，属于基本情形。", "n 是 {n}，屬於基本情況。";
    is_not_base_case(n): "n is {n}, which is not a base case.", "n 是 {n}，不是基本情形。", "n 是 {n}，不是基本情況。";
    is_stored(n): "F({n}) is in the table, so its whole branch is saved.", "F({n}) 已在表中，整个分支都省下了。", "F({n}) 已在表中，整個分支都省下了。";
    is_not_stored(n): "F({n}) is not in the table yet.", "F({n}) 还不在表中。", "F({n}) 還不在表中。";
    needs_two(n, first, second): "F({n}) needs F({first}), and then F({second}).", "F({n}) 先要算 F({first})，再算 F({second})。", "F({n}) 先要算 F({first})，再算 F({second})。";
    holds(k, next): "Now a is F({k}) and b is F({next}).", "现在 a 是 F({k})，b 是 F({next})。", "現在 a 是 F({k})，b 是 F({next})。";
    round(number): "Round {number} begins.", "第 {number} 轮开始。", "第 {number} 輪開始。";
    no_round_left: "No round is left.", "循环结束。", "迴圈結束。";
    returns_a(n): "a is F({n}), and is returned.", "a 就是 F({n})，返回它。", "a 就是 F({n})，傳回它。";
    done: "Done.", "计算完成。", "計算完成。";
}

// Panels.
crate::i18n::sentences! {
    work_chart: "Each method’s work against n, on a logarithmic scale", "各方法的计算量随 n 的变化（对数刻度）", "各方法的計算量隨 n 的變化（對數刻度）";
    about_work:
        "Exact counts: calls for the first two methods, and rounds of the loop for the others. The chart’s scale is logarithmic.",
        "表中是精确的次数：前两种方法是调用次数，后两种是循环轮数。图用的是对数刻度。",
        "表中是精確的次數：前兩種方法是呼叫次數，後兩種是迴圈輪數。圖用的是對數刻度。";
    first_overflow: "The first number that each type cannot hold", "各种类型第一个放不下的数", "各種型別第一個放不下的數";
    spiral: "Squares and spiral", "方块与螺线", "方塊與螺線";
    about_spiral:
        "Each square’s side is the sum of the two before it. Together they fill a rectangle of F(n) by F(n + 1), whose shape tends to the golden ratio.",
        "每个正方形的边长是前两个之和。它们正好拼成 F(n) 乘 F(n + 1) 的长方形，长宽比趋近黄金比例。",
        "每個正方形的邊長是前兩個之和。它們正好拼成 F(n) 乘 F(n + 1) 的長方形，長寬比趨近黃金比例。";
    in_pascal(formula): "See {formula} as a diagonal of Pascal’s triangle", "在杨辉三角的斜线上找到 {formula}", "在巴斯卡三角形的斜線上找到 {formula}";
}

// Lessons.
crate::i18n::sentences! {
    recursive_idea:
        "This is the definition, run as it stands. It forgets every answer, so it makes 2·F(n + 1) − 1 calls: about 1.6 times as many for each step of n. For n = 90 that would take centuries.",
        "这就是直接照定义计算。它记不住任何答案，所以要调用 2·F(n + 1) − 1 次，n 每加一，次数约变为 1.6 倍。n = 90 时需要几百年。",
        "這就是直接照定義計算。它記不住任何答案，所以要呼叫 2·F(n + 1) − 1 次，n 每加一，次數約變為 1.6 倍。n = 90 時需要幾百年。";
    memo_idea:
        "This is memoisation: the same recursion, but each answer is written down the first time. Every later call for it is one look at the table, so there are 2n − 1 calls. The price is a table and a stack that both grow with n.",
        "这就是记忆化：还是同样的递归，但每个答案第一次算出就记下来。以后再用到时只需查表，所以总共调用 2n − 1 次。代价是表和调用栈都随 n 增长。",
        "這就是記憶化：還是同樣的遞迴，但每個答案第一次算出就記下來。以後再用到時只需查表，所以總共呼叫 2n − 1 次。代價是表和呼叫堆疊都隨 n 成長。";
    iterative_idea:
        "Only the last two numbers are ever needed, so the table shrinks to two variables. It takes n additions and no stack.",
        "每次只用到最近的两个数，所以整张表可以缩成两个变量。它只需 n 次加法，也不用调用栈。",
        "每次只用到最近的兩個數，所以整張表可以縮成兩個變數。它只需 n 次加法，也不用呼叫堆疊。";
    doubling_idea:
        "Two identities give F(2k) and F(2k + 1) from F(k) and F(k + 1). So k reaches n in one round for each bit of n: 24 rounds for ten million. Nearly all the time goes into multiplying the last, longest numbers.",
        "有两个恒等式可以由 F(k) 和 F(k + 1) 算出 F(2k) 和 F(2k + 1)。所以 n 有几个二进制位就只需几轮，一千万也只要 24 轮。时间几乎都花在最后几次大数乘法上。",
        "有兩個恆等式可以由 F(k) 和 F(k + 1) 算出 F(2k) 和 F(2k + 1)。所以 n 有幾個二進位就只需幾輪，一千萬也只要 24 輪。時間幾乎都花在最後幾次大數乘法上。";
}
